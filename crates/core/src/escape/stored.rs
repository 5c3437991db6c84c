//! The forms in which a game is saved and checksummed. Their layouts never change.
//!
//! It holds the team's choices and not their results. Loading plays those choices again, so only
//! a state that the rules can reach ever becomes a game.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::game::Mode;
use super::maze::Maze;
use super::mystery::StoredMystery;
use super::notebook::word_number;
use super::room::Hiding;
use super::{
    Action, Difficulty, EscapeGame, Lock, MasterCode, MasterError, Object, Options, Refusal, WORDS,
    Word,
};
use crate::{Game, Rules, Seed};

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    /// The maze, under any rules.
    V1(V1),
    Mystery(StoredMystery),
}

/// Objects are stored as places in [`Object::ALL`], and the word as a place in [`WORDS`].
#[derive(Serialize, Deserialize)]
pub(super) struct V1 {
    rules: u16,
    entries: u8,
    seed: u64,
    master_lock: u16,
    master_word: u8,
    /// The object whose code opened each room that is now behind the team.
    path: Vec<u8>,
    /// This room's searches, in order.
    searched: Vec<u8>,
    /// The object whose code was entered in this room.
    entered: Option<u8>,
    hinted: bool,
}

#[derive(Debug, Error)]
pub(super) enum Invalid {
    #[error("rules version {0} is unknown to this release")]
    Rules(u16),
    #[error("no difficulty has {0} entries")]
    Entries(u8),
    #[error("the master code does not exist")]
    NoSuchMaster,
    #[error(transparent)]
    Master(#[from] MasterError),
    #[error("object {0} does not exist")]
    Object(u8),
    #[error("it holds a move that the rules refuse: {0}")]
    Move(#[from] Refusal),
    #[error("grade {0} does not exist")]
    Grade(u8),
    #[error("no play leads to its mystery's state")]
    Unreachable,
}

impl From<EscapeGame> for Stored {
    fn from(game: EscapeGame) -> Self {
        match &game.mode {
            Mode::Maze(maze) => Self::V1(V1::of(&game, maze)),
            Mode::Mystery(mystery) => Self::Mystery(StoredMystery::of(&game, mystery)),
        }
    }
}

impl TryFrom<Stored> for EscapeGame {
    type Error = Invalid;

    fn try_from(stored: Stored) -> Result<Self, Invalid> {
        match stored {
            Stored::V1(maze) => maze.restore(),
            Stored::Mystery(mystery) => mystery.restore(),
        }
    }
}

impl V1 {
    fn of(game: &EscapeGame, maze: &Maze) -> Self {
        let place = |hiding: &Hiding| hiding.object as u8;
        let (behind, here): (&[Hiding], &[Hiding]) =
            maze.entered.split_at(usize::from(maze.room.number) - 1);
        Self {
            rules: game.rules().number(),
            entries: game.options().difficulty().entries(),
            seed: game.seed().into(),
            master_lock: maze.master.lock().number(),
            master_word: word_number(maze.master.clearance().as_str())
                .expect("a game only starts with a word of the list"),
            path: behind.iter().map(place).collect(),
            searched: maze.searched.iter().map(place).collect(),
            entered: here.first().map(place),
            hinted: maze.hinted,
        }
    }

    fn restore(&self) -> Result<EscapeGame, Invalid> {
        let mut game =
            EscapeGame::with_master(self.options()?, Seed::from(self.seed), self.master()?)?;
        for &place in &self.path {
            game.apply(Action::Search(object(place)?))?;
            game.apply(Action::Enter(object(place)?))?;
            game.apply(Action::Go(game.door().ok_or(Refusal::GameOver)?))?;
        }
        for &place in &self.searched {
            game.apply(Action::Search(object(place)?))?;
        }
        if let Some(place) = self.entered {
            game.apply(Action::Enter(object(place)?))?;
        }
        if let Mode::Maze(maze) = &mut game.mode {
            maze.hinted = self.hinted;
        }
        Ok(game)
    }

    fn options(&self) -> Result<Options, Invalid> {
        let rules = Rules::from_number(self.rules).ok_or(Invalid::Rules(self.rules))?;
        let difficulty: Difficulty = Difficulty::ALL
            .iter()
            .copied()
            .find(|difficulty| difficulty.entries() == self.entries)
            .ok_or(Invalid::Entries(self.entries))?;
        Ok(Options::default()
            .with_rules(rules)
            .with_difficulty(difficulty))
    }

    fn master(&self) -> Result<MasterCode, Invalid> {
        match (
            Lock::try_from(self.master_lock),
            WORDS.get(usize::from(self.master_word)),
        ) {
            (Ok(lock), Some(word)) => Ok(MasterCode::new(lock, Word::known(word))),
            _ => Err(Invalid::NoSuchMaster),
        }
    }
}

pub(super) fn object(place: u8) -> Result<Object, Invalid> {
    Object::ALL
        .get(usize::from(place))
        .copied()
        .ok_or(Invalid::Object(place))
}
