//! A course as an editor sees it: what stands at each location, and how high.

use std::iter;

use super::{Course, MAX_LOCATIONS, Mark};
use crate::Game;
use crate::hero::terrain::{Cell, Fixture, GroundKind, x_of};
use crate::hero::tuning::HALF_HERO;
use crate::hero::{Helmet, HeroGame, OrcKind, Weapon, World};

/// A line that is written for columns ends at the first gap after this many locations.
const LINE_LENGTH: usize = 12;

/// What can stand at a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Firm ground.
    Island,
    /// Nothing.
    Gap,
    /// A platform that drops soon after he lands on it.
    Plank,
    /// A platform that bears one bounce.
    Dandelion,
    /// An island that fades and returns.
    Phantom,
    /// A platform that rises and sinks.
    Raft,
    /// An island with a green orc.
    GreenOrc,
    /// An island with a red orc.
    RedOrc,
    /// An island with a shield-bearer.
    ShieldOrc,
    /// An island with a thrower.
    Thrower,
    /// The world's own orc. Downhill's is over a gap, and the others are on an island.
    NativeOrc,
    /// An island with a crate of TNT.
    Tnt,
    /// An island with a windmill.
    Windmill,
    /// A gap with a fireball.
    Fireball,
    /// An island with a coin above it.
    Coin,
    /// A gap with a coin above it.
    GapCoin,
    /// A gap with a gem in it.
    Gem,
    /// An island with a chest of coins.
    CoinChest,
    /// An island with a weapon chest.
    WeaponChest,
    /// An island with a high and a low weapon chest.
    ChestPair,
    /// An island with the finish.
    Finish,
}

impl Piece {
    /// Every piece: the kinds of ground, the orcs, the hazards, the rewards and the finish.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self::Island, Self::Gap, Self::Plank, Self::Dandelion, Self::Phantom, Self::Raft,
        Self::GreenOrc, Self::RedOrc, Self::ShieldOrc, Self::Thrower, Self::NativeOrc,
        Self::Tnt, Self::Windmill, Self::Fireball,
        Self::Coin, Self::GapCoin, Self::Gem, Self::CoinChest, Self::WeaponChest, Self::ChestPair,
        Self::Finish,
    ];

    /// Its mark in a course's text.
    pub fn symbol(self) -> char {
        char::from(b"#.=*?~grstnTW^c:v$!&F"[self as usize])
    }

    /// The orc that it is in a world.
    pub fn orc(self, world: World) -> Option<OrcKind> {
        match self {
            Self::GreenOrc => Some(OrcKind::Green),
            Self::RedOrc => Some(OrcKind::Red),
            Self::ShieldOrc => Some(OrcKind::Shield),
            Self::Thrower => Some(OrcKind::Thrower),
            Self::NativeOrc => Some(world.native_orc()),
            _ => None,
        }
    }

    /// The ticks that its cycle takes, if it moves with the clock and so has a timing.
    pub fn period(self, world: World) -> Option<u16> {
        let cell = |ground, fixture| Cell {
            ground,
            fixture,
            ..Cell::default()
        };
        let ticks: u64 = match self {
            Self::Phantom => cell(Some(GroundKind::Phantom), None).period(),
            Self::Raft => cell(Some(GroundKind::Raft), None).period(),
            Self::Windmill => cell(None, Some(Fixture::Windmill)).period(),
            Self::Fireball => cell(None, Some(Fixture::Fireball)).period(),
            _ => self.orc(world)?.stats().habit.period(),
        }?;
        Some(ticks as u16)
    }

    /// Whether he can wait there for ever, if nothing comes to him.
    pub(super) fn is_safe(self) -> bool {
        matches!(
            self,
            Self::Island | Self::Coin | Self::CoinChest | Self::WeaponChest | Self::ChestPair
        )
    }

    fn has_ground(self, world: World) -> bool {
        !matches!(self, Self::Gap | Self::GapCoin | Self::Gem | Self::Fireball)
            && self.orc(world) != Some(OrcKind::Glider)
    }

    fn of(cell: &Cell, orc: Option<OrcKind>, world: World) -> Self {
        if orc.is_some() {
            let is_it = |piece: &Self| piece.orc(world) == orc;
            return Self::ALL
                .iter()
                .copied()
                .find(is_it)
                .unwrap_or(Self::NativeOrc);
        }
        match (cell.ground, cell.fixture) {
            (None, None) => Self::Gap,
            (Some(GroundKind::Island), None) => Self::Island,
            (Some(GroundKind::Plank), None) => Self::Plank,
            (Some(GroundKind::Dandelion), None) => Self::Dandelion,
            (Some(GroundKind::Phantom), None) => Self::Phantom,
            (Some(GroundKind::Raft), None) => Self::Raft,
            (None, Some(Fixture::Coin { .. })) => Self::GapCoin,
            (Some(_), Some(Fixture::Coin { .. })) => Self::Coin,
            (_, Some(Fixture::Gem)) => Self::Gem,
            (_, Some(Fixture::Tnt)) => Self::Tnt,
            (_, Some(Fixture::Windmill)) => Self::Windmill,
            (_, Some(Fixture::Fireball)) => Self::Fireball,
            (_, Some(Fixture::CoinChest { .. })) => Self::CoinChest,
            (_, Some(Fixture::WeaponChest { .. })) => Self::WeaponChest,
            (_, Some(Fixture::ChestPair { .. })) => Self::ChestPair,
            (_, Some(Fixture::Finish)) => Self::Finish,
        }
    }
}

/// One location of a course, with everything that its marks left to the seed decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Column {
    /// What stands there.
    pub piece: Piece,
    /// In rises, each of half a hero.
    pub height: i16,
    /// The ticks by which it is ahead in its [cycle](Piece::period), and 0 if it has none.
    pub timing: u8,
    /// What its weapon chests hold, the higher one first, as places in
    /// [`Helmet::weapons`]. The places of chests that it lacks are 0.
    pub weapons: [u8; 2],
}

impl Column {
    pub(super) fn new(piece: Piece, height: i16) -> Self {
        Self {
            piece,
            height,
            timing: 0,
            weapons: [0, u8::from(piece == Piece::ChestPair)],
        }
    }

    fn of(game: &HeroGame, location: u8) -> Self {
        let cell: &Cell = game.terrain.cell(location);
        let orc = (game.orcs.standing().map(|(_, orc)| orc)).find(|orc| orc.x == x_of(location));
        let piece = Piece::of(cell, orc.map(|orc| orc.kind), game.world);
        let phase = u16::from(orc.map_or(cell.phase, |orc| orc.timer));
        let set: [Weapon; 4] = game.options().helmet().weapons();
        let place = |weapon: Weapon| set.iter().take_while(|&&it| it != weapon).count() as u8;
        Self {
            piece,
            height: (cell.base / HALF_HERO) as i16,
            timing: (piece.period(game.world)).map_or(0, |period| (phase % period) as u8),
            weapons: match cell.fixture {
                Some(Fixture::WeaponChest { weapon }) => [place(weapon), 0],
                Some(Fixture::ChestPair { high, low }) => [place(high), place(low)],
                _ => [0, 0],
            },
        }
    }

    fn mark(self, helmet: Helmet) -> Mark {
        let [high, low] = self.weapons.map(|it| helmet.weapons()[usize::from(it) % 4]);
        match self.piece {
            Piece::WeaponChest => Mark::Chest(high),
            Piece::ChestPair => Mark::ChestPair { high, low },
            piece => Mark::Symbol(piece.symbol() as u8),
        }
    }
}

impl Course {
    /// All [`MAX_LOCATIONS`] of its [game](Self::game), with the plain island after its last mark.
    pub fn columns(&self) -> Vec<Column> {
        let game: HeroGame = self.game();
        (0..MAX_LOCATIONS).map(|at| Column::of(&game, at)).collect()
    }
}

/// How many columns are left without the plain island that the language adds by itself.
pub(super) fn written_length(columns: &[Column], world: World) -> usize {
    let is_filler = |pair: &[Column]| {
        pair[0].piece.has_ground(world) && pair[1] == Column::new(Piece::Island, pair[0].height)
    };
    columns.len()
        - columns
            .windows(2)
            .rev()
            .take_while(|pair| is_filler(pair))
            .count()
}

/// The marks that make these columns on any seed. A bare gap has nothing to raise, so it is
/// written at whatever height the land has reached.
pub(super) fn marks(columns: &[Column], world: World, helmet: Helmet) -> Vec<Mark> {
    let descent = world.stats().descent as i16;
    let mut marks: Vec<Mark> = Vec::new();
    let (mut height, mut timing): (i16, Option<u8>) = (0, None);
    let (mut on_line, mut had_ground): (usize, bool) = (0, true);
    for column in &columns[..written_length(columns, world)] {
        let has_ground: bool = column.piece.has_ground(world);
        let is_brink: bool = had_ground && !has_ground;
        if marks.is_empty() || on_line >= LINE_LENGTH && is_brink || on_line >= 2 * LINE_LENGTH {
            marks.push(Mark::NewLine);
            (height, timing, on_line) = (height - descent, None, 0);
        }
        if has_ground && !had_ground {
            height -= descent;
        }
        if column.piece != Piece::Gap {
            let step = Mark::Symbol(if column.height > height { b'+' } else { b'-' });
            marks.extend(iter::repeat_n(step, column.height.abs_diff(height).into()));
            height = column.height;
        }
        if column.piece.period(world).is_some() && timing != Some(column.timing) {
            marks.push(Mark::Timing(column.timing));
            timing = Some(column.timing);
        }
        marks.push(column.mark(helmet));
        (on_line, had_ground) = (on_line + 1, has_ground);
    }
    marks
}
