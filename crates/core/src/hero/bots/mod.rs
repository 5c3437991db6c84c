//! Imperfect players, which measure how hard a level is.
//!
//! The [solver](super::solve) tells whether a level can be won at all. The share of its attempts
//! that [`human_like`] wins estimates how hard the level is for a person, and a level that a
//! [`masher`] wins needs no skill.
//!
//! ```
//! use tricade_core::hero::{HeroGame, Options, bots};
//! use tricade_core::{Game, Seed};
//!
//! let level = HeroGame::new(Options::default(), Seed::from(7_u64));
//! assert!((0..5).any(|seed| bots::human_like(&level, seed).is_won()));
//! assert!(!bots::MASHING_INTERVALS.into_iter().any(|ticks| bots::masher(&level, ticks).is_won()));
//! ```

mod dice;
mod human;

use std::ops::RangeInclusive;

pub use dice::Dice;
pub use human::{HumanLike, waiting_answers_attack};

use super::{Action, HeroGame, Status};
use crate::Game;

/// The intervals between presses, in ticks, that cover all steady tapping up to once a second.
pub const MASHING_INTERVALS: RangeInclusive<u32> = 1..=60;
/// Tapping in step with his hop can leave the hero at one ledge for ever, so the masher stops.
const MAX_MASHES: u64 = 400;
/// Presses that come sooner than this after each other do not all dash.
const DASH_TICKS: u32 = 16;

/// What a bot did, and where that left the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The game after the last action. It has no outcome if the bot ran out of time, or stopped
    /// at the offer of a resurrection.
    pub end: HeroGame,
    /// The actions that lead from the bot's start to `end`.
    pub actions: Vec<Action>,
}

impl Attempt {
    /// Whether the bot won.
    pub fn is_won(&self) -> bool {
        self.end.status() == Status::Won
    }

    const fn starting(game: HeroGame) -> Self {
        Self {
            end: game,
            actions: Vec::new(),
        }
    }
}

/// Plays one attempt of the [`HumanLike`] bot. Each seed makes other mistakes.
pub fn human_like(game: &HeroGame, seed: u64) -> Attempt {
    HumanLike::new(game.clone(), seed).finish()
}

/// Presses every `interval` ticks without looking, and takes the resurrection if it is offered.
/// An interval of 0 counts as 1.
pub fn masher(game: &HeroGame, interval: u32) -> Attempt {
    let mut attempt = Attempt::starting(game.clone());
    let time_limit: u64 = game.tick() + MAX_MASHES * u64::from(interval.max(DASH_TICKS));
    while attempt.end.outcome().is_none() && attempt.end.tick() < time_limit {
        attempt.play(Action::Resurrect);
        attempt.play(Action::Dash);
        attempt.wait(interval.saturating_sub(1));
    }
    attempt
}

/// A game that a bot plays, either in earnest or only to look ahead.
trait Played {
    fn game(&self) -> &HeroGame;

    /// Returns whether the game took the action.
    fn play(&mut self, action: Action) -> bool;

    /// Returns whether the hero is unharmed.
    fn wait(&mut self, ticks: u32) -> bool {
        (0..ticks).all(|_| self.play(Action::Wait));
        matches!(self.game().status(), Status::Playing | Status::Won)
    }
}

impl Played for HeroGame {
    fn game(&self) -> &HeroGame {
        self
    }

    fn play(&mut self, action: Action) -> bool {
        self.apply(action).is_ok()
    }
}

impl Played for Attempt {
    fn game(&self) -> &HeroGame {
        &self.end
    }

    fn play(&mut self, action: Action) -> bool {
        let is_taken: bool = self.end.play(action);
        self.actions.extend(is_taken.then_some(action));
        is_taken
    }
}
