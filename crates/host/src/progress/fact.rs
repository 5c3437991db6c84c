//! The facts, in the form in which they are stored. `docs/formats.md` describes each one.
//!
//! A fact is never changed once it is written. A later release may add kinds and fields, which this
//! one ignores and keeps.

use serde::{Deserialize, Serialize};
use tricade_core::hero::{self, Course, HeroGame};
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Game, GameKind, Score};

use super::{Assists, Day, Mode, Opening, is_default};

/// Puts moves and endings in order. It is the time in milliseconds since 1970, raised where needed
/// to follow every stamp that its writer knew of, so a wrong clock cannot reverse cause and effect.
pub(crate) type Stamp = i64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    Ended(Ending),
    /// A run had help. Every later ending of any copy of it is assisted.
    Helped {
        run: u64,
        assists: Assists,
    },
    /// A run became the scored attempt at one of a day's games.
    Begun {
        run: u64,
        game: GameKind,
        day: Day,
        /// False if the day was chosen from the calendar.
        on_the_day: bool,
    },
    Day(DayResult),
    Stop(StopResult),
    Ghost(BestRun),
    Bought {
        item: String,
        price: u32,
    },
    /// A game's look was put on, or taken off if there is no `item`.
    Wore {
        game: GameKind,
        item: Option<String>,
        at: Stamp,
    },
    Course(StoredCourse),
    Opening(Opening),
    /// Something that a device does only once has been done, such as reporting a damaged line.
    Done(String),
}

impl Fact {
    /// How the JSON begins of the facts that concern one device, and so are not exported.
    pub(crate) const LOCAL_PREFIX: &str = r#"{"done":"#;
}

/// One copy of a run was won, lost or given up. A run that is loaded again can have several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub(crate) run: u64,
    pub(crate) at: Stamp,
    /// The record that it enters. A course or a ladder's puzzle enters none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<Mode>,
    pub(crate) won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) assists: Assists,
    /// What it is worth to the bank. A run pays for its richest ending.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) coins: u32,
    /// The winning streak that it made. A loss imported later cannot take that away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) streak: u32,
    /// How long a puzzle took, or 0 if it was not timed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) solving_ms: u64,
    /// A script's ending enters the records, and leaves a person's unfinished copy alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by_script: bool,
}

/// How the scored attempt at one of a day's games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DayResult {
    pub(crate) game: GameKind,
    pub(crate) day: Day,
    pub(crate) on_the_day: bool,
    pub(crate) won: bool,
    pub(crate) score: Option<Score>,
    pub(crate) assisted: bool,
    /// The player's hours east of UTC, which show a flight that skipped a date. A result from
    /// before 2.0 has none, and its day is a UTC day.
    pub(crate) zone: Option<i8>,
    /// How long a puzzle took, or 0 if it was not timed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) solving_ms: u64,
}

/// What has been earned at one stop of the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StopResult {
    pub(crate) game: GameKind,
    /// The stop's place on its track, from 0.
    pub(crate) index: usize,
    pub(crate) earned: [bool; 3],
    pub(crate) best: Option<Score>,
    /// All that a ladder's puzzle has paid for its stars. Its runs pay nothing themselves.
    pub(crate) coins: u32,
}

/// A run of Island Hero to race against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestRun {
    /// See [`BestRun::level_of`].
    pub(crate) level: String,
    pub(crate) score: Score,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) assisted: bool,
    /// The run's share code.
    pub(crate) code: String,
}

/// One version of a draft or of a received course. Of those with one id, the latest stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StoredCourse {
    pub(crate) id: u64,
    pub(crate) at: Stamp,
    /// A draft's text or a received course's code, and `None` once it has been deleted.
    pub(crate) text: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_code: bool,
}

impl DayResult {
    /// Two devices can each hold a first attempt. Both were fair, so the better one stands.
    pub(super) fn join(&mut self, other: Self) {
        // An untimed result has 0, which wraps round to the slowest.
        let rank = |it: &Self| {
            (
                it.won,
                !it.assisted,
                it.score,
                std::cmp::Reverse(it.solving_ms.wrapping_sub(1)),
            )
        };
        if rank(&other) > rank(self) {
            self.solving_ms = other.solving_ms;
            (self.won, self.assisted, self.score) = (other.won, other.assisted, other.score);
        }
        (self.on_the_day, self.zone) =
            (self.on_the_day, self.zone).max((other.on_the_day, other.zone));
    }
}

impl StopResult {
    pub(crate) fn join(&mut self, other: Self) {
        self.earned = [0, 1, 2].map(|place| self.earned[place] || other.earned[place]);
        self.best = self.best.max(other.best);
        self.coins = self.coins.max(other.coins);
    }
}

impl BestRun {
    /// `None` unless the run is of Island Hero, and has a code.
    pub(crate) fn of(run: &SharedGame) -> Option<Self> {
        let AnyGame::Hero(end) = run.end() else {
            return None;
        };
        Some(Self {
            level: Self::level_of(end),
            score: run.score()?,
            // A course's best run is its proof, so a clean one is kept before a faster one that is not.
            assisted: run.is_assisted() || end.course().is_some() && end.resurrected(),
            code: run.code().ok()?,
        })
    }

    /// Names a course by how it plays, so that a new title keeps its best run.
    pub(crate) fn level_of_course(course: &Course) -> String {
        format!("course {:016x}", course.fingerprint())
    }

    /// Names a level by its rules, world, number and seed, whatever the helmet and the purse.
    pub(crate) fn level_of(game: &HeroGame) -> String {
        let options: hero::Options = game.options();
        if let Some(course) = game.course() {
            return Self::level_of_course(&course.pinned(options, game.seed()));
        }
        let length: &str = if options.is_endless() { " endless" } else { "" };
        let (rules, world) = (options.rules().number(), options.world().name());
        let (level, seed) = (options.level(), game.seed());
        format!("{rules} {world} {level}{length} {seed}")
    }

    /// An assisted run never beats an unassisted one. The code only settles a tie.
    pub(crate) fn beats(&self, other: &Self) -> bool {
        (!self.assisted, self.score, &self.code) > (!other.assisted, other.score, &other.code)
    }
}
