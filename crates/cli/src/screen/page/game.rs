//! A game being played: its scene, and the keys that all three games share.

use ratatui::layout::Rect;
use tricade_host::menu::{Intent, Page};
use tricade_host::play::Playing;
use tricade_host::{Control, each_game};

use super::Pages;
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::scene::Scene;
use crate::screen::widget::{Shortcut, Surface, row, strong};

const PAUSE: Shortcut = Shortcut::new("Esc", "pause", Press::Escape);
const RETRY: Shortcut = Shortcut::new("R", "again", Press::Char('r'));
const RESULTS: Shortcut = Shortcut::new("Enter", "results", Press::Enter);
/// The first row under the score.
const PROMPT_ROW: u16 = 2;

pub fn is_typing(pages: &Pages) -> bool {
    let any = pages
        .playing()
        .filter(|_| matches!(pages.page(), Page::Play));
    any.is_some_and(|any| each_game!(any, playing => playing.show().is_typing() && !playing.session().is_over()))
}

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

pub fn press(pages: &mut Pages, press: Press) -> Option<Intent> {
    if pages.offers_retry() && press == RETRY.press() {
        return Some(Intent::Retry);
    }
    each_game!(pages.hands_on()?, playing => press_in(playing, press))
}

fn press_in<S: Scene>(playing: &mut Playing<S>, press: Press) -> Option<Intent> {
    if playing.session().is_over() {
        // Not any key: dashes that are still arriving must not skip the ending.
        return matches!(press, Press::Enter | Press::Escape).then_some(Intent::SkipToResults);
    }
    match press {
        _ if playing.show().is_typing() => {}
        Press::Escape | Press::Control(Control::Pause) | Press::Char('q') => {
            return Some(Intent::Pause);
        }
        Press::Char('?') | Press::F(1) => return Some(Intent::HowToPlay),
        _ => {}
    }
    playing.input(|scene, game| scene.press(game, press));
    None
}

/// The press that ends the wait does not also dash.
pub fn press_when_ready(press: Press) -> Option<Intent> {
    match press {
        Press::Control(Control::Dash) | Press::Enter | Press::Right | Press::Click => {
            Some(Intent::Back)
        }
        Press::Escape | Press::Control(Control::Pause) => Some(Intent::Pause),
        _ => None,
    }
}

pub fn paste(pages: &mut Pages, text: &str) {
    if let Some(any) = pages.hands_on() {
        each_game!(any, playing => if !playing.session().is_over() {
            playing.show_mut().0.paste(text);
        });
    }
}

pub fn draw(pages: &Pages, surface: &mut Surface) {
    let Some(any) = pages.playing() else { return };
    each_game!(any, playing => draw_scene(playing, surface));
    if pages.offers_retry() {
        surface.shortcuts(&[RETRY, RESULTS]);
    }
    if matches!(pages.page(), Page::Ready) {
        let line: Rect = row(surface.area(), PROMPT_ROW);
        let prompt = format!("Press {} to go on", surface.key_for(Control::Dash));
        surface.clear(line, palette::NIGHT);
        surface.line(line, 0, strong(prompt, palette::WHITE).into_centered_line());
        surface.shortcuts(&[Shortcut::bound(Control::Dash, "go on"), PAUSE]);
    }
}

fn draw_scene<S: Scene>(playing: &Playing<S>, surface: &mut Surface) {
    let (scene, game) = (playing.show(), playing.game());
    surface.is_teaching = playing.is_teaching();
    surface.look = playing.look();
    scene.draw(game, surface);
    if playing.session().is_over() {
        return surface.shortcuts(&[RESULTS]);
    }
    let mut shortcuts: Vec<Shortcut> = scene.shortcuts(game);
    if !scene.is_typing() {
        shortcuts.extend([Shortcut::new("?", "help", Press::Char('?')), PAUSE]);
    }
    surface.shortcuts(&shortcuts);
}
