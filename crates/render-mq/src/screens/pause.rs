//! The pause menu.

use macroquad::math::{Rect, vec2};
use tricade_core::Seed;
use tricade_host::each_game;
use tricade_host::menu::{Entry, Intent};

use super::accent;
use super::ui::{BUTTON_HEIGHT, GAP, Ui, entry_button};
use crate::kit::Text;
use crate::kit::color::{GOLD, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_top, grid};
use crate::show::AnyPlaying;

pub fn draw(game: &AnyPlaying, entries: &[Entry], ui: &mut Ui) {
    let mut page: Rect = ui.card(
        "Paused",
        accent(game.kind()),
        if ui.is_small {
            vec2(620.0, 560.0)
        } else {
            vec2(560.0, 470.0)
        },
    );
    let seed: Option<Seed> = each_game!(game, playing => playing.session().shown_seed());
    let caption: String = match seed {
        Some(seed) => format!("{}  ·  seed {seed}", game.kind()),
        None => game.kind().to_string(),
    };
    ui.canvas.label(
        &caption,
        cut_top(&mut page, 28.0, GAP),
        Text::new(22.0, SLATE),
    );
    let [resume, others @ ..] = entries else {
        return;
    };
    ui.button(
        cut_top(&mut page, ui.touch(76.0), GAP + 4.0),
        entry_button(resume).icon(Icon::Play).color(GOLD),
        resume.intent.clone(),
    );

    let (leaving, staying): (Vec<&Entry>, Vec<&Entry>) =
        others.iter().partition(|entry| is_a_way_out(&entry.intent));
    let last_row: Rect = cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT - 4.0), 2.0 * GAP);
    for (rect, entry) in grid(page, 2, staying.len().div_ceil(2), GAP).zip(staying) {
        ui.entry(rect, entry, None);
    }
    for (rect, entry) in grid(last_row, leaving.len(), 1, GAP).zip(leaving) {
        ui.entry(rect, entry, Some(SAND));
    }
}

fn is_a_way_out(intent: &Intent) -> bool {
    matches!(intent, Intent::MainMenu | Intent::Quit)
        || matches!(intent, Intent::Ask(question) if question.yes == Intent::GiveUp)
}
