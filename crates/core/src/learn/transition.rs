//! What one step did to one lane.

use serde::{Deserialize, Serialize};

use crate::hero::Cause;

/// What one step did to one lane of a [`Pool`](super::Pool).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// What the step [earned](super#reward). It is never negative.
    pub reward: f32,
    /// The sum of the episode's rewards, up to and with this step.
    pub episode_return: f32,
    /// The episode's steps, up to and with this one. It is 0 on a step that only restarts.
    pub episode_length: u32,
    /// The ticks that the step played. A move in a puzzle, or a refused action, counts as one.
    pub ticks: u16,
    /// How the episode ended, if it did.
    pub end: Option<End>,
    /// What eliminated Island Hero in this step, whether or not he was then resurrected.
    pub eliminated_by: Option<Cause>,
    /// Whether the action was outside the lane's mask. The game is then unchanged.
    pub refused: bool,
}

/// Why an episode ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum End {
    /// The game was won.
    Won,
    /// The game was lost.
    Lost,
    /// Nothing was earned for 30 seconds of Island Hero, or for 200 steps of a puzzle.
    Stalled,
    /// The episode reached [its limit](super::Settings::with_max_steps).
    OutOfSteps,
}

impl End {
    /// Whether the episode was cut off while the game could go on. A learner should then count on
    /// the value of the final observation.
    pub const fn is_truncation(self) -> bool {
        match self {
            Self::Won | Self::Lost => false,
            Self::Stalled | Self::OutOfSteps => true,
        }
    }
}
