//! The parts of a lock that the player sets.

use std::fmt::{self, Display};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::escape::notebook::word_number;
use crate::escape::{Action, Lock, WORDS, Word};

/// One of a lock's three digits. It prints as `first`, `middle` or `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dial {
    /// The hundreds.
    First,
    /// The tens.
    Middle,
    /// The units.
    Last,
}

impl Dial {
    /// From left to right.
    pub const ALL: [Self; 3] = [Self::First, Self::Middle, Self::Last];
}

/// A digit, from 0 to 9. It serialises as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Digit(pub(super) u8);

impl Digit {
    /// The digit with this value, if it is under 10.
    pub const fn new(value: u8) -> Option<Self> {
        if value < 10 { Some(Self(value)) } else { None }
    }

    /// From 0 to 9.
    pub const fn value(self) -> u8 {
        self.0
    }
}

/// One of [`WORDS`]. It prints and serialises as the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ListedWord(pub(in crate::escape) u8);

impl ListedWord {
    /// The word, in capitals.
    pub const fn as_str(self) -> &'static str {
        WORDS[self.0 as usize]
    }

    pub(super) const fn word(self) -> Word {
        Word::known(self.as_str())
    }
}

/// What is set on a lock. It prints as `415`, or as `415-CLOCK` at the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Combination {
    /// The three digits.
    pub lock: Lock,
    /// The word, which only the exit has.
    pub word: Option<ListedWord>,
}

impl Combination {
    /// The actions that set it, from any setting.
    pub(super) fn setting(self) -> impl Iterator<Item = Action> {
        let turns = Dial::ALL.into_iter().zip(digits_of(self.lock.number()));
        turns
            .map(|(dial, digit)| Action::Turn(dial, Digit(digit)))
            .chain(self.word.map(Action::Choose))
    }
}

pub(super) const fn digits_of(number: u16) -> [u8; 3] {
    [
        (number / 100) as u8,
        (number / 10 % 10) as u8,
        (number % 10) as u8,
    ]
}

pub(super) const fn lock_of([first, middle, last]: [u8; 3]) -> Lock {
    Lock(100 * first as u16 + 10 * middle as u16 + last as u16)
}

impl Display for Dial {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::First => "first",
            Self::Middle => "middle",
            Self::Last => "last",
        })
    }
}

impl Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Display for ListedWord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl Display for Combination {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.word {
            Some(word) => write!(formatter, "{}-{word}", self.lock),
            None => self.lock.fmt(formatter),
        }
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value).ok_or_else(|| D::Error::custom(format!("{value} is not a digit")))
    }
}

impl Serialize for ListedWord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for ListedWord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        (word_number(&word).map(Self))
            .ok_or_else(|| D::Error::custom(format!("{word:?} is not a listed word")))
    }
}
