//! Playing a game while writing down what is done.

use std::fmt::{self, Debug};

use super::{CHECKPOINT_EVERY, Moves, Replay, Run};
use crate::{Events, Game, GameAction, codec};

/// A game that remembers the actions applied to it. See [`Replay`] for an example.
///
/// After [`Replay::MAX_ACTIONS`] it forgets them and starts again from where the game stands, so
/// every replay that it makes can be loaded.
#[derive(Clone)]
pub struct Recorder<G> {
    start: G,
    game: G,
    /// Without the last checkpoint, unless that falls on a regular one.
    moves: Moves,
    actions: u32,
}

impl<G: Game> Recorder<G> {
    /// Starts recording from any state, new or not.
    pub fn new(game: G) -> Self {
        Self {
            start: game.clone(),
            game,
            moves: Moves::default(),
            actions: 0,
        }
    }

    /// The game as it stands.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// Plays one action, as [`Game::apply`] does, and records it.
    ///
    /// # Errors
    ///
    /// A refused action changes nothing, and is not recorded.
    pub fn apply(&mut self, action: G::Action) -> Result<Events<G::Event>, G::Refusal> {
        if self.actions == Replay::MAX_ACTIONS {
            self.game.check(action)?;
            *self = Self::new(self.game.clone());
        }
        let events: Events<G::Event> = self.game.apply(action)?;
        match self.moves.runs.last_mut() {
            Some(run) if run.action == action.number() => run.times += 1,
            _ => self.moves.runs.push(Run {
                action: action.number(),
                times: 1,
            }),
        }
        self.actions += 1;
        if self.actions.is_multiple_of(CHECKPOINT_EVERY) {
            self.moves.checkpoints.push(self.game.checksum());
        }
        Ok(events)
    }

    /// Everything recorded so far. Recording can go on afterwards.
    pub fn replay(&self) -> Replay {
        let mut moves: Moves = self.moves.clone();
        if !self.actions.is_multiple_of(CHECKPOINT_EVERY) {
            moves.checkpoints.push(self.game.checksum());
        }
        Replay {
            kind: G::KIND,
            rules: self.start.rules(),
            seed: self.start.seed(),
            start: codec::encode(&self.start),
            moves,
            actions: self.actions,
        }
    }
}

// Not derived, because a checksum can give the game's secret.
impl<G: Debug> Debug for Recorder<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Recorder")
            .field("game", &self.game)
            .field("actions", &self.actions)
            .finish_non_exhaustive()
    }
}
