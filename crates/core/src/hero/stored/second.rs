//! What the stored form of rules 2 has besides that of rules 1.

use serde::{Deserialize, Serialize};

use super::restore::{Impossible, decode, require};
use super::{ACTIVITIES, CAUSES, FixtureV1, MOTIONS, RunV1, STANCES, code};
use crate::Rules;
use crate::hero::terrain::GroundKind;
use crate::hero::tuning::{ARENA, ARENA_START, DASH_MEMORY_TICKS};
use crate::hero::{Activity, Cause, Course, HeroGame, Missile, Motion, Options, Phase, Stance};

pub(super) const PHASES: &[Phase] = &[Phase::First, Phase::Second, Phase::LastStand];
const MISSILES: &[Missile] = &[Missile::Axe, Missile::Dart];

#[derive(Default, Serialize, Deserialize)]
pub(in crate::hero) struct Additions {
    endless: bool,
    purse: u8,
    pub(super) leg: u16,
    pub(super) set_piece_start: u8,
    pub(super) set_piece_end: u8,
    strain: u8,
    bounces: u8,
    pub(super) boss_phase: u8,
    boss_hits: u8,
    boss_dash_counted: bool,
    boss_parries: u8,
    boss_aim: u8,
    /// One for each shot.
    keen: Vec<bool>,
    /// One for each missile. The first form calls every missile an axe.
    missiles: Vec<u8>,
    /// The course's text, which is needed to restart it.
    course: Option<String>,
}

impl From<&HeroGame> for Additions {
    fn from(game: &HeroGame) -> Self {
        Self {
            endless: game.options.is_endless(),
            purse: game.options.purse() as u8,
            leg: game.leg,
            set_piece_start: game.terrain.set_piece.start,
            set_piece_end: game.terrain.set_piece.end,
            strain: game.hero.dash_memory,
            bounces: game.hero.bounces,
            boss_phase: code(PHASES, game.boss.phase),
            boss_hits: game.boss.hits,
            boss_dash_counted: game.boss.dash_counted,
            boss_parries: game.boss.parries,
            boss_aim: game.boss.aim,
            course: game.course().map(Course::to_string),
            keen: game.shots.iter().map(|shot| shot.keen).collect(),
            missiles: game
                .missiles
                .iter()
                .map(|it| code(MISSILES, it.kind))
                .collect(),
        }
    }
}

impl Additions {
    /// The additions that a game of rules 1 implies.
    pub(super) fn implied_by(run: &RunV1) -> Self {
        Self {
            keen: vec![false; run.shots.len()],
            missiles: vec![code(MISSILES, Missile::Axe); run.axes.len()],
            ..Self::default()
        }
    }

    pub(super) fn course(&self) -> Result<Option<Course>, Impossible> {
        let Some(marks) = &self.course else {
            return Ok(None);
        };
        let course: Course = marks.parse().map_err(|_| Impossible("course"))?;
        require(!self.endless && course.to_string() == *marks, "course")?;
        Ok(Some(course))
    }

    pub(super) fn extend(&self, options: Options) -> Result<Options, Impossible> {
        require(self.endless || self.leg == 0, "leg")?;
        let (start, end): (u8, u8) = (self.set_piece_start, self.set_piece_end);
        require(start <= end && end <= ARENA_START, "set piece")?;
        let options: Options = options.with_endless(self.endless);
        options
            .with_purse(self.purse.into())
            .ok_or(Impossible("purse"))
    }
}

impl HeroGame {
    /// This must run last, because it checks the additions against everything else.
    pub(super) fn restore_additions(&mut self, stored: &Additions) -> Result<(), Impossible> {
        require(stored.strain <= DASH_MEMORY_TICKS, "strain")?;
        self.hero.dash_memory = stored.strain;
        let location: u8 = self.hero.location;
        let is_on_dandelion: bool =
            self.terrain.cell(location).ground == Some(GroundKind::Dandelion);
        let is_borne: bool = is_on_dandelion && stored.bounces < self.bounces_left(location);
        require(stored.bounces == 0 || is_borne, "number of bounces")?;
        self.hero.bounces = stored.bounces;

        require(
            (stored.keen.len(), stored.missiles.len()) == (self.shots.len(), self.missiles.len()),
            "number of shots",
        )?;
        for (shot, &keen) in self.shots.iter_mut().zip(&stored.keen) {
            shot.keen = keen;
        }
        for (missile, &kind) in self.missiles.iter_mut().zip(&stored.missiles) {
            missile.kind = decode(MISSILES, kind, "missile")?;
        }
        self.restore_answers(stored)
    }

    fn restore_answers(&mut self, stored: &Additions) -> Result<(), Impossible> {
        let attack = self.boss_attack().stats();
        let (hits, blows): (u8, usize) = match self.boss.stance {
            Stance::Striking => (
                attack.opening.as_ref().map_or(1, |it| it.hits),
                attack.blows.len(),
            ),
            _ => (1, 0),
        };
        require(stored.boss_hits < hits, "number of hits")?;
        require(
            usize::from(stored.boss_parries) <= blows,
            "number of parries",
        )?;
        require(
            stored.boss_aim == 0 || ARENA.contains(&stored.boss_aim),
            "boss's aim",
        )?;
        self.boss.hits = stored.boss_hits;
        self.boss.dash_counted = stored.boss_dash_counted;
        self.boss.parries = stored.boss_parries;
        self.boss.aim = stored.boss_aim;
        Ok(())
    }
}

/// Whether a run uses only codes that rules 1 have. Both versions share the same lists of codes.
pub(super) fn fits_first_form(run: &RunV1) -> bool {
    let is_new = |fixture: FixtureV1| matches!(fixture, FixtureV1::Gem | FixtureV1::ChestPair(..));
    run.rules == Rules::V1.number()
        && run.hero.motion < code(MOTIONS, Motion::Cheering)
        && run.boss.stance < code(STANCES, Stance::Roaring)
        && run
            .eliminated_by
            .is_none_or(|cause| cause < code(CAUSES, Cause::Thistle))
        && run
            .orcs
            .iter()
            .all(|orc| orc.activity < code(ACTIVITIES, Activity::Charging))
        && !run.cells.iter().any(|cell| is_new(cell.fixture))
}
