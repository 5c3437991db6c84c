//! What happens in the maze.

use std::fmt::{self, Display};

use serde::Serialize;

use super::{Door, MasterCode, Object, Report, RoomCode, Theme};

/// What an action caused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A search turned up a code.
    Found {
        /// What was searched.
        object: Object,
        /// What it hid.
        code: RoomCode,
    },
    /// A code was entered, and the notebook took in its report.
    Decoded {
        /// The whole report.
        report: Report,
    },
    /// The report opened a door.
    DoorOpened {
        /// Which one.
        door: Door,
    },
    /// The team walked into the next room.
    Walked {
        /// The door that it took.
        door: Door,
        /// The new room's theme.
        clue: Theme,
    },
    /// The team asked for a hint.
    Hinted {
        /// The advice.
        hint: Hint,
    },
    /// The team escaped.
    Won {
        /// The master code, which is a secret no longer.
        master: MasterCode,
    },
    /// The last entry did not let the team out.
    Lost {
        /// The master code, which is a secret no longer.
        master: MasterCode,
    },
}

/// Advice that follows from what the team can see. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hint {
    /// The three objects that fit the clue.
    Search([Object; 3]),
    /// The found code that narrows the range most.
    Enter(RoomCode),
}

impl Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search([first, second, third]) => {
                let theme: Theme = first.theme();
                write!(
                    formatter,
                    "The {first}, the {second} and the {third} fit {theme}."
                )
            }
            Self::Enter(code) => write!(formatter, "{code} narrows the range most."),
        }
    }
}
