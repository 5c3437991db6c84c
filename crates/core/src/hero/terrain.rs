//! The geometry of a level: one cell for each location. It never changes, so clones share it.

use std::num::NonZero;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::angle::{Angle, ONE};
use super::observation::Outlook;
use super::stored::EncodedCells;
use super::tuning::{
    ABYSS_DEPTH, ARENA, COIN_VALUE, FIREBALL_PERIOD, GEM_LIFT, GEM_VALUE, LEDGE_GRACE,
    PHANTOM_PERIOD, PHANTOM_SOLID_TICKS, PLATFORM_THICKNESS, RAFT_PERIOD, RAFT_SWELL, STRIDE,
};
use super::{Course, HeroGame, Weapon};

/// The last cell is always empty, and stands for everything beyond it.
pub(super) const CELLS: usize = 128;

/// What the ground at a location is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GroundKind {
    /// Solid ground that never moves. Its side blocks a dash at any depth.
    Island,
    /// Part of a thin platform that drops plank by plank, from the near end, once he lands on it.
    Plank,
    /// A thin platform that bears one bounce, or in an arena several.
    Dandelion,
    /// An island that fades and returns.
    Phantom,
    /// A thin platform that rises and sinks.
    Raft,
}

/// What the generator put at a location, chest contents included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fixture {
    /// Its centre is `lift` above the cell's base.
    Coin {
        lift: i16,
    },
    CoinChest {
        coins: u8,
    },
    WeaponChest {
        weapon: Weapon,
    },
    Tnt,
    Windmill,
    Fireball,
    Gem,
    ChestPair {
        high: Weapon,
        low: Weapon,
    },
    /// Reaching it wins a course.
    Finish,
}

/// Something that floats, and pays when it is touched.
pub(super) struct Treasure {
    /// The height of its centre above the cell's base.
    pub(super) lift: i32,
    pub(super) coins: u32,
}

impl Fixture {
    pub(super) fn treasure(self) -> Option<Treasure> {
        let (lift, coins): (i32, u32) = match self {
            Self::Coin { lift } => (lift.into(), COIN_VALUE),
            Self::Gem => (GEM_LIFT, GEM_VALUE),
            _ => return None,
        };
        Some(Treasure { lift, coins })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    pub(super) ground: Option<GroundKind>,
    pub(super) fixture: Option<Fixture>,
    /// How many ticks ahead in its cycle the moving thing here is, such as a raft or a fireball.
    pub(super) phase: u8,
    pub(super) base: i32,
    /// Derived by [`Terrain::new`].
    pub(super) abyss: i32,
    /// The windmill whose blades reach this cell. Derived by [`Terrain::new`].
    pub(super) windmill: Option<NonZero<u8>>,
    /// Whether he can touch nothing here or on a dash from here. Derived by [`Terrain::new`].
    pub(super) is_clear: bool,
}

impl Cell {
    /// Whether something here moves in a repeating cycle.
    pub(super) fn cycles(&self) -> bool {
        matches!(self.ground, Some(GroundKind::Phantom | GroundKind::Raft))
            || matches!(self.fixture, Some(Fixture::Windmill | Fixture::Fireball))
    }

    /// The length of that cycle in ticks.
    pub(super) fn period(&self) -> Option<u64> {
        match (self.ground, self.fixture) {
            (Some(GroundKind::Phantom), _) => Some(PHANTOM_PERIOD),
            (Some(GroundKind::Raft), _) => Some(RAFT_PERIOD),
            (_, Some(Fixture::Windmill)) => Some(Angle::THIRD),
            (_, Some(Fixture::Fireball)) => Some(FIREBALL_PERIOD),
            _ => None,
        }
    }

    /// A chest opens as he arrives, at any height, and so is never touched.
    fn can_be_touched(&self) -> bool {
        let is_chest = |fixture: Fixture| {
            use Fixture::{ChestPair, CoinChest, WeaponChest};
            matches!(
                fixture,
                CoinChest { .. } | WeaponChest { .. } | ChestPair { .. }
            )
        };
        self.windmill.is_some() || !self.fixture.is_none_or(is_chest)
    }

    pub(super) fn clock(&self, tick: u64) -> u64 {
        tick + u64::from(self.phase)
    }

    #[inline]
    pub(super) fn raft_top(&self, tick: u64) -> i32 {
        self.base + RAFT_SWELL * Angle::from_steps(2 * self.clock(tick)).sin() / ONE
    }

    pub(super) fn phantom_changes_in(&self, tick: u64) -> u16 {
        match self.clock(tick) % PHANTOM_PERIOD {
            solid @ ..PHANTOM_SOLID_TICKS => (PHANTOM_SOLID_TICKS - solid) as u16,
            faded => (PHANTOM_PERIOD - faded) as u16,
        }
    }

    /// Whether this cell's ground, with its surface at `top`, is in the way of a body.
    pub(super) fn blocks(&self, top: i32, feet: i32, height: i32) -> bool {
        let deep = || matches!(self.ground, Some(GroundKind::Island | GroundKind::Phantom));
        feet < top - LEDGE_GRACE && (deep() || feet + height > top - PLATFORM_THICKNESS)
    }

    fn highest(&self) -> i32 {
        match self.ground {
            Some(GroundKind::Raft) => self.base + RAFT_SWELL,
            _ => self.base,
        }
    }
}

#[derive(Debug)]
pub(super) struct Terrain {
    cells: [Cell; CELLS],
    /// Empty if the level has none.
    pub(super) set_piece: Range<u8>,
    pub(super) course: Option<Course>,
    /// Derived from the cells.
    pub(super) finish: Option<u8>,
    /// Derived from the cells, by the first observation in the first layout.
    pub(super) outlook: OnceLock<Outlook>,
    /// Derived from the cells, by the first checksum.
    pub(super) encoded: OnceLock<EncodedCells>,
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
            && self.set_piece == other.set_piece
            && self.course == other.course
    }
}

impl Eq for Terrain {}

impl Terrain {
    pub(super) fn new(
        mut cells: [Cell; CELLS],
        set_piece: Range<u8>,
        course: Option<Course>,
    ) -> Self {
        // The abyss lies below the lower of the nearest grounds on each side.
        let mut behind: i32 = cells[0].base;
        for cell in &mut cells {
            behind = cell.ground.map_or(behind, |_| cell.base);
            cell.abyss = behind - ABYSS_DEPTH;
        }
        let mut ahead: i32 = behind;
        for cell in cells.iter_mut().rev() {
            ahead = cell.ground.map_or(ahead, |_| cell.base);
            cell.abyss = cell.abyss.min(ahead - ABYSS_DEPTH);
        }
        for hub in 1..CELLS - 1 {
            if cells[hub].fixture == Some(Fixture::Windmill) {
                for cell in &mut cells[hub - 1..=hub + 1] {
                    cell.windmill = NonZero::new(hub as u8);
                }
            }
        }
        for here in 0..CELLS - 1 {
            cells[here].is_clear = !cells[here..=here + 1].iter().any(Cell::can_be_touched);
        }
        let is_finish = |&at: &u8| cells[usize::from(at)].fixture == Some(Fixture::Finish);
        Self {
            finish: course
                .as_ref()
                .and_then(|_| (0..CELLS as u8).find(is_finish)),
            outlook: OnceLock::new(),
            encoded: OnceLock::new(),
            cells,
            set_piece,
            course,
        }
    }

    pub(super) fn cells(&self) -> &[Cell; CELLS] {
        &self.cells
    }

    /// `location` must be below [`CELLS`].
    pub(super) fn cell(&self, location: u8) -> &Cell {
        &self.cells[usize::from(location) % CELLS]
    }

    /// The higher of the nearest grounds behind and ahead, counting the location's own as behind.
    pub(super) fn rescue_height(&self, location: u8) -> i32 {
        let (behind, ahead) = self.cells.split_at(usize::from(location) + 1);
        let is_ground = |cell: &&Cell| cell.ground.is_some();
        let neighbours: [Option<&Cell>; 2] =
            [behind.iter().rfind(is_ground), ahead.iter().find(is_ground)];
        let heights = neighbours.into_iter().flatten().map(Cell::highest);
        heights.max().unwrap_or_default()
    }
}

/// The location whose cell holds `x`. Anything off either end of the level is in the last cell.
#[inline]
pub(super) fn location_at(x: i32) -> u8 {
    ((x + STRIDE / 2).cast_unsigned() / STRIDE as u32).min(CELLS as u32 - 1) as u8
}

/// The middle of a location's cell.
pub(super) fn x_of(location: u8) -> i32 {
    i32::from(location) * STRIDE
}

impl HeroGame {
    /// The height of the ground that can carry something at a location on this tick, if there is
    /// any.
    #[inline]
    pub(super) fn surface(&self, location: u8) -> Option<i32> {
        let cell: &Cell = self.terrain.cell(location);
        match cell.ground? {
            GroundKind::Island => Some(cell.base),
            GroundKind::Plank | GroundKind::Dandelion => {
                (!self.fallen.has(location)).then_some(cell.base)
            }
            // Phantom islands in the arena fade only during the boss's attack.
            GroundKind::Phantom if ARENA.contains(&location) => self
                .floor_fade()
                .is_none_or(|fade| !fade.is_gone)
                .then_some(cell.base),
            GroundKind::Phantom => {
                (cell.clock(self.tick) % PHANTOM_PERIOD < PHANTOM_SOLID_TICKS).then_some(cell.base)
            }
            GroundKind::Raft => Some(cell.raft_top(self.tick)),
        }
    }

    /// Whether a flying thing's centre is inside an island, or lost below the level.
    #[inline]
    pub(super) fn stops_missile(&self, x: i32, y: i32) -> bool {
        let location: u8 = location_at(x);
        let cell: &Cell = self.terrain.cell(location);
        y < cell.base
            && (y < cell.abyss
                || matches!(cell.ground, Some(GroundKind::Island | GroundKind::Phantom))
                    && self.surface(location).is_some())
    }
}
