//! Turns stored cells back into a level's land.

use std::ops::RangeInclusive;

use super::restore::{Impossible, decode, require};
use super::{CellV1, FixtureV1, GROUNDS};
use crate::hero::terrain::{CELLS, Cell, Fixture, GroundKind};
use crate::hero::tuning::{ARENA, ARENA_START};
use crate::hero::{Helmet, HeroGame, Weapon};

const BASES: RangeInclusive<i32> = -(1 << 18)..=1 << 18;

pub(super) fn cells(stored: &[CellV1], helmet: Helmet) -> Result<[Cell; CELLS], Impossible> {
    require(stored.len() == CELLS, "number of locations")?;
    let mut cells: [Cell; CELLS] = [Cell::default(); CELLS];
    for (cell, stored) in cells.iter_mut().zip(stored) {
        require(BASES.contains(&stored.base), "height of ground")?;
        cell.ground = decode(GROUNDS, stored.ground, "kind of ground")?;
        cell.fixture = fixture(stored.fixture, helmet)?;
        (cell.base, cell.phase) = (stored.base, stored.phase);
        let can_fall: bool = matches!(cell.ground, Some(GroundKind::Plank | GroundKind::Dandelion));
        require(can_fall || !stored.fallen, "fallen ground")?;
        require(cell.fixture.is_some() || !stored.spent, "used-up prop")?;
    }
    require(cells[0].ground == Some(GroundKind::Island), "start")?;
    let beyond: &Cell = &cells[CELLS - 1];
    require(
        beyond.ground.is_none() && beyond.fixture.is_none(),
        "end of the level",
    )?;
    Ok(cells)
}

fn fixture(stored: FixtureV1, helmet: Helmet) -> Result<Option<Fixture>, Impossible> {
    let held = |code: u8| {
        let weapon: Weapon = decode(Weapon::ALL, code, "weapon")?;
        require(helmet.weapons().contains(&weapon), "weapon in a chest").map(|()| weapon)
    };
    Ok(Some(match stored {
        FixtureV1::None => return Ok(None),
        FixtureV1::Coin(lift) => Fixture::Coin { lift },
        FixtureV1::CoinChest(coins) => Fixture::CoinChest { coins },
        FixtureV1::WeaponChest(code) => Fixture::WeaponChest {
            weapon: held(code)?,
        },
        FixtureV1::ChestPair(high, low) => Fixture::ChestPair {
            high: held(high)?,
            low: held(low)?,
        },
        FixtureV1::Finish => Fixture::Finish,
        FixtureV1::Gem => Fixture::Gem,
        FixtureV1::Tnt => Fixture::Tnt,
        FixtureV1::Windmill => Fixture::Windmill,
        FixtureV1::Fireball => Fixture::Fireball,
    }))
}

impl HeroGame {
    /// Only a course has a finish. It is an island before the arena, and the hero stops there.
    pub(super) fn check_finish(&self) -> Result<(), Impossible> {
        let is_finish = |cell: &&Cell| cell.fixture == Some(Fixture::Finish);
        let count: usize = self.terrain.cells().iter().filter(is_finish).count();
        let fits = |finish: u8| {
            (self.hero.location.max(1)..ARENA_START).contains(&finish)
                && self.terrain.cell(finish).ground == Some(GroundKind::Island)
        };
        require(
            count == usize::from(self.finish().is_some()) && self.finish().is_none_or(fits),
            "finish",
        )
    }

    /// Checks that the arena has the floor and the steps of this world's fight.
    pub(super) fn check_arena(&self) -> Result<(), Impossible> {
        let floor: i32 = self.terrain.cell(ARENA_START).base;
        let fits = |location: u8| {
            let cell: &Cell = self.terrain.cell(location);
            let drop: i32 = i32::from(location - ARENA_START) * self.fight().step_down;
            cell.ground == Some(self.fight().floor) && cell.base == floor - drop
        };
        require(ARENA.into_iter().all(fits), "arena")
    }
}
