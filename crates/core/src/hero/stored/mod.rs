//! The stored form of a run: plain numbers, so that the fields in memory stay free to change.
//!
//! The order of fields is the file format. An enum is stored as its index in one of the lists
//! below, which may only grow at the end. A game of rules 2 is the first form, with
//! [additions](second) after it.

mod checksum;
mod land;
mod restore;
mod second;

use serde::{Deserialize, Serialize};

pub(super) use checksum::{EncodedCells, checksum};
use second::Additions;

use super::obstacle::Pending;
use super::terrain::{Cell, Fixture, GroundKind};
use super::{
    Activity, Cause, Helmet, HeroGame, Loss, Motion, OrcKind, Stance, Status, Weapon, World,
};
use crate::Rules;

const STATUSES: &[Status] = &[Status::Playing, Status::Down, Status::Won, Status::Lost];
const CAUSES: &[Cause] = &[
    Cause::Abyss,
    Cause::Orc,
    Cause::Axe,
    Cause::Tnt,
    Cause::Windmill,
    Cause::Fireball,
    Cause::Boss,
    Cause::Thistle,
    Cause::Skater,
    Cause::Wraith,
    Cause::Dart,
    Cause::Imp,
];
const LOSSES: &[Loss] = &[Loss::CannotPay, Loss::AlreadyResurrected, Loss::GaveUp];
const MOTIONS: &[Motion] = &[
    Motion::Ready,
    Motion::Dashing,
    Motion::SpringingBack,
    Motion::Recovering,
    Motion::Cheering,
];
const ACTIVITIES: &[Activity] = &[
    Activity::Resting,
    Activity::WindingUp,
    Activity::Leaping,
    Activity::Sliding,
    Activity::Charging,
];
const STANCES: &[Stance] = &[
    Stance::Waiting,
    Stance::Resting,
    Stance::WindingUp,
    Stance::Striking,
    Stance::Beaten,
    Stance::Roaring,
    Stance::Reeling,
];
const PENDING: &[Pending] = &[Pending::Drop, Pending::Blast];
const GROUNDS: &[Option<GroundKind>] = &[
    None,
    Some(GroundKind::Island),
    Some(GroundKind::Plank),
    Some(GroundKind::Dandelion),
    Some(GroundKind::Phantom),
    Some(GroundKind::Raft),
];

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    V1(RunV1),
    V2 { run: RunV1, additions: Additions },
}

#[derive(Serialize, Deserialize)]
pub(super) struct RunV1 {
    rules: u16,
    world: u8,
    level: u8,
    helmet: u8,
    seed: u64,
    tick: u64,
    status: u8,
    eliminated_by: Option<u8>,
    loss: Option<u8>,
    resurrected: bool,
    coins: u32,
    /// The levels of the helmet's four weapons.
    weapon_levels: [u8; 4],
    equipped: Option<u8>,
    hero: HeroV1,
    boss: BossV1,
    cells: Vec<CellV1>,
    /// The unbeaten orcs, in order of id.
    orcs: Vec<OrcV1>,
    shots: Vec<ShotV1>,
    axes: Vec<BodyV1>,
    countdowns: Vec<CountdownV1>,
}

#[derive(Serialize, Deserialize)]
struct HeroV1 {
    location: u8,
    offset: i32,
    y: i32,
    vertical_speed: i32,
    motion: u8,
    timer: u8,
    press_kept: bool,
    on_cloud: bool,
    safe_ticks: u8,
}

#[derive(Serialize, Deserialize)]
struct BossV1 {
    x: i32,
    health: u8,
    stance: u8,
    timer: u8,
    step: u8,
}

#[derive(Serialize, Deserialize)]
struct CellV1 {
    ground: u8,
    base: i32,
    phase: u8,
    fixture: FixtureV1,
    fallen: bool,
    spent: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum FixtureV1 {
    None,
    Coin(i16),
    CoinChest(u8),
    WeaponChest(u8),
    Tnt,
    Windmill,
    Fireball,
    Gem,
    /// The weapons of the high chest and the low chest.
    ChestPair(u8, u8),
    Finish,
}

/// x, y, and the speeds along them.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct BodyV1(i32, i32, i32, i32);

#[derive(Serialize, Deserialize)]
struct OrcV1 {
    id: u8,
    kind: u8,
    activity: u8,
    health: u8,
    timer: u8,
    body: BodyV1,
}

#[derive(Serialize, Deserialize)]
struct ShotV1 {
    weapon: u8,
    level: u8,
    age: u8,
    struck_boss: bool,
    struck: u32,
    body: BodyV1,
}

#[derive(Serialize, Deserialize)]
struct CountdownV1 {
    pending: u8,
    location: u8,
    ticks: u16,
}

fn code<T: PartialEq>(list: &[T], value: T) -> u8 {
    let index: Option<usize> = list.iter().position(|listed| *listed == value);
    index.expect("each list names every value of its enum") as u8
}

impl From<HeroGame> for Stored {
    fn from(game: HeroGame) -> Self {
        let store = |(at, cell)| store_cell(cell, game.fallen.has(at), game.spent.has(at));
        Self::with_cells(&game, (0..).zip(game.terrain.cells()).map(store).collect())
    }
}

impl Stored {
    fn with_cells(game: &HeroGame, cells: Vec<CellV1>) -> Self {
        let run = RunV1::with_cells(game, cells);
        match game.options.rules() {
            Rules::V1 => Self::V1(run),
            Rules::V2 => Self::V2 {
                run,
                additions: Additions::from(game),
            },
        }
    }
}

impl RunV1 {
    fn with_cells(game: &HeroGame, cells: Vec<CellV1>) -> Self {
        let rules: Rules = game.options.rules();
        let helmet: Helmet = game.options.helmet();
        Self {
            rules: rules.number(),
            world: code(World::ALL, game.options.world()),
            level: game.options.level().number(),
            helmet: code(Helmet::under(rules), helmet),
            seed: game.seed.into(),
            tick: game.tick,
            status: code(STATUSES, game.status),
            eliminated_by: game.eliminated_by.map(|cause| code(CAUSES, cause)),
            loss: game.loss.map(|loss| code(LOSSES, loss)),
            resurrected: game.resurrected,
            coins: game.coins,
            weapon_levels: helmet.weapons().map(|it| game.weapon_levels[it as usize]),
            equipped: game.equipped.map(|weapon| code(Weapon::ALL, weapon)),
            hero: HeroV1 {
                location: game.hero.location,
                offset: game.hero.offset(),
                y: game.hero.y,
                vertical_speed: game.hero.vertical_speed,
                motion: code(MOTIONS, game.hero.motion),
                timer: game.hero.timer,
                press_kept: game.hero.press_kept,
                on_cloud: game.hero.cloud.is_some(),
                safe_ticks: game.hero.safe_ticks,
            },
            boss: BossV1 {
                x: game.boss.x,
                health: game.boss.health,
                stance: code(STANCES, game.boss.stance),
                timer: game.boss.timer,
                step: game.boss.step,
            },
            cells,
            orcs: Vec::from_iter(game.orcs.standing().map(|(id, orc)| OrcV1 {
                id,
                kind: code(OrcKind::under(rules), orc.kind),
                activity: code(ACTIVITIES, orc.activity),
                health: orc.health,
                timer: orc.timer,
                body: BodyV1(orc.x, orc.y, orc.vx, orc.vy),
            })),
            shots: Vec::from_iter(game.shots.iter().map(|shot| ShotV1 {
                weapon: code(Weapon::ALL, shot.weapon),
                level: shot.level,
                age: shot.age,
                struck_boss: shot.struck_boss,
                struck: shot.struck.0,
                body: BodyV1(shot.x, shot.y, shot.vx, shot.vy),
            })),
            axes: Vec::from_iter(
                game.missiles
                    .iter()
                    .map(|axe| BodyV1(axe.x, axe.y, axe.vx, axe.vy)),
            ),
            countdowns: Vec::from_iter(game.countdowns.iter().map(|countdown| CountdownV1 {
                pending: code(PENDING, countdown.pending),
                location: countdown.location,
                ticks: countdown.ticks_left(game.tick),
            })),
        }
    }
}

fn store_cell(cell: &Cell, fallen: bool, spent: bool) -> CellV1 {
    CellV1 {
        ground: code(GROUNDS, cell.ground),
        base: cell.base,
        phase: cell.phase,
        fixture: match cell.fixture {
            None => FixtureV1::None,
            Some(Fixture::Coin { lift }) => FixtureV1::Coin(lift),
            Some(Fixture::CoinChest { coins }) => FixtureV1::CoinChest(coins),
            Some(Fixture::WeaponChest { weapon }) => {
                FixtureV1::WeaponChest(code(Weapon::ALL, weapon))
            }
            Some(Fixture::ChestPair { high, low }) => {
                FixtureV1::ChestPair(code(Weapon::ALL, high), code(Weapon::ALL, low))
            }
            Some(Fixture::Finish) => FixtureV1::Finish,
            Some(Fixture::Gem) => FixtureV1::Gem,
            Some(Fixture::Tnt) => FixtureV1::Tnt,
            Some(Fixture::Windmill) => FixtureV1::Windmill,
            Some(Fixture::Fireball) => FixtureV1::Fireball,
        },
        fallen,
        spent,
    }
}
