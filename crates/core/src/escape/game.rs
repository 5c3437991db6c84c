//! The maze: its state, its rules and what a player can see of it.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use thiserror::Error;

use super::notebook::{LOCKS, word_number};
use super::room::{Hiding, Room};
use super::stored::Stored;
use super::{
    Action, Direction, Door, Event, Hint, Lock, MasterCode, Notebook, Object, Options, Refusal,
    Report, RoomCode, Theme, WORDS, Word, observation, solver,
};
use crate::game::sealed::Sealed;
use crate::{Events, Game, GameKind, Outcome, Rules, Seed};

/// How many objects of a room may be searched.
pub(super) const SEARCHES: u8 = 3;

/// A game of Escape Room. See the [module](super) for an example.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct EscapeGame {
    options: Options,
    seed: Seed,
    pub(super) master: MasterCode,
    notebook: Notebook,
    pub(super) room: Room,
    /// This room's finds, in the order of searching.
    pub(super) searched: SmallVec<[Hiding; SEARCHES as usize]>,
    /// The code entered in each room so far.
    pub(super) entered: SmallVec<[Hiding; 12]>,
    stage: Stage,
    pub(super) hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Searching,
    /// The door is open, and the entered code names the theme behind it.
    Leaving(Door, Theme),
    Over(Outcome),
}

/// Why a master code, which the decoder accepts, cannot be a maze's.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MasterError {
    /// The lock is outside the notebook's range.
    #[error("lock code {0} is too low for the maze, whose master lock is from 100 to 999")]
    Lock(Lock),
    /// The word is not on the notebook's list.
    #[error("clearance word {0} is not on the maze's list: {list}", list = WORDS.join(", "))]
    Word(Word),
}

impl EscapeGame {
    /// Starts a game with a known master code. The seed still makes the rooms.
    ///
    /// # Errors
    ///
    /// The notebook must be able to hold the answer: a lock from 100, and one of [`WORDS`].
    pub fn with_master(
        options: Options,
        seed: Seed,
        master: MasterCode,
    ) -> Result<Self, MasterError> {
        if !LOCKS.contains(&master.lock().number()) {
            return Err(MasterError::Lock(master.lock()));
        }
        if word_number(master.clearance().as_str()).is_none() {
            return Err(MasterError::Word(master.clearance().clone()));
        }
        Ok(Self::start(options, seed, master))
    }

    /// The room that the team is in, counted from 1.
    pub const fn room_number(&self) -> u8 {
        self.room.number
    }

    /// This room's theme: the briefing's clue in the first room, then the last code's.
    pub const fn clue(&self) -> Theme {
        self.room.theme
    }

    /// This room's objects, in the order in which they stand.
    pub fn objects(&self) -> [Object; 6] {
        self.room.hidings.map(|hiding| hiding.object)
    }

    /// The objects searched in this room and their codes, in the order of searching.
    pub fn found(&self) -> impl ExactSizeIterator<Item = (Object, RoomCode)> {
        self.searched
            .iter()
            .map(|hiding| (hiding.object, hiding.code()))
    }

    /// How many more objects may be searched in this room: none once a code is entered.
    pub fn searches_left(&self) -> u8 {
        match self.stage {
            Stage::Searching => SEARCHES - self.searched.len() as u8,
            Stage::Leaving(..) | Stage::Over(_) => 0,
        }
    }

    /// How many more codes may be entered.
    pub fn entries_left(&self) -> u8 {
        self.options.difficulty().entries() - self.entered.len() as u8
    }

    /// The door that is open, if one is.
    pub const fn door(&self) -> Option<Door> {
        match self.stage {
            Stage::Leaving(door, _) => Some(door),
            Stage::Searching | Stage::Over(_) => None,
        }
    }

    /// What is known about the master code.
    pub const fn notebook(&self) -> Notebook {
        self.notebook
    }

    /// The report on the last code entered, in this room or the one before.
    pub fn report(&self) -> Option<Report> {
        self.entered
            .last()
            .map(|hiding| self.master.decode(&hiding.code()))
    }

    /// Whether a hint was taken at any time in this game.
    pub const fn hinted(&self) -> bool {
        self.hinted
    }

    /// The master code, once the game is over.
    pub fn master(&self) -> Option<&MasterCode> {
        self.outcome().map(|_| &self.master)
    }

    /// The action that enters a typed code.
    ///
    /// # Errors
    ///
    /// No code can be entered now, the text is not a code, or the team has not found that code.
    pub fn action_for_code(&self, text: &str) -> Result<Action, Refusal> {
        self.check_searching()?;
        let typed: RoomCode = text.parse()?;
        match self.found().find(|(_, code)| *code == typed) {
            Some((object, _)) => Ok(Action::Enter(object)),
            None => Err(Refusal::NotFound(typed)),
        }
    }

    fn start(options: Options, seed: Seed, master: MasterCode) -> Self {
        Self {
            options,
            seed,
            master,
            notebook: Notebook::default(),
            room: Room::first(seed),
            searched: SmallVec::new(),
            entered: SmallVec::new(),
            stage: Stage::Searching,
            hinted: false,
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
            _ => Hint::Search(self.clue().objects()),
        };
        events.push(Event::Hinted { hint });
    }
}

impl Sealed for EscapeGame {}

impl Game for EscapeGame {
    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = [f32; observation::LENGTH];

    const KIND: GameKind = GameKind::Escape;
    const BLANK_OBSERVATION: Self::Observation = [0.0; observation::LENGTH];

    fn new(options: Options, seed: Seed) -> Self {
        Self::start(options, seed, MasterCode::from_seed(seed))
    }

    fn apply(&mut self, action: Action) -> Result<Events<Event>, Refusal> {
        let mut events: Events<Event> = Events::new();
        match action {
            Action::Search(object) => self.search(self.check_search(object)?, &mut events),
            Action::Enter(object) => self.enter(self.check_enter(object)?, &mut events),
            Action::Go(door) => self.walk(door, self.check_go(door)?, &mut events),
            Action::Hint => {
                self.check_searching()?;
                self.hint(&mut events);
            }
        }
        Ok(events)
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Search(object) => self.check_search(object).map(drop),
            Action::Enter(object) => self.check_enter(object).map(drop),
            Action::Go(door) => self.check_go(door).map(drop),
            Action::Hint => self.check_searching(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(outcome) => Some(outcome),
            Stage::Searching | Stage::Leaving(..) => None,
        }
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn rules(&self) -> Rules {
        self.options.rules()
    }

    /// A tenth for each halving of the range, and 1 for an escape.
    fn progress(&self) -> f32 {
        let halvings_left: u32 = self.notebook.locks_left().ilog2();
        match self.outcome() {
            Some(Outcome::Won) => 1.0,
            _ => (9 - halvings_left) as f32 / 10.0,
        }
    }

    fn observe(&self, observation: &mut Self::Observation) {
        observation::write(self, observation);
    }
}

/// Shows what a player sees: not the master code, nor the seed that gives it, nor unfound codes.
impl Debug for EscapeGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("EscapeGame")
            .field("room_number", &self.room_number())
            .field("clue", &self.clue())
            .field("objects", &self.objects())
            .field("found", &self.found().collect::<Vec<_>>())
            .field("notebook", &self.notebook)
            .field("entries_left", &self.entries_left())
            .field("stage", &self.stage)
            .finish_non_exhaustive()
    }
}
