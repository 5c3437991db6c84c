//! Stars, medals, and the signs of a game won or lost.

use std::f32::consts::FRAC_PI_2;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Icon, Mark};

use crate::kit::color::{BERRY, GOLD, INK, LEAF, SAND, SLATE, SNOW, darken};
use crate::kit::{Canvas, ease};
use crate::scene::hero::portrait;

/// Draws marks in a row, as large as they can be in `rect`. `time` is 0 if nothing may move.
pub fn draw(canvas: &mut Canvas, rect: Rect, marks: &[Mark], time: f32) {
    let side: f32 = rect.h.min(rect.w / marks.len() as f32);
    for (place, &mark) in marks.iter().enumerate() {
        let along: f32 = place as f32 - (marks.len() - 1) as f32 / 2.0;
        let center: Vec2 = rect.center() + vec2(along * side, 0.0);
        draw_one(canvas, center, 0.47 * side, mark, time);
    }
}

pub fn draw_one(canvas: &mut Canvas, center: Vec2, radius: f32, mark: Mark, time: f32) {
    let mut result = |color: Color, icon: Icon| {
        canvas.circle(center, radius, color);
        canvas.icon(icon, center, 1.1 * radius, SNOW);
    };
    match mark {
        Mark::Won => result(LEAF, Icon::Tick),
        Mark::Lost => result(BERRY, Icon::Cross),
        Mark::Unplayed => canvas.circle(center, radius / 3.0, darken(SAND, 0.3)),
        Mark::Star { is_earned } => {
            let color: Color = if is_earned { GOLD } else { SLATE };
            canvas.star(center, 5, 1.15 * radius, 0.64 * radius, -FRAC_PI_2, INK);
            canvas.star(center, 5, 0.86 * radius, 0.43 * radius, -FRAC_PI_2, color);
        }
        Mark::Medal {
            place,
            is_earned,
            is_new: false,
        } => portrait::medal(canvas, center, radius, place, is_earned),
        // One that was just earned pops up, in its turn.
        Mark::Medal { place, .. } => {
            let pop: f32 = match time {
                0.0 => 1.0,
                _ => ease::out(ease::progress(time - 0.25 * place as f32, 0.1, 0.4)),
            };
            let size: f32 = if pop > 0.0 { 1.6 - 0.6 * pop } else { 1.0 };
            canvas.circle(center, 1.15 * radius, SNOW);
            portrait::medal(canvas, center, radius * size, place, pop > 0.0);
        }
    }
}
