//! The picture of Matching Code: a curtained stage, the wands on it and the counter beside them.

use std::f32::consts::PI;
use std::ops::Range;

use ratatui::layout::Rect;
use tricade_core::Game;
use tricade_core::matching::{MatchingGame, Pole};
use tricade_host::progress::Look;

use super::ball;
use crate::screen::paint::{Canvas, Ink, Rgb, font, palette};

const COUNTER_WIDTH: i32 = 22;
const FLOOR_HEIGHT: i32 = 6;
const CURTAIN: Rgb = Rgb::hex(0x9c_1c3c);

pub fn draw_backdrop(canvas: &mut Canvas) {
    let (width, height): (i32, i32) = (canvas.width(), canvas.height());
    canvas.gradient(Rgb::hex(0x28_1c58), Rgb::hex(0x68_48a0));
    let floor: i32 = height - FLOOR_HEIGHT;
    canvas.fill(
        0,
        floor,
        width,
        FLOOR_HEIGHT,
        Ink::backdrop(palette::WOOD.darker(0.4)),
    );
    canvas.fill(0, floor, width, 2, Ink::backdrop(palette::WOOD));
    for x in 0..width {
        let fold = Ink::backdrop(CURTAIN.darker([0.0, 0.15, 0.35][x as usize % 3]));
        let from_side: i32 = x.min(width - 1 - x);
        let length: i32 = match from_side {
            ..2 => floor,
            2..6 => floor / from_side,
            6.. => [1, 2, 2, 3, 3, 3, 2, 2][x as usize % 8],
        };
        canvas.fill(x, 0, 1, length, fold);
    }
}

pub fn draw_counter(canvas: &mut Canvas, game: &MatchingGame) {
    let x: i32 = canvas.width() - COUNTER_WIDTH / 2 - 3;
    let top: i32 = ((canvas.height() - FLOOR_HEIGHT) / 2 - 14) & !1;
    canvas.fill(
        x - 10,
        top,
        COUNTER_WIDTH - 2,
        30,
        Ink::backdrop(palette::NIGHT),
    );
    canvas.label(x, top + 2, "CLICKS", palette::MUTED);

    let lost: bool = game.clicks() > game.options().click_budget()
        || (game.clicks_left() == 0 && game.outcome().is_none());
    let color: Rgb = if lost { palette::RED } else { palette::GOLD };
    let digits = game.clicks().to_string();
    let largest: i32 = if canvas.has_pixels() { 3 } else { 2 };
    let scale: i32 = (4 - digits.len() as i32).clamp(1, largest);
    let middle: i32 = top + 14 - font::HEIGHT * scale / 2;
    font::write(canvas, (x, middle - 1), scale, &digits, |_| (color, 0));

    let left: String = if lost {
        "too many to win".to_owned()
    } else {
        format!("{} left", game.clicks_left())
    };
    canvas.label(x, top + 24, &left, color);
    if let Some(right) = game.balls_right() {
        let tally = format!("{right} of {} right", game.options().poles());
        canvas.label(x, top + 26, &tally, palette::GREEN);
    }
}

/// Draws a wand with its ball `lowered` from 0 to 1, and returns the cells that click it.
pub fn draw_wand(
    canvas: &mut Canvas,
    game: &MatchingGame,
    pole: Pole,
    lowered: f32,
    look: Option<Look>,
) -> Rect {
    let poles: i32 = game.options().poles().into();
    let room: i32 = canvas.width() - COUNTER_WIDTH - 6;
    let spacing: i32 = (room / poles).min(24);
    let left = 3 + (room - spacing * poles) / 2 + spacing * pole.index() as i32;
    let x: i32 = left + spacing / 2;
    let foot: i32 = canvas.height() - FLOOR_HEIGHT + 1;
    let tip: i32 = (foot - 52).max(4);
    let radius: i32 = ((spacing - 2) / 2).min(5);

    let thickness: i32 = if radius > 3 { 3 } else { 1 };
    draw_shaft(canvas, x, tip..foot, thickness);
    for end in [tip, foot - 3] {
        canvas.fill(
            x - thickness / 2,
            end,
            thickness,
            3,
            Ink::new(palette::WHITE, '■'),
        );
    }

    let (highest, lowest): (i32, i32) = (tip + 3 + radius, foot - 4 - radius);
    let eased: f32 = eased(lowered);
    let y = highest + ((lowest - highest) as f32 * eased).round() as i32;
    ball::draw(
        canvas,
        (x, y),
        radius,
        eased * PI + pole.index() as f32,
        look,
    );

    if let Some(ball) = game.secret().and_then(|secret| secret.get(pole)) {
        canvas.label(
            x,
            (highest + lowest) / 2,
            &format!(" {ball} "),
            palette::CYAN,
        );
    }
    canvas.label(x, canvas.height() - 3, &format!(" {pole} "), palette::GOLD);
    canvas.cells(left, 0, spacing, canvas.height())
}

pub fn eased(lowered: f32) -> f32 {
    (1.0 - (lowered * PI).cos()) / 2.0
}

pub fn draw_shaft(canvas: &mut Canvas, x: i32, rows: Range<i32>, thickness: i32) {
    let (left, length) = (x - thickness / 2, rows.end - rows.start);
    canvas.fill(
        left,
        rows.start,
        thickness,
        length,
        Ink::backdrop(palette::BLACK),
    );
    canvas.fill(
        left,
        rows.start,
        1,
        length,
        Ink::backdrop(Rgb::hex(0x2c_2c3c)),
    );
    if !canvas.has_backdrops() {
        canvas.fill(x, rows.start, 1, length, Ink::new(palette::EDGE, '│'));
    }
}
