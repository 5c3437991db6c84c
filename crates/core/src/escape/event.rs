//! What happens in the maze and in a Mystery.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::mystery::{Dial, Digit, Fact, ListedWord};
use super::{Door, MasterCode, Object, Report, RoomCode, Theme};

/// What an action caused.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// An object of a Mystery was searched.
    Examined {
        /// What was searched.
        object: Object,
        /// Whether it fits the clue, and so adds to [`Mystery::evidence`](super::mystery::Mystery::evidence).
        fits: bool,
    },
    /// A dial was turned.
    Turned {
        /// Which one.
        dial: Dial,
        /// What it now shows.
        digit: Digit,
    },
    /// A word was chosen on the exit's lock.
    Chose {
        /// Which one.
        word: ListedWord,
    },
    /// The code on the lock was wrong. That is all the lock tells.
    Jammed {
        /// How many entries are left after this one.
        entries_left: u8,
    },
    /// An opened lock gave a fact about the master code.
    Learned {
        /// The fact.
        fact: Fact,
    },
    /// The team left a Mystery's last room, and stands at the exit.
    ReachedExit {
        /// The door that it took.
        door: Door,
    },
}

/// Advice that follows from what the team can see. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hint {
    /// The three objects that fit the clue.
    Search([Object; 3]),
    /// The found code that narrows the range most.
    Enter(RoomCode),
    /// The first hint for a Mystery's lock: where to look.
    Look(String),
    /// One step of the reasoning.
    Deduction(String),
    /// The last hint: what to set.
    Answer(String),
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
            Self::Look(sentence) | Self::Deduction(sentence) | Self::Answer(sentence) => {
                formatter.write_str(sentence)
            }
        }
    }
}
