//! Turns a stored form back into a game, refusing whatever the rules could not go on from.
//!
//! The bounds on positions and speeds are far wider than play reaches, and far narrower than
//! arithmetic on them could overflow.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::{
    ACTIVITIES, BodyV1, BossV1, CAUSES, CellV1, CountdownV1, FixtureV1, GROUNDS, HeroV1, LOSSES,
    MOTIONS, OrcV1, PENDING, RunV1, STANCES, STATUSES, ShotV1, Stored,
};
use crate::Rules;
use crate::hero::boss::Boss;
use crate::hero::level::Layout;
use crate::hero::movement::Hero;
use crate::hero::obstacle::Pending;
use crate::hero::orc::{MOST_ORCS, Orc, Orcs};
use crate::hero::set::OrcIds;
use crate::hero::shot::Shot;
use crate::hero::terrain::{CELLS, Cell, Fixture, GroundKind, x_of};
use crate::hero::thrower::Axe;
use crate::hero::tuning::{
    ARENA, ARENA_END, ARENA_PLANK_TICKS, ARENA_START, BOSS_EDGE_X, BOSS_HEALTH, BOSS_START_X,
    DASH_SPEED, FALL_SPEED_LIMIT, HALF_HERO, HOP_SPEED, RECOVERY_TICKS, RESURRECTION_PRICE,
    SAFE_TICKS, SPRING_TICKS, STRIDE,
};
use crate::hero::{
    Activity, Helmet, HeroGame, Level, Motion, Options, OrcKind, Stance, Status, Weapon, World,
};

const BASES: RangeInclusive<i32> = -(1 << 18)..=1 << 18;
const POSITIONS: RangeInclusive<i32> = -(1 << 21)..=1 << 21;
const SPEEDS: RangeInclusive<i32> = -STRIDE..=STRIDE;
/// About 580 years of play.
const MOST_TICKS: u64 = 1 << 40;
const MOST_IN_FLIGHT: usize = 64;

#[derive(Debug, Error)]
#[error("Island Hero cannot have this {0}")]
pub(crate) struct Impossible(&'static str);

fn require(holds: bool, what: &'static str) -> Result<(), Impossible> {
    holds.then_some(()).ok_or(Impossible(what))
}

fn decode<T: Copy>(list: &[T], code: u8, what: &'static str) -> Result<T, Impossible> {
    list.get(usize::from(code)).copied().ok_or(Impossible(what))
}

impl TryFrom<Stored> for HeroGame {
    type Error = Impossible;

    fn try_from(Stored::V1(run): Stored) -> Result<Self, Impossible> {
        let options = Options::default()
            .with_rules(Rules::from_number(run.rules).ok_or(Impossible("rules version"))?)
            .with_world(decode(World::ALL, run.world, "world")?)
            .with_level(Level::from_number(run.level).ok_or(Impossible("level"))?)
            .with_helmet(decode(Helmet::ALL, run.helmet, "helmet")?);
        let layout = Layout {
            cells: cells(&run.cells, options.helmet())?,
            orcs: orcs(&run.orcs)?,
            boss_opening: 0,
        };
        let mut game = Self::on(layout, options, run.seed.into());
        game.restore_hero(&run.hero)?;
        game.restore_boss(&run.boss)?;
        game.restore_standing(&run)?;
        game.restore_weapons(&run)?;
        game.restore_changes(&run)?;
        game.wake_orcs();
        Ok(game)
    }
}

fn cells(stored: &[CellV1], helmet: Helmet) -> Result<[Cell; CELLS], Impossible> {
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
    let floor: i32 = cells[usize::from(ARENA_START)].base;
    let is_arena = |cell: &Cell| cell.ground == Some(GroundKind::Plank) && cell.base == floor;
    require(
        ARENA
            .into_iter()
            .all(|at| is_arena(&cells[usize::from(at)])),
        "arena",
    )?;
    require(cells[0].ground == Some(GroundKind::Island), "start")?;
    let beyond: &Cell = &cells[CELLS - 1];
    require(
        beyond.ground.is_none() && beyond.fixture.is_none(),
        "end of the level",
    )?;
    Ok(cells)
}

fn fixture(stored: FixtureV1, helmet: Helmet) -> Result<Option<Fixture>, Impossible> {
    Ok(Some(match stored {
        FixtureV1::None => return Ok(None),
        FixtureV1::Coin(lift) => Fixture::Coin { lift },
        FixtureV1::CoinChest(coins) => Fixture::CoinChest { coins },
        FixtureV1::WeaponChest(code) => {
            let weapon: Weapon = decode(Weapon::ALL, code, "weapon")?;
            require(helmet.weapons().contains(&weapon), "weapon in a chest")?;
            Fixture::WeaponChest { weapon }
        }
        FixtureV1::Tnt => Fixture::Tnt,
        FixtureV1::Windmill => Fixture::Windmill,
        FixtureV1::Fireball => Fixture::Fireball,
    }))
}

fn body(stored: BodyV1) -> Result<BodyV1, Impossible> {
    let BodyV1(x, y, vx, vy) = stored;
    require(POSITIONS.contains(&x) && POSITIONS.contains(&y), "position")?;
    require(SPEEDS.contains(&vx) && SPEEDS.contains(&vy), "speed")?;
    Ok(stored)
}

fn orcs(stored: &[OrcV1]) -> Result<Orcs, Impossible> {
    require(stored.is_sorted_by(|a, b| a.id < b.id), "order of orcs")?;
    let mut orcs = Orcs::NONE;
    for orc in stored {
        let kind: OrcKind = decode(OrcKind::ALL, orc.kind, "kind of orc")?;
        let activity: Activity = decode(ACTIVITIES, orc.activity, "orc's activity")?;
        let BodyV1(x, y, vx, vy) = body(orc.body)?;
        let OrcV1 { health, timer, .. } = *orc;
        require(usize::from(orc.id) < MOST_ORCS, "number of orcs")?;
        require((1..=kind.health()).contains(&health), "orc's health")?;
        let winds_up: RangeInclusive<u8> = 1..=kind.stats().wind_up_ticks;
        require(
            activity != Activity::WindingUp || winds_up.contains(&timer),
            "wind-up",
        )?;
        orcs.insert(
            orc.id,
            Orc {
                kind,
                activity,
                health,
                timer,
                x,
                y,
                vx,
                vy,
            },
        );
    }
    Ok(orcs)
}

fn shot(stored: &ShotV1) -> Result<Shot, Impossible> {
    let weapon: Weapon = decode(Weapon::ALL, stored.weapon, "weapon")?;
    let ShotV1 {
        level,
        age,
        struck_boss,
        ..
    } = *stored;
    require((1..=Weapon::TOP_LEVEL).contains(&level), "shot's level")?;
    require(age < weapon.stats(level).life, "shot's age")?;
    let BodyV1(x, y, vx, vy) = body(stored.body)?;
    let struck = OrcIds(stored.struck);
    Ok(Shot {
        weapon,
        level,
        stats: weapon.stats(level),
        age,
        struck_boss,
        struck,
        x,
        y,
        vx,
        vy,
    })
}

impl HeroGame {
    fn restore_hero(&mut self, stored: &HeroV1) -> Result<(), Impossible> {
        let HeroV1 {
            location,
            offset,
            y,
            vertical_speed,
            timer,
            press_kept,
            safe_ticks,
            ..
        } = *stored;
        let motion: Motion = decode(MOTIONS, stored.motion, "motion")?;
        require(location <= ARENA_END, "location")?;
        require(POSITIONS.contains(&y), "position")?;
        require(
            (-FALL_SPEED_LIMIT..=HOP_SPEED).contains(&vertical_speed),
            "speed",
        )?;
        require(safe_ticks <= SAFE_TICKS, "protection")?;
        let is_in_step: bool = match motion {
            Motion::Ready => offset == 0 && timer == 0,
            Motion::Dashing => {
                (1..STRIDE).contains(&offset) && offset % DASH_SPEED == 0 && timer == 0
            }
            Motion::SpringingBack => {
                (0..STRIDE).contains(&offset) && (1..=SPRING_TICKS).contains(&timer)
            }
            Motion::Recovering => offset == 0 && (1..=RECOVERY_TICKS).contains(&timer),
        };
        require(
            is_in_step && (!stored.on_cloud || motion == Motion::Ready),
            "dash",
        )?;
        let cloud: Option<i32> = stored
            .on_cloud
            .then(|| self.terrain.rescue_height(location));
        require(cloud.is_none_or(|top| y >= top), "rescue cloud")?;
        self.hero = Hero {
            location,
            x: x_of(location) + offset,
            y,
            vertical_speed,
            motion,
            timer,
            press_kept,
            cloud,
            safe_ticks,
        };
        Ok(())
    }

    fn restore_boss(&mut self, stored: &BossV1) -> Result<(), Impossible> {
        let BossV1 {
            x,
            health,
            timer,
            step,
            ..
        } = *stored;
        let stance: Stance = decode(STANCES, stored.stance, "boss's stance")?;
        self.boss = Boss {
            x,
            health,
            stance,
            timer,
            step,
        };
        require(
            (BOSS_START_X..BOSS_EDGE_X + STRIDE).contains(&x),
            "boss's position",
        )?;
        require(
            self.hero.x + HALF_HERO <= self.boss.face(),
            "hero inside the boss",
        )?;
        require(health <= BOSS_HEALTH, "boss's health")?;
        let attacks: usize = self.options.world().stats().boss_pattern.len();
        require(usize::from(step) < attacks, "boss's attack")?;
        let is_beaten: bool = health == 0 || x > BOSS_EDGE_X;
        let is_fighting: bool = self.hero.location >= ARENA_START && self.hero.cloud.is_none();
        let is_in_step: bool = match stance {
            Stance::Waiting => !is_fighting && !is_beaten && timer == 0,
            Stance::Beaten => is_fighting && is_beaten && timer == 0,
            _ => is_fighting && !is_beaten && timer > 0,
        };
        require(is_in_step, "boss's stance")
    }

    fn restore_standing(&mut self, run: &RunV1) -> Result<(), Impossible> {
        require(run.tick <= MOST_TICKS, "tick")?;
        (self.tick, self.coins, self.resurrected) = (run.tick, run.coins, run.resurrected);
        self.status = decode(STATUSES, run.status, "status")?;
        self.eliminated_by = run
            .eliminated_by
            .map(|code| decode(CAUSES, code, "cause"))
            .transpose()?;
        self.loss = run
            .loss
            .map(|code| decode(LOSSES, code, "loss"))
            .transpose()?;
        let is_consistent: bool = match self.status {
            Status::Playing | Status::Won => self.eliminated_by.is_none(),
            Status::Down => {
                self.eliminated_by.is_some()
                    && self.coins >= RESURRECTION_PRICE
                    && !self.resurrected
            }
            Status::Lost => true,
        };
        require(is_consistent, "status")?;
        require(self.loss.is_some() == (self.status == Status::Lost), "loss")?;
        require(
            (self.boss.stance == Stance::Beaten) == (self.status == Status::Won),
            "win",
        )?;
        require(self.resurrected || !self.hero.is_safe(), "protection")
    }

    fn restore_weapons(&mut self, run: &RunV1) -> Result<(), Impossible> {
        for (weapon, level) in self
            .options
            .helmet()
            .weapons()
            .into_iter()
            .zip(run.weapon_levels)
        {
            require(level <= Weapon::TOP_LEVEL, "weapon's level")?;
            self.weapon_levels[weapon as usize] = level;
        }
        self.equipped = run
            .equipped
            .map(|code| decode(Weapon::ALL, code, "weapon"))
            .transpose()?;
        require(
            self.equipped
                .is_none_or(|it| self.weapon_level(it).is_some()),
            "equipped weapon",
        )?;
        require(
            run.shots.len().max(run.axes.len()) <= MOST_IN_FLIGHT,
            "number of shots",
        )?;
        self.shots = run.shots.iter().map(shot).collect::<Result<_, _>>()?;
        for &axe in &run.axes {
            let BodyV1(x, y, vx, vy) = body(axe)?;
            self.axes.push(Axe { x, y, vx, vy });
        }
        Ok(())
    }

    fn restore_changes(&mut self, run: &RunV1) -> Result<(), Impossible> {
        for (location, cell) in (0..).zip(&run.cells) {
            if cell.fallen {
                self.fallen.insert(location);
            }
            if cell.spent {
                self.spent.insert(location);
            }
        }
        for &CountdownV1 {
            pending,
            location,
            ticks,
        } in &run.countdowns
        {
            let pending: Pending = decode(PENDING, pending, "countdown")?;
            require(usize::from(location) < CELLS, "countdown")?;
            let cell: &Cell = self.terrain.cell(location);
            let has_subject: bool = match pending {
                Pending::Drop => {
                    cell.ground == Some(GroundKind::Plank) && !self.fallen.has(location)
                }
                Pending::Blast => cell.fixture == Some(Fixture::Tnt) && !self.spent.has(location),
            };
            let is_running: bool = has_subject && (1..=ARENA_PLANK_TICKS).contains(&ticks);
            require(
                is_running && self.start_countdown(pending, location, ticks),
                "countdown",
            )?;
        }
        let is_crumbling: bool = run.cells.iter().any(|cell| cell.fallen)
            || self.countdowns.iter().any(|it| it.pending == Pending::Drop);
        require(self.hero.cloud.is_none() || !is_crumbling, "rescue cloud")
    }
}
