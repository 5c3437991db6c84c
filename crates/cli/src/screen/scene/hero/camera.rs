//! From the game's units to pixels, and which part of the level is in view.

use tricade_core::hero::{HERO_SIZE, HOP_HEIGHT, HeroGame, STRIDE};

const PIXELS_PER_HERO: i32 = 6;
pub const STRIDE_PIXELS: i32 = pixels(STRIDE);
/// The hero's distance from the left edge of 80 columns, which leaves over four strides in view.
const LEAD: i32 = 11;
const LOCATIONS_FRAMED: u8 = 5;

pub const fn pixels(units: i32) -> i32 {
    (units * PIXELS_PER_HERO + HERO_SIZE / 2).div_euclid(HERO_SIZE)
}

/// A point of the level in pixels, with `y` growing downward.
pub const fn place(x: i32, y: i32) -> (i32, i32) {
    (pixels(x), -pixels(y))
}

/// What is being followed, in pixels of the level. Each part eases toward its target.
#[derive(Clone, Copy)]
pub struct Camera {
    x: f32,
    /// The ground that he hops on, or his feet once he is below it.
    footing: f32,
    /// How far the lowest ground ahead lies below his footing.
    drop_ahead: f32,
    /// From 0 in play to 1 at the end, when he stands in the middle and above the results.
    ending: f32,
}

impl Camera {
    pub fn on(game: &HeroGame, (x, y): (i32, i32)) -> Self {
        let location = ((x + STRIDE / 2) / STRIDE).clamp(0, u8::MAX.into()) as u8;
        let base: i32 = game.hero().cloud.unwrap_or(game.cell(location).base);
        let lowest: i32 = (0..=LOCATIONS_FRAMED)
            .map(|ahead| game.cell(location.saturating_add(ahead)).base)
            .fold(base, i32::min);
        // Down to the next ground, and no further: a fall into the abyss leaves the picture.
        let footing: i32 = base.max(y - HOP_HEIGHT).min(y.max(lowest));
        Self {
            x: pixels(x) as f32,
            footing: -pixels(footing) as f32,
            drop_ahead: pixels(footing - lowest) as f32,
            ending: 0.0,
        }
    }

    pub fn for_ending(self) -> Self {
        Self {
            ending: 1.0,
            drop_ahead: 0.0,
            ..self
        }
    }

    pub fn ease_toward(&mut self, target: Self) {
        self.x += (target.x - self.x) * 0.25;
        self.footing += (target.footing - self.footing) * 0.15;
        self.drop_ahead += (target.drop_ahead - self.drop_ahead) * 0.06;
        self.ending += (target.ending - self.ending) * 0.05;
    }

    /// The level's pixel at the top left corner of a canvas of this size.
    pub fn origin(self, width: i32, height: i32) -> (i32, i32) {
        let blend = |playing: f32, ended: i32| playing + (ended as f32 - playing) * self.ending;
        let lead = (LEAD + (width - 80).max(0) / 5) as f32;
        // The ground ahead is brought into view for as long as the top of his hop stays in it.
        let headroom: f32 = (height as f32 * 0.74)
            .min(height as f32 * 0.87 - self.drop_ahead)
            .max((pixels(HOP_HEIGHT + HERO_SIZE) + 1) as f32);
        (
            (self.x - blend(lead, width / 2 - 5)).round() as i32,
            (self.footing - blend(headroom, height - 18)).round() as i32,
        )
    }
}
