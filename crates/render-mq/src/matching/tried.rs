//! The patterns that Classic has ruled out, as a row of small pictures.

use macroquad::math::{Rect, vec2};
use tricade_core::matching::{Ball, Pattern};

use super::footer::SMALL_PRINT;
use super::palette::{EBONY, color_of};
use crate::kit::color::{GRAPE, SNOW};
use crate::kit::layout::{centered, cut_left, grid, inset};
use crate::kit::{Canvas, Text};

pub const HEIGHT: f32 = 42.0;
const WIDTH: f32 = 74.0;
const GAP: f32 = 8.0;
const LABEL_WIDTH: f32 = 76.0;

pub fn draw(canvas: &mut Canvas, patterns: &[Pattern], room: Rect) {
    let width: f32 = LABEL_WIDTH + patterns.len() as f32 * (WIDTH + GAP);
    let mut row: Rect = centered(room.center(), vec2(width.min(room.w), HEIGHT));
    let label: Rect = cut_left(&mut row, LABEL_WIDTH, GAP);
    canvas.label("Tried", label, Text::new(SMALL_PRINT, SNOW));
    for (cell, pattern) in grid(row, patterns.len(), 1, GAP).zip(patterns) {
        canvas.rounded(cell, 10.0, GRAPE);
        let wands = grid(inset(cell, 4.0), pattern.poles().len(), 1, 0.0);
        for (wand, ball) in wands.zip(pattern.iter()) {
            let at = |down: f32| wand.center() + vec2(0.0, down);
            canvas.capsule(at(-15.0), at(15.0), 4.0, EBONY);
            let centre = at(if ball == Ball::Up { -9.0 } else { 9.0 });
            canvas.circle(centre, 8.5, color_of(ball));
        }
    }
}
