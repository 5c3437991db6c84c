//! Personal bests, by game and mode.

use macroquad::math::{Rect, vec2};
use tricade_core::GameKind;
use tricade_host::menu::Entry;
use tricade_host::{Record, text};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::color::{GRAPE, INK, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top};

const ROW_HEIGHT: f32 = 72.0;

pub fn draw(records: &[Record], entries: &[Entry], ui: &mut Ui) {
    let rows: usize = records.len().clamp(
        if records.is_empty() { 2 } else { 1 },
        if ui.is_tall() { 12 } else { 6 },
    );
    let height: f32 = rows as f32 * (ROW_HEIGHT + 10.0) - 9.0 + ui.touch(BUTTON_HEIGHT) + GAP;
    let mut page: Rect = ui.closable_card("Records", GRAPE, vec2(900.0, height));
    ui.entry_row(
        cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), GAP),
        entries,
        None,
    );
    if records.is_empty() {
        return ui.nothing_yet(
            page,
            Icon::Star,
            "Finish a game, and your best is kept here.",
        );
    }
    ui.list(page, ROW_HEIGHT, records.len(), |ui, index, rect| {
        row(&records[index], rect, ui)
    });
}

fn row(record: &Record, rect: Rect, ui: &mut Ui) {
    ui.canvas.rounded(rect, 18.0, SAND);
    let mut left = Rect::new(rect.x + 10.0, rect.y + 8.0, rect.w - 28.0, rect.h - 16.0);
    ui.game_badge(record.kind, cut_left(&mut left, 54.0, 14.0).center(), 54.0);
    let width: f32 = left.w * 0.52;
    let mut right: Rect = cut_right(&mut left, width, 10.0);

    ui.canvas.label(
        &record.mode,
        cut_top(&mut left, 31.0, 0.0),
        Text::new(26.0, INK).left(),
    );
    ui.canvas.label(
        &format!("{}{}", record.kind, record.qualifiers()),
        left,
        Text::new(19.0, SLATE).left(),
    );

    let best: String = record
        .best
        .map_or_else(|| "No win yet".to_owned(), text::capitalised);
    let mut tally = format!("Won {} of {}", record.won, record.played);
    if record.kind != GameKind::Hero {
        tally += &format!(", best streak {}", record.longest_streak);
    }
    ui.canvas.label(
        &best,
        cut_top(&mut right, 31.0, 0.0),
        Text::new(26.0, INK).right(),
    );
    ui.canvas
        .label(&tally, right, Text::new(19.0, SLATE).right());
}
