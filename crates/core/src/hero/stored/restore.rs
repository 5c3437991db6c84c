//! Turns a stored form back into a game, and refuses any state that the rules could not play on
//! from.
//!
//! The bounds on positions and speeds are far wider than play reaches, and far narrower than
//! arithmetic on them could overflow.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::land::cells;
use super::second::{Additions, PHASES, fits_first_form};
use super::{
    ACTIVITIES, BodyV1, BossV1, CAUSES, CountdownV1, HeroV1, LOSSES, MOTIONS, OrcV1, PENDING,
    RunV1, STANCES, STATUSES, ShotV1, Stored,
};
use crate::Rules;
use crate::hero::boss::Boss;
use crate::hero::level::Layout;
use crate::hero::missile::Flying;
use crate::hero::movement::Hero;
use crate::hero::obstacle::Pending;
use crate::hero::orc::{MAX_ORCS, Orc, Orcs};
use crate::hero::set::OrcIds;
use crate::hero::terrain::{CELLS, Cell, Fixture, GroundKind, x_of};
use crate::hero::tuning::{
    ARENA_END, ARENA_PLANK_TICKS, ARENA_START, BOSS_EDGE_X, BOSS_START_X, DASH_SPEED,
    FALL_SPEED_LIMIT, HALF_HERO, HOP_SPEED, RECOVERY_TICKS, RESURRECTION_PRICE, SAFE_TICKS,
    SPRING_TICKS, STRIDE,
};
use crate::hero::weapon::Shot;
use crate::hero::{
    Activity, Helmet, HeroGame, Level, Missile, Motion, Options, OrcKind, Stance, Status, Weapon,
    World,
};

const POSITIONS: RangeInclusive<i32> = -(1 << 21)..=1 << 21;
const SPEEDS: RangeInclusive<i32> = -STRIDE..=STRIDE;
/// About 580 years of play.
const MAX_TICKS: u64 = 1 << 40;
const MAX_IN_FLIGHT: usize = 64;

#[derive(Debug, Error)]
#[error("Island Hero cannot have this {0}")]
pub(crate) struct Impossible(pub(super) &'static str);

pub(super) fn require(holds: bool, what: &'static str) -> Result<(), Impossible> {
    holds.then_some(()).ok_or(Impossible(what))
}

pub(super) fn decode<T: Copy>(list: &[T], code: u8, what: &'static str) -> Result<T, Impossible> {
    list.get(usize::from(code)).copied().ok_or(Impossible(what))
}

impl TryFrom<Stored> for HeroGame {
    type Error = Impossible;

    fn try_from(stored: Stored) -> Result<Self, Impossible> {
        match stored {
            Stored::V1(run) => {
                require(fits_first_form(&run), "state under rules version 1")?;
                Self::restore(&run, &Additions::implied_by(&run), Rules::V1)
            }
            Stored::V2 { run, additions } => Self::restore(&run, &additions, Rules::V2),
        }
    }
}

impl HeroGame {
    fn restore(run: &RunV1, additions: &Additions, rules: Rules) -> Result<Self, Impossible> {
        require(run.rules == rules.number(), "rules version")?;
        let options = Options::default()
            .with_rules(rules)
            .with_world(decode(World::ALL, run.world, "world")?)
            .with_level(Level::from_number(run.level).ok_or(Impossible("level"))?)
            .with_helmet(decode(Helmet::under(rules), run.helmet, "helmet")?);
        let options: Options = additions.extend(options)?;
        let layout = Layout {
            cells: cells(&run.cells, options.helmet())?,
            orcs: orcs(&run.orcs, rules)?,
            boss_opening: 0,
            set_piece: additions.set_piece_start..additions.set_piece_end,
            course: additions.course()?,
        };
        let mut game = Self::on(layout, additions.leg, options, run.seed.into());
        game.check_arena()?;
        game.restore_hero(&run.hero)?;
        game.check_finish()?;
        game.restore_boss(&run.boss, additions.boss_phase)?;
        game.restore_standing(run)?;
        game.restore_weapons(run)?;
        game.restore_changes(run)?;
        game.restore_additions(additions)?;
        game.wake_orcs();
        Ok(game)
    }
}

fn body(stored: BodyV1) -> Result<BodyV1, Impossible> {
    let BodyV1(x, y, vx, vy) = stored;
    require(POSITIONS.contains(&x) && POSITIONS.contains(&y), "position")?;
    require(SPEEDS.contains(&vx) && SPEEDS.contains(&vy), "speed")?;
    Ok(stored)
}

fn orcs(stored: &[OrcV1], rules: Rules) -> Result<Orcs, Impossible> {
    require(stored.is_sorted_by(|a, b| a.id < b.id), "order of orcs")?;
    let mut orcs = Orcs::NONE;
    for orc in stored {
        let kind: OrcKind = decode(OrcKind::under(rules), orc.kind, "kind of orc")?;
        let activity: Activity = decode(ACTIVITIES, orc.activity, "orc's activity")?;
        let BodyV1(x, y, vx, vy) = body(orc.body)?;
        let OrcV1 { health, timer, .. } = *orc;
        require(usize::from(orc.id) < MAX_ORCS, "number of orcs")?;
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

fn shot(stored: &ShotV1, game: &HeroGame) -> Result<Shot, Impossible> {
    let weapon: Weapon = decode(Weapon::ALL, stored.weapon, "weapon")?;
    let ShotV1 {
        level,
        age,
        struck_boss,
        ..
    } = *stored;
    require((1..=Weapon::TOP_LEVEL).contains(&level), "shot's level")?;
    let stats = game.weapon_stats(weapon, level);
    require(age < stats.life, "shot's age")?;
    let BodyV1(x, y, vx, vy) = body(stored.body)?;
    let struck = OrcIds(stored.struck);
    Ok(Shot {
        weapon,
        level,
        stats,
        keen: false,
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
            Motion::Ready | Motion::Cheering => offset == 0 && timer == 0,
            Motion::Dashing => {
                (1..STRIDE).contains(&offset) && offset % DASH_SPEED == 0 && timer == 0
            }
            Motion::SpringingBack => {
                (0..STRIDE).contains(&offset) && (1..=SPRING_TICKS).contains(&timer)
            }
            Motion::Recovering => offset == 0 && (1..=RECOVERY_TICKS).contains(&timer),
        };
        require(
            is_in_step
                && match motion {
                    Motion::Ready => true,
                    Motion::Cheering => stored.on_cloud,
                    Motion::Dashing | Motion::SpringingBack | Motion::Recovering => {
                        !stored.on_cloud
                    }
                },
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
            ..Hero::hopping_at(location, y)
        };
        Ok(())
    }

    fn restore_boss(&mut self, stored: &BossV1, phase: u8) -> Result<(), Impossible> {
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
            stance,
            timer,
            phase: decode(PHASES, phase, "boss's phase")?,
            ..Boss::waiting(health, step)
        };
        require(self.boss.phase <= self.last_phase(), "boss's phase")?;
        require(
            (BOSS_START_X..BOSS_EDGE_X + STRIDE).contains(&x),
            "boss's position",
        )?;
        require(
            self.hero.x + HALF_HERO <= self.boss.face(),
            "hero inside the boss",
        )?;
        require(health <= self.fight().health, "boss's health")?;
        let attacks: usize = self.boss_pattern().len();
        require(usize::from(step) < attacks, "boss's attack")?;
        let is_beaten: bool = health == 0 || x > BOSS_EDGE_X;
        let is_fighting: bool = self.hero.location >= ARENA_START && self.hero.cloud.is_none();
        let is_in_step: bool = match stance {
            Stance::Waiting => !is_fighting && !is_beaten && timer == 0,
            Stance::Beaten if self.has_next_leg() => {
                self.hero.location >= ARENA_START && is_beaten && timer > 0
            }
            Stance::Beaten => is_fighting && is_beaten && timer == 0,
            _ => is_fighting && !is_beaten && timer > 0,
        };
        let is_between_legs: bool = stance == Stance::Beaten && self.has_next_leg();
        require(
            is_between_legs == (self.hero.motion == Motion::Cheering),
            "cheer",
        )?;
        require(is_in_step, "boss's stance")
    }

    fn restore_standing(&mut self, run: &RunV1) -> Result<(), Impossible> {
        require(run.tick <= MAX_TICKS, "tick")?;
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
        let is_cheering: bool = self.hero.motion == Motion::Cheering;
        require(
            is_consistent && !(is_cheering && self.eliminated_by.is_some()),
            "status",
        )?;
        require(self.loss.is_some() == (self.status == Status::Lost), "loss")?;
        let has_won: bool = self.boss.stance == Stance::Beaten && !is_cheering
            || self.finish() == Some(self.hero.location);
        require(has_won == (self.status == Status::Won), "win")?;
        require(
            self.resurrected || is_cheering || !self.hero.is_safe(),
            "protection",
        )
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
            run.shots.len().max(run.axes.len()) <= MAX_IN_FLIGHT,
            "number of shots",
        )?;
        self.shots = run
            .shots
            .iter()
            .map(|it| shot(it, self))
            .collect::<Result<_, _>>()?;
        for &axe in &run.axes {
            let BodyV1(x, y, vx, vy) = body(axe)?;
            self.missiles.push(Flying {
                kind: Missile::Axe,
                x,
                y,
                vx,
                vy,
            });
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
        let longest: u16 = self.fight().plank_ticks.unwrap_or(ARENA_PLANK_TICKS);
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
            let is_running: bool = has_subject && (1..=longest).contains(&ticks);
            require(
                is_running && self.start_countdown(pending, location, ticks),
                "countdown",
            )?;
        }
        let is_crumbling: bool = run.cells.iter().any(|cell| cell.fallen)
            || self.countdowns.iter().any(|it| it.pending == Pending::Drop);
        let is_rescued: bool = self.hero.cloud.is_some() && self.hero.motion != Motion::Cheering;
        require(!(is_rescued && is_crumbling), "rescue cloud")
    }
}
