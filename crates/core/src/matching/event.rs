//! What an action caused.

use serde::Serialize;

use super::{Ball, Pattern, Pole};
use crate::Outcome;

/// What an action caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A ball went to the other end of its pole.
    Clicked {
        /// The pole that was clicked.
        pole: Pole,
        /// Where its ball is now.
        ball: Ball,
        /// The counter, with this click.
        clicks: u32,
        /// How many balls are right now. Only Skill mode tells.
        right: Option<u8>,
    },
    /// The last click that could win did not. The game goes on until the balls match.
    BudgetSpent,
    /// A reveal began.
    Revealed {
        /// What it shows.
        secret: Pattern,
    },
    /// The reveal's time ran out.
    RevealEnded,
    /// The balls match the secret, and the game is over.
    Matched {
        /// Whether that was within the click budget.
        outcome: Outcome,
        /// The final counter.
        clicks: u32,
    },
}
