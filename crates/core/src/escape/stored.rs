//! The form in which a maze is saved and checksummed. Its layout never changes.
//!
//! It holds the team's choices and not their results. Loading plays those choices again, so only
//! a state that the rules can reach ever becomes a game.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::notebook::word_number;
use super::room::Hiding;
use super::{
    Action, Difficulty, EscapeGame, Lock, MasterCode, MasterError, Object, Options, Refusal, WORDS,
    Word,
};
use crate::{Game, Rules, Seed};

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    V1(V1),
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
}

impl From<EscapeGame> for Stored {
    fn from(game: EscapeGame) -> Self {
        let place = |hiding: &Hiding| hiding.object as u8;
        let (behind, here): (&[Hiding], &[Hiding]) =
            game.entered.split_at(usize::from(game.room.number) - 1);
        Self::V1(V1 {
            rules: game.rules().number(),
            entries: game.options().difficulty().entries(),
            seed: game.seed().into(),
            master_lock: game.master.lock().number(),
            master_word: word_number(game.master.clearance().as_str())
                .expect("a game only starts with a word of the list"),
            path: behind.iter().map(place).collect(),
            searched: game.searched.iter().map(place).collect(),
            entered: here.first().map(place),
            hinted: game.hinted,
        })
    }
}

impl TryFrom<Stored> for EscapeGame {
    type Error = Invalid;

    fn try_from(Stored::V1(stored): Stored) -> Result<Self, Invalid> {
        let mut game =
            Self::with_master(stored.options()?, Seed::from(stored.seed), stored.master()?)?;
        for &place in &stored.path {
            game.apply(Action::Search(object(place)?))?;
            game.apply(Action::Enter(object(place)?))?;
            game.apply(Action::Go(game.door().ok_or(Refusal::GameOver)?))?;
        }
        for &place in &stored.searched {
            game.apply(Action::Search(object(place)?))?;
        }
        if let Some(place) = stored.entered {
            game.apply(Action::Enter(object(place)?))?;
        }
        game.hinted = stored.hinted;
        Ok(game)
    }
}

impl V1 {
    fn options(&self) -> Result<Options, Invalid> {
        let rules = Rules::from_number(self.rules).ok_or(Invalid::Rules(self.rules))?;
        let difficulty: Difficulty = [Difficulty::Easy, Difficulty::Normal]
            .into_iter()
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

fn object(place: u8) -> Result<Object, Invalid> {
    Object::ALL
        .get(usize::from(place))
        .copied()
        .ok_or(Invalid::Object(place))
}
