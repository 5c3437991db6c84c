//! One game of a pool, and the account of its episode.

use std::{iter, mem};

use serde::{Deserialize, Serialize};

use super::deck::Dealer;
use super::{End, Pace, Played, Restart, Settings, Transition};
use crate::share::MAX_ACTIONS;
use crate::{Game, GameAction, Outcome, Recorder, Replay, Seed};

const WIN_REWARD: f32 = 1.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
// So that the account and the busiest fields of a game share cache lines.
#[repr(C, align(64))]
pub(super) struct Lane<G: Game> {
    episode: Episode,
    /// A checkpoint stores it apart, as the first checkpoints had none.
    #[serde(skip, default = "Hand::of_first_checkpoints")]
    pub(super) hand: Hand<G>,
    pub(super) game: G,
    /// The turn of this lane's next episode.
    next_turn: u64,
    /// The game of the episode before, if that ended.
    previous: Option<Box<G>>,
}

/// How a lane is dealt to, and the moves that it has made.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Hand<G: Game> {
    /// The run's seed. A lane from a checkpoint of version 1.0.0 has none, and goes on taking the
    /// seeds in order.
    run: Option<u64>,
    /// The options of its later episodes. Without them it plays the deck's levels or, if the deck has
    /// none, the options of its present game.
    options: Option<G::Options>,
    previous_moves: Vec<u8>,
    moves: Vec<u8>,
}

impl<G: Game> Hand<G> {
    const fn of_first_checkpoints() -> Self {
        Self {
            run: None,
            options: None,
            previous_moves: Vec::new(),
            moves: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Episode {
    best_merit: f32,
    earned: f32,
    steps: u32,
    ticks_without_reward: u16,
    end: Option<End>,
}

impl Episode {
    fn starting<G: Game>(game: &G) -> Self {
        Self {
            best_merit: game.merit(),
            earned: 0.0,
            steps: 0,
            ticks_without_reward: 0,
            end: None,
        }
    }
}

impl<G: Game> Lane<G> {
    /// The lane with this number in the run of seed 0, at its first game.
    pub(super) fn new(game: G, number: u64, dealer: &Dealer<G>) -> Self {
        Self {
            episode: Episode::starting(&game),
            hand: Hand {
                run: Some(0),
                ..Hand::of_first_checkpoints()
            },
            game,
            next_turn: number + dealer.lanes.get(),
            previous: None,
        }
    }

    #[inline]
    pub(super) fn step(&mut self, action: u8, dealer: &Dealer<G>) -> Transition {
        if self.episode.end.is_some() {
            return self.step_after_end(dealer);
        }
        let refused: bool = !self.game.allows(action);
        let played: Played = if refused {
            Played::ONE_MOVE
        } else {
            // No share code holds more, and Endless has no end.
            if self.hand.moves.len() < MAX_ACTIONS as usize {
                self.hand.moves.push(action);
            }
            self.game.act(action, dealer.settings.pace)
        };
        let transition = Transition {
            reward: self.settle(played.ticks, &dealer.settings),
            ticks: played.ticks,
            eliminated_by: played.eliminated_by,
            refused,
            ..self.standing()
        };
        if transition.end.is_some() && dealer.settings.restart == Restart::SameStep {
            self.restart(dealer);
        }
        transition
    }

    /// Enters a step in the account, and returns its reward.
    #[inline]
    fn settle(&mut self, ticks: u16, settings: &Settings) -> f32 {
        let episode: &mut Episode = &mut self.episode;
        let merit: f32 = self.game.merit();
        let mut reward: f32 = 0.0;
        episode.steps = episode.steps.saturating_add(1);
        episode.ticks_without_reward = episode.ticks_without_reward.saturating_add(ticks);
        if merit > episode.best_merit {
            reward = merit - mem::replace(&mut episode.best_merit, merit);
            episode.ticks_without_reward = 0;
        }
        episode.end = match self.game.outcome() {
            Some(Outcome::Won) => {
                reward += WIN_REWARD;
                Some(End::Won)
            }
            Some(Outcome::Lost) => Some(End::Lost),
            None if episode.ticks_without_reward >= G::PATIENCE => Some(End::Stalled),
            None if episode.steps >= settings.max_steps.get() => Some(End::OutOfSteps),
            None => None,
        };
        episode.earned += reward;
        reward
    }

    #[inline]
    fn standing(&self) -> Transition {
        Transition {
            episode_return: self.episode.earned,
            episode_length: self.episode.steps,
            end: self.episode.end,
            ..Transition::default()
        }
    }

    #[cold]
    fn step_after_end(&mut self, dealer: &Dealer<G>) -> Transition {
        let refused: bool = dealer.settings.restart == Restart::Never;
        if !refused {
            self.restart(dealer);
        }
        Transition {
            refused,
            ..self.standing()
        }
    }

    #[cold]
    pub(super) fn restart(&mut self, dealer: &Dealer<G>) {
        let seed: Seed = match self.hand.run {
            Some(run) => dealer.seed(run, self.next_turn),
            None => dealer.seed_at(self.next_turn),
        };
        self.deal(seed, dealer);
    }

    /// Its number in the whole pool. The first checkpoints did not keep it.
    pub(super) fn number(&self, dealer: &Dealer<G>) -> Option<u64> {
        self.hand.run.map(|_| self.next_turn % dealer.lanes)
    }

    /// Goes back to the first turn of the lane with this number, and plays it on `seed`.
    pub(super) fn start_run(&mut self, run: u64, number: u64, seed: Seed, dealer: &Dealer<G>) {
        (self.hand.run, self.next_turn) = (Some(run), number);
        self.deal(seed, dealer);
        self.previous = None;
    }

    fn deal(&mut self, seed: Seed, dealer: &Dealer<G>) {
        let game: G = match (self.hand.options, dealer.level(self.next_turn)) {
            (Some(options), _) => G::new(options, seed),
            (None, Some(level)) => level.with_new_deal(level.options(), seed),
            (None, None) => G::new(self.game.options(), seed),
        };
        self.next_turn = self.next_turn.wrapping_add(dealer.lanes.get());
        self.begin(game);
    }

    /// Plays this game, and then others with its options.
    pub(super) fn replace(&mut self, game: G) {
        self.hand.options = Some(game.options());
        self.begin(game);
    }

    /// Starts the present episode again with other options and another seed, for this once.
    pub(super) fn redeal(&mut self, options: G::Options, seed: Seed, dealer: &Dealer<G>) {
        if dealer.level(0).is_none() {
            self.hand.options.get_or_insert(self.game.options());
        }
        self.game = self.game.with_new_deal(options, seed);
        self.episode = Episode::starting(&self.game);
        self.hand.moves.clear();
    }

    fn begin(&mut self, game: G) {
        let episode: Episode = mem::replace(&mut self.episode, Episode::starting(&game));
        let game: G = mem::replace(&mut self.game, game);
        match (episode.end, &mut self.previous) {
            (Some(_), Some(previous)) => **previous = game,
            (end, previous) => *previous = end.map(|_| Box::new(game)),
        }
        mem::swap(&mut self.hand.moves, &mut self.hand.previous_moves);
        self.hand.moves.clear();
    }

    pub(super) fn final_game(&self) -> Option<&G> {
        match self.episode.end {
            Some(_) => Some(&self.game),
            None => self.previous.as_deref(),
        }
    }

    pub(super) fn replay(&self, pace: Pace) -> Option<Replay> {
        replay(&self.game, &self.hand.moves, pace)
    }

    pub(super) fn final_replay(&self, pace: Pace) -> Option<Replay> {
        match self.episode.end {
            Some(_) => self.replay(pace),
            None => replay(self.previous.as_deref()?, &self.hand.previous_moves, pace),
        }
    }

    /// After the end every action does the same, and an empty mask would break a softmax.
    pub(super) fn allows(&self, action: u8) -> bool {
        self.episode.end.is_some() || self.game.allows(action)
    }
}

/// Spells a learner's moves out as the game's own actions, if they lead from its start to `end`.
fn replay<G: Game>(end: &G, moves: &[u8], pace: Pace) -> Option<Replay> {
    const WAIT: u8 = 0;
    let mut recorder = Recorder::new(end.restarted());
    for &first in moves {
        if !recorder.game().allows(first) {
            return None;
        }
        let ticks: usize = recorder.game().clone().act(first, pace).ticks.into();
        for number in iter::once(first).chain(iter::repeat(WAIT)).take(ticks) {
            recorder.apply(G::Action::from_number(number)?).ok()?;
        }
        if let Some(action) = G::AUTOMATIC_ACTION.and_then(G::Action::from_number) {
            recorder.apply(action).ok();
        }
    }
    (recorder.game() == end).then(|| recorder.replay())
}
