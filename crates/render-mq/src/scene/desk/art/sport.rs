//! A shot's digits and its score.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Shot;

use crate::kit::color::{BERRY, GOLD, INK, LEAF, SLATE, SNOW, lighten};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, grid};
use crate::kit::{Canvas, Text};
use crate::scene::desk::LARGE;

const BALL_RADIUS: f32 = 11.5;

/// A digit over three slots, which show the places that the marks leave open to it.
pub fn digit(canvas: &mut Canvas, area: Rect, digit: u8, open: [bool; 4]) {
    let [first, middle, last, may_be_out] = open;
    let is_out: bool = !(first || middle || last);
    let has_slots: bool = !is_out && open != [true; 4];
    let at: Vec2 = area.center() - vec2(0.0, if has_slots { 7.0 } else { 0.0 });
    if !may_be_out {
        canvas.circle(at, 12.5, LEAF);
    }
    let ink: Color = match (may_be_out, is_out) {
        (false, _) => SNOW,
        (true, true) => lighten(SLATE, 0.1),
        (true, false) => INK,
    };
    canvas.text(&digit.to_string(), at, Text::new(LARGE, ink));
    if is_out {
        canvas.capsule(at - vec2(11.0, -10.0), at + vec2(11.0, -10.0), 3.0, BERRY);
    }
    let slots: Rect = centered(vec2(at.x, area.bottom() - 6.5), vec2(40.0, 12.0));
    for (slot, is_open) in grid(slots, 3, 1, 2.0).zip(open).filter(|_| has_slots) {
        match is_open {
            true => canvas.rounded(slot, 3.0, if may_be_out { SLATE } else { LEAF }),
            false => canvas.icon(Icon::Cross, slot.center(), 13.0, BERRY),
        }
    }
}

/// The balls lie on a slant, since a row would seem to say which digit each is for.
pub fn score(canvas: &mut Canvas, area: Rect, shot: Shot) {
    let count: u8 = shot.placed + shot.misplaced;
    let reach: Vec2 = area.size() - 2.0 * BALL_RADIUS;
    for ball in 0..count {
        let along: f32 =
            (f32::from(ball) - f32::from(count - 1) / 2.0) / f32::from(count.max(2) - 1);
        let at: Vec2 = area.center() + reach * along;
        if ball < shot.placed {
            canvas.circle(at, BALL_RADIUS, LEAF);
            canvas.circle(at, 4.5, SNOW);
        } else {
            canvas.circle(at, BALL_RADIUS, GOLD);
            canvas.icon(Icon::Left, at - vec2(4.5, 0.0), 10.0, INK);
            canvas.icon(Icon::Right, at + vec2(4.5, 0.0), 10.0, INK);
        }
    }
}
