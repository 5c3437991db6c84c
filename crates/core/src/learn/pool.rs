//! The lanes, stepped together.

use std::fmt::{self, Debug};
use std::num::NonZero;
use std::sync::Arc;

use thiserror::Error;

use super::deck::Dealer;
use super::lane::Lane;
use super::{Deck, Layout, Pace, Settings, Transition};
use crate::{Game, Replay, Seed};

/// Games that are stepped together and restart by themselves. See the [module](super).
///
/// A clone is a checkpoint, and so is the serde form. Both go on exactly as the pool would have.
#[derive(Clone, PartialEq)]
pub struct Pool<G: Game> {
    pub(super) dealer: Dealer<G>,
    pub(super) lanes: Vec<Lane<G>>,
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
        let deck: Deck<G> = Deck::of_lanes(&options);
        Self::start(deck, options.len(), settings, |_, lane, seed| {
            G::new(options[lane], seed)
        })
    }

    /// Starts so many lanes, which play the deck's levels equally often. If the number of levels
    /// divides the number of lanes, each lane keeps its level, and otherwise they take turns.
    pub fn dealing(deck: Deck<G>, lanes: usize, settings: Settings) -> Self {
        Self::start(deck, lanes, settings, |dealer, lane, seed| {
            match dealer.level(lane as u64) {
                Some(level) => level.with_new_deal(level.options(), seed),
                None => G::new(G::Options::default(), seed),
            }
        })
    }

    fn start(
        deck: Deck<G>,
        lanes: usize,
        settings: Settings,
        first_game: impl Fn(&Dealer<G>, usize, Seed) -> G,
    ) -> Self {
        let dealer = Dealer {
            settings,
            lanes: NonZero::new(lanes as u64).unwrap_or(NonZero::<u64>::MIN),
            deck: Arc::new(deck),
        };
        let lane = |number: usize| {
            let game: G = first_game(&dealer, number, dealer.seed(0, number as u64));
            Lane::new(game, number as u64, &dealer)
        };
        Self {
            lanes: (0..lanes).map(lane).collect(),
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

    /// How much one step plays.
    pub fn pace(&self) -> Pace {
        self.dealer.settings.pace
    }

    /// How many numbers one lane's observation has.
    pub fn observation_len(&self) -> usize {
        self.dealer.settings.layout.length::<G>()
    }

    /// The games now being played, in order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &G> {
        self.lanes.iter().map(|lane| &lane.game)
    }

    /// The game that a lane is playing.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn game(&self, lane: usize) -> Result<&G, PoolError> {
        self.check_lane(lane).map(|()| &self.lanes[lane].game)
    }

    /// A lane's episode so far, which can be watched or [shared](crate::share::SharedGame).
    ///
    /// It is `None` if there is no such lane, if the episode did not begin at its game's start or
    /// was running in a checkpoint of version 1.0.0, or if it has more steps than
    /// [a share code holds](crate::share::MAX_ACTIONS).
    pub fn replay(&self, lane: usize) -> Option<Replay> {
        self.lanes.get(lane)?.replay(self.pace())
    }

    /// The [`replay`](Self::replay) of the [`final_game`](Self::final_game).
    pub fn final_replay(&self, lane: usize) -> Option<Replay> {
        self.lanes.get(lane)?.final_replay(self.pace())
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
        for job in self.step_in_jobs(1, actions, observations, transitions)? {
            job();
        }
        Ok(())
    }

    /// Divides a [`step`](Self::step) into at most so many jobs, which threads can run at once. A job
    /// steps its lanes when it is called, and the results do not depend on the number of jobs.
    ///
    /// # Errors
    ///
    /// Those of `step`.
    pub fn step_in_jobs<'a>(
        &'a mut self,
        jobs: usize,
        actions: &'a [u8],
        observations: &'a mut [f32],
        transitions: &'a mut [Transition],
    ) -> Result<impl Iterator<Item = impl FnOnce() + Send + 'a> + 'a, PoolError> {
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
        let size: usize = self.len().div_ceil(jobs.max(1)).max(1);
        let dealer: &Dealer<G> = &self.dealer;
        let inputs = self.lanes.chunks_mut(size).zip(actions.chunks(size));
        let outputs = (observations.chunks_mut(size * each)).zip(transitions.chunks_mut(size));
        Ok(inputs
            .zip(outputs)
            .map(move |((lanes, actions), (observations, transitions))| {
                move || step_lanes(lanes, dealer, actions, observations, transitions)
            }))
    }

    /// Starts a lane's next episode now.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn reset(&mut self, lane: usize) -> Result<(), PoolError> {
        self.check_lane(lane)?;
        self.lanes[lane].restart(&self.dealer);
        Ok(())
    }

    /// Starts a lane again on its share of the [run](super#dealing) with this seed. Call it for
    /// every lane to seed the whole pool.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn start_run(&mut self, lane: usize, run: u64) -> Result<(), PoolError> {
        let number: u64 = self.number_of(lane)?;
        let seed: Seed = self.dealer.seed(run, number);
        self.lanes[lane].start_run(run, number, seed, &self.dealer);
        Ok(())
    }

    /// Starts a lane again on the seed at this place of the [range](Settings::with_seeds). With the
    /// default range, that seed is `place` itself. Its later episodes are those of the run that
    /// begins this lane there.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn reseed(&mut self, lane: usize, place: u64) -> Result<(), PoolError> {
        let number: u64 = self.number_of(lane)?;
        let seed: Seed = self.dealer.seed_at(place);
        self.lanes[lane].start_run(place.wrapping_sub(number), number, seed, &self.dealer);
        Ok(())
    }

    /// Starts a lane's present episode again with these options and this seed, on the same course
    /// if it has one. The lane's later episodes are dealt as they would have been.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn redeal(
        &mut self,
        lane: usize,
        options: G::Options,
        seed: Seed,
    ) -> Result<(), PoolError> {
        self.check_lane(lane)?;
        self.lanes[lane].redeal(options, seed, &self.dealer);
        Ok(())
    }

    /// Starts a lane's episode from any game, new or not. Its later episodes have that game's
    /// options, which is how a curriculum moves a lane on.
    ///
    /// # Errors
    ///
    /// The lane must exist.
    pub fn replace(&mut self, lane: usize, game: G) -> Result<(), PoolError> {
        self.check_lane(lane)?;
        self.lanes[lane].replace(game);
        Ok(())
    }

    /// Cuts the pool into pools of `lanes_each`, in order, for threads to step by themselves. The
    /// results are the same however it is cut. The last may be shorter, and a size of 0 counts as 1.
    pub fn split(self, lanes_each: usize) -> Vec<Self> {
        let mut lanes = self.lanes.into_iter().peekable();
        let mut parts: Vec<Self> = Vec::new();
        while lanes.peek().is_some() {
            parts.push(Self {
                dealer: self.dealer.clone(),
                lanes: lanes.by_ref().take(lanes_each.max(1)).collect(),
            });
        }
        parts
    }

    fn number_of(&self, lane: usize) -> Result<u64, PoolError> {
        self.check_lane(lane)?;
        Ok(self.lanes[lane].number(&self.dealer).unwrap_or(lane as u64))
    }

    fn check_lane(&self, lane: usize) -> Result<(), PoolError> {
        let lanes: usize = self.len();
        (lane < lanes)
            .then_some(())
            .ok_or(PoolError::NoSuchLane { lane, lanes })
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

fn step_lanes<G: Game>(
    lanes: &mut [Lane<G>],
    dealer: &Dealer<G>,
    actions: &[u8],
    observations: &mut [f32],
    transitions: &mut [Transition],
) {
    let layout: Layout = dealer.settings.layout;
    let outputs = observations
        .chunks_exact_mut(layout.length::<G>())
        .zip(transitions);
    for ((lane, &action), (numbers, transition)) in lanes.iter_mut().zip(actions).zip(outputs) {
        *transition = lane.step(action, dealer);
        lane.game.write_observation(layout, numbers);
    }
}

// Not derived, because the seeds give away the games' secrets.
impl<G: Game> Debug for Pool<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.games()).finish()
    }
}
