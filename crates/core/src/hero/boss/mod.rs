//! The boss, and how it goes from one stance to the next.

mod attack;
mod blow;
mod fight;
mod wound;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use attack::{Answer, Attack};
pub use blow::{BlowKind, BlowView};
pub use fight::Phase;
pub(super) use fight::{FIRST_FIGHTS, Fight, SECOND_FIGHTS};

use super::game::Events;
use super::obstacle::Pending;
use super::terrain::x_of;
use super::tuning::{
    ARENA_END, ARENA_START, BOSS_SIZE, BOSS_START_X, HALF_HERO, HOP_SPEED, HURT_RADIUS,
    MIN_REST_TICKS, REEL_TICKS, STRIDE,
};
use super::{Cause, Event, HeroGame};

/// What the boss is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stance {
    /// The hero has not reached the arena, or is on the rescue cloud. Nothing hurts it.
    Waiting,
    /// Between attacks.
    Resting,
    /// Signalling an attack.
    WindingUp,
    /// Attacking.
    Striking,
    /// Out of health, or off the arena.
    Beaten,
    /// Beginning a new [`Phase`]. It is harmless, and nothing hurts it.
    Roaring,
    /// Exhausted after its last stand. Any hit beats it.
    Reeling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Boss {
    pub(super) x: i32,
    pub(super) health: u8,
    pub(super) stance: Stance,
    /// Ticks left of the stance, or 0 for one that does not end by itself.
    pub(super) timer: u8,
    pub(super) phase: Phase,
    /// The present or next attack, as an index into the phase's pattern.
    pub(super) step: u8,
    /// The dashes that have hit the present attack's opening.
    pub(super) hits: u8,
    /// Whether the latest dash has been counted in `hits`. Both the weapon and the hero can hit in
    /// one dash.
    pub(super) dash_counted: bool,
    /// How many blows of the present attack the hero has parried.
    pub(super) parries: u8,
    /// Where the hero was when a strike that is timed to his hop began. For other strikes it is 0.
    pub(super) aim: u8,
}

impl Boss {
    pub(super) fn waiting(health: u8, step: u8) -> Self {
        Self {
            x: BOSS_START_X,
            health,
            stance: Stance::Waiting,
            timer: 0,
            phase: Phase::First,
            step,
            hits: 0,
            dash_counted: false,
            parries: 0,
            aim: 0,
        }
    }

    /// The x of the side that faces the hero.
    pub(super) fn face(&self) -> i32 {
        self.x - BOSS_SIZE / 2
    }

    pub(super) fn pause(&mut self) {
        self.set_stance(Stance::Waiting, 0);
    }

    pub(super) fn set_stance(&mut self, stance: Stance, ticks: u8) {
        *self = Self {
            x: self.x,
            stance,
            timer: ticks,
            phase: self.phase,
            ..Self::waiting(self.health, self.step)
        };
    }

    pub(super) fn is_attacking(&self) -> bool {
        matches!(self.stance, Stance::WindingUp | Stance::Striking)
    }

    fn can_be_hit(&self) -> bool {
        !matches!(
            self.stance,
            Stance::Waiting | Stance::Beaten | Stance::Roaring
        )
    }
}

impl HeroGame {
    #[inline]
    pub(super) fn fight(&self) -> &'static Fight {
        &self.edition().fights[self.world as usize]
    }

    /// Starts the fight, or resumes it when the hero dashes off a rescue cloud in the arena.
    pub(super) fn start_fight(&mut self) {
        self.rest_boss();
        if let Some(ticks) = self.fight().plank_ticks {
            self.start_countdown(Pending::Drop, ARENA_START, ticks);
        }
    }

    pub(super) fn boss_pattern(&self) -> &'static [Attack] {
        self.fight().patterns[self.boss.phase as usize]
    }

    pub(super) fn boss_attack(&self) -> Attack {
        self.boss_pattern()[usize::from(self.boss.step)]
    }

    /// Ticks since the present attack's strike began, which are negative in its wind-up.
    pub(super) fn boss_beat(&self) -> i16 {
        let end: u8 = match self.boss.stance {
            Stance::Striking => self.boss_attack().strike_ticks(),
            _ => 0,
        };
        i16::from(end) - i16::from(self.boss.timer)
    }

    #[inline]
    pub(super) fn move_boss(&mut self, events: &mut Events) {
        if self.boss.timer > 0 {
            self.play_stance(events);
        }
    }

    #[inline]
    fn play_stance(&mut self, events: &mut Events) {
        if self.boss.timer > 1 {
            self.boss.timer -= 1;
        } else {
            self.change_stance(events);
        }
        match self.boss.stance {
            Stance::Striking => self.strike(events),
            Stance::Resting | Stance::WindingUp => self.creep(),
            Stance::Waiting | Stance::Beaten | Stance::Roaring | Stance::Reeling => {}
        }
    }

    #[cold]
    fn change_stance(&mut self, events: &mut Events) {
        let attack: Attack = self.boss_attack();
        match self.boss.stance {
            Stance::Resting => {
                self.boss
                    .set_stance(Stance::WindingUp, attack.wind_up_ticks());
                events.push(Event::BossWoundUp { attack });
            }
            Stance::WindingUp => self.start_strike(attack, events),
            Stance::Striking => self.end_attack(),
            Stance::Waiting | Stance::Roaring | Stance::Reeling => self.rest_boss(),
            Stance::Beaten => self.start_next_leg(events),
        }
    }

    fn start_strike(&mut self, attack: Attack, events: &mut Events) {
        let is_timed: bool = attack.stats().waits_for_bounce;
        if is_timed && self.hero.vertical_speed != HOP_SPEED {
            return;
        }
        self.boss
            .set_stance(Stance::Striking, attack.strike_ticks());
        if is_timed {
            self.boss.aim = self.hero.location;
        }
        events.push(Event::BossAttacked { attack });
    }

    #[inline(never)]
    fn strike(&mut self, events: &mut Events) {
        let attack: Attack = self.boss_attack();
        if self.is_in(attack.zone()) {
            self.hurt(Cause::Boss);
        }
        if !attack.stats().blows.is_empty() {
            self.land_blows(events);
        }
    }

    /// On ice the boss walks back towards the hero, as far as the location in front of him.
    #[inline]
    fn creep(&mut self) {
        let creep: i32 = self.fight().creep;
        if creep > 0 {
            let nearest: i32 = x_of(self.hero.location + 1)
                .max(self.hero.x + HALF_HERO + BOSS_SIZE / 2)
                .max(BOSS_START_X);
            self.boss.x -= (self.boss.x - nearest).clamp(0, creep);
        }
    }

    fn end_attack(&mut self) {
        self.boss.step = (self.boss.step + 1) % self.boss_pattern().len() as u8;
        if (self.boss.phase, self.boss.step) == (Phase::LastStand, 0) {
            self.boss.set_stance(Stance::Reeling, REEL_TICKS);
        } else {
            self.rest_boss();
        }
    }

    /// Starts the boss's rest between two attacks. Each leg of Endless shortens it by a tick.
    fn rest_boss(&mut self) {
        let usual: u8 = match self.boss.phase {
            Phase::First | Phase::Second => self.fight().rest_ticks[self.level as usize],
            Phase::LastStand => MIN_REST_TICKS,
        };
        let ticks = u16::from(usual).saturating_sub(self.leg) as u8;
        self.boss
            .set_stance(Stance::Resting, ticks.max(MIN_REST_TICKS));
    }

    fn is_in(&self, zone: Range<i32>) -> bool {
        let middle = || self.hero.y + HALF_HERO - self.floor_under_hero();
        !zone.is_empty() && middle() + HURT_RADIUS > zone.start && middle() - HURT_RADIUS < zone.end
    }

    pub(super) fn floor_under_hero(&self) -> i32 {
        self.floor_at(self.hero.location)
    }

    /// Where the arena's floor is, or would be if it had not fallen or faded.
    fn floor_at(&self, location: u8) -> i32 {
        let location: u8 = location.clamp(ARENA_START, ARENA_END);
        self.surface(location)
            .unwrap_or(self.terrain.cell(location).base)
    }

    /// The same at any `x`, sloping from the middle of one location to the next.
    pub(super) fn arena_floor(&self, x: i32) -> i32 {
        let x: i32 = x.clamp(x_of(ARENA_START), x_of(ARENA_END));
        let behind = (x / STRIDE) as u8;
        let (from, to): (i32, i32) = (self.floor_at(behind), self.floor_at(behind + 1));
        from + (to - from) * (x % STRIDE) / STRIDE
    }
}
