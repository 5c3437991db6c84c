//! What makes a character feel soft and heavy: its squash and stretch, and its shadow.

use macroquad::math::Vec2;

use crate::kit::pen::Pen;
use crate::scene::hero::moment::{Moment, STRIDE, location_at};
use crate::scene::hero::palette::INK;

/// The shortest time between two flashes of one body. It keeps them under three a second.
const FLASH_INTERVAL: f32 = 0.35;

/// The wobble of a body after a jolt, which dies away.
#[derive(Clone, Copy)]
pub struct Wobble {
    /// The share of its height that the body first gained, or lost if negative.
    jolt: f32,
    jolted_at: f32,
    flashed_at: f32,
}

impl Wobble {
    pub const STILL: Self = Self {
        jolt: 0.0,
        jolted_at: 0.0,
        flashed_at: f32::NEG_INFINITY,
    };

    pub fn jolt(&mut self, stretch: f32, time: f32) {
        (self.jolt, self.jolted_at) = (stretch, time);
    }

    pub fn flash(&mut self, time: f32) {
        if time - self.flashed_at >= FLASH_INTERVAL {
            self.flashed_at = time;
        }
    }

    pub fn stretch(&self, time: f32) -> f32 {
        let age: f32 = time - self.jolted_at;
        self.jolt * (-age * 9.0).exp() * (age * 22.0).cos()
    }

    pub fn whiteness(&self, moment: &Moment) -> f32 {
        moment.flash(moment.time - self.flashed_at)
    }
}

/// Makes a body taller by `stretch` and thinner by as much. A negative `stretch` squashes it.
pub fn squashed<'a, 'canvas>(pen: Pen<'a, 'canvas>, stretch: f32) -> Pen<'a, 'canvas> {
    pen.stretched(1.0 - stretch, 1.0 + stretch)
}

/// A soft shadow on the ground under `feet`, which shrinks as they rise.
pub fn shadow(pen: Pen, moment: &Moment, feet: Vec2, size: f32) {
    let Some(ground) = moment
        .ground(feet.x)
        .filter(|&ground| ground < feet.y + 0.1)
    else {
        return;
    };
    let nearness: f32 = 1.0 / (1.0 + (feet.y - ground) * 0.3);
    let reach: f32 = size * 0.6 * nearness;
    // The shadow is cut off at the edge of the ground.
    let middle = f32::from(location_at(feet.x)) * STRIDE;
    let [left, right]: [f32; 2] =
        [feet.x - reach, feet.x + reach].map(|x| match moment.ground(x) {
            Some(height) if height == ground => x,
            _ => x.clamp(middle - STRIDE / 2.0, middle + STRIDE / 2.0),
        });
    pen.oval(
        ((left + right) / 2.0, ground - 0.1),
        ((right - left) / 2.0, 0.09),
        INK.with_alpha(0.3 * nearness),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_hit_on_every_tick_flashes_at_most_three_times_a_second() {
        let mut wobble = Wobble::STILL;
        let mut flashes: Vec<f32> = (0..600)
            .map(|tick| {
                wobble.flash(tick as f32 / 60.0);
                wobble.flashed_at
            })
            .collect();
        flashes.dedup();
        assert!((20..=30).contains(&flashes.len()), "{flashes:?}");
    }
}
