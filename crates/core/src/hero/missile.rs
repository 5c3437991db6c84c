//! The axes and darts that orcs send at the hero.

use serde::{Deserialize, Serialize};

use super::game::Events;
use super::orc::Orc;
use super::terrain::x_of;
use super::tuning::{
    AXE_FLIGHT_TICKS, AXE_RADIUS, DART_HEIGHT, DART_SPEED, FALL_SPEED_LIMIT, GRAVITY, STRIDE,
};
use super::{Cause, Event, HeroGame, Perk};

/// What an orc has sent at the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Missile {
    /// A thrower's lob.
    Axe,
    /// A darter's straight shot.
    Dart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Flying {
    pub(super) kind: Missile,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) vx: i32,
    pub(super) vy: i32,
}

impl HeroGame {
    /// Throws an axe at the ground of the hero's present location, so he dodges it by moving on.
    pub(super) fn throw_axe(&mut self, thrower: &Orc) {
        let y: i32 = thrower.y + thrower.kind.size();
        let rise: i32 = self.terrain.cell(self.hero.location).base - y;
        let climb: i32 = rise / AXE_FLIGHT_TICKS + GRAVITY * (AXE_FLIGHT_TICKS - 1) / 2;
        self.missiles.push(Flying {
            kind: Missile::Axe,
            x: thrower.x,
            y,
            vx: (x_of(self.hero.location) - thrower.x) / AXE_FLIGHT_TICKS,
            vy: climb.clamp(0, FALL_SPEED_LIMIT),
        });
    }

    /// Blows a dart along the ground, so the hero dodges it by being in the air.
    pub(super) fn blow_dart(&mut self, darter: &Orc) {
        self.missiles.push(Flying {
            kind: Missile::Dart,
            x: darter.x,
            y: darter.y + DART_HEIGHT,
            vx: -DART_SPEED,
            vy: 0,
        });
    }

    #[inline]
    pub(super) fn move_missiles(&mut self, events: &mut Events) {
        if !self.missiles.is_empty() {
            self.fly_missiles(events);
        }
    }

    #[inline(never)]
    fn fly_missiles(&mut self, events: &mut Events) {
        for index in (0..self.missiles.len()).rev() {
            let missile: &mut Flying = &mut self.missiles[index];
            missile.x += missile.vx;
            missile.y += missile.vy;
            let (cause, mut is_spent): (Cause, bool) = match missile.kind {
                Missile::Axe => {
                    missile.vy = (missile.vy - GRAVITY).max(-FALL_SPEED_LIMIT);
                    (Cause::Axe, false)
                }
                Missile::Dart => (Cause::Dart, missile.x < self.hero.x - 2 * STRIDE),
            };
            let Flying { x, y, .. } = *missile;
            if self.hero.is_hit_by(x, y, AXE_RADIUS) {
                if self.perk() == Some(Perk::Plate) {
                    events.push(Event::MissileDeflected { x, y });
                    is_spent = true;
                } else {
                    self.hurt(cause);
                }
            }
            if is_spent || self.stops_missile(x, y) {
                self.missiles.remove(index);
            }
        }
    }
}
