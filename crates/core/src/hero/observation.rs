//! The game as numbers for a learner, laid out as `observation.md` says. No rule reads them.

use super::obstacle;
use super::orc::Orc;
use super::terrain::{Cell, Fixture, GroundKind};
use super::tuning::{
    BOSS_HEALTH, FIREBALL_PERIOD, HOP_SPEED, LAST_LOCATION, PHANTOM_PERIOD, RESURRECTION_PRICE,
    STRIDE,
};
use super::{Activity, HeroGame, Motion, Stance, Status, Weapon};
use crate::TICKS_PER_SECOND;

pub(super) const LENGTH: usize = 48;
const CELLS_SEEN: usize = 8;
const GROUND: usize = 8;
const HEIGHT: usize = 16;
const DANGER: usize = 24;
const ORCS: usize = 32;
const AXE: usize = 40;
const BOSS: usize = 42;

fn strides(units: i32) -> f32 {
    units as f32 * (1.0 / STRIDE as f32)
}

pub(super) fn write(game: &HeroGame, out: &mut [f32; LENGTH]) {
    out[DANGER..].fill(0.0);
    write_hero(game, out);
    write_cells(game, out);
    write_enemies(game, out);
}

fn write_hero(game: &HeroGame, out: &mut [f32; LENGTH]) {
    let level: u8 = game
        .equipped
        .map_or(0, |it| game.weapon_levels[it as usize]);
    out[0] = f32::from(game.hero.location) / f32::from(LAST_LOCATION);
    out[1] = strides(game.hero.offset);
    out[2] = game.hero.vertical_speed as f32 / HOP_SPEED as f32;
    out[3] = (game.hero.motion == Motion::Ready).into();
    out[4] = game.hero.press_kept.into();
    out[5] = (game.status == Status::Down).into();
    out[6] = game.hero.is_safe().into();
    out[7] = f32::from(level) / f32::from(Weapon::TOP_LEVEL);
    out[47] = (game.coins >= RESURRECTION_PRICE && !game.resurrected).into();
}

fn write_cells(game: &HeroGame, out: &mut [f32; LENGTH]) {
    for ahead in 0..CELLS_SEEN {
        let location: u8 = game.hero.location + ahead as u8;
        let cell: &Cell = game.terrain.cell(location);
        let surface: Option<i32> = game.surface(location);
        out[GROUND + ahead] = match (surface, cell.ground) {
            (None, _) => 0.0,
            (_, Some(GroundKind::Island)) => 1.0,
            _ => 0.5,
        };
        out[HEIGHT + ahead] = strides(surface.unwrap_or(cell.base) - game.hero.y);
        out[DANGER + ahead] = danger(game, location, cell);
    }
    for countdown in &game.countdowns {
        let ahead: usize = countdown.location.wrapping_sub(game.hero.location).into();
        if ahead < CELLS_SEEN {
            out[DANGER + ahead] = 1.0 - f32::from(countdown.ticks) / 512.0;
        }
    }
}

fn danger(game: &HeroGame, location: u8, cell: &Cell) -> f32 {
    let cycle = |period: u64| (cell.clock(game.tick) % period) as u16 as f32 / period as f32;
    match (cell.fixture, cell.ground) {
        (Some(Fixture::Tnt), _) if !game.spent.has(location) => 0.125,
        (Some(Fixture::Windmill), _) => {
            let angle: u16 = obstacle::blade_angle(cell, game.tick).in_65536ths();
            f32::from(angle.wrapping_mul(3)) / 65_536.0
        }
        (Some(Fixture::Fireball), _) => cycle(FIREBALL_PERIOD),
        (_, Some(GroundKind::Phantom)) => cycle(PHANTOM_PERIOD),
        _ => 0.0,
    }
}

fn write_enemies(game: &HeroGame, out: &mut [f32; LENGTH]) {
    let (x, y): (i32, i32) = (game.hero.x(), game.hero.y);
    for (slot, id) in out[ORCS..AXE]
        .chunks_exact_mut(4)
        .zip(game.orcs.awake.iter())
    {
        let orc: &Orc = &game.orcs[id];
        slot[0] = strides(orc.x - x);
        slot[1] = strides(orc.height(game.tick) - y);
        slot[2] = f32::from(orc.kind as u8 + 1) / 4.0;
        slot[3] = matches!(orc.activity, Activity::WindingUp | Activity::Leaping).into();
    }
    if let Some(axe) = game.axes.first() {
        out[AXE] = strides(axe.x - x);
        out[AXE + 1] = strides(axe.y - y);
    }
    if game.boss.timer > 0 {
        out[BOSS] = strides(game.boss.face() - x);
        out[BOSS + 1] = f32::from(game.boss.health) / f32::from(BOSS_HEALTH);
        if game.boss.stance != Stance::Resting {
            out[BOSS + 2] = f32::from(game.boss_attack() as u8 + 1) / 4.0;
        }
        out[BOSS + 3] = (game.boss.stance == Stance::Striking).into();
        out[BOSS + 4] = f32::from(game.boss.timer) / TICKS_PER_SECOND as f32;
    }
}
