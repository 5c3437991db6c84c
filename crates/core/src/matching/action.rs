//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::pattern::MAX_POLES;
use super::{Ball, Pole};
use crate::GameAction;
use crate::game::sealed::Sealed;

const REVEAL_NUMBER: u8 = MAX_POLES + 1;
const HINT_NUMBER: u8 = REVEAL_NUMBER + 1;
const FIRST_MARK_NUMBER: u8 = HINT_NUMBER + 1;

/// What a player can do. `Wait` is number 0, a click has its pole's number, `Reveal` is 9 and `Hint`
/// is 10. Marks follow, pole by pole: up from 11, down from 19, and rubbing out from 27.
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
    /// In Riddle, asks for a [hint](super::MatchingGame::hint), or for its next step.
    Hint,
    /// In Riddle, pencils in where a ball belongs. It is not a click.
    Mark {
        /// The ball's pole.
        pole: Pole,
        /// Its end, or `None` to rub the mark out.
        ball: Option<Ball>,
    },
}

impl Sealed for Action {}

impl GameAction for Action {
    const COUNT: u8 = FIRST_MARK_NUMBER + 3 * MAX_POLES;

    fn number(self) -> u8 {
        match self {
            Self::Wait => 0,
            Self::Click(pole) => pole.number(),
            Self::Reveal => REVEAL_NUMBER,
            Self::Hint => HINT_NUMBER,
            Self::Mark { pole, ball } => {
                let row: u8 = match ball {
                    Some(Ball::Up) => 0,
                    Some(Ball::Down) => 1,
                    None => 2,
                };
                FIRST_MARK_NUMBER + row * MAX_POLES + pole.number() - 1
            }
        }
    }

    fn from_number(number: u8) -> Option<Self> {
        match number {
            0 => Some(Self::Wait),
            REVEAL_NUMBER => Some(Self::Reveal),
            1..=MAX_POLES => Pole::try_from(number).ok().map(Self::Click),
            HINT_NUMBER => Some(Self::Hint),
            FIRST_MARK_NUMBER.. => {
                let place: u8 = number - FIRST_MARK_NUMBER;
                let rows = [Some(Ball::Up), Some(Ball::Down), None];
                Some(Self::Mark {
                    pole: Pole::try_from(place % MAX_POLES + 1).ok()?,
                    ball: *rows.get(usize::from(place / MAX_POLES))?,
                })
            }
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
    #[error("there is no wand {pole}; choose one from 1 to {poles}")]
    NoSuchPole {
        /// The pole that was clicked.
        pole: Pole,
        /// How many there are.
        poles: u8,
    },
    /// Classic and Skill have no cards to reason from.
    #[error("only Riddle has hints and pencil marks")]
    NotARiddle,
}
