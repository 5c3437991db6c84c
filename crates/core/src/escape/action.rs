//! What the team can do, and why it sometimes cannot.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{CodeError, Object, RoomCode};
use crate::GameAction;
use crate::game::sealed::Sealed;

/// One of a room's two doors. It prints as `left` or `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    /// Opens for a lock lower than the master's.
    Left,
    /// Opens for a lock higher than the master's.
    Right,
}

impl Display for Door {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// What the team can do.
///
/// Going left is number 0, going right 1 and a hint 2. For the object at place `n` of
/// [`Object::ALL`], searching is `3 + 2n` and entering its code `4 + 2n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Walk through the open door.
    Go(Door),
    /// Ask what to search, or which code to enter. It costs nothing, but the game remembers it.
    Hint,
    /// Search an object of this room, and find its code.
    Search(Object),
    /// Enter the code found in this object. For a typed code, see
    /// [`EscapeGame::action_for_code`](super::EscapeGame::action_for_code).
    Enter(Object),
}

impl Sealed for Action {}

impl GameAction for Action {
    const COUNT: u8 = 3 + 2 * Object::ALL.len() as u8;

    fn number(self) -> u8 {
        match self {
            Self::Go(Door::Left) => 0,
            Self::Go(Door::Right) => 1,
            Self::Hint => 2,
            Self::Search(object) => 3 + 2 * object as u8,
            Self::Enter(object) => 4 + 2 * object as u8,
        }
    }

    fn from_number(number: u8) -> Option<Self> {
        Some(match number {
            0 => Self::Go(Door::Left),
            1 => Self::Go(Door::Right),
            2 => Self::Hint,
            _ => {
                let object: Object = *Object::ALL.get(usize::from(number - 3) / 2)?;
                if number % 2 == 1 {
                    Self::Search(object)
                } else {
                    Self::Enter(object)
                }
            }
        })
    }
}

/// Why an action, or a typed code, was refused. A refusal costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The team has escaped, or has run out of entries.
    #[error("the game is over")]
    GameOver,
    /// The object is not one of this room's six.
    #[error("there is no {0} in this room")]
    NotHere(Object),
    /// The object's code is found already.
    #[error("the {0} has been searched already")]
    AlreadySearched(Object),
    /// Three objects of this room have been searched.
    #[error("no searches are left in this room; enter one of the codes you found")]
    NoSearchesLeft,
    /// The object's code is not found yet.
    #[error("the {0} has not been searched, so its code is not known")]
    NotSearched(Object),
    /// This room's code has been entered, and all that is left is to walk on.
    #[error("the {0} door is open; go {0}")]
    DoorOpen(Door),
    /// No code has been entered in this room.
    #[error("both doors are shut; enter a code that you found to open one")]
    NoDoorOpen,
    /// This door is shut, and the other is open.
    #[error("the {0} door is shut; the other one is open")]
    DoorShut(Door),
    /// The typed text is not a room code.
    #[error(transparent)]
    NotACode(#[from] CodeError),
    /// The typed code is not one that the team found in this room.
    #[error("{0} is not one of the codes you found in this room")]
    NotFound(RoomCode),
}
