//! The journey's stops.

use macroquad::math::{Rect, vec2};
use tricade_host::journey::Track;
use tricade_host::menu::{Entry, Intent};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Context, accent};
use crate::kit::layout::{cut_bottom, grid};

pub fn draw(track: &Track, entries: &[Entry], _context: &Context, ui: &mut Ui) {
    let mut page: Rect =
        ui.closable_card(&track.standing(), accent(track.kind), vec2(1000.0, 500.0));
    ui.entry_row(cut_bottom(&mut page, BUTTON_HEIGHT, GAP), entries, None);
    for (index, rect) in grid(page, 6, 4, GAP).take(track.stops.len()).enumerate() {
        ui.choice(
            rect,
            &(index + 1).to_string(),
            index == track.chosen,
            Intent::Stop(index),
        );
    }
}
