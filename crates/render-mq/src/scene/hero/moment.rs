//! The game as it stands between two ticks, measured in hero sizes.

use macroquad::math::{Vec2, vec2};
use tricade_core::TICKS_PER_SECOND;
use tricade_core::hero::{
    self, BlowView, HERO_SIZE, HeroGame, OpeningView, OrcView, Status, World,
};
use tricade_host::progress::Look;

use super::palette::Palette;
use crate::scene::Frame;

/// The width of a location in hero sizes.
pub const STRIDE: f32 = sizes(hero::STRIDE);

/// A time so long ago that any animation which began then has finished.
pub const LONG_AGO: f32 = -100.0;

/// Converts a length from the core's units to hero sizes.
pub const fn sizes(units: i32) -> f32 {
    units as f32 / HERO_SIZE as f32
}

pub const fn point(x: i32, y: i32) -> Vec2 {
    vec2(sizes(x), sizes(y))
}

/// The middle of a location, at the height of its ground or of the ground before it.
pub fn floor_at(game: &HeroGame, location: u8) -> Vec2 {
    vec2(
        f32::from(location) * STRIDE,
        sizes(game.cell(location).base),
    )
}

/// The location that `x` lies in.
pub fn location_at(x: f32) -> u8 {
    (x / STRIDE).round() as u8
}

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub before: &'a HeroGame,
    pub game: &'a HeroGame,
    blend: f32,
    /// Seconds of animation since the scene began.
    pub time: f32,
    pub reduced_motion: bool,
    pub look: Option<Look>,
}

impl<'a> Moment<'a> {
    pub fn new(before: &'a HeroGame, game: &'a HeroGame, frame: &Frame, time: f32) -> Self {
        // No tick follows an elimination or a win, so there is nothing to interpolate towards.
        let blend: f32 = if game.status() == Status::Playing {
            frame.blend
        } else {
            1.0
        };
        Self {
            before,
            game,
            blend,
            time,
            reduced_motion: frame.reduced_motion,
            look: frame.look,
        }
    }

    pub fn world(&self) -> World {
        self.game.world()
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.world())
    }

    /// Interpolates a length that went from `before` to `now` in the last tick, in hero sizes.
    pub fn between(&self, before: i32, now: i32) -> f32 {
        sizes(before) + sizes(now - before) * self.blend
    }

    /// How much of the last tick is still to be shown.
    pub fn lag(&self) -> f32 {
        1.0 - self.blend
    }

    /// The seconds that a countdown of the core's has left.
    pub fn seconds(&self, ticks: impl Into<f32>) -> f32 {
        (ticks.into() + self.lag()) / TICKS_PER_SECOND as f32
    }

    /// A missile's position between ticks. Missiles have no ids, so it is worked out from the
    /// speed.
    pub fn in_flight(&self, x: i32, y: i32, velocity: (i32, i32)) -> Vec2 {
        point(x, y) - point(velocity.0, velocity.1) * self.lag()
    }

    pub fn hero(&self) -> Vec2 {
        let (before, now): (hero::HeroView, hero::HeroView) =
            (self.before.hero(), self.game.hero());
        vec2(self.between(before.x, now.x), self.between(before.y, now.y))
    }

    pub fn orc(&self, now: OrcView) -> Vec2 {
        let before: OrcView = self
            .before
            .orcs()
            .find(|orc| orc.id == now.id)
            .unwrap_or(now);
        vec2(self.between(before.x, now.x), self.between(before.y, now.y))
    }

    /// A blow's centre between ticks. Blows have no ids, so it is interpolated from a blow of the
    /// same kind that was close by.
    pub fn blow(&self, now: BlowView) -> Vec2 {
        let was_it =
            |blow: &BlowView| blow.kind == now.kind && (blow.x - now.x).abs() < HERO_SIZE / 2;
        let before: BlowView = self.before.blows().find(was_it).unwrap_or(now);
        vec2(self.between(before.x, now.x), self.between(before.y, now.y))
    }

    /// The boss's opening, or the one that has only just closed.
    pub fn opening(&self) -> Option<OpeningView> {
        self.game.boss().opening.or(self.before.boss().opening)
    }

    /// The height of the floor that the hero is over, whether or not it would carry him.
    pub fn floor(&self) -> f32 {
        let here: Vec2 = floor_at(self.game, self.game.location());
        self.ground(here.x).unwrap_or(here.y)
    }

    /// The height of the ground that could carry something at `x`.
    pub fn ground(&self, x: f32) -> Option<f32> {
        let location: u8 = location_at(x);
        let now: hero::GroundView = self
            .game
            .cell(location)
            .ground
            .filter(|ground| ground.solid)?;
        Some(self.between(
            self.before.cell(location).ground.unwrap_or(now).top,
            now.top,
        ))
    }

    /// How strongly a flash that began `age` seconds ago still shows.
    pub fn flash(&self, age: f32) -> f32 {
        if self.reduced_motion {
            0.0
        } else {
            0.85 - age * 7.0
        }
    }
}
