//! Tells the search which states it has as good as seen.
//!
//! Many orders of the same dashes and waits meet in one state, and searching each once is what makes
//! a dead end cheap. A generated level can always be won, so its search never goes far back. A
//! course may have no way on at all. There the clock counts only within the cycles of the things
//! nearby, which leaves a finite number of states, so that the search can end.

use std::hash::{Hash, Hasher};

use crate::hero::hash::Fold;
use crate::hero::orc::Orc;
use crate::hero::terrain::{Cell, Fixture, GroundKind, location_at};
use crate::hero::tuning::{
    ARENA_END, ARENA_START, AWAKE_AHEAD, RESURRECTION_PRICE, SPARE_WEAPON_COINS,
};
use crate::hero::{HeroGame, Phase, Weapon};

/// The fewest locations ahead whose cycles count. More do, up to the next place to rest.
const MIN_LOOK_AHEAD: u8 = 6;
/// This many plain islands in a row let him wait for any moment.
const REST_LENGTH: u8 = 3;

/// States that agree on this have nearly the same future.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Signature {
    tick: u64,
    location: u8,
    y: i32,
    vertical_speed: i32,
    boss_timer: u8,
    boss_x: i32,
    boss_phase: Phase,
    /// Hits on an opening, and parries.
    answers: u8,
    /// What is happening around him, folded into one number.
    surroundings: u64,
}

/// For each location of a course, the ticks after which everything near it repeats.
#[derive(Clone, Debug)]
pub(super) struct Periods(Vec<u64>);

impl Periods {
    /// Empty for a generated level.
    pub(super) fn of(game: &HeroGame) -> Self {
        let count: u8 = game.course().map_or(0, |_| ARENA_START);
        Self((0..count).map(|at| period_near(game, at)).collect())
    }

    /// An exact signature tells apart any two states on land where nothing [moves](is_still).
    pub(super) fn signature(&self, game: &HeroGame, is_exact: bool) -> Signature {
        let period: Option<&u64> = self.0.get(usize::from(game.hero.location));
        Signature {
            tick: period.map_or(game.tick, |period| game.tick % period),
            location: game.hero.location,
            y: game.hero.y,
            vertical_speed: game.hero.vertical_speed,
            boss_timer: game.boss.timer,
            boss_x: game.boss.x,
            boss_phase: game.boss.phase,
            answers: game.boss.hits + game.boss.parries,
            surroundings: match period {
                Some(_) => surroundings(game, is_exact),
                None => soonest_countdown(game),
            },
        }
    }
}

/// Roughly, the ticks until the next plank drops or crate explodes.
fn soonest_countdown(game: &HeroGame) -> u64 {
    let countdowns = game.countdowns.iter().map(|it| it.ticks_left(game.tick));
    countdowns.min().map_or(0, |ticks| 1 + ticks / 16).into()
}

fn surroundings(game: &HeroGame, is_exact: bool) -> u64 {
    let mut fold = Fold::default();
    let ticks_alike: u16 = if is_exact { 1 } else { 16 };
    for countdown in &game.countdowns {
        (
            countdown.location,
            countdown.ticks_left(game.tick) / ticks_alike,
        )
            .hash(&mut fold);
    }
    (game.fallen.eight_from(game.hero.location), game.hero.cloud).hash(&mut fold);
    for id in game.orcs.awake.iter() {
        let orc: &Orc = &game.orcs[id];
        (id, orc.activity, orc.x / 512, orc.y / 512, orc.timer / 16).hash(&mut fold);
    }
    for missile in &game.missiles {
        (missile.x / 1024).hash(&mut fold);
    }
    fold.finish()
}

fn period_near(game: &HeroGame, location: u8) -> u64 {
    let is_plain = |at: u8| {
        let cell: &Cell = game.terrain.cell(at);
        cell.ground == Some(GroundKind::Island) && cell.windmill.is_none()
    };
    let is_rest = |&at: &u8| (at..at + REST_LENGTH).all(is_plain);
    let rest: u8 = ((location + MIN_LOOK_AHEAD..ARENA_END).find(is_rest)).unwrap_or(ARENA_END);
    let near = location.saturating_sub(1)..=rest;
    let of_land = (near.clone()).filter_map(|at| game.terrain.cell(at).period());
    let of_orcs = (game.orcs.standing())
        .filter(|(_, orc)| near.contains(&location_at(orc.x)))
        .filter_map(|(_, orc)| orc.kind.stats().habit.period());
    of_land.chain(of_orcs).fold(1, least_common_multiple)
}

fn least_common_multiple(first: u64, second: u64) -> u64 {
    let (mut divisor, mut rest): (u64, u64) = (first, second);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    first / divisor * second
}

/// Whether nothing that he could meet up to a location of a course is left out of an exact
/// signature: no orc, no TNT, nothing that cycles, and too few coins for a resurrection.
pub(super) fn is_still(start: &HeroGame, furthest: u8) -> bool {
    let cells = (0..=furthest + 2).map(|at| start.terrain.cell(at));
    let wakes = |x: i32| i32::from(location_at(x)) <= i32::from(furthest) + AWAKE_AHEAD;
    start.course().is_some()
        && furthest < ARENA_START
        && !(cells.clone()).any(|cell| cell.cycles() || cell.fixture == Some(Fixture::Tnt))
        && !start.orcs.standing().any(|(_, orc)| wakes(orc.x))
        && start.coins + max_coins(cells) < RESURRECTION_PRICE
}

/// The most that these cells can pay. A weapon chest pays once its weapon is at the top level.
fn max_coins<'a>(cells: impl Iterator<Item = &'a Cell>) -> u32 {
    let (mut coins, mut weapons): (u32, u32) = (0, 0);
    for fixture in cells.filter_map(|cell| cell.fixture) {
        match fixture {
            Fixture::CoinChest { coins: held } => coins += u32::from(held),
            Fixture::WeaponChest { .. } | Fixture::ChestPair { .. } => weapons += 1,
            _ => coins += fixture.treasure().map_or(0, |it| it.coins),
        }
    }
    coins + weapons.saturating_sub(Weapon::TOP_LEVEL.into()) * SPARE_WEAPON_COINS
}
