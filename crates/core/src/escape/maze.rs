//! The maze, which is the default mode: its state and its rules.

use smallvec::SmallVec;

use super::room::{Hiding, Room};
use super::{
    Action, Direction, Door, Event, Hint, MasterCode, Notebook, Object, Refusal, Report, RoomCode,
    Theme, solver,
};
use crate::{Events, Outcome, Seed};

/// How many objects of a room may be searched.
pub(super) const SEARCHES: u8 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Maze {
    seed: Seed,
    entries: u8,
    pub(super) master: MasterCode,
    pub(super) notebook: Notebook,
    pub(super) room: Room,
    /// This room's finds, in the order of searching.
    pub(super) searched: SmallVec<[Hiding; SEARCHES as usize]>,
    /// The code entered in each room so far.
    pub(super) entered: SmallVec<[Hiding; 12]>,
    stage: Stage,
    pub(super) hinted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Searching,
    /// The door is open, and the entered code names the theme behind it.
    Leaving(Door, Theme),
    Over(Outcome),
}

impl Maze {
    pub(super) fn new(seed: Seed, entries: u8, master: MasterCode) -> Self {
        Self {
            seed,
            entries,
            master,
            notebook: Notebook::default(),
            room: Room::first(seed),
            searched: SmallVec::new(),
            entered: SmallVec::new(),
            stage: Stage::Searching,
            hinted: false,
        }
    }

    pub(super) fn found(&self) -> impl Iterator<Item = (Object, RoomCode)> {
        self.searched
            .iter()
            .map(|hiding| (hiding.object, hiding.code()))
    }

    pub(super) fn searches_left(&self) -> u8 {
        match self.stage {
            Stage::Searching => SEARCHES - self.searched.len() as u8,
            Stage::Leaving(..) | Stage::Over(_) => 0,
        }
    }

    pub(super) fn entries_left(&self) -> u8 {
        self.entries - self.entered.len() as u8
    }

    pub(super) const fn door(&self) -> Option<Door> {
        match self.stage {
            Stage::Leaving(door, _) => Some(door),
            Stage::Searching | Stage::Over(_) => None,
        }
    }

    pub(super) fn report(&self) -> Option<Report> {
        self.entered
            .last()
            .map(|hiding| self.master.decode(&hiding.code()))
    }

    pub(super) const fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(outcome) => Some(outcome),
            Stage::Searching | Stage::Leaving(..) => None,
        }
    }

    /// A tenth for each halving of the range, and 1 for an escape.
    pub(super) fn progress(&self) -> f32 {
        let halvings_left: u32 = self.notebook.locks_left().ilog2();
        match self.outcome() {
            Some(Outcome::Won) => 1.0,
            Some(Outcome::Lost) | None => (9 - halvings_left) as f32 / 10.0,
        }
    }

    #[inline]
    pub(super) fn apply(
        &mut self,
        action: Action,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Search(object) => self.search(self.check_search(object)?, events),
            Action::Enter(object) => self.enter(self.check_enter(object)?, events),
            Action::Go(door) => self.walk(door, self.check_go(door)?, events),
            Action::Hint => {
                self.check_searching()?;
                self.hint(events);
            }
            Action::Turn(..) | Action::Choose(_) | Action::Try => return self.check(action),
        }
        Ok(())
    }

    pub(super) fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Search(object) => self.check_search(object).map(drop),
            Action::Enter(object) => self.check_enter(object).map(drop),
            Action::Go(door) => self.check_go(door).map(drop),
            Action::Hint => self.check_searching(),
            Action::Turn(..) | Action::Choose(_) | Action::Try => match self.stage {
                Stage::Over(_) => Err(Refusal::GameOver),
                Stage::Searching | Stage::Leaving(..) => Err(Refusal::NoDials),
            },
        }
    }

    pub(super) fn action_for_code(&self, text: &str) -> Result<Action, Refusal> {
        self.check_searching()?;
        let typed: RoomCode = text.parse()?;
        match self.found().find(|(_, code)| *code == typed) {
            Some((object, _)) => Ok(Action::Enter(object)),
            None => Err(Refusal::NotFound(typed)),
        }
    }

    fn check_searching(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Searching => Ok(()),
            Stage::Leaving(door, _) => Err(Refusal::DoorOpen(door)),
            Stage::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn within_reach(&self, object: Object) -> Result<Hiding, Refusal> {
        self.check_searching()?;
        self.room.hiding(object).ok_or(Refusal::NotHere(object))
    }

    fn check_search(&self, object: Object) -> Result<Hiding, Refusal> {
        let hiding: Hiding = self.within_reach(object)?;
        if self.searched.contains(&hiding) {
            Err(Refusal::AlreadySearched(object))
        } else if self.searches_left() == 0 {
            Err(Refusal::NoSearchesLeft)
        } else {
            Ok(hiding)
        }
    }

    fn check_enter(&self, object: Object) -> Result<Hiding, Refusal> {
        let hiding: Hiding = self.within_reach(object)?;
        if self.searched.contains(&hiding) {
            Ok(hiding)
        } else {
            Err(Refusal::NotSearched(object))
        }
    }

    fn check_go(&self, door: Door) -> Result<Theme, Refusal> {
        match self.stage {
            Stage::Leaving(open, theme) if open == door => Ok(theme),
            Stage::Leaving(..) => Err(Refusal::DoorShut(door)),
            Stage::Searching => Err(Refusal::NoDoorOpen),
            Stage::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn search(&mut self, hiding: Hiding, events: &mut Events<Event>) {
        self.searched.push(hiding);
        events.push(Event::Found {
            object: hiding.object,
            code: hiding.code(),
        });
    }

    fn enter(&mut self, hiding: Hiding, events: &mut Events<Event>) {
        let report: Report = self.master.decode(&hiding.code());
        self.entered.push(hiding);
        self.notebook.note(&report);
        // An equal lock ends the game below, so its door is never used.
        let door: Door = match report.direction() {
            Direction::Left => Door::Left,
            Direction::Right | Direction::Exit => Door::Right,
        };
        let result: Event;
        (self.stage, result) = if report.can_exit() {
            (
                Stage::Over(Outcome::Won),
                Event::Won {
                    master: self.master.clone(),
                },
            )
        } else if self.entries_left() == 0 {
            (
                Stage::Over(Outcome::Lost),
                Event::Lost {
                    master: self.master.clone(),
                },
            )
        } else {
            (
                Stage::Leaving(door, hiding.next_theme),
                Event::DoorOpened { door },
            )
        };
        events.push(Event::Decoded { report });
        events.push(result);
    }

    fn walk(&mut self, door: Door, clue: Theme, events: &mut Events<Event>) {
        self.room = self.room.next(self.seed, clue, self.notebook);
        self.searched.clear();
        self.stage = Stage::Searching;
        events.push(Event::Walked { door, clue });
    }

    fn hint(&mut self, events: &mut Events<Event>) {
        self.hinted = true;
        let hint: Hint = match (solver::next_search(self), solver::most_central(self)) {
            (None, Some((_, code))) => Hint::Enter(code),
            _ => Hint::Search(self.room.theme.objects()),
        };
        events.push(Event::Hinted { hint });
    }
}
