//! Playing a replay back, and checking it on the way.

use std::fmt::{self, Debug};
use std::iter::FusedIterator;

use thiserror::Error;

use super::{CHECKPOINT_EVERY, Moves, Replay, Run};
use crate::{Events, Game, GameAction};

/// Where a replay stopped matching the game. Actions and checkpoints are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The game is not in the state that was recorded.
    #[error(
        "checkpoint {checkpoint}, after action {action}, differs: \
         the replay has {recorded:016x} and the game has {found:016x}"
    )]
    #[non_exhaustive]
    Differs {
        /// The first checkpoint that differs.
        checkpoint: u32,
        /// The action that it follows.
        action: u32,
        /// The checksum in the replay.
        recorded: u64,
        /// The checksum of the game.
        found: u64,
    },
    /// The rules refuse a recorded action.
    #[error("action {action}, before checkpoint {checkpoint}, is refused: {reason}")]
    #[non_exhaustive]
    Refused {
        /// The first checkpoint that cannot be reached.
        checkpoint: u32,
        /// The refused action.
        action: u32,
        /// The game's refusal, in words.
        reason: String,
    },
}

/// A replay being played. Each step applies one action, and yields it with its events.
///
/// It ends after the last action, or after the first error.
///
/// ```
/// use tricade_core::matching::{Action, MatchingGame, Options};
/// use tricade_core::{Game, Recorder, Seed};
///
/// let mut recorder = Recorder::new(MatchingGame::new(Options::default(), Seed::from(7_u64)));
/// recorder.apply(Action::Reveal)?;
/// recorder.apply(Action::Wait)?;
///
/// let mut playback = recorder.replay().playback::<MatchingGame>()?;
/// while let Some(step) = playback.next() {
///     let (action, events) = step?;
///     println!("{action:?} caused {events:?}; the secret is {:?}", playback.game().secret());
/// }
/// assert_eq!(playback.game(), recorder.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Playback<G> {
    game: G,
    moves: Moves,
    /// The run being played, and how many of its actions are done.
    run: usize,
    done_in_run: u32,
    position: u32,
    /// The position at which to stop.
    end: u32,
}

impl<G: Game> Playback<G> {
    pub(super) fn new(start: G, replay: &Replay) -> Self {
        Self {
            game: start,
            moves: replay.moves.clone(),
            run: 0,
            done_in_run: 0,
            position: 0,
            end: replay.actions,
        }
    }

    /// The game after the actions played so far.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// How many actions have been played.
    pub const fn position(&self) -> u32 {
        self.position
    }

    pub(super) fn finish(mut self) -> Result<G, ReplayError> {
        self.try_for_each(|step| step.map(drop))?;
        Ok(self.game)
    }

    fn take_action(&mut self) -> G::Action {
        let run: Run = self.moves.runs[self.run];
        self.position += 1;
        self.done_in_run += 1;
        if self.done_in_run == run.times {
            (self.run, self.done_in_run) = (self.run + 1, 0);
        }
        G::Action::from_number(run.action).expect("a replay holds only its game's actions")
    }

    fn step(&mut self) -> Result<(G::Action, Events<G::Event>), ReplayError> {
        let action: G::Action = self.take_action();
        let checkpoint: u32 = self.position.div_ceil(CHECKPOINT_EVERY);
        let events: Events<G::Event> =
            self.game
                .apply(action)
                .map_err(|refusal| ReplayError::Refused {
                    checkpoint,
                    action: self.position,
                    reason: refusal.to_string(),
                })?;
        if self.position.is_multiple_of(CHECKPOINT_EVERY) || self.position == self.end {
            let recorded: u64 = self.moves.checkpoints[checkpoint as usize - 1];
            let found: u64 = self.game.checksum();
            if recorded != found {
                return Err(ReplayError::Differs {
                    checkpoint,
                    action: self.position,
                    recorded,
                    found,
                });
            }
        }
        Ok((action, events))
    }
}

impl<G: Game> Iterator for Playback<G> {
    type Item = Result<(G::Action, Events<G::Event>), ReplayError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.position < self.end).then(|| self.step().inspect_err(|_| self.end = self.position))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.end - self.position) as usize;
        (left.min(1), Some(left))
    }
}

impl<G: Game> FusedIterator for Playback<G> {}

// Not derived, because a checksum or an action to come can give the game's secret.
impl<G: Debug> Debug for Playback<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Playback")
            .field("game", &self.game)
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}
