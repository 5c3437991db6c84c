//! Keys, and their names.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use super::layouts;
use crate::text::quoted;

/// A key that both a window and a terminal can report. It prints as on its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    /// In lower case.
    Char(char),
    /// From 1 to 12.
    F(u8),
}

/// Text that names no key.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "{} is not a key; use one character, F1 to F12, Space, Enter, Tab, Escape, Backspace, Up, \
     Down, Left or Right",
    quoted(.0)
)]
pub struct UnknownKey(String);

impl Key {
    /// The key that types `character`, with or without Shift and Caps Lock.
    pub fn typing(character: char) -> Self {
        match character {
            ' ' | '\u{3000}' => Self::Space,
            _ => Self::Char(character.to_lowercase().next().unwrap_or(character)),
        }
    }

    /// The same key as a Latin layout has it: Russian `з` and Greek `π` are both P.
    pub fn latin(self) -> Self {
        if let Self::Char(character) = self {
            Self::Char(layouts::latin(character))
        } else {
            self
        }
    }

    fn named() -> impl Iterator<Item = Self> {
        use Key::{Backspace, Down, Enter, Escape, Left, Right, Space, Tab, Up};
        [Space, Enter, Tab, Escape, Backspace, Up, Down, Left, Right]
            .into_iter()
            .chain((1..=12).map(Self::F))
    }
}

impl Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self {
            Self::Char(letter) => letter.to_ascii_uppercase().to_string(),
            Self::F(number) => format!("F{number}"),
            named => format!("{named:?}"),
        })
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let name: String = text.trim().to_lowercase();
        match name.parse::<char>() {
            Ok(letter) if !letter.is_control() => Ok(Self::Char(letter)),
            _ => Self::named()
                .find(|key| key.to_string().eq_ignore_ascii_case(&name))
                .ok_or_else(|| UnknownKey(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_in_any_case() {
        for key in Key::named().chain(['f', 'é', ';'].map(Key::Char)) {
            assert_eq!(key.to_string().parse(), Ok(key));
            assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
        }
        assert!("F13".parse::<Key>().is_err());
    }
}
