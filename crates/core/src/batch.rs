//! Many games stepped at once, for learners.

use std::fmt::{self, Debug};

use thiserror::Error;

use crate::random::Random;
use crate::{Game, Outcome, Seed};

/// Many games with the same options, each of which restarts on a fresh seed when it ends.
///
/// A game's seeds depend only on the batch's seed and the game's place in it. So the results are
/// the same however the batch is [split](Self::split) over threads.
///
/// ```
/// use tricade_core::hero::{Action, HeroGame, Options};
/// use tricade_core::{Batch, Game, Seed, Step};
///
/// let mut batch: Batch<HeroGame> = Batch::new(Options::default(), Seed::from(7_u64), 64);
/// let mut observations = vec![HeroGame::BLANK_OBSERVATION; 64];
/// let mut steps = vec![Step::default(); 64];
/// batch.observe(&mut observations)?;
/// for _ in 0..8 {
///     batch.step(&[Action::Dash; 64], &mut observations, &mut steps)?;
/// }
/// assert!(steps.iter().all(|step| step.reward > 0.0));
///
/// // One flat slice, for a tensor.
/// assert_eq!(observations.as_flattened().len(), 64 * 46);
/// # Ok::<(), tricade_core::WrongLength>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch<G> {
    lanes: Vec<Lane<G>>,
}

#[derive(Clone)]
// So that `progress` and the busiest fields of a game share cache lines.
#[repr(C, align(64))]
struct Lane<G> {
    progress: f32,
    game: G,
    seeds: Random,
}

/// What one action did to one game of a [`Batch`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The change in [`Game::progress`], plus 1 for a win, minus 1 for a loss.
    pub reward: f32,
    /// How the game ended, if it did. It has then been replaced, and the observation is of the
    /// new game.
    pub outcome: Option<Outcome>,
    /// Whether the action was refused. The game is then unchanged and the reward is 0. An Island
    /// Hero who is down stays down until he is sent `Resurrect` or `GiveUp`.
    pub refused: bool,
}

/// A slice given to a [`Batch`] does not have one item for each game. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the batch has {games} games, but `{slice}` has {items} items")]
pub struct WrongLength {
    slice: &'static str,
    games: usize,
    items: usize,
}

impl<G: Game> Batch<G> {
    /// Starts `count` games.
    pub fn new(options: G::Options, seed: Seed, count: usize) -> Self {
        let lane = |place: u64| {
            let mut seeds = Random::new(seed, place);
            let game = G::new(options, seeds.next_u64().into());
            Lane {
                progress: game.progress(),
                game,
                seeds,
            }
        };
        Self {
            lanes: (0..count as u64).map(lane).collect(),
        }
    }

    /// The games now being played, in order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> {
        self.lanes.iter().map(|lane| &lane.game)
    }

    /// Writes every game's observation, as is needed before the first step.
    ///
    /// # Errors
    ///
    /// `observations` must have one item for each game.
    pub fn observe(&self, observations: &mut [G::Observation]) -> Result<(), WrongLength> {
        self.check("observations", observations.len())?;
        for (game, observation) in self.games().zip(observations) {
            game.observe(observation);
        }
        Ok(())
    }

    /// Applies one action to each game, and writes what follows from it and what is then seen.
    ///
    /// # Errors
    ///
    /// Each slice must have one item for each game.
    pub fn step(
        &mut self,
        actions: &[G::Action],
        observations: &mut [G::Observation],
        steps: &mut [Step],
    ) -> Result<(), WrongLength> {
        self.check("actions", actions.len())?;
        self.check("observations", observations.len())?;
        self.check("steps", steps.len())?;
        let outputs = observations.iter_mut().zip(steps);
        for ((lane, &action), (observation, step)) in
            self.lanes.iter_mut().zip(actions).zip(outputs)
        {
            lane.step(action, step);
            lane.game.observe(observation);
        }
        Ok(())
    }

    /// Cuts the batch into batches of `games_each`, in order, for threads to step by themselves.
    /// The last may be shorter, as with [`chunks_mut`](slice::chunks_mut) on the buffers.
    /// A size of 0 counts as 1.
    pub fn split(self, games_each: usize) -> Vec<Self> {
        let mut lanes = self.lanes.into_iter().peekable();
        let mut parts: Vec<Self> = Vec::new();
        while lanes.peek().is_some() {
            let lanes: Vec<Lane<G>> = lanes.by_ref().take(games_each.max(1)).collect();
            parts.push(Self { lanes });
        }
        parts
    }

    fn check(&self, slice: &'static str, items: usize) -> Result<(), WrongLength> {
        let games: usize = self.lanes.len();
        (items == games).then_some(()).ok_or(WrongLength {
            slice,
            games,
            items,
        })
    }
}

impl<G: Game> Lane<G> {
    fn step(&mut self, action: G::Action, step: &mut Step) {
        step.refused = self.game.apply(action).is_err();
        step.outcome = self.game.outcome();
        let progress: f32 = self.game.progress();
        step.reward = progress - self.progress;
        self.progress = progress;
        if let Some(outcome) = step.outcome {
            step.reward += match outcome {
                Outcome::Won => 1.0,
                Outcome::Lost => -1.0,
            };
            self.restart();
        }
    }

    #[cold]
    fn restart(&mut self) {
        self.game = G::new(self.game.options(), self.seeds.next_u64().into());
        self.progress = self.game.progress();
    }
}

// Not derived, because `seeds` gives away the secrets of the games to come.
impl<G: Debug> Debug for Lane<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(formatter)
    }
}
