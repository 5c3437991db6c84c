//! Why a text is not a code.

use std::fmt::{self, Display};

use thiserror::Error;

/// One of the parts of a code. It prints as its name, such as `mission clue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The first word of a room code.
    Clue,
    /// The three digits.
    Lock,
    /// The last word.
    Clearance,
}

impl Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Clue => "mission clue",
            Self::Lock => "lock code",
            Self::Clearance => "clearance word",
        })
    }
}

/// Why a text is not a code. The message quotes a short, escaped excerpt, so it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A room code does not have three parts.
    #[error(
        "a room code needs 3 parts joined by dashes (mission clue, lock code, clearance word), \
         as in TIME-415-CLOCK; this has {found}"
    )]
    RoomParts {
        /// How many it has.
        found: usize,
    },
    /// A master code does not have two parts.
    #[error(
        "a master code needs 2 parts joined by a dash (lock code, clearance word), \
         as in 415-CLOCK; this has {found}"
    )]
    MasterParts {
        /// How many it has.
        found: usize,
    },
    /// The code is right but for the spaces inside it.
    #[error("a code has no spaces inside it; type it as {corrected}")]
    Spaces {
        /// The code as it should be typed.
        corrected: String,
    },
    /// A part is empty.
    #[error("the {0} is missing; it needs {needs}", needs = needs(*.0))]
    Missing(Part),
    /// A word holds something other than a letter, or a lock something other than a digit.
    #[error("{part} {text:?} contains {character:?}; it needs {needs}", needs = needs(*.part))]
    Character {
        /// The part at fault.
        part: Part,
        /// The start of that part.
        text: String,
        /// The first character that does not belong.
        character: char,
    },
    /// A word has over 32 letters, or a lock does not have three digits.
    #[error("{part} {text:?} has {length} {}", wrong_length(*.part, *.length))]
    Length {
        /// The part at fault.
        part: Part,
        /// The start of that part.
        text: String,
        /// How many letters or digits it has.
        length: usize,
    },
}

impl CodeError {
    pub(super) const fn is_about_dashes(&self) -> bool {
        matches!(self, Self::RoomParts { .. } | Self::MasterParts { .. })
    }

    pub(super) fn character(part: Part, text: &str, character: char) -> Self {
        let text: String = excerpt(text);
        Self::Character {
            part,
            text,
            character,
        }
    }

    pub(super) fn length(part: Part, text: &str, length: usize) -> Self {
        let text: String = excerpt(text);
        Self::Length { part, text, length }
    }
}

fn excerpt(text: &str) -> String {
    const MAX_QUOTED: usize = 40;
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

fn needs(part: Part) -> &'static str {
    match part {
        Part::Clue => "letters only, as in TIME",
        Part::Lock => "3 digits from 0 to 9, as in 415",
        Part::Clearance => "letters only, as in CLOCK",
    }
}

fn wrong_length(part: Part, length: usize) -> &'static str {
    match (part, length) {
        (Part::Lock, 1) => "digit; it needs 3, as in TIME-415-CLOCK",
        (Part::Lock, _) => "digits; it needs 3, as in TIME-415-CLOCK",
        _ => "letters; it can have at most 32",
    }
}
