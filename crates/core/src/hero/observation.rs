//! The game as numbers for a learner, laid out as `observation.md` says. No rule reads them.

use super::angle::Angle;
use super::orc::Orc;
use super::set::bits;
use super::terrain::{CELLS, Cell, Fixture, GroundKind, Terrain};
use super::tuning::{ARENA_END, FIREBALL_PERIOD, HOP_SPEED, LAST_LOCATION, PHANTOM_PERIOD, STRIDE};
use super::{Activity, HeroGame, Motion, Stance, Status};
use crate::TICKS_PER_SECOND;

pub(super) const LENGTH: usize = 46;
const CELLS_SEEN: usize = 8;
const AXE: usize = 6;
const GROUND: usize = 8;
const HEIGHT: usize = 16;
const DANGER: usize = 24;
const ORCS: usize = 32;
const BOSS: usize = 40;

/// The parts of the cells' rows that never change, laid out so that eight rows can be copied at
/// once.
#[derive(Debug)]
pub(super) struct Outlook {
    ground: [f32; CELLS],
    base: [i32; CELLS],
    danger: [f32; CELLS],
    /// For each location, which of the eight cells from it change with time.
    cycling: [u8; CELLS],
}

impl Outlook {
    pub(super) fn new(cells: &[Cell; CELLS]) -> Self {
        let mut cycling: [u8; CELLS] = [0; CELLS];
        let mut ahead: u8 = 0;
        for (seen, cell) in cycling.iter_mut().zip(cells).rev() {
            ahead = ahead << 1 | u8::from(cell.cycles());
            *seen = ahead;
        }
        let ground = |cell: &Cell| match cell.ground {
            None => 0.0,
            Some(GroundKind::Island) => 1.0,
            Some(_) => 0.5,
        };
        let danger = |cell: &Cell| {
            if cell.fixture == Some(Fixture::Tnt) {
                0.125
            } else {
                0.0
            }
        };
        Self {
            ground: cells.each_ref().map(ground),
            base: cells.each_ref().map(|cell| cell.base),
            danger: cells.each_ref().map(danger),
            cycling,
        }
    }
}

fn strides(units: i32) -> f32 {
    units as f32 * (1.0 / STRIDE as f32)
}

#[inline]
pub(super) fn write(game: &HeroGame, out: &mut [f32; LENGTH]) {
    out[ORCS..].fill(0.0);
    write_hero(game, out);
    write_cells(game, out);
    write_enemies(game, out);
}

#[inline]
fn write_hero(game: &HeroGame, out: &mut [f32; LENGTH]) {
    out[0] = f32::from(game.hero.location) / f32::from(LAST_LOCATION);
    out[1] = strides(game.hero.offset());
    out[2] = game.hero.vertical_speed as f32 / HOP_SPEED as f32;
    out[3..6].copy_from_slice(
        match (game.status, game.hero.motion, game.hero.press_kept) {
            (Status::Down, ..) => &[0.0, 0.0, 1.0],
            (_, _, true) => &[0.0, 1.0, 0.0],
            (_, Motion::Ready, _) => &[1.0, 0.0, 0.0],
            _ => &[0.0; 3],
        },
    );
}

#[inline]
fn write_cells(game: &HeroGame, out: &mut [f32; LENGTH]) {
    // The hero never passes the arena. Telling the compiler so removes the bounds checks.
    let location: u8 = game.hero.location.min(ARENA_END);
    let first: usize = location.into();
    let terrain: &Terrain = &game.terrain;
    let outlook: &Outlook = (terrain.outlook).get_or_init(|| Outlook::new(terrain.cells()));
    let heights: [f32; CELLS_SEEN] =
        std::array::from_fn(|ahead| strides(outlook.base[first + ahead] - game.hero.y));
    out[GROUND..HEIGHT].copy_from_slice(&outlook.ground[first..][..CELLS_SEEN]);
    out[HEIGHT..DANGER].copy_from_slice(&heights);
    out[DANGER..ORCS].copy_from_slice(&outlook.danger[first..][..CELLS_SEEN]);

    for ahead in bits(outlook.cycling[first].into()) {
        write_cycling_cell(game, ahead, out);
    }
    for ahead in bits(game.fallen.eight_from(location).into()) {
        out[GROUND + usize::from(ahead)] = 0.0;
    }
    for ahead in bits(game.spent.eight_from(location).into()) {
        out[DANGER + usize::from(ahead)] = 0.0;
    }
    for countdown in &game.countdowns {
        let ahead: usize = countdown.location.wrapping_sub(location).into();
        if ahead < CELLS_SEEN {
            out[DANGER + ahead] = 1.0 - f32::from(countdown.ticks_left(game.tick)) / 512.0;
        }
    }
}

fn write_cycling_cell(game: &HeroGame, ahead: u8, out: &mut [f32; LENGTH]) {
    let location: u8 = game.hero.location + ahead;
    let ahead = usize::from(ahead) % CELLS_SEEN;
    let cell: &Cell = game.terrain.cell(location);
    let cycle = |period: u64| f32::from((cell.clock(game.tick) % period) as u16) / period as f32;
    match (cell.fixture, game.surface(location)) {
        (Some(Fixture::Windmill), _) => out[DANGER + ahead] = cycle(Angle::THIRD),
        (Some(Fixture::Fireball), _) => out[DANGER + ahead] = cycle(FIREBALL_PERIOD),
        (_, Some(top)) => out[HEIGHT + ahead] = strides(top - game.hero.y),
        (_, None) => out[GROUND + ahead] = 0.0,
    }
    if cell.ground == Some(GroundKind::Phantom) {
        out[DANGER + ahead] = cycle(PHANTOM_PERIOD);
    }
}

#[inline]
fn write_enemies(game: &HeroGame, out: &mut [f32; LENGTH]) {
    let (x, y): (i32, i32) = (game.hero.x, game.hero.y);
    for (slot, id) in out[ORCS..BOSS]
        .chunks_exact_mut(4)
        .zip(game.orcs.awake.iter())
    {
        let orc: &Orc = &game.orcs[id];
        slot[0] = strides(orc.x - x);
        slot[1] = strides(orc.height(game.tick) - y);
        slot[2] = f32::from(orc.kind as u8 + 1) / 4.0;
        slot[3] = f32::from(matches!(
            orc.activity,
            Activity::WindingUp | Activity::Leaping
        ));
    }
    (out[AXE], out[AXE + 1]) = match game.missiles.first() {
        Some(axe) => (strides(axe.x - x), strides(axe.y - y)),
        None => (0.0, 0.0),
    };
    if game.boss.timer > 0 {
        out[BOSS] = strides(game.boss.face() - x);
        out[BOSS + 1] = f32::from(game.boss.health) / f32::from(game.fight().health);
        out[BOSS + 2] = f32::from(game.boss.timer) / TICKS_PER_SECOND as f32;
        if game.boss.is_attacking() {
            out[BOSS + 3 + usize::from(game.boss.stance == Stance::Striking)] = 1.0;
            out[BOSS + 5] = f32::from(game.boss_attack() as u8 + 1) / 4.0;
        }
    }
}
