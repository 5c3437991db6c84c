//! Island Hero as an environment with two actions. No rule reads any of this.

mod ahead;
mod enemies;

use super::angle::{Angle, ONE};
use super::game::Events;
use super::tuning::{
    ARENA_START, BOSS_EDGE_X, BOSS_START_X, HOP_SPEED, LAST_LOCATION, RESURRECTION_PRICE, STRIDE,
};
use super::{Action, Cause, HeroGame, Motion, Options, Status, solver};
use crate::learn::{Environment, Layout, Pace, Played, Sheet, whole};
use crate::{Game, GameAction, Seed, TICKS_PER_SECOND};

/// How long a decision to wait lasts.
const WAIT_TICKS: u16 = 4;
/// The number of [`Action::Resurrect`].
const RESURRECT: u8 = 2;

const WEAPONS: usize = 8;
const WORLDS: usize = 6;
const PERKS: usize = 6;
const HERO_LENGTH: usize = 13 + WEAPONS + WORLDS + PERKS;
const LENGTH: usize = HERO_LENGTH + ahead::LENGTH + enemies::LENGTH;

impl Environment for HeroGame {
    const LEARNER_ACTIONS: u8 = 2;
    const V2_LENGTH: usize = LENGTH;
    const PATIENCE: u16 = 30 * TICKS_PER_SECOND as u16;
    const AUTOMATIC_ACTION: Option<u8> = Some(RESURRECT);

    fn with_new_deal(&self, options: Options, seed: Seed) -> Self {
        match self.course() {
            Some(course) => course.start(options, seed),
            None => Self::new(options, seed),
        }
    }

    fn expert_moves(&self, pace: Pace) -> Vec<u8> {
        let is_ready: bool = self.hero.motion == Motion::Ready && !self.hero.press_kept;
        let found = match pace {
            Pace::Tick => solver::try_solve(self),
            Pace::Decision if !is_ready => return vec![Action::Wait.number()],
            Pace::Decision => solver::try_solve_by_steps(self, WAIT_TICKS.into()),
        };
        let actions: Vec<Action> = found.unwrap_or_else(|unsolved| unsolved.furthest);
        let mut ticks = actions.iter().filter(|&&it| it != Action::Resurrect);
        let mut game: Self = self.clone();
        let mut plan: Vec<u8> = Vec::new();
        while let Some(action) = ticks.next() {
            plan.push(action.number());
            for _ in 1..game.act(action.number(), pace).ticks {
                ticks.next();
            }
        }
        plan
    }

    #[inline]
    fn allows(&self, _: u8) -> bool {
        matches!(self.status, Status::Playing | Status::Down)
    }

    #[inline]
    fn act(&mut self, number: u8, pace: Pace) -> Played {
        let mut events = Events::new();
        let dashes: bool = number == Action::Dash.number();
        self.accept_offer(&mut events);
        self.hero.press_kept |= dashes;
        let ticks: u16 = match pace {
            Pace::Tick => {
                self.play_tick(&mut events);
                1
            }
            Pace::Decision => self.play_until_ready(if dashes { 1 } else { WAIT_TICKS }),
        };
        let eliminated_by: Option<Cause> = self.eliminated_by;
        self.accept_offer(&mut events);
        Played {
            ticks,
            eliminated_by,
        }
    }

    #[inline]
    fn merit(&self) -> f32 {
        if self.finish().is_some() {
            return self.progress();
        }
        let locations: f32 = match self.hero.location {
            location @ ..ARENA_START => location.into(),
            _ => {
                f32::from(ARENA_START)
                    + f32::from(LAST_LOCATION - ARENA_START) * self.share_of_fight()
            }
        };
        f32::from(self.leg) + locations / f32::from(LAST_LOCATION)
    }

    #[inline]
    fn write_observation(&self, layout: Layout, numbers: &mut [f32]) {
        match layout {
            Layout::V1 => self.observe(whole(numbers)),
            Layout::V2 => self.write_second_observation(whole(numbers)),
        }
    }
}

impl HeroGame {
    /// Also before a step, since a lane can be given a game whose hero is down.
    #[inline]
    fn accept_offer(&mut self, events: &mut Events) {
        if self.status == Status::Down {
            self.resurrect(events);
        }
    }

    /// Plays at least so many ticks, and on until a press would dash at once. Returns how many.
    fn play_until_ready(&mut self, least: u16) -> u16 {
        let mut ticks: u16 = 0;
        loop {
            self.play_tick(&mut Events::new());
            ticks += 1;
            let is_ready: bool = self.hero.motion == Motion::Ready && !self.hero.press_kept;
            if self.status != Status::Playing || is_ready && ticks >= least {
                return ticks;
            }
        }
    }

    /// How near the boss is to being beaten, by whichever of the two ways is nearer.
    fn share_of_fight(&self) -> f32 {
        let hurt: f32 = 1.0 - f32::from(self.boss.health) / f32::from(self.fight().health);
        let shoved = (self.boss.x - BOSS_START_X) as f32 / (BOSS_EDGE_X - BOSS_START_X) as f32;
        hurt.max(shoved).min(1.0)
    }

    #[inline(never)]
    fn write_second_observation(&self, numbers: &mut [f32; LENGTH]) {
        let mut sheet = Sheet::blank(numbers);
        self.write_hero(sheet.block(HERO_LENGTH));
        ahead::write(self, sheet.block(ahead::LENGTH));
        enemies::write(self, sheet.block(enemies::LENGTH));
    }

    #[inline]
    fn write_hero(&self, mut sheet: Sheet<'_>) {
        let weapon_level: Option<u8> = self.equipped.and_then(|it| self.weapon_level(it));
        sheet.put([
            f32::from(self.hero.location) / f32::from(LAST_LOCATION),
            strides(self.hero.offset()),
            strides(self.hero.y - self.terrain.cell(self.hero.location).base),
            speed(self.hero.vertical_speed),
            (self.hero.motion == Motion::Ready).into(),
            self.hero.press_kept.into(),
            self.hero.is_safe().into(),
            self.hero.cloud.is_some().into(),
            self.resurrected.into(),
            self.coins.min(RESURRECTION_PRICE) as f32 / RESURRECTION_PRICE as f32,
            f32::from(self.level.number()) / 3.0,
            f32::from(weapon_level.unwrap_or(0)) / 3.0,
            self.is_keen().into(),
        ]);
        sheet.mark(WEAPONS, self.equipped.map(|weapon| weapon as usize));
        sheet.mark(WORLDS, [self.world as usize]);
        sheet.mark(PERKS, self.perk().map(|perk| perk as usize));
    }
}

/// A number of units, held within the layout's bound.
#[inline]
fn scaled(number: i32, unit: i32) -> f32 {
    let bound: i32 = Layout::V2_BOUND as i32 * unit;
    number.clamp(-bound, bound) as f32 / unit as f32
}

#[inline]
fn strides(length: i32) -> f32 {
    scaled(length, STRIDE)
}

#[inline]
fn speed(units_a_tick: i32) -> f32 {
    scaled(units_a_tick, HOP_SPEED)
}

#[inline]
fn seconds(ticks: u8) -> f32 {
    scaled(ticks.into(), TICKS_PER_SECOND as i32)
}

/// 1 for what happens now, a half for what happens in half a second, and 0 for what never does.
#[inline]
fn urgency(ticks: Option<impl Into<f32>>) -> f32 {
    ticks.map_or(0.0, |ticks| 30.0 / (30.0 + ticks.into()))
}

/// How far something is through its cycle, as a sine and a cosine, which have no jump.
#[inline]
fn phase(clock: u64, period: u64) -> [f32; 2] {
    let angle = Angle::from_steps(clock % period * 3 * Angle::THIRD / period);
    [angle.sin(), angle.cos()].map(|part| part as f32 / ONE as f32)
}
