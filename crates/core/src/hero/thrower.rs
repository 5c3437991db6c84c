//! The axes that throwers lob.

use super::orc::Orc;
use super::terrain::x_of;
use super::tuning::{AXE_FLIGHT_TICKS, AXE_RADIUS, FALL_SPEED_LIMIT, GRAVITY};
use super::{Cause, HeroGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axe {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) vx: i32,
    pub(super) vy: i32,
}

impl HeroGame {
    /// Aims at the ground of the hero's present location, so moving on is the answer.
    pub(super) fn throw_axe(&mut self, thrower: &Orc) {
        let y: i32 = thrower.y + thrower.kind.size();
        let rise: i32 = self.terrain.cell(self.hero.location).base - y;
        let climb: i32 = rise / AXE_FLIGHT_TICKS + GRAVITY * (AXE_FLIGHT_TICKS - 1) / 2;
        self.axes.push(Axe {
            x: thrower.x,
            y,
            vx: (x_of(self.hero.location) - thrower.x) / AXE_FLIGHT_TICKS,
            vy: climb.clamp(0, FALL_SPEED_LIMIT),
        });
    }

    #[inline]
    pub(super) fn move_axes(&mut self) {
        if !self.axes.is_empty() {
            self.fly_axes();
        }
    }

    #[inline(never)]
    fn fly_axes(&mut self) {
        for index in (0..self.axes.len()).rev() {
            let axe: &mut Axe = &mut self.axes[index];
            axe.x += axe.vx;
            axe.y += axe.vy;
            axe.vy = (axe.vy - GRAVITY).max(-FALL_SPEED_LIMIT);
            let Axe { x, y, .. } = *axe;
            if self.hero.is_hit_by(x, y, AXE_RADIUS) {
                self.hurt(Cause::Axe);
            }
            if self.stops_missile(x, y) {
                self.axes.remove(index);
            }
        }
    }
}
