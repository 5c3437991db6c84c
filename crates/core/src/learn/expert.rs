//! The solver's moves, one step at a time.

use std::collections::VecDeque;

use super::Pace;
use crate::Game;

/// Gives the solver's next move from any state, as a learner's action at a pace.
///
/// It keeps its plan while it is followed, and searches again when it is not. If it finds no win,
/// it gives a move that is allowed. Like [`matching::solve`](crate::matching::solve), it does not
/// look at a secret, and so it loses 3 in 7 games of Classic.
///
/// ```
/// use tricade_core::hero::{HeroGame, Options};
/// use tricade_core::learn::{End, Expert, Pool, Settings, Transition};
///
/// let mut pool: Pool<HeroGame> = Pool::new([Options::default()], Settings::default());
/// let mut expert = Expert::new(pool.pace());
/// let mut seen = vec![0.0; pool.observation_len()];
/// let mut step = [Transition::default()];
/// while step[0].end.is_none() {
///     let action: u8 = expert.action(pool.game(0)?);
///     pool.step(&[action], &mut seen, &mut step)?;
/// }
/// assert_eq!(step[0].end, Some(End::Won));
/// # Ok::<(), tricade_core::learn::PoolError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expert<G> {
    pace: Pace,
    /// The game that the plan begins at.
    at: Option<G>,
    plan: VecDeque<u8>,
}

impl<G: Game> Expert<G> {
    /// An expert with no plan yet. Each lane of a pool needs its own.
    pub const fn new(pace: Pace) -> Self {
        Self {
            pace,
            at: None,
            plan: VecDeque::new(),
        }
    }

    /// The action to take in this game now.
    pub fn action(&mut self, game: &G) -> u8 {
        if let Some(at) = self.at.as_mut().filter(|at| *at != game)
            && let Some(action) = self.plan.pop_front()
        {
            at.act(action, self.pace);
        }
        if self.plan.is_empty() || self.at.as_ref() != Some(game) {
            (self.at, self.plan) = (Some(game.clone()), game.expert_moves(self.pace).into());
        }
        let any_allowed = || (0..G::LEARNER_ACTIONS).find(|&action| game.allows(action));
        self.plan.front().copied().or_else(any_allowed).unwrap_or(0)
    }
}
