//! The three digits of a code.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{CodeError, Part};

/// A lock code, from `000` to `999`. It prints and serialises as three digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lock(pub(super) u16);

impl Lock {
    /// The lock as a number.
    pub const fn number(self) -> u16 {
        self.0
    }

    pub(super) fn parse(text: &str) -> Result<Self, CodeError> {
        if let Some(character) = text.chars().find(|character| !character.is_ascii_digit()) {
            return Err(CodeError::character(Part::Lock, text, character));
        }
        match text.len() {
            0 => Err(CodeError::Missing(Part::Lock)),
            3 => {
                Ok(Self(text.bytes().fold(0, |number, digit| {
                    number * 10 + u16::from(digit - b'0')
                })))
            }
            length => Err(CodeError::length(Part::Lock, text, length)),
        }
    }
}

impl TryFrom<u16> for Lock {
    type Error = CodeError;

    fn try_from(number: u16) -> Result<Self, CodeError> {
        match number {
            0..=999 => Ok(Self(number)),
            _ => Self::parse(&number.to_string()),
        }
    }
}

impl FromStr for Lock {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(text.trim())
    }
}

impl Display for Lock {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{:03}", self.0))
    }
}

impl Serialize for Lock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
