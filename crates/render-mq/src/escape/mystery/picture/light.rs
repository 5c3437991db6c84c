//! The bars that a light casts.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Bars;

use super::AREA;
use crate::escape::paint::{BRASS, DARK_BLUE, FLAME};
use crate::kit::color::{GOLD, INK, SLATE, SNOW, darken, fade, rgb};
use crate::kit::layout::{centered, grid, inset};
use crate::kit::{Canvas, Text};

/// The two ends of each of [`Bars::NAMES`], in a figure that reaches 1 from its middle each way.
const ENDS: [[Vec2; 2]; 7] = [
    [vec2(-1.0, -1.0), vec2(1.0, -1.0)],
    [vec2(-1.0, -1.0), vec2(-1.0, 0.0)],
    [vec2(1.0, -1.0), vec2(1.0, 0.0)],
    [vec2(-1.0, 0.0), vec2(1.0, 0.0)],
    [vec2(-1.0, 0.0), vec2(-1.0, 1.0)],
    [vec2(1.0, 0.0), vec2(1.0, 1.0)],
    [vec2(-1.0, 1.0), vec2(1.0, 1.0)],
];

/// One figure, for a dark ground. Its dark bars show faintly.
pub fn bars(canvas: &mut Canvas, center: Vec2, height: f32, bars: Bars) {
    for (ends, lit) in ENDS.into_iter().zip(bars.lit()) {
        let [from, to]: [Vec2; 2] = ends.map(|end| center + end * vec2(0.25, 0.5) * height);
        let (width, color) = if lit {
            (0.115, GOLD)
        } else {
            (0.05, fade(SNOW, 0.22))
        };
        canvas.capsule(
            from.lerp(to, 0.2),
            from.lerp(to, 0.8),
            width * height,
            color,
        );
    }
}

pub fn beams(canvas: &mut Canvas, figures: [Bars; 3], mirrored: bool) {
    if mirrored {
        canvas.rounded(AREA, 30.0, rgb(BRASS));
        canvas.rounded(inset(AREA, 9.0), 22.0, darken(rgb(DARK_BLUE), 0.5));
        for (x, width) in [(60.0, 26.0), (100.0, 10.0)] {
            canvas.line(
                vec2(x + 90.0, 24.0),
                vec2(x - 20.0, 246.0),
                width,
                fade(SNOW, 0.06),
            );
        }
        let plate: Rect = centered(vec2(AREA.center().x, 18.0), vec2(130.0, 34.0));
        canvas.rounded(plate, 12.0, rgb(BRASS));
        canvas.label("MIRROR", plate, Text::new(21.0, INK));
    } else {
        canvas.rounded(AREA, 12.0, SLATE);
        canvas.glow(AREA.center(), AREA.size() / 2.0, fade(rgb(FLAME), 0.16));
    }
    for (figure, cell) in figures.into_iter().zip(grid(inset(AREA, 16.0), 3, 1, 12.0)) {
        canvas.rounded(
            centered(cell.center(), vec2(cell.w, 176.0)),
            12.0,
            fade(darken(INK, 0.6), 0.75),
        );
        bars(canvas, cell.center(), 132.0, figure);
    }
}
