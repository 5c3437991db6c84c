//! Figures of seven bars.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Bars;

use crate::kit::Canvas;
use crate::kit::color::{GOLD, INK, SNOW, darken, fade};
use crate::kit::layout::{centered, grid};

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
pub fn figure(canvas: &mut Canvas, center: Vec2, height: f32, bars: Bars) {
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

/// What one light casts, with a patch behind the figure that is being worked on.
pub fn beams(canvas: &mut Canvas, area: Rect, figures: [Bars; 3], chosen: usize) {
    for (place, (cell, bars)) in grid(area, 3, 1, 0.0).zip(figures).enumerate() {
        if chosen == place {
            canvas.rounded(
                centered(cell.center(), vec2(44.0, cell.h)),
                6.0,
                darken(INK, 0.4),
            );
        }
        figure(canvas, cell.center(), 0.82 * cell.h, bars);
    }
}

/// The target of each of [`Bars::NAMES`], in a square of three fingers.
pub fn bar_targets(finger: f32) -> [Rect; 7] {
    let across = |row: f32| Rect::new(finger, row * finger, finger, finger);
    let upright = |column: f32, half: f32| {
        Rect::new(column * finger, 1.5 * half * finger, finger, 1.5 * finger)
    };
    [
        across(0.0),
        upright(0.0, 0.0),
        upright(2.0, 0.0),
        across(1.0),
        upright(0.0, 1.0),
        upright(2.0, 1.0),
        across(2.0),
    ]
}

/// One bar of a figure that the player lights, in its target.
pub fn bar(canvas: &mut Canvas, target: Rect, is_lit: bool, name: &str) {
    let finger: f32 = target.w;
    let Some(bar) = Bars::NAMES.iter().position(|&it| it == name) else {
        return;
    };
    let middle: Vec2 = target.point() - bar_targets(finger)[bar].point() + 1.5 * finger;
    let [from, to]: [Vec2; 2] = ENDS[bar].map(|end| middle + end * vec2(0.95, 1.15) * finger);
    let color = if is_lit { GOLD } else { fade(SNOW, 0.25) };
    canvas.capsule(
        from.lerp(to, 0.22),
        from.lerp(to, 0.78),
        0.27 * finger,
        color,
    );
}
