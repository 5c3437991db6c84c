//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Pole;
use super::pattern::MOST_POLES;
use crate::GameAction;
use crate::game::sealed::Sealed;

const REVEAL_NUMBER: u8 = MOST_POLES + 1;

/// What a player can do. `Wait` is number 0, a click has its pole's number, and `Reveal` is 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Lets one tick pass, which only a reveal notices. The other actions take no time.
    Wait,
    /// Sends a pole's ball to the other end, and adds one to the counter.
    Click(Pole),
    /// Shows the secret for [`REVEAL_TICKS`](super::REVEAL_TICKS), counted afresh if it is
    /// already showing.
    Reveal,
}

impl Sealed for Action {}

impl GameAction for Action {
    const COUNT: u8 = REVEAL_NUMBER + 1;

    fn number(self) -> u8 {
        match self {
            Self::Wait => 0,
            Self::Click(pole) => pole.number(),
            Self::Reveal => REVEAL_NUMBER,
        }
    }

    fn from_number(number: u8) -> Option<Self> {
        match number {
            0 => Some(Self::Wait),
            REVEAL_NUMBER => Some(Self::Reveal),
            _ => Pole::try_from(number).ok().map(Self::Click),
        }
    }
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The balls already match the secret.
    #[error("the game is over; start a new one")]
    GameOver,
    /// This game has fewer poles.
    #[error("there is no pole {pole}; choose one from 1 to {poles}")]
    NoSuchPole {
        /// The pole that was clicked.
        pole: Pole,
        /// How many there are.
        poles: u8,
    },
}
