//! The decoder: a master code, and the whole report on any room code.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use tricade_core::GameKind;
use tricade_core::escape::{Direction, Report};
use tricade_host::menu::{Decoder, Entry};

use super::accent;
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::color::{GOLD, INK, LEAF, SAND, SLATE, SNOW, lighten};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top, grid, inset};

const LABEL_WIDTH: f32 = 190.0;

pub fn draw(decoder: &Decoder, entries: &[Entry], ui: &mut Ui) {
    let mut page: Rect = ui.closable_card(
        "Decoder",
        accent(GameKind::Escape),
        if ui.is_small {
            vec2(900.0, 680.0)
        } else {
            vec2(760.0, 560.0)
        },
    );
    let [decode, for_master @ ..] = entries else {
        return;
    };
    ui.entry(
        cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), GAP),
        decode,
        Some(GOLD),
    );

    let mut master: Rect = cut_top(&mut page, 64.0, 10.0);
    ui.canvas.rounded(master, 18.0, INK);
    master = inset(master, 14.0);
    let caption: Rect = cut_left(&mut master, LABEL_WIDTH, 0.0);
    ui.canvas
        .label("Master code", caption, Text::new(22.0, SNOW).left());
    ui.canvas.label(
        &decoder.master.to_string(),
        master,
        Text::new(32.0, GOLD).right(),
    );
    ui.entry_row(
        cut_top(&mut page, ui.touch(54.0), GAP + 4.0),
        for_master,
        None,
    );

    match decoder.report() {
        Some(report) => draw_report(&report, page, ui),
        None => ui.nothing_yet(page, Icon::Keys, Decoder::INVITATION),
    }
}

fn draw_report(report: &Report, page: Rect, ui: &mut Ui) {
    let way: Icon = match report.direction() {
        Direction::Left => Icon::Left,
        Direction::Right => Icon::Right,
        Direction::Exit => Icon::Tick,
    };
    let word: Icon = if report.clearance_match() {
        Icon::Tick
    } else {
        Icon::Cross
    };
    let marks: [Option<Icon>; 5] = [None, None, None, Some(way), Some(word)];
    let rows = grid(page, 1, marks.len(), 6.0);
    for (((label, value), mark), row) in report.lines().into_iter().zip(marks).zip(rows) {
        let color: Color = if mark == Some(Icon::Tick) {
            lighten(LEAF, 0.72)
        } else {
            SAND
        };
        ui.canvas.rounded(row, 14.0, color);
        let mut row = Rect::new(row.x + 14.0, row.y + 8.0, row.w - 28.0, row.h - 16.0);
        ui.canvas.label(
            label,
            cut_left(&mut row, LABEL_WIDTH, 0.0),
            Text::new(20.0, SLATE).left(),
        );
        if let Some(icon) = mark {
            ui.canvas
                .icon(icon, cut_right(&mut row, 26.0, 10.0).center(), 22.0, INK);
        }
        let style = Text::new(23.0, INK).right();
        row.y += (row.h - style.height(&value, row.w)) / 2.0;
        ui.canvas.paragraph(&value, row, style);
    }
}
