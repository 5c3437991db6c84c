//! A game being played: its scene, and the keys that all three games share.

use ratatui::layout::Rect;
use tricade_host::pages::{Frame, Node, View};
use tricade_host::play::{Ghost, Playing};
use tricade_host::{Control, PerGame, each_game};

use super::Pages;
use super::input::Press;
use super::paint::palette;
use super::scene::Scene;
use super::widget::{Shortcut, Surface, row, strong};

const PAUSE: Shortcut = Shortcut::new("Esc", "pause", Press::Escape);
const RESULTS: Shortcut = Shortcut::new("Enter", "results", Press::Enter);
/// The first row under the score.
const PROMPT_ROW: u16 = 2;

pub fn has_control(pages: &Pages, control: Control) -> bool {
    pages
        .playing()
        .is_some_and(|any| each_game!(any, playing => controls(playing).contains(&control)))
}

fn controls<S: Scene>(playing: &Playing<S>) -> &'static [Control] {
    // A dash that is still arriving must stay one, even if it is bound to the key that retries.
    if playing.session().is_over() {
        &[Control::Dash]
    } else {
        S::controls(playing.game())
    }
}

/// Takes a key while the game, or the sign that waits for the player, has the screen.
pub fn press(pages: &mut Pages, press: Press) {
    let is_over: bool =
        (pages.playing()).is_some_and(|any| each_game!(any, it => it.session().is_over()));
    let tool: Option<(char, &Node)> = corner_keys(pages).find(|it| press == Press::Char(it.0));
    if let Some(id) = tool.map(|(_, tool)| tool.id.clone()) {
        pages.press(&id);
        return;
    }
    match press {
        Press::Escape | Press::Char('q') if is_solution(pages.view()) => pages.back(),
        Press::Left if is_solution(pages.view()) => {
            pages.press("previous");
        }
        Press::Right | Press::Enter | Press::Char(' ') if is_solution(pages.view()) => {
            pages.press("next");
        }
        Press::Previous | Press::Next | Press::Home | Press::End => give_to_scene(pages, press),
        // Not any key: dashes that are still arriving must not skip the ending.
        Press::Enter | Press::Escape if is_over => pages.skip_to_results(),
        _ if is_over => {}
        Press::Escape | Press::Control(Control::Pause) | Press::Char('q') => pages.back(),
        _ if pages.view().frame == Frame::Sign => go_on(pages, press),
        Press::Char('?') | Press::F(1) => pages.show_help(),
        _ => give_to_scene(pages, press),
    }
}

/// The corner's tools that have a key, with that key.
fn corner_keys(pages: &Pages) -> impl Iterator<Item = (char, &Node)> {
    (pages.view().corner.iter()).filter_map(|tool| Some((tool.shortcut?, tool)))
}

fn is_solution(view: &View) -> bool {
    view.node("previous").is_some()
}

fn give_to_scene(pages: &mut Pages, press: Press) {
    let view: View = pages.view().clone();
    let is_shortcut = |node: &&Node| node.shortcut.map(Press::Char) == Some(press);
    let mut ids = Vec::from_iter(
        view.controls()
            .find(is_shortcut)
            .map(|node| node.id.clone()),
    );
    if let Some(any) = pages.playing_mut().filter(|_| ids.is_empty()) {
        ids = each_game!(any, playing => {
            let (scene, game) = playing.show_mut();
            scene.controls_for(game, &view, press)
        });
    }
    if let Some(any) = pages.active_game().filter(|_| ids.is_empty()) {
        each_game!(any, playing => playing.input(|scene, game| scene.press(game, press)));
    }
    for id in ids {
        pages.press(&id);
    }
}

/// The press that ends the wait does not also dash.
fn go_on(pages: &mut Pages, press: Press) {
    if let Press::Control(Control::Dash) | Press::Enter | Press::Right | Press::Click = press
        && let Some(id) = pages.view().primary().map(|go| go.id.clone())
    {
        pages.press(&id);
    }
}

/// The run that the game on screen is raced against.
pub fn ghost(pages: &Pages) -> Option<&Ghost> {
    match pages.playing().filter(|_| pages.viewer().is_none())? {
        PerGame::Hero(playing) => playing.ghost().map(AsRef::as_ref),
        PerGame::Matching(_) | PerGame::Escape(_) => None,
    }
}

/// Draws the game that is being watched, or else the one that is being played.
pub fn draw(pages: &Pages, surface: &mut Surface) {
    if let Some(viewer) = pages.viewer() {
        each_game!(&viewer.watching, watching => watching.show().draw(watching.game(), surface));
        return surface.hotspots.clear();
    }
    let Some(any) = pages.playing() else { return };
    each_game!(any, playing => draw_scene(playing, pages.view(), surface));
    if let Some((key, tool)) = corner_keys(pages).next() {
        let (cap, effect) = (key.to_uppercase().to_string(), tool.label.to_lowercase());
        surface.shortcuts(&[Shortcut::new(&cap, &effect, Press::Char(key)), RESULTS]);
    }
    if let Some(go) = pages
        .view()
        .primary()
        .filter(|_| pages.view().frame == Frame::Sign)
    {
        let line: Rect = row(surface.area(), PROMPT_ROW);
        surface.clear(line, palette::NIGHT);
        surface.line(
            line,
            0,
            strong(&go.label, palette::WHITE).into_centered_line(),
        );
        surface.shortcuts(&[Shortcut::bound(Control::Dash, "go on"), PAUSE]);
    }
}

fn draw_scene<S: Scene>(playing: &Playing<S>, view: &View, surface: &mut Surface) {
    let (scene, game) = (playing.show(), playing.game());
    surface.is_teaching = playing.is_teaching();
    surface.tip = playing.tip();
    surface.look = playing.look();
    scene.draw_played(game, view, surface);
    if is_solution(view) {
        let back = Shortcut::new("Esc", "close", Press::Escape);
        return surface.shortcuts(&[
            Shortcut::new("←", "previous", Press::Left),
            Shortcut::new("→", "next", Press::Right),
            back,
        ]);
    }
    if playing.session().is_over() {
        return surface.shortcuts(&[RESULTS]);
    }
    let mut shortcuts: Vec<Shortcut> = scene.shortcuts(game);
    shortcuts.extend([Shortcut::new("?", "help", Press::Char('?')), PAUSE]);
    surface.shortcuts(&shortcuts);
}
