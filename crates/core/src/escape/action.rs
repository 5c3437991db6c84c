//! What the team can do, and why it sometimes cannot.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::mystery::{Dial, Digit, ListedWord};
use super::{CodeError, Lock, Object, RoomCode, WORDS, Word};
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
/// [`Object::ALL`], searching is `3 + 2n` and entering its code `4 + 2n`. The rest are a
/// Mystery's: trying the lock is 51, turning dial `n` to digit `d` is `52 + 10n + d`, and choosing
/// the word at place `n` of [`WORDS`] is `82 + n`.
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
    /// In a Mystery, try the code that is set on the lock.
    Try,
    /// In a Mystery, turn one of the lock's dials to a digit.
    Turn(Dial, Digit),
    /// At a Mystery's exit, choose the word of the master code.
    Choose(ListedWord),
}

const TRY: u8 = 3 + 2 * Object::ALL.len() as u8;
const FIRST_TURN: u8 = TRY + 1;
const FIRST_CHOICE: u8 = FIRST_TURN + 30;
/// The maze accepts no action from this number on.
pub(super) const MAZE_ACTIONS: u8 = TRY;

impl Sealed for Action {}

impl GameAction for Action {
    const COUNT: u8 = FIRST_CHOICE + WORDS.len() as u8;

    fn number(self) -> u8 {
        match self {
            Self::Go(Door::Left) => 0,
            Self::Go(Door::Right) => 1,
            Self::Hint => 2,
            Self::Search(object) => 3 + 2 * object as u8,
            Self::Enter(object) => 4 + 2 * object as u8,
            Self::Try => TRY,
            Self::Turn(dial, digit) => FIRST_TURN + 10 * dial as u8 + digit.value(),
            Self::Choose(word) => FIRST_CHOICE + word.0,
        }
    }

    fn from_number(number: u8) -> Option<Self> {
        Some(match number {
            0 => Self::Go(Door::Left),
            1 => Self::Go(Door::Right),
            2 => Self::Hint,
            TRY => Self::Try,
            FIRST_TURN..FIRST_CHOICE => {
                let turn: u8 = number - FIRST_TURN;
                Self::Turn(Dial::ALL[usize::from(turn / 10)], Digit::new(turn % 10)?)
            }
            FIRST_CHOICE..Self::COUNT => Self::Choose(ListedWord(number - FIRST_CHOICE)),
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
    /// The action is a Mystery's, and this is the maze.
    #[error("the maze has no dials; enter one of the codes you found")]
    NoDials,
    /// The action is the maze's, and this is a Mystery.
    #[error("no object hides a whole code here; work it out and set it on the lock")]
    NoCodesHidden,
    /// This Mystery room's lock has not been opened.
    #[error("both doors are shut until the lock is opened")]
    Locked,
    /// A Mystery's exit has no objects and no side doors.
    #[error("this is the exit: all that is left is to set the master code")]
    AtExit,
    /// A dial has no digit yet.
    #[error("the {0} dial is not set")]
    DialUnset(Dial),
    /// Only the exit's lock has a word.
    #[error("this lock takes three digits and no word")]
    NoWordHere,
    /// The text typed for a room's lock is not three digits.
    #[error("this lock takes three digits, such as 415")]
    NotThreeDigits,
    /// The text typed for the exit's lock is not a master code.
    #[error("the exit takes three digits, a dash and a word, such as 415-CLOCK")]
    NotAMasterCode,
    /// The exit's lock has no word yet.
    #[error("the exit needs a word as well as three digits")]
    WordUnset,
    /// The word is not one of [`Mystery::words`](super::mystery::Mystery::words).
    #[error("{0} is not one of the exit's words")]
    NotOnLock(Word),
    /// The same wrong code is never counted twice.
    #[error("that code has been tried already, and was wrong")]
    TriedAlready,
    /// A report has shown that this is not the master word.
    #[error("the reports have ruled out {0}; choose another word")]
    RuledOut(Word),
    /// The reports have shown that the master lock is in another range.
    #[error("the reports put the master number from {low} to {high}")]
    OutOfRange {
        /// The lowest that it can be.
        low: Lock,
        /// The highest that it can be.
        high: Lock,
    },
}
