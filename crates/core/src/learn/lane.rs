//! One game of a pool, and the account of its episode.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{End, Played, Restart, Settings, Transition};
use crate::{Game, Outcome};

const WIN_REWARD: f32 = 1.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
// So that the account and the busiest fields of a game share cache lines.
#[repr(C, align(64))]
pub(super) struct Lane<G> {
    episode: Episode,
    pub(super) game: G,
    /// The turn at which this lane is dealt its next seed.
    next_turn: u64,
    /// The game of the episode before, if that ended.
    previous: Option<Box<G>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Episode {
    best_merit: f32,
    earned: f32,
    steps: u32,
    ticks_without_reward: u16,
    end: Option<End>,
}

/// What a lane needs to start its next episode.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Dealer {
    pub(super) settings: Settings,
    /// The lanes of the whole pool, even after it is split.
    pub(super) lanes: u64,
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
    pub(super) fn new(options: G::Options, turn: u64, dealer: &Dealer) -> Self {
        let game = G::new(options, dealer.settings.seed(turn).into());
        Self {
            episode: Episode::starting(&game),
            game,
            next_turn: turn.wrapping_add(dealer.lanes),
            previous: None,
        }
    }

    #[inline]
    pub(super) fn step(&mut self, action: u8, dealer: &Dealer) -> Transition {
        if self.episode.end.is_some() {
            return self.step_after_end(dealer);
        }
        let refused: bool = !self.game.allows(action);
        let played: Played = if refused {
            Played::ONE_MOVE
        } else {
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
    fn step_after_end(&mut self, dealer: &Dealer) -> Transition {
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
    pub(super) fn restart(&mut self, dealer: &Dealer) {
        let seed: u64 = dealer.settings.seed(self.next_turn);
        self.next_turn = self.next_turn.wrapping_add(dealer.lanes);
        self.begin(G::new(self.game.options(), seed.into()));
    }

    pub(super) fn begin(&mut self, game: G) {
        let episode: Episode = mem::replace(&mut self.episode, Episode::starting(&game));
        let game: G = mem::replace(&mut self.game, game);
        self.previous = episode.end.map(|_| Box::new(game));
    }

    pub(super) fn final_game(&self) -> Option<&G> {
        match self.episode.end {
            Some(_) => Some(&self.game),
            None => self.previous.as_deref(),
        }
    }

    /// After the end every action does the same, and an empty mask would break a softmax.
    pub(super) fn allows(&self, action: u8) -> bool {
        self.episode.end.is_some() || self.game.allows(action)
    }
}
