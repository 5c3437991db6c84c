//! A Mystery's state, and what a player can see of it.

use std::fmt::{self, Debug};
use std::sync::Arc;

use super::plan::{Plan, Room};
use super::{Combination, Digit, Evidence, Fact, ListedWord, puzzle};
use crate::escape::{Door, Hint, MasterCode, Notebook, Object, Report, Theme};
use crate::{Grade, Outcome, Seed};

/// The views that only a Mystery has. [`EscapeGame::mystery`](crate::escape::EscapeGame::mystery)
/// gives it, and the game itself shows the room, the doors, the notebook and the entries left.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mystery {
    grade: Grade,
    /// Clones share it.
    pub(super) plan: Arc<Plan>,
    /// The rooms that are behind the team.
    pub(super) behind: Vec<Visit>,
    pub(super) here: Visit,
    pub(super) dials: [Option<Digit>; 3],
    pub(super) word: Option<ListedWord>,
    pub(super) stage: Stage,
    pub(super) hints_taken: u8,
    pub(in crate::escape) theme: Theme,
    pub(in crate::escape) notebook: Notebook,
}

/// What the team did in one room, or at the exit.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Visit {
    pub(super) searched: Vec<Object>,
    pub(super) hints: Vec<Hint>,
    pub(super) wrong: Vec<Combination>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    Locked,
    Open(Door),
    Over(Outcome),
}

impl Mystery {
    pub(in crate::escape) fn new(grade: Grade, seed: Seed) -> Self {
        let plan = Plan::new(grade, seed);
        Self {
            grade,
            theme: plan.rooms[0].theme,
            plan: Arc::new(plan),
            behind: Vec::new(),
            here: Visit::default(),
            dials: [None; 3],
            word: None,
            stage: Stage::Locked,
            hints_taken: 0,
            notebook: Notebook::default(),
        }
    }

    /// The grade of every puzzle in it.
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// How many rooms come before the exit.
    pub fn rooms(&self) -> u8 {
        self.plan.rooms.len() as u8
    }

    /// This room's theme, which gives the kind of its puzzle, or `None` at the exit.
    pub fn theme(&self) -> Option<Theme> {
        self.room().map(|room| room.theme)
    }

    /// What this lock asks for, in a sentence or two.
    pub fn question(&self) -> &'static str {
        self.theme().map_or(
            "Set the master code: the one number and word that fit the reports and every fact.",
            puzzle::question,
        )
    }

    /// The objects searched in this room, in the order of searching.
    pub fn searched(&self) -> &[Object] {
        &self.here.searched
    }

    /// The evidence found in this room, in the order of [`Theme::objects`].
    pub fn evidence(&self) -> impl Iterator<Item = (Object, &Evidence)> {
        (self.room().into_iter())
            .flat_map(|room| room.theme.objects().into_iter().zip(&room.evidence))
            .filter(|(object, _)| self.here.searched.contains(object))
    }

    /// What the three dials show. Each is blank until it is turned.
    pub const fn dials(&self) -> [Option<Digit>; 3] {
        self.dials
    }

    /// The word chosen on the exit's lock.
    pub const fn word(&self) -> Option<ListedWord> {
        self.word
    }

    /// The words that the exit's lock offers. The master's is one of them.
    pub fn words(&self) -> &[ListedWord] {
        &self.plan.words
    }

    /// The facts learned so far, one from each opened lock. Hints call them A, B and so on.
    pub fn facts(&self) -> &[Fact] {
        &self.plan.facts[..self.rooms_opened()]
    }

    /// The report of each opened lock, the exit's too.
    pub fn reports(&self) -> impl Iterator<Item = Report> {
        (0..self.locks_opened()).map(|place| self.plan.report(place))
    }

    /// The wrong codes tried on this lock.
    pub fn wrong(&self) -> &[Combination] {
        &self.here.wrong
    }

    /// The hints given for this lock, in order.
    pub fn hints(&self) -> &[Hint] {
        &self.here.hints
    }

    /// How many entries the game began with. The wrong entry that uses up the last one loses.
    pub const fn entries(&self) -> u8 {
        match self.grade {
            Grade::Easy => 5,
            Grade::Medium => 4,
            Grade::Hard => 3,
        }
    }

    /// The wrong entries and the hints of the whole game, added up.
    pub fn slips(&self) -> u8 {
        self.entries() - self.entries_left() + self.hints_taken
    }

    /// What an escape earns as things stand: 3 with no slip, 2 with one or two, and otherwise 1.
    pub fn stars(&self) -> u8 {
        Self::stars_for(self.slips())
    }

    /// What an escape earns with this many wrong entries and hints in all.
    pub const fn stars_for(slips: u8) -> u8 {
        match slips {
            0 => 3,
            1 | 2 => 2,
            3.. => 1,
        }
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.plan.rooms.get(self.behind.len())
    }

    fn rooms_opened(&self) -> usize {
        self.behind.len() + usize::from(self.door().is_some())
    }

    fn locks_opened(&self) -> usize {
        self.rooms_opened() + usize::from(self.outcome() == Some(Outcome::Won))
    }

    pub(in crate::escape) const fn room_number(&self) -> u8 {
        self.behind.len() as u8 + 1
    }

    pub(in crate::escape) fn objects(&self) -> [Object; 6] {
        self.plan.rooms[self.behind.len().min(self.plan.rooms.len() - 1)].objects
    }

    /// The objects whose evidence can still be found.
    pub(in crate::escape) fn unfound(&self) -> impl Iterator<Item = Object> {
        (self
            .theme()
            .filter(|_| self.stage == Stage::Locked)
            .into_iter())
        .flat_map(Theme::objects)
        .filter(|object| !self.here.searched.contains(object))
    }

    pub(in crate::escape) fn entries_left(&self) -> u8 {
        let visits = self.behind.iter().chain([&self.here]);
        self.entries() - visits.map(|visit| visit.wrong.len() as u8).sum::<u8>()
    }

    pub(in crate::escape) const fn hints_taken(&self) -> u8 {
        self.hints_taken
    }

    pub(in crate::escape) const fn door(&self) -> Option<Door> {
        match self.stage {
            Stage::Open(door) => Some(door),
            Stage::Locked | Stage::Over(_) => None,
        }
    }

    pub(in crate::escape) const fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(outcome) => Some(outcome),
            Stage::Locked | Stage::Open(_) => None,
        }
    }

    pub(in crate::escape) fn secret(&self) -> &MasterCode {
        &self.plan.master
    }

    pub(in crate::escape) fn progress(&self) -> f32 {
        self.locks_opened() as f32 / f32::from(self.rooms() + 1)
    }
}

/// Shows what a player sees, and nothing of the plan.
impl Debug for Mystery {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Mystery")
            .field("grade", &self.grade)
            .field("evidence", &self.evidence().collect::<Vec<_>>())
            .field("dials", &self.dials)
            .field("word", &self.word)
            .field("facts", &self.facts())
            .finish_non_exhaustive()
    }
}
