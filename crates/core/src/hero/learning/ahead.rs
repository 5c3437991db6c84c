//! The second observation's ground, obstacles and treasure.

use super::{phase, strides, urgency};
use crate::hero::angle::Angle;
use crate::hero::obstacle::Pending;
use crate::hero::terrain::{Cell, Fixture, x_of};
use crate::hero::tuning::{FIREBALL_PERIOD, GEM_LIFT, HIGH_CHEST_LIFT};
use crate::hero::{GroundKind, HeroGame, Weapon};
use crate::learn::Sheet;

/// The one behind him counts too, since its blast or its blades reach him.
const CELLS_SEEN: usize = 9;
const GROUND_LENGTH: usize = 8;
const PER_CELL: usize = GROUND_LENGTH + 6;
const TREASURE_KINDS: usize = 4;
const TREASURE_LENGTH: usize = TREASURE_KINDS + 4;
pub(super) const LENGTH: usize = CELLS_SEEN * PER_CELL + TREASURE_LENGTH;

/// A raft rises and sinks once in this many ticks.
const RAFT_PERIOD: u64 = 3 * Angle::THIRD / 2;

#[inline]
pub(super) fn write(game: &HeroGame, mut sheet: Sheet<'_>) {
    for (place, mut row) in (0..).zip(sheet.rows(CELLS_SEEN, PER_CELL)) {
        // Behind the start this wraps to the last cell, which is always empty.
        let location: u8 = (game.hero.location + place).wrapping_sub(1);
        let cell: &Cell = game.terrain.cell(location);
        write_ground(game, location, cell, row.block(GROUND_LENGTH));
        if cell.fixture.is_some() && !game.spent.has(location) {
            write_obstacle(game, location, cell, row);
        }
    }
    write_treasure(game, sheet);
}

#[inline]
fn write_ground(game: &HeroGame, location: u8, cell: &Cell, mut row: Sheet<'_>) {
    let Some(kind) = cell.ground.filter(|_| !game.fallen.has(location)) else {
        return;
    };
    let surface: Option<i32> = game.surface(location);
    row.put([
        surface.is_some().into(),
        strides(surface.unwrap_or(cell.base) - game.hero.y),
    ]);
    let (mut plank, mut dandelion, mut raft) = (row.block(1), row.block(1), row.block(2));
    let (mut goes, returns) = (row.block(1), row.block(1));
    match kind {
        GroundKind::Island => {}
        GroundKind::Plank => {
            plank.put([1.0]);
            goes.put([urgency(plank_drops_in(game, location))]);
        }
        GroundKind::Dandelion => dandelion.put([1.0 / f32::from(game.bounces_left(location))]),
        GroundKind::Raft => raft.put([1.0, phase(cell.clock(game.tick), RAFT_PERIOD)[1]]),
        GroundKind::Phantom => {
            let changes_in: Option<u16> = game.cell(location).ground.and_then(|it| it.changes_in);
            let mut change: Sheet<'_> = if surface.is_some() { goes } else { returns };
            change.put([urgency(changes_in)]);
        }
    }
}

/// Only the nearest plank of a platform shakes, but the others follow it at a steady beat.
fn plank_drops_in(game: &HeroGame, location: u8) -> Option<u16> {
    if game.countdowns.is_empty() {
        return None;
    }
    let mut delay: u16 = 0;
    for plank in (0..=location).rev().take_while(|&at| game.has_plank(at)) {
        if plank < location {
            delay = delay.saturating_add(game.ticks_to_next_plank(plank)?);
        }
        if let Some(ticks) = game.countdown(Pending::Drop, plank) {
            return Some(ticks.saturating_add(delay));
        }
    }
    None
}

fn write_obstacle(game: &HeroGame, location: u8, cell: &Cell, mut row: Sheet<'_>) {
    let (mut tnt, mut windmill, mut fireball) = (row.block(2), row.block(2), row.block(2));
    let clock: u64 = cell.clock(game.tick);
    match cell.fixture {
        Some(Fixture::Tnt) => tnt.put([1.0, urgency(game.countdown(Pending::Blast, location))]),
        Some(Fixture::Windmill) => windmill.put(phase(clock, Angle::THIRD)),
        Some(Fixture::Fireball) => fireball.put(phase(clock, FIREBALL_PERIOD)),
        Some(
            Fixture::Coin { .. }
            | Fixture::Gem
            | Fixture::CoinChest { .. }
            | Fixture::WeaponChest { .. }
            | Fixture::ChestPair { .. }
            | Fixture::Finish,
        )
        | None => {}
    }
}

/// The nearest one ahead of him.
#[inline]
fn write_treasure(game: &HeroGame, mut sheet: Sheet<'_>) {
    let level = |weapon: Weapon| f32::from(game.weapon_level(weapon).unwrap_or(0)) / 3.0;
    for location in game.hero.location + 1..game.hero.location + CELLS_SEEN as u8 - 1 {
        let cell: &Cell = game.terrain.cell(location);
        let Some(fixture) = cell.fixture.filter(|_| !game.spent.has(location)) else {
            continue;
        };
        let (kind, lift, levels): (usize, i32, [f32; 2]) = match fixture {
            Fixture::Coin { lift } => (0, lift.into(), [0.0; 2]),
            Fixture::Gem => (1, GEM_LIFT, [0.0; 2]),
            Fixture::CoinChest { .. } | Fixture::WeaponChest { .. } => (2, 0, [0.0; 2]),
            Fixture::ChestPair { high, low } => (3, HIGH_CHEST_LIFT, [high, low].map(level)),
            Fixture::Tnt | Fixture::Windmill | Fixture::Fireball | Fixture::Finish => continue,
        };
        sheet.mark(TREASURE_KINDS, [kind]);
        sheet.put([x_of(location) - game.hero.x, cell.base + lift - game.hero.y].map(strides));
        return sheet.put(levels);
    }
}
