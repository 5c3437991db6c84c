//! A game in either mode, and what a player can see of it.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::action::MAZE_ACTIONS;
use super::maze::Maze;
use super::mystery::Mystery;
use super::notebook::{LOCKS, word_number};
use super::room::Hiding;
use super::stored::Stored;
use super::{
    Action, Door, Event, Lock, MasterCode, Notebook, Object, Options, Refusal, Report, RoomCode,
    Theme, WORDS, Word, observation,
};
use crate::game::sealed::Sealed;
use crate::{Events, Game, GameAction, GameKind, Outcome, Rules, Score, Seed};

/// A game of Escape Room. See the [module](super) for an example.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct EscapeGame {
    options: Options,
    seed: Seed,
    pub(super) mode: Mode,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Mode {
    Maze(Maze),
    Mystery(Mystery),
}

/// Why a master code, which the decoder accepts, cannot be a game's.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MasterError {
    /// The lock is outside the notebook's range.
    #[error("lock code {0} is too low for the maze, whose master lock is from 100 to 999")]
    Lock(Lock),
    /// The word is not on the notebook's list.
    #[error("clearance word {0} is not on the maze's list: {list}", list = WORDS.join(", "))]
    Word(Word),
    /// The options are a Mystery's.
    #[error("a Mystery makes its own master code, to suit its rooms and its grade")]
    Mystery,
}

impl EscapeGame {
    /// Starts a maze with a known master code. The seed still makes the rooms.
    ///
    /// # Errors
    ///
    /// The notebook must be able to hold the answer: a lock from 100, and one of [`WORDS`].
    pub fn with_master(
        options: Options,
        seed: Seed,
        master: MasterCode,
    ) -> Result<Self, MasterError> {
        if options.mystery().is_some() {
            return Err(MasterError::Mystery);
        }
        if !LOCKS.contains(&master.lock().number()) {
            return Err(MasterError::Lock(master.lock()));
        }
        if word_number(master.clearance().as_str()).is_none() {
            return Err(MasterError::Word(master.clearance().clone()));
        }
        Ok(Self::maze(options, seed, master))
    }

    /// What only a Mystery shows: the evidence, the lock and the facts. `None` in the maze.
    pub const fn mystery(&self) -> Option<&Mystery> {
        match &self.mode {
            Mode::Maze(_) => None,
            Mode::Mystery(mystery) => Some(mystery),
        }
    }

    /// The room that the team is in, counted from 1. A Mystery's exit follows its last room.
    pub const fn room_number(&self) -> u8 {
        match &self.mode {
            Mode::Maze(maze) => maze.room.number,
            Mode::Mystery(mystery) => mystery.room_number(),
        }
    }

    /// This room's theme: the briefing's clue in the first room, then the last code's. At a
    /// Mystery's exit it is still the last room's.
    pub const fn clue(&self) -> Theme {
        match &self.mode {
            Mode::Maze(maze) => maze.room.theme,
            Mode::Mystery(mystery) => mystery.theme,
        }
    }

    /// This room's objects, in the order in which they stand. At a Mystery's exit they are still
    /// the last room's.
    pub fn objects(&self) -> [Object; 6] {
        match &self.mode {
            Mode::Maze(maze) => maze.room.hidings.map(|hiding| hiding.object),
            Mode::Mystery(mystery) => mystery.objects(),
        }
    }

    /// The objects searched in this room and their codes, in the order of searching. A Mystery's
    /// objects hide [evidence](Mystery::evidence) and no codes.
    pub fn found(&self) -> impl ExactSizeIterator<Item = (Object, RoomCode)> {
        let searched: &[Hiding] = match &self.mode {
            Mode::Maze(maze) => &maze.searched,
            Mode::Mystery(_) => &[],
        };
        searched.iter().map(|hiding| (hiding.object, hiding.code()))
    }

    /// How many more objects may be searched in this room: none once a door is open. In a Mystery
    /// searching is free, and this is how many of the three with evidence are still to be found.
    pub fn searches_left(&self) -> u8 {
        match &self.mode {
            Mode::Maze(maze) => maze.searches_left(),
            Mode::Mystery(mystery) => mystery.unfound().count() as u8,
        }
    }

    /// How many more codes may be entered. In a Mystery only the wrong ones count.
    pub fn entries_left(&self) -> u8 {
        match &self.mode {
            Mode::Maze(maze) => maze.entries_left(),
            Mode::Mystery(mystery) => mystery.entries_left(),
        }
    }

    /// The door that is open, if one is.
    pub const fn door(&self) -> Option<Door> {
        match &self.mode {
            Mode::Maze(maze) => maze.door(),
            Mode::Mystery(mystery) => mystery.door(),
        }
    }

    /// What the reports say about the master code.
    pub const fn notebook(&self) -> Notebook {
        match &self.mode {
            Mode::Maze(maze) => maze.notebook,
            Mode::Mystery(mystery) => mystery.notebook,
        }
    }

    /// The report on the last code entered, in this room or the one before.
    pub fn report(&self) -> Option<Report> {
        match &self.mode {
            Mode::Maze(maze) => maze.report(),
            Mode::Mystery(mystery) => mystery.reports().last(),
        }
    }

    /// Whether a hint was taken at any time in this game.
    pub const fn hinted(&self) -> bool {
        match &self.mode {
            Mode::Maze(maze) => maze.hinted,
            Mode::Mystery(mystery) => mystery.hints_taken() > 0,
        }
    }

    /// The master code, once the game is over.
    pub fn master(&self) -> Option<&MasterCode> {
        self.outcome().map(|_| match &self.mode {
            Mode::Maze(maze) => &maze.master,
            Mode::Mystery(mystery) => mystery.secret(),
        })
    }

    /// The action that enters a typed code in the maze. A Mystery has [`Mystery::actions_for_code`].
    ///
    /// # Errors
    ///
    /// No code can be entered now, the text is not a code, or the team has not found that code.
    pub fn action_for_code(&self, text: &str) -> Result<Action, Refusal> {
        match &self.mode {
            Mode::Maze(maze) => maze.action_for_code(text),
            Mode::Mystery(_) => Err(Refusal::NoCodesHidden),
        }
    }

    fn maze(options: Options, seed: Seed, master: MasterCode) -> Self {
        let mode = Mode::Maze(Maze::new(seed, options.difficulty().entries(), master));
        Self {
            options,
            seed,
            mode,
        }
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
        match options.mystery() {
            None => Self::maze(options, seed, MasterCode::from_seed(seed)),
            Some(grade) => Self {
                options,
                seed,
                mode: Mode::Mystery(Mystery::new(grade, seed)),
            },
        }
    }

    fn apply(&mut self, action: Action) -> Result<Events<Event>, Refusal> {
        let mut events: Events<Event> = Events::new();
        match &mut self.mode {
            Mode::Maze(maze) => maze.apply(action, &mut events)?,
            Mode::Mystery(mystery) => mystery.apply(action, &mut events)?,
        }
        Ok(events)
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match &self.mode {
            Mode::Maze(maze) => maze.check(action),
            Mode::Mystery(mystery) => mystery.check(action),
        }
    }

    fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let count: u8 = match self.mode {
            Mode::Maze(_) => MAZE_ACTIONS,
            Mode::Mystery(_) => Action::COUNT,
        };
        (0..count)
            .filter_map(Action::from_number)
            .filter(|&action| self.check(action).is_ok())
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.mode {
            Mode::Maze(maze) => maze.outcome(),
            Mode::Mystery(mystery) => mystery.outcome(),
        }
    }

    fn score(&self) -> Option<Score> {
        (self.outcome() == Some(Outcome::Won)).then(|| match self.mystery() {
            Some(mystery) => Score::Stars(mystery.stars()),
            None => Score::EntriesLeft(self.entries_left()),
        })
    }

    fn restarted(&self) -> Self {
        match &self.mode {
            Mode::Maze(maze) => Self::maze(self.options, self.seed, maze.master.clone()),
            Mode::Mystery(_) => Self::new(self.options, self.seed),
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

    /// In the maze, a tenth for each halving of the range, and 1 for an escape. In a Mystery, the
    /// share of the locks that are open.
    fn progress(&self) -> f32 {
        match &self.mode {
            Mode::Maze(maze) => maze.progress(),
            Mode::Mystery(mystery) => mystery.progress(),
        }
    }

    fn solve(&self) -> Option<Vec<Action>> {
        super::solve(self)
    }

    /// A copy whose master code is drawn afresh among those that fit the notebook. The rooms come
    /// from the seed and stay, and so does all of a Mystery, whose facts lead to its own master.
    fn redrawn(&self, seed: Seed) -> Self {
        let mut copy: Self = self.clone();
        if let (Mode::Maze(maze), None) = (&mut copy.mode, self.outcome()) {
            maze.master = maze.notebook.draw_master(seed);
        }
        copy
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
            .field("notebook", &self.notebook())
            .field("entries_left", &self.entries_left())
            .field("door", &self.door())
            .field("outcome", &self.outcome())
            .field("mystery", &self.mystery())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redrawn_maze_looks_the_same_and_saves() {
        let mut game = EscapeGame::new(Options::default(), Seed::from(7_u64));
        let mut changed = 0;
        for (action, seed) in crate::escape::solve(&game)
            .unwrap()
            .into_iter()
            .zip(0_u64..)
        {
            game.apply(action).unwrap();
            let copy = game.redrawn(seed.into());
            assert_eq!(
                (format!("{copy:?}"), copy.report()),
                (format!("{game:?}"), game.report())
            );
            assert_eq!(EscapeGame::from_bytes(&copy.to_bytes()).as_ref(), Ok(&copy));
            changed += u32::from(copy != game);
        }
        assert!(changed > 5);
    }
}
