//! What an action caused.

use serde::{Deserialize, Serialize};

use super::{Ball, HintStep, Pattern, Pole};
use crate::Outcome;

/// What an action caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// A ribbon took another ball along with the one that was clicked.
    Pulled {
        /// That ball's pole.
        pole: Pole,
        /// Where it is now.
        ball: Ball,
    },
    /// A pencil mark was made or rubbed out.
    Marked {
        /// The pole that it is on.
        pole: Pole,
        /// What it says now.
        ball: Option<Ball>,
    },
    /// A hint was given. [`MatchingGame::hint`](super::MatchingGame::hint) has what it says.
    Hinted {
        /// How much it tells.
        step: HintStep,
    },
}
