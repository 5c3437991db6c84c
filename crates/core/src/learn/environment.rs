//! What a pool needs to know of a game. It is public in name only, as `Game`'s supertraits must be.

use super::{Layout, Pace};
use crate::hero::Cause;
use crate::{Game, GameAction, Seed};

pub(super) const PUZZLE_PATIENCE: u16 = 200;

pub trait Environment {
    /// A learner's actions are the numbers below this. It stays when a game gains actions.
    const LEARNER_ACTIONS: u8;
    /// The length of [`Layout::V2`].
    const V2_LENGTH: usize;
    /// The ticks without a reward after which an episode has stalled.
    const PATIENCE: u16;
    /// An action that the pool takes for the learner whenever the game allows it.
    const AUTOMATIC_ACTION: Option<u8> = None;

    /// A new game on the same course as this one, if it is on one.
    fn with_new_deal(&self, options: <Self as Game>::Options, seed: Seed) -> Self
    where
        Self: Game,
    {
        Self::new(options, seed)
    }

    /// The solver's moves from here, as far as it finds any, as a learner's actions.
    fn expert_moves(&self, pace: Pace) -> Vec<u8>;

    /// Whether a learner may take this action now.
    fn allows(&self, number: u8) -> bool;

    /// Plays an action that it allows.
    fn act(&mut self, number: u8, pace: Pace) -> Played;

    /// The progress that earns rewards.
    fn merit(&self) -> f32;

    /// `numbers` has the layout's length.
    fn write_observation(&self, layout: Layout, numbers: &mut [f32]);
}

/// What one step did.
#[derive(Clone, Copy)]
pub struct Played {
    pub ticks: u16,
    pub eliminated_by: Option<Cause>,
}

impl Played {
    /// A move in a puzzle, or a refused action.
    pub const ONE_MOVE: Self = Self {
        ticks: 1,
        eliminated_by: None,
    };
}

pub(super) fn play_move<G: Game>(puzzle: &mut G, number: u8) -> Played {
    let played = G::Action::from_number(number).map(|action| puzzle.apply(action));
    debug_assert!(matches!(played, Some(Ok(_))), "the action was allowed");
    Played::ONE_MOVE
}
