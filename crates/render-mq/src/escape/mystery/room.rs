//! What stands around a Mystery's room: the notebook with its facts, and the evidence found.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::{Notebook, Object};
use tricade_host::text::capitalised;

use super::cards::fitted;
use super::picture::badge;
use crate::escape::{notebook, object};
use crate::kit::color::{BERRY, CREAM, GOLD, GRAPE, INK, SAND, SLATE, fade};
use crate::kit::layout::{cut_left, cut_top, grid, inset};
use crate::kit::{Canvas, Text};

/// `is_fresh` marks the last fact, which this room gave.
pub fn draw_notebook(
    canvas: &mut Canvas,
    rect: Rect,
    mystery: &Mystery,
    known: Notebook,
    is_fresh: bool,
) {
    let mut rest: Rect = notebook::paper(canvas, rect);
    let row: Rect = cut_top(&mut rest, 30.0, 2.0);
    canvas.label("Master code", row, Text::new(21.0, GRAPE).left());
    canvas.label(
        &format!("{} to {}", known.low(), known.high()),
        row,
        Text::new(26.0, INK).right(),
    );
    for (word, cell) in mystery
        .words()
        .iter()
        .zip(grid(cut_top(&mut rest, 56.0, 6.0), 4, 2, 0.0))
    {
        let is_struck: bool = known.is_ruled_out(word.as_str());
        canvas.label(
            word.as_str(),
            inset(cell, 3.0),
            Text::new(19.0, if is_struck { SLATE } else { INK }),
        );
        if is_struck {
            canvas.capsule(
                cell.center() - vec2(38.0, -3.0),
                cell.center() + vec2(38.0, -3.0),
                3.5,
                BERRY,
            );
        }
    }
    rest.h += 10.0;
    for ((place, label), mut row) in
        (0..)
            .zip('A'..)
            .zip(grid(rest, 1, mystery.rooms().into(), 3.0))
    {
        let is_last: bool = place + 1 == mystery.facts().len();
        canvas.rounded(
            row,
            8.0,
            if is_fresh && is_last {
                fade(GOLD, 0.55)
            } else {
                SAND
            },
        );
        badge(canvas, cut_left(&mut row, 42.0, 0.0).center(), label);
        match mystery.facts().get(place) {
            Some(fact) => fitted(canvas, &fact.to_string(), row, Text::new(18.0, INK).left()),
            None => canvas.label(
                &format!("Room {} holds this fact.", place + 1),
                row,
                Text::new(18.0, SLATE).left(),
            ),
        }
    }
}

/// The tray's card for an object whose evidence is found.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, object: Object, focused: bool) {
    canvas.panel(rect, 12.0, CREAM);
    if focused {
        canvas.focus_ring(rect, 12.0);
    }
    let mut rest: Rect = inset(rect, 8.0);
    let badge: Rect = cut_left(&mut rest, 52.0, 8.0);
    canvas.rounded(badge, 8.0, SLATE);
    canvas.placed(
        badge.center() + vec2(0.0, 22.0),
        0.0,
        Vec2::splat(0.44),
        |canvas| object::draw(canvas, object),
    );
    canvas.label(
        &capitalised(object),
        cut_top(&mut rest, 30.0, 0.0),
        Text::new(23.0, INK).left(),
    );
    canvas.label("evidence", rest, Text::new(18.0, SLATE).left());
}
