//! The journey's ending.

use macroquad::math::{Rect, vec2};
use tricade_host::journey::ENDING;
use tricade_host::menu::Entry;

use super::Context;
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::color::{GOLD, GRAPE, INK};
use crate::kit::layout::cut_bottom;

pub fn draw(entries: &[Entry], _context: &Context, ui: &mut Ui) {
    let mut page: Rect = ui.card("Home", GRAPE, vec2(700.0, 380.0));
    ui.entry_row(
        cut_bottom(&mut page, BUTTON_HEIGHT, GAP),
        entries,
        Some(GOLD),
    );
    ui.canvas
        .paragraph(&ENDING.join(" "), page, Text::new(26.0, INK));
}
