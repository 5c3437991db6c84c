//! The boss: its attacks, their answers, and the two ways to beat it.

use std::fmt::{self, Display};
use std::ops::Range;

use serde::Serialize;

use super::game::Events;
use super::obstacle::Pending;
use super::tuning::{
    ARENA_PLANK_TICKS, ARENA_START, BOSS_EDGE_X, BOSS_HEALTH, BOSS_REST_TICKS, BOSS_SHOVE,
    BOSS_SIZE, BOSS_START_X, BOSS_WEIGHT, HALF_HERO, HERO_SIZE, HURT_RADIUS, SMASH_RAISE_TICKS,
};
use super::{Cause, Defeat, Event, HeroGame, Status, weapon};

/// One of the boss's attacks. Each is signalled by a wind-up, and has a one-button answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attack {
    /// Crushes him wherever he is. Any hit after the wind-up's first 12 ticks interrupts it.
    Smash,
    /// Weapons glance off, and a dash into the boss eliminates him. Do not press.
    Spikes,
    /// Runs along the floor. Be high: a dash near the top of a hop holds him there.
    Sweep,
    /// Passes overhead. Be low: a dash near the floor holds him there.
    Breath,
}

struct Stats {
    name: &'static str,
    wind_up_ticks: u8,
    strike_ticks: u8,
    /// Heights above the floor.
    zone: Range<i32>,
}

const SKY: i32 = 64 * HERO_SIZE;

#[rustfmt::skip]
static ATTACKS: [Stats; Attack::ALL.len()] = [
    Stats { name: "smash", wind_up_ticks: 66, strike_ticks: 10, zone: -SKY..SKY },
    // Longer than a second, so that no steady tapping slips between its start and its end.
    Stats { name: "spikes", wind_up_ticks: 42, strike_ticks: 66, zone: 0..0 },
    Stats { name: "sweep", wind_up_ticks: 72, strike_ticks: 14, zone: 0..900 },
    Stats { name: "breath", wind_up_ticks: 90, strike_ticks: 10, zone: 2660..SKY },
];

impl Attack {
    /// Every attack.
    pub const ALL: &[Self] = &[Self::Smash, Self::Spikes, Self::Sweep, Self::Breath];

    /// How long the signal lasts.
    pub fn wind_up_ticks(self) -> u8 {
        ATTACKS[self as usize].wind_up_ticks
    }

    /// How long the attack is dangerous.
    pub fn strike_ticks(self) -> u8 {
        ATTACKS[self as usize].strike_ticks
    }

    /// The heights above the floor that the strike fills, over the whole arena. Empty for spikes.
    #[inline]
    pub fn zone(self) -> Range<i32> {
        ATTACKS[self as usize].zone.clone()
    }
}

impl Display for Attack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(ATTACKS[*self as usize].name)
    }
}

/// What the boss is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Boss {
    pub(super) x: i32,
    pub(super) health: u8,
    pub(super) stance: Stance,
    /// Ticks left of the stance, or 0 for one that does not end by itself.
    pub(super) timer: u8,
    /// The present or next attack, as an index into the world's pattern.
    pub(super) step: u8,
}

impl Boss {
    pub(super) fn waiting(step: u8) -> Self {
        Self {
            x: BOSS_START_X,
            health: BOSS_HEALTH,
            stance: Stance::Waiting,
            timer: 0,
            step,
        }
    }

    /// The side that the hero meets. It only ever moves away from him.
    pub(super) fn face(&self) -> i32 {
        self.x - BOSS_SIZE / 2
    }

    pub(super) fn pause(&mut self) {
        self.take(Stance::Waiting, 0);
    }

    fn take(&mut self, stance: Stance, ticks: u8) {
        self.stance = stance;
        self.timer = ticks;
    }
}

impl HeroGame {
    /// Also resumes the fight, when he dashes off a rescue cloud in the arena.
    pub(super) fn start_fight(&mut self) {
        self.rest_boss();
        self.start_countdown(Pending::Drop, ARENA_START, ARENA_PLANK_TICKS);
    }

    pub(super) fn boss_attack(&self) -> Attack {
        self.options.world().stats().boss_pattern[usize::from(self.boss.step)]
    }

    #[inline]
    pub(super) fn move_boss(&mut self, events: &mut Events) {
        if self.boss.timer == 0 {
            return;
        }
        self.boss.timer -= 1;
        if self.boss.timer == 0 {
            self.change_stance(events);
        }
        if self.boss.stance == Stance::Striking && self.is_in(self.boss_attack().zone()) {
            self.hurt(Cause::Boss);
        }
    }

    /// The hero's dash has met the boss.
    #[inline(never)]
    pub(super) fn ram_boss(&mut self, events: &mut Events) {
        if self.boss_has_spikes() {
            return self.hurt(Cause::Boss);
        }
        events.push(Event::BossShoved);
        self.hit_boss(0, BOSS_SHOVE, events);
    }

    #[cold]
    pub(super) fn wound_boss(&mut self, weapon: &weapon::Stats, events: &mut Events) {
        if matches!(self.boss.stance, Stance::Waiting | Stance::Beaten) {
            return;
        }
        if self.boss_has_spikes() {
            return events.push(Event::BossBlocked);
        }
        let damage: u8 = weapon.damage.min(self.boss.health);
        events.push(Event::BossHurt { damage });
        self.hit_boss(damage, weapon.knock_back / BOSS_WEIGHT, events);
    }

    fn hit_boss(&mut self, damage: u8, shove: i32, events: &mut Events) {
        self.boss.health -= damage;
        self.boss.x += shove;
        if self.boss.health == 0 {
            self.win(Defeat::Weapon, events);
        } else if self.boss.x > BOSS_EDGE_X {
            self.win(Defeat::Abyss, events);
        } else if self.boss_has_smash_raised() {
            events.push(Event::BossInterrupted);
            self.end_attack();
        }
    }

    fn win(&mut self, by: Defeat, events: &mut Events) {
        self.boss.take(Stance::Beaten, 0);
        self.status = Status::Won;
        events.push(Event::BossBeaten { by });
    }

    #[cold]
    fn change_stance(&mut self, events: &mut Events) {
        let attack: Attack = self.boss_attack();
        match self.boss.stance {
            Stance::Resting => {
                self.boss.take(Stance::WindingUp, attack.wind_up_ticks());
                events.push(Event::BossWoundUp { attack });
            }
            Stance::WindingUp => {
                self.boss.take(Stance::Striking, attack.strike_ticks());
                events.push(Event::BossAttacked { attack });
            }
            _ => self.end_attack(),
        }
    }

    fn end_attack(&mut self) {
        let attacks: usize = self.options.world().stats().boss_pattern.len();
        self.boss.step = (self.boss.step + 1) % attacks as u8;
        self.rest_boss();
    }

    fn rest_boss(&mut self) {
        let ticks: u8 = BOSS_REST_TICKS[self.options.level() as usize];
        self.boss.take(Stance::Resting, ticks);
    }

    fn boss_has_smash_raised(&self) -> bool {
        self.boss.stance == Stance::WindingUp
            && self.boss_attack() == Attack::Smash
            && self.boss.timer <= Attack::Smash.wind_up_ticks() - SMASH_RAISE_TICKS
    }

    fn boss_has_spikes(&self) -> bool {
        self.boss.stance == Stance::Striking && self.boss_attack() == Attack::Spikes
    }

    fn is_in(&self, zone: Range<i32>) -> bool {
        let middle: i32 = self.hero.y + HALF_HERO - self.terrain.cell(ARENA_START).base;
        !zone.is_empty() && middle + HURT_RADIUS > zone.start && middle - HURT_RADIUS < zone.end
    }
}
