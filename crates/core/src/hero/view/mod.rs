//! What a frontend or a bot can see of a game.
//!
//! Positions are the middle of a thing's underside, in the units of [`HERO_SIZE`](super::HERO_SIZE),
//! with y pointing up. Things that fly (shots, axes, coins, fireballs) are placed by their centre.

mod boss;

use std::ops::Range;

use serde::Serialize;

pub use boss::{BossView, OpeningView};

use super::movement::Motion;
use super::obstacle::{self, Pending};
use super::orc::{Activity, Orc, OrcKind};
use super::terrain::{CELLS, Cell, Fixture, GroundKind};
use super::tuning::{self, ARENA};
use super::{Cause, HeroGame, Loss, Missile, Status, Weapon};

/// The hero's body, a square of [`HERO_SIZE`](super::HERO_SIZE).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct HeroView {
    /// Exactly location × [`STRIDE`](super::STRIDE) between dashes.
    pub x: i32,
    /// The height of his feet.
    pub y: i32,
    /// Units a tick, upward. A dash suspends it.
    pub vertical_speed: i32,
    /// Where he is in a dash.
    pub motion: Motion,
    /// Whether a press is kept, to fire as soon as it can.
    pub press_kept: bool,
    /// Whether a resurrection still protects him from everything but the abyss.
    pub safe: bool,
    /// The height of the rescue cloud, while he hops on one.
    pub cloud: Option<i32>,
}

/// One location: a column one stride wide, centred on location × [`STRIDE`](super::STRIDE).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct CellView {
    /// What he can land on here. Fallen planks and blown dandelions are gone.
    pub ground: Option<GroundView>,
    /// What stands or floats here. Taken coins and exploded TNT are gone.
    pub prop: Option<PropView>,
    /// The ground's height at rest. In a gap, about the height of the ground before it.
    pub base: i32,
    /// Whatever falls below this height is lost.
    pub abyss: i32,
}

/// The ground at one location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct GroundView {
    /// What it is made of.
    pub kind: GroundKind,
    /// The height of its surface now.
    pub top: i32,
    /// False while a phantom island has faded: it then neither carries nor blocks.
    pub solid: bool,
    /// Ticks until a phantom island fades or returns, or until a shaking plank drops.
    pub changes_in: Option<u16>,
    /// The landings that a dandelion will still bear.
    pub bounces_left: Option<u8>,
    /// The units by which a raft rises on the next tick. They are negative while it sinks.
    pub rises_by: i32,
}

/// What stands or floats at one location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PropView {
    /// A floating coin.
    Coin {
        /// The height of its centre.
        y: i32,
    },
    /// A chest of coins.
    CoinChest {
        /// Whether he has reached it.
        open: bool,
    },
    /// A chest that holds a weapon, unseen until it opens.
    WeaponChest {
        /// Whether he has reached it.
        open: bool,
    },
    /// A crate of [`TNT_SIZE`](super::TNT_SIZE). Its blast reaches [`BLAST_RADIUS`](super::BLAST_RADIUS).
    Tnt {
        /// Ticks until it explodes, once lit.
        fuse: Option<u16>,
    },
    /// Three evenly spaced blades of [`BLADE_LENGTH`](super::BLADE_LENGTH), turning anticlockwise.
    Windmill {
        /// The height of the hub.
        hub: i32,
        /// The first blade's angle from the x axis, in 65,536ths of a turn.
        angle: u16,
    },
    /// A ball of fire, a little smaller than the hero, that leaps out of a gap.
    Fireball {
        /// The height of its centre, while it is in the air.
        y: Option<i32>,
        /// Ticks until its next leap.
        leaps_in: u16,
    },
    /// A gem that hangs low in a gap, and pays ten coins.
    Gem {
        /// The height of its centre.
        y: i32,
    },
    /// Two weapon chests that show what they hold. His height as he arrives takes one of them.
    ChestPair {
        /// What the floating one holds.
        high: Weapon,
        /// What the one on the ground holds.
        low: Weapon,
        /// With his feet at this height or above, he takes the floating one.
        divide: i32,
        /// Whether he has reached them.
        open: bool,
    },
    /// The flag at the end of a course. Reaching it at any height wins the game.
    Finish,
}

/// An orc that has not been beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct OrcView {
    /// The same for the whole game, and used by events.
    pub id: u8,
    /// Its kind, which gives its [size](OrcKind::size).
    pub kind: OrcKind,
    /// Where it is.
    pub x: i32,
    /// The height of its feet.
    pub y: i32,
    /// What is left of its [health](OrcKind::health).
    pub health: u8,
    /// What it is doing.
    pub activity: Activity,
    /// Ticks until it attacks or flares, while it signals that.
    pub attacks_in: Option<u8>,
    /// Whether it is a wraith that must not be touched now.
    pub flaring: bool,
    /// Units a tick, forward and upward.
    pub velocity: (i32, i32),
    /// The ticks that it must still watch him for before it can wind up again.
    pub rests_for: u8,
    /// How far it is through its hop, its glide or its flaring, in 65,536ths, while it is at rest.
    pub cycle: Option<u16>,
}

/// A swing or a missile of the hero's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct ShotView {
    /// The weapon.
    pub weapon: Weapon,
    /// Its level, 1 to 3.
    pub level: u8,
    /// The centre of what it hits.
    pub x: i32,
    /// The height of that centre.
    pub y: i32,
    /// Half the width of what it hits.
    pub half_width: i32,
    /// Half the height of what it hits.
    pub half_height: i32,
    /// Units a tick, forward and upward. Zero for a swing, which moves with the hero.
    pub velocity: (i32, i32),
    /// Ticks since it was used.
    pub age: u8,
    /// Whether its dash met the weapon's [knack](super::Knack).
    pub keen: bool,
}

/// An axe that an orc has thrown, or a dart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct OrcAxeView {
    /// Which it is.
    pub kind: Missile,
    /// Its centre.
    pub x: i32,
    /// The height of its centre.
    pub y: i32,
    /// Units a tick, forward and upward.
    pub velocity: (i32, i32),
}

impl HeroGame {
    /// Ticks played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The number of forward moves made.
    pub fn location(&self) -> u8 {
        self.hero.location
    }

    /// The coins that he holds.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// Whether he is playing, down, or done.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What eliminated him, while he is down or after he has lost by it.
    pub fn eliminated_by(&self) -> Option<Cause> {
        self.eliminated_by
    }

    /// Why the game was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    /// Whether the game's one resurrection has been used.
    pub fn resurrected(&self) -> bool {
        self.resurrected
    }

    /// What the resurrection costs, in coins.
    pub fn resurrection_price(&self) -> u32 {
        tuning::RESURRECTION_PRICE
    }

    /// The weapon that a dash uses.
    pub fn equipped(&self) -> Option<Weapon> {
        self.equipped
    }

    /// The level of a weapon, 1 to 3, if he owns it.
    pub fn weapon_level(&self, weapon: Weapon) -> Option<u8> {
        Some(self.weapon_levels[weapon as usize]).filter(|&level| level > 0)
    }

    /// The hero.
    pub fn hero(&self) -> HeroView {
        HeroView {
            x: self.hero.x,
            y: self.hero.y,
            vertical_speed: self.hero.vertical_speed,
            motion: self.hero.motion,
            press_kept: self.hero.press_kept,
            safe: self.hero.is_safe(),
            cloud: self.hero.cloud,
        }
    }

    /// What is at a location. Past the level's last island there is only the abyss.
    pub fn cell(&self, location: u8) -> CellView {
        let location: u8 = location.min(CELLS as u8 - 1);
        let cell: &Cell = self.terrain.cell(location);
        CellView {
            ground: self.ground_view(location, cell),
            prop: self.prop_view(location, cell),
            base: cell.base,
            abyss: cell.abyss,
        }
    }

    /// The kind of ground that the level was made with at a location, even if it has since dropped
    /// or blown away.
    pub fn original_ground(&self, location: u8) -> Option<GroundKind> {
        self.terrain.cell(location.min(CELLS as u8 - 1)).ground
    }

    /// Every orc of the level that has not been beaten.
    pub fn orcs(&self) -> impl Iterator<Item = OrcView> {
        self.orcs.standing().map(|(id, _)| self.orc_view(id))
    }

    #[inline]
    pub(super) fn orc_view(&self, id: u8) -> OrcView {
        let orc: &Orc = &self.orcs[id];
        let is_resting: bool = orc.activity == Activity::Resting;
        let y: i32 = orc.height(self.tick);
        OrcView {
            id,
            kind: orc.kind,
            x: orc.x,
            y,
            velocity: match is_resting {
                true => (0, orc.height(self.tick + 1) - y),
                false => (orc.vx, orc.vy),
            },
            health: orc.health,
            activity: orc.activity,
            attacks_in: match orc.activity {
                Activity::WindingUp => Some(orc.timer),
                _ => orc
                    .flares_in(self.tick)
                    .filter(|ticks| (1..=orc.kind.wind_up_ticks()).contains(ticks)),
            },
            flaring: orc.is_flaring(self.tick),
            rests_for: match is_resting && orc.kind.stats().habit.attacks() {
                true => orc.timer,
                false => 0,
            },
            cycle: (orc.kind.stats().habit.period().filter(|_| is_resting)).map(|period| {
                ((self.tick + u64::from(orc.timer)) % period * 65_536 / period) as u16
            }),
        }
    }

    /// The hero's swings and missiles.
    pub fn shots(&self) -> impl Iterator<Item = ShotView> {
        self.shots.iter().map(|shot| ShotView {
            weapon: shot.weapon,
            level: shot.level,
            x: shot.x,
            y: shot.y,
            half_width: shot.stats.half_width,
            half_height: shot.stats.half_height,
            velocity: (shot.vx, shot.vy),
            age: shot.age,
            keen: shot.keen,
        })
    }

    /// The orcs' axes and darts in the air.
    pub fn orc_axes(&self) -> impl Iterator<Item = OrcAxeView> {
        self.missiles.iter().map(|axe| OrcAxeView {
            kind: axe.kind,
            x: axe.x,
            y: axe.y,
            velocity: (axe.vx, axe.vy),
        })
    }

    /// The locations of the level's set piece. Under rules 1 there is none.
    pub fn set_piece(&self) -> Option<Range<u8>> {
        Some(self.terrain.set_piece.clone()).filter(|locations| !locations.is_empty())
    }

    fn ground_view(&self, location: u8, cell: &Cell) -> Option<GroundView> {
        let kind: GroundKind = cell.ground.filter(|_| !self.fallen.has(location))?;
        let surface: Option<i32> = self.surface(location);
        Some(GroundView {
            kind,
            top: surface.unwrap_or(cell.base),
            solid: surface.is_some(),
            changes_in: match kind {
                GroundKind::Phantom if ARENA.contains(&location) => {
                    self.floor_fade().map(|fade| fade.changes_in)
                }
                GroundKind::Phantom => Some(cell.phantom_changes_in(self.tick)),
                _ => self.countdown(Pending::Drop, location),
            },
            rises_by: match kind == GroundKind::Raft {
                true => cell.raft_top(self.tick + 1) - cell.raft_top(self.tick),
                false => 0,
            },
            bounces_left: (kind == GroundKind::Dandelion).then(|| self.bounces_left(location)),
        })
    }

    fn prop_view(&self, location: u8, cell: &Cell) -> Option<PropView> {
        let spent: bool = self.spent.has(location);
        Some(match cell.fixture? {
            Fixture::Coin { .. } | Fixture::Gem | Fixture::Tnt | Fixture::Fireball if spent => {
                return None;
            }
            Fixture::Coin { lift } => PropView::Coin {
                y: cell.base + i32::from(lift),
            },
            Fixture::Gem => PropView::Gem {
                y: cell.base + tuning::GEM_LIFT,
            },
            Fixture::ChestPair { high, low } => PropView::ChestPair {
                high,
                low,
                divide: cell.base + tuning::HIGH_CHEST_LIFT,
                open: spent,
            },
            Fixture::Finish => PropView::Finish,
            Fixture::CoinChest { .. } => PropView::CoinChest { open: spent },
            Fixture::WeaponChest { .. } => PropView::WeaponChest { open: spent },
            Fixture::Tnt => PropView::Tnt {
                fuse: self.countdown(Pending::Blast, location),
            },
            Fixture::Windmill => PropView::Windmill {
                hub: cell.base + tuning::HUB_HEIGHT,
                angle: obstacle::blade_angle(cell, self.tick).in_65536ths(),
            },
            Fixture::Fireball => PropView::Fireball {
                y: obstacle::fireball_height(cell, self.tick),
                leaps_in: obstacle::fireball_leaps_in(cell, self.tick),
            },
        })
    }
}
