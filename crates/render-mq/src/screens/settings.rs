//! Sound, comfort and display settings.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::menu::{Entry, Intent, SettingRow, SettingValue};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, darken};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid};

pub fn draw(rows: Vec<SettingRow>, entries: &[Entry], ui: &mut Ui) {
    draw_form("Settings", entries, rows.len(), ui, |places, ui| {
        for (SettingRow { name, note, value }, rect) in rows.into_iter().zip(places) {
            let row: Row = named(name, note, rect, ui);
            match value {
                SettingValue::Percent { value, less, more } => {
                    stepper(row, value, [less, more], ui)
                }
                SettingValue::Switch { is_on, toggle } => switch(row, is_on, toggle, ui),
            }
        }
    });
}

/// A card of rows, with Done and the page's other entries under them.
pub(super) fn draw_form(
    heading: &str,
    entries: &[Entry],
    rows: usize,
    ui: &mut Ui,
    draw_rows: impl FnOnce(Vec<Rect>, &mut Ui),
) {
    let (columns, wanted): (usize, Vec2) = match (ui.is_small, ui.is_tall()) {
        (true, true) => (1, vec2(660.0, 100.0 + 99.0 * rows as f32)),
        (true, false) => (2, vec2(1300.0, 500.0)),
        (false, true) => (1, vec2(660.0, 760.0)),
        (false, false) => (1, vec2(660.0, 574.0)),
    };
    let mut page: Rect = ui.closable_card(heading, GRAPE, wanted);
    let [done, others @ ..] = entries else { return };
    let mut actions: Rect = cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), 18.0);
    let width: f32 = (actions.w + GAP) / entries.len() as f32 - GAP;
    let button = Button::new(&done.label).icon(Icon::Tick).color(GOLD);
    ui.button(
        cut_right(&mut actions, width, GAP),
        button,
        done.intent.clone(),
    );
    draw_rows(
        grid(page, columns, rows.div_ceil(columns), 6.0).collect(),
        ui,
    );
    ui.entry_row(actions, others, None);
}

/// A setting's name, and the room for its control.
pub(super) struct Row<'a> {
    pub(super) name: &'a str,
    pub(super) control: Rect,
}

pub(super) fn named<'a>(name: &'a str, note: &str, rect: Rect, ui: &mut Ui) -> Row<'a> {
    ui.canvas.rounded(rect, 16.0, SAND);
    let mut words = Rect::new(rect.x + 18.0, rect.y + 6.0, rect.w - 27.0, rect.h - 11.0);
    let control: Rect = cut_right(&mut words, if ui.is_small { 260.0 } else { 290.0 }, 8.0);
    if !note.is_empty() {
        ui.canvas.label(
            note,
            cut_bottom(&mut words, if ui.is_small { 40.0 } else { 22.0 }, 0.0),
            Text::new(18.0, SLATE).left(),
        );
    }
    ui.canvas.label(name, words, Text::new(25.0, INK).left());
    Row { name, control }
}

fn stepper(Row { name, mut control }: Row, value: u8, [down, up]: [Intent; 2], ui: &mut Ui) {
    let (less, more): (Rect, Rect) = (
        cut_left(&mut control, ui.touch(52.0), 8.0),
        cut_right(&mut control, ui.touch(52.0), 8.0),
    );
    ui.icon_button(
        less,
        &format!("{name} down"),
        Button::new("").icon(Icon::Left),
        down,
    );
    ui.icon_button(
        more,
        &format!("{name} up"),
        Button::new("").icon(Icon::Right),
        up,
    );
    control = centered(control.center(), vec2(control.w, 45.0));
    ui.canvas.label(
        &format!("{value}%"),
        cut_top(&mut control, 30.0, 3.0),
        Text::new(23.0, INK),
    );
    for (index, notch) in grid(Rect { h: 12.0, ..control }, 10, 1, 3.0).enumerate() {
        ui.canvas.rounded(
            notch,
            3.0,
            if (index as u8) * SettingValue::STEP < value {
                GRAPE
            } else {
                darken(SAND, 0.16)
            },
        );
    }
}

fn switch(Row { name, mut control }: Row, on: bool, toggle: Intent, ui: &mut Ui) {
    let focused: bool = ui.target(control, name, toggle);
    let track: Rect = centered(
        cut_right(&mut control, 112.0, 0.0).center(),
        vec2(112.0, 42.0),
    );
    if focused {
        ui.canvas.focus_ring(track, 21.0);
    }
    let side = vec2(if on { 1.0 } else { -1.0 }, 0.0);
    ui.canvas
        .rounded(track, 21.0, if on { LEAF } else { SLATE });
    ui.canvas.circle(track.center() + side * 35.0, 16.0, SNOW);
    ui.canvas.text(
        if on { "On" } else { "Off" },
        track.center() - side * 16.0,
        Text::new(22.0, SNOW),
    );
}
