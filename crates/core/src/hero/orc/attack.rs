//! When orcs attack, and how.

use super::{Activity, Habit, Orc};
use crate::hero::game::Events;
use crate::hero::terrain::{Cell, GroundKind, location_at, x_of};
use crate::hero::tuning::{
    BLAST_RADIUS, CHARGE_TICKS, GRAVITY, LEAP_RUN_TICKS, LEAP_TICKS, STRIDE,
};
use crate::hero::{Cause, Event, HeroGame};

impl HeroGame {
    pub(super) fn watch_hero(&mut self, id: u8, events: &mut Events) {
        let orc: &mut Orc = &mut self.orcs[id];
        if !orc.kind.stats().habit.attacks() {
            return;
        }
        if orc.timer > 0 {
            orc.timer -= 1;
        } else if self.can_attack(&self.orcs[id]) {
            let orc: &mut Orc = &mut self.orcs[id];
            orc.activity = Activity::WindingUp;
            orc.timer = orc.kind.stats().wind_up_ticks;
            events.push(Event::OrcWoundUp { orc: id });
        }
    }

    pub(super) fn wind_up(&mut self, id: u8, events: &mut Events) {
        let orc: &mut Orc = &mut self.orcs[id];
        orc.timer -= 1;
        if orc.timer > 0 {
            return;
        }
        orc.activity = Activity::Resting;
        orc.timer = orc.kind.stats().cooldown_ticks;
        let orc: Orc = *orc;
        if self.can_attack(&orc) {
            events.push(Event::OrcAttacked { orc: id });
            match orc.kind.stats().habit {
                Habit::Leap => self.leap(id),
                Habit::Throw => self.throw_axe(&orc),
                Habit::Charge => self.charge(id),
                Habit::Dart => self.blow_dart(&orc),
                Habit::Burst => self.blow_keg(&orc, events),
                Habit::Hop | Habit::Block | Habit::Bristle | Habit::Flare | Habit::Glide => {}
            }
        }
        self.wake_orcs();
    }

    /// Whether an orc may begin an attack. None attacks a hero on the rescue cloud, and only an imp
    /// attacks a hero who is very close or has gone past.
    fn can_attack(&self, orc: &Orc) -> bool {
        let distance: i32 = orc.x - x_of(self.hero.location);
        self.hero.cloud.is_none()
            && match orc.kind.stats().habit {
                Habit::Leap | Habit::Charge => {
                    distance > STRIDE / 2 && self.shares_island_with(orc)
                }
                Habit::Throw | Habit::Dart => distance > 3 * STRIDE / 2,
                Habit::Burst => true,
                Habit::Hop | Habit::Block | Habit::Bristle | Habit::Flare | Habit::Glide => false,
            }
    }

    /// A leap stays over level ground, so an orc never leaves its island by itself.
    fn shares_island_with(&self, orc: &Orc) -> bool {
        (self.hero.location..=location_at(orc.x)).all(|location| {
            let cell: &Cell = self.terrain.cell(location);
            cell.ground == Some(GroundKind::Island) && cell.base == orc.y
        })
    }

    fn charge(&mut self, id: u8) {
        let orc: &mut Orc = &mut self.orcs[id];
        orc.activity = Activity::Charging;
        orc.vx = (x_of(self.hero.location) - orc.x) / i32::from(CHARGE_TICKS);
        orc.timer = CHARGE_TICKS;
    }

    fn blow_keg(&mut self, imp: &Orc, events: &mut Events) {
        let (x, y): (i32, i32) = (imp.x, imp.y + imp.kind.size() / 2);
        let radius: i32 = BLAST_RADIUS;
        events.push(Event::BombBurst { x, y, radius });
        self.blast(x, y, Cause::Imp, events);
    }

    fn leap(&mut self, id: u8) {
        let orc: &mut Orc = &mut self.orcs[id];
        orc.activity = Activity::Leaping;
        orc.vx = (x_of(self.hero.location) - orc.x) / i32::from(LEAP_RUN_TICKS);
        orc.timer = LEAP_RUN_TICKS;
        orc.vy = GRAVITY * (LEAP_TICKS - 1) / 2;
    }
}
