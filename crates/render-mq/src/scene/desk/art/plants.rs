//! What stands on a plot of the bed.

use macroquad::math::{Vec2, vec2};

use crate::kit::color::{BERRY, INK, SLATE, SNOW, darken, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::{Canvas, Text};
use crate::scene::desk::SMALL;
use crate::scene::escape::paint::{DARK_GREEN, GREEN, PINK};

pub fn cactus(canvas: &mut Canvas, center: Vec2, count: u8) {
    for side in [-1.0, 1.0] {
        let elbow: Vec2 = center + vec2(side * 14.0, 4.0 + side * 2.0);
        canvas.capsule(vec2(center.x, elbow.y), elbow, 5.0, rgb(GREEN));
        canvas.capsule(elbow, elbow - vec2(0.0, 9.0), 5.0, rgb(GREEN));
    }
    let stem = vec2(0.0, 4.5);
    canvas.capsule(
        center - stem,
        center + stem,
        19.0,
        darken(rgb(DARK_GREEN), 0.15),
    );
    canvas.text(&count.to_string(), center, Text::new(SMALL + 5.0, SNOW));
}

/// The mark is in the middle, and the plot's own digit is at the side.
pub fn plot(canvas: &mut Canvas, center: Vec2, digit: Option<u8>, has_bulb: Option<bool>) {
    let mark: Vec2 = center - vec2(if digit.is_some() { 6.0 } else { 0.0 }, 0.0);
    match has_bulb {
        Some(true) => canvas.placed(mark + Vec2::Y, 0.0, Vec2::splat(0.62), |canvas| {
            bulb(canvas, Vec2::ZERO)
        }),
        Some(false) => canvas.icon(Icon::Cross, mark, 17.0, BERRY),
        None => canvas.ellipse(
            mark + Vec2::Y * 6.0,
            vec2(10.0, 4.0),
            lighten(rgb(0x7d4a32), 0.55),
        ),
    }
    let style: Text = if has_bulb == Some(true) {
        Text::new(SMALL + 7.0, INK)
    } else {
        Text::new(SMALL + 3.0, SLATE)
    };
    if let Some(digit) = digit {
        canvas.text(&digit.to_string(), center + vec2(13.0, 4.0), style);
    }
}

fn bulb(canvas: &mut Canvas, center: Vec2) {
    canvas.capsule(center, center + vec2(3.0, -21.0), 5.0, rgb(GREEN));
    canvas.triangle(
        center + vec2(0.0, -15.0),
        center + vec2(-12.0, 0.0),
        center + vec2(12.0, 0.0),
        rgb(PINK),
    );
    canvas.ellipse(center + vec2(0.0, 7.0), vec2(16.0, 14.0), rgb(PINK));
    canvas.ellipse(
        center + vec2(-5.0, 4.0),
        vec2(4.0, 6.0),
        lighten(rgb(PINK), 0.6),
    );
}
