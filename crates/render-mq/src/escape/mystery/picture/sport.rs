//! The shots at the code, with their scores.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Shot;

use super::{AREA, Mark, Pencil, badge};
use crate::escape::mystery::cards::fitted;
use crate::kit::color::{BERRY, GOLD, INK, LEAF, SAND, SLATE, SNOW};
use crate::kit::icon::Icon;
use crate::kit::layout::grid;
use crate::kit::{Canvas, Text};

fn rows() -> impl Iterator<Item = Rect> {
    grid(AREA, 1, 2, 8.0)
}

fn tiles(row: Rect) -> impl Iterator<Item = Rect> {
    grid(Rect::new(row.x + 50.0, row.y + 9.0, 198.0, 62.0), 3, 1, 6.0)
}

/// A mark belongs to a digit, so it shows in every shot that has it.
pub fn cells(shots: &[Shot]) -> Vec<(Mark, Rect)> {
    let marks = |shot: &Shot| {
        shot.digits.map(|digit| Mark {
            slot: digit.into(),
            choices: 2,
        })
    };
    shots
        .iter()
        .zip(rows())
        .flat_map(|(shot, row)| marks(shot).into_iter().zip(tiles(row)))
        .collect()
}

pub fn shots(canvas: &mut Canvas, first: char, shots: &[Shot], pencil: &Pencil) {
    for ((label, shot), row) in (first..).zip(shots).zip(rows()) {
        canvas.rounded(row, 12.0, SAND);
        badge(canvas, row.point() + vec2(26.0, 40.0), label);
        for (digit, tile) in shot.digits.into_iter().zip(tiles(row)) {
            let mark: Option<u8> = pencil.at(digit.into());
            canvas.panel(tile, 10.0, if mark == Some(0) { SLATE } else { INK });
            canvas.label(&digit.to_string(), tile, Text::new(38.0, SNOW));
            match mark {
                Some(0) => canvas.capsule(
                    tile.center() - vec2(20.0, -20.0),
                    tile.center() + vec2(20.0, -20.0),
                    5.0,
                    BERRY,
                ),
                Some(_) => canvas.ring(tile.center(), 26.0, 4.0, GOLD),
                None => {}
            }
        }
        // The balls are in a heap, since a row would seem to say which digit each is for.
        let heap: [Vec2; 2] = [vec2(290.0, 26.0), vec2(324.0, 52.0)];
        for (ball, at) in (0..).zip(heap.map(|at| row.point() + at)) {
            if ball < shot.placed {
                canvas.circle(at, 18.0, LEAF);
                canvas.icon(Icon::Tick, at, 20.0, SNOW);
            } else if ball < shot.placed + shot.misplaced {
                canvas.circle(at, 18.0, GOLD);
                canvas.icon(Icon::Left, at - vec2(7.0, 0.0), 14.0, INK);
                canvas.icon(Icon::Right, at + vec2(7.0, 0.0), 14.0, INK);
            }
        }
        fitted(
            canvas,
            shot.score(),
            Rect::new(row.x + 8.0, row.y + 78.0, row.w - 16.0, 50.0),
            Text::new(20.0, INK),
        );
    }
}
