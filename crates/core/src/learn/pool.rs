//! The lanes, stepped together.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::lane::{Dealer, Lane};
use super::{Layout, Settings, Transition};
use crate::Game;

/// Games that are stepped together and restart by themselves. See the [module](super).
///
/// A clone is a checkpoint, and so is the serde form. Both go on exactly as the pool would have.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pool<G> {
    dealer: Dealer,
    lanes: Vec<Lane<G>>,
}

/// Why a [`Pool`] refused a call. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PoolError {
    /// A slice is too long or too short.
    #[error("`{slice}` has {items} items, but the pool needs {needed}")]
    #[non_exhaustive]
    WrongLength {
        /// The argument's name.
        slice: &'static str,
        /// Its length.
        items: usize,
        /// The right length.
        needed: usize,
    },
    /// An action is not below [`Pool::ACTIONS`].
    #[error("lane {lane} was given action {action}, but the actions are 0 to {}", actions - 1)]
    #[non_exhaustive]
    NoSuchAction {
        /// The first lane with such an action.
        lane: usize,
        /// Its action.
        action: u8,
        /// How many actions there are.
        actions: u8,
    },
    /// A lane is not below [`Pool::len`].
    #[error("there is no lane {lane}; the pool has {lanes}, numbered from 0")]
    #[non_exhaustive]
    NoSuchLane {
        /// The lane that was asked for.
        lane: usize,
        /// How many there are.
        lanes: usize,
    },
}

impl<G: Game> Pool<G> {
    /// How many actions a learner chooses from.
    pub const ACTIONS: u8 = G::LEARNER_ACTIONS;

    /// Starts one lane for each of the options. A lane keeps its options from episode to episode.
    pub fn new(options: impl IntoIterator<Item = G::Options>, settings: Settings) -> Self {
        let options = Vec::from_iter(options);
        let dealer = Dealer {
            settings,
            lanes: options.len() as u64,
        };
        let lane = |(turn, options)| Lane::new(options, turn, &dealer);
        Self {
            lanes: (0..).zip(options).map(lane).collect(),
            dealer,
        }
    }

    /// How many lanes there are.
    pub fn len(&self) -> usize {
        self.lanes.len()
    }

    /// Whether there are no lanes.
    pub fn is_empty(&self) -> bool {
        self.lanes.is_empty()
    }

    /// The layout of its observations.
    pub fn layout(&self) -> Layout {
        self.dealer.settings.layout
    }

    /// How many numbers one lane's observation has.
    pub fn observation_len(&self) -> usize {
        self.dealer.settings.layout.length::<G>()
    }

    /// The games now being played, in order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> {
        self.lanes.iter().map(|lane| &lane.game)
    }

    /// The game of a lane's last episode as it ended, or `None` if that episode did not end.
    /// [`Layout::observe`] gives its final observation.
    pub fn final_game(&self, lane: usize) -> Option<&G> {
        self.lanes.get(lane)?.final_game()
    }

    /// Writes the lanes' observations one after another, as is needed before the first step.
    ///
    /// # Errors
    ///
    /// There must be [`observation_len`](Self::observation_len) numbers for each lane.
    pub fn observe(&self, observations: &mut [f32]) -> Result<(), PoolError> {
        let each: usize = self.observation_len();
        self.check("observations", observations.len(), each)?;
        for (game, numbers) in self.games().zip(observations.chunks_exact_mut(each)) {
            game.write_observation(self.dealer.settings.layout, numbers);
        }
        Ok(())
    }

    /// Writes for each lane which actions it allows now. Some action always is, and a lane that
    /// waits to restart allows them all.
    ///
    /// # Errors
    ///
    /// There must be [`ACTIONS`](Self::ACTIONS) items for each lane.
    pub fn masks(&self, masks: &mut [bool]) -> Result<(), PoolError> {
        let each = usize::from(Self::ACTIONS);
        self.check("masks", masks.len(), each)?;
        for (lane, mask) in self.lanes.iter().zip(masks.chunks_exact_mut(each)) {
            for (action, allowed) in (0..).zip(mask) {
                *allowed = lane.allows(action);
            }
        }
        Ok(())
    }

    /// Plays one step in each lane, and writes what follows from it and what is then seen.
    ///
    /// # Errors
    ///
    /// Each lane needs an action below [`ACTIONS`](Self::ACTIONS), room for an observation, and a
    /// transition.
    pub fn step(
        &mut self,
        actions: &[u8],
        observations: &mut [f32],
        transitions: &mut [Transition],
    ) -> Result<(), PoolError> {
        let each: usize = self.observation_len();
        self.check("actions", actions.len(), 1)?;
        self.check("observations", observations.len(), each)?;
        self.check("transitions", transitions.len(), 1)?;
        if let Some(lane) = actions.iter().position(|&it| it >= Self::ACTIONS) {
            return Err(PoolError::NoSuchAction {
                lane,
                action: actions[lane],
                actions: Self::ACTIONS,
            });
        }
        let outputs = observations.chunks_exact_mut(each).zip(transitions);
        for ((lane, &action), (numbers, transition)) in
            self.lanes.iter_mut().zip(actions).zip(outputs)
        {
            *transition = lane.step(action, &self.dealer);
            lane.game
                .write_observation(self.dealer.settings.layout, numbers);
        }
        Ok(())
    }

    /// Starts a lane's next episode now.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn reset(&mut self, lane: usize) -> Result<(), PoolError> {
        let dealer: Dealer = self.dealer;
        self.lane(lane).map(|lane| lane.restart(&dealer))
    }

    /// Starts a lane's episode on the seed at place `turn` of the [range](Settings::with_seeds),
    /// and deals its later seeds from there. With the default range, that seed is `turn` itself.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn reseed(&mut self, lane: usize, turn: u64) -> Result<(), PoolError> {
        let dealer: Dealer = self.dealer;
        self.lane(lane)
            .map(|lane| *lane = Lane::new(lane.game.options(), turn, &dealer))
    }

    /// Starts a lane's episode from any game, new or not. Its later episodes have that game's
    /// options, which is how a curriculum moves a lane on.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn replace(&mut self, lane: usize, game: G) -> Result<(), PoolError> {
        self.lane(lane).map(|lane| lane.begin(game))
    }

    /// Cuts the pool into pools of `lanes_each`, in order, for threads to step by themselves. The
    /// results are the same however it is cut. The last may be shorter, and a size of 0 counts as 1.
    pub fn split(self, lanes_each: usize) -> Vec<Self> {
        let mut lanes = self.lanes.into_iter().peekable();
        let mut parts: Vec<Self> = Vec::new();
        while lanes.peek().is_some() {
            parts.push(Self {
                dealer: self.dealer,
                lanes: lanes.by_ref().take(lanes_each.max(1)).collect(),
            });
        }
        parts
    }

    fn lane(&mut self, lane: usize) -> Result<&mut Lane<G>, PoolError> {
        let lanes: usize = self.len();
        let missing = PoolError::NoSuchLane { lane, lanes };
        self.lanes.get_mut(lane).ok_or(missing)
    }

    fn check(&self, slice: &'static str, items: usize, each: usize) -> Result<(), PoolError> {
        let needed: usize = self.len() * each;
        (items == needed)
            .then_some(())
            .ok_or(PoolError::WrongLength {
                slice,
                items,
                needed,
            })
    }
}

// Not derived, because the seeds give away the games' secrets.
impl<G: Game> Debug for Pool<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.games()).finish()
    }
}
