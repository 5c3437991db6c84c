//! Room codes and master codes, and how they are read from text.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::notebook::{LOCKS, WORDS};
use super::{CodeError, Lock, Part, Report, Word};
use crate::Seed;
use crate::random::Random;

/// The hyphen, and what word processors turn it into.
const DASHES: [char; 7] = ['-', '\u{2010}', '\u{2011}', '\u{2012}', '–', '—', '−'];

/// The rooms draw from the streams after this one.
const MASTER_STREAM: u64 = 0;

/// A mission clue, a lock code and a clearance word, such as `TIME-415-CLOCK`.
///
/// Letter case, outer spaces and pasted dashes make no difference. It serialises as its text.
///
/// ```
/// use tricade_core::escape::RoomCode;
///
/// let code: RoomCode = " time–007–Clock ".parse()?;
/// assert_eq!(code.to_string(), "TIME-007-CLOCK");
///
/// let error = "TIME 415 CLOCK".parse::<RoomCode>().unwrap_err();
/// assert_eq!(error.to_string(), "a code has no spaces inside it; type it as TIME-415-CLOCK");
/// # Ok::<(), tricade_core::escape::CodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode {
    clue: Word,
    lock: Lock,
    clearance: Word,
}

impl RoomCode {
    /// Builds a room code from its parts.
    pub const fn new(clue: Word, lock: Lock, clearance: Word) -> Self {
        Self {
            clue,
            lock,
            clearance,
        }
    }

    /// The mission clue. In the maze it is the theme of the next room.
    pub const fn clue(&self) -> &Word {
        &self.clue
    }

    /// The lock code.
    pub const fn lock(&self) -> Lock {
        self.lock
    }

    /// The clearance word.
    pub const fn clearance(&self) -> &Word {
        &self.clearance
    }

    fn parse_exactly(text: &str) -> Result<Self, CodeError> {
        let [clue, lock, clearance]: [&str; 3] =
            split(text).map_err(|found| CodeError::RoomParts { found })?;
        Ok(Self::new(
            Word::parse(clue, Part::Clue)?,
            Lock::parse(lock)?,
            Word::parse(clearance, Part::Clearance)?,
        ))
    }
}

/// The lock code and clearance word that room codes are compared with, such as `415-CLOCK`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MasterCode {
    lock: Lock,
    clearance: Word,
}

impl MasterCode {
    /// Builds a master code from given values.
    pub const fn new(lock: Lock, clearance: Word) -> Self {
        Self { lock, clearance }
    }

    /// The master code of the game with this seed: a lock from 100 to 999 and one of [`WORDS`].
    pub fn from_seed(seed: Seed) -> Self {
        let mut random = Random::new(seed, MASTER_STREAM);
        let lock: i32 = random.within(i32::from(*LOCKS.start())..=i32::from(*LOCKS.end()));
        Self::new(Lock(lock as u16), Word::known(random.pick(WORDS)))
    }

    /// The lock code.
    pub const fn lock(&self) -> Lock {
        self.lock
    }

    /// The clearance word.
    pub const fn clearance(&self) -> &Word {
        &self.clearance
    }

    /// Compares a room code with this master code.
    pub fn decode(&self, code: &RoomCode) -> Report {
        Report::new(
            code.clone(),
            code.lock.cmp(&self.lock),
            code.clearance == self.clearance,
        )
    }

    fn parse_exactly(text: &str) -> Result<Self, CodeError> {
        let [lock, clearance]: [&str; 2] =
            split(text).map_err(|found| CodeError::MasterParts { found })?;
        Ok(Self::new(
            Lock::parse(lock)?,
            Word::parse(clearance, Part::Clearance)?,
        ))
    }
}

/// The `N` parts between the dashes, or how many there are instead.
fn split<const N: usize>(text: &str) -> Result<[&str; N], usize> {
    let mut parts = text.split(DASHES);
    match parts.clone().count() {
        _ if text.is_empty() => Err(0),
        found if found != N => Err(found),
        _ => Ok(std::array::from_fn(|_| parts.next().unwrap_or_default())),
    }
}

/// Parses trimmed text. If spaces are all that is wrong, the error shows the code without them.
fn parse<Code: Display>(
    text: &str,
    exactly: fn(&str) -> Result<Code, CodeError>,
) -> Result<Code, CodeError> {
    let text: &str = text.trim();
    exactly(text).map_err(|error| {
        let pieces: Vec<&str> = text
            .split(|character: char| character.is_whitespace() || DASHES.contains(&character))
            .filter(|piece| !piece.is_empty())
            .collect();
        let closed_up: String = text.split_whitespace().collect();
        if closed_up == text {
            return error;
        }
        match exactly(&closed_up).or_else(|_| exactly(&pieces.join("-"))) {
            Ok(code) => CodeError::Spaces {
                corrected: code.to_string(),
            },
            // Spaces stand for the dashes, and one of the parts is wrong as well.
            Err(deeper) if error.is_about_dashes() && !deeper.is_about_dashes() => deeper,
            Err(_) => error,
        }
    })
}

impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        parse(text, Self::parse_exactly)
    }
}

impl FromStr for MasterCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        parse(text, Self::parse_exactly)
    }
}

impl Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}-{}-{}", self.clue, self.lock, self.clearance))
    }
}

impl Display for MasterCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}-{}", self.lock, self.clearance))
    }
}

impl Serialize for RoomCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for MasterCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Each of these is read from its text.
macro_rules! deserialize_by_parsing {
    ($($name:ty),+) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )+};
}
deserialize_by_parsing!(RoomCode, MasterCode, Lock, Word);
