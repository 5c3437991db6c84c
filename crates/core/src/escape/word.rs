//! The words of a code: letters of any script, in capitals.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Serialize;

use super::{CodeError, Part};

const MAX_LETTERS: usize = 32;

/// A mission clue or a clearance word: 1 to 32 letters of any script.
///
/// It is kept in capitals, unless those would be over 32 letters, as for a word of many `ß`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Word(Cow<'static, str>);

impl Word {
    /// The word as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// One of the maze's own words, which are in capitals already and need no allocation.
    pub(super) const fn known(capitals: &'static str) -> Self {
        Self(Cow::Borrowed(capitals))
    }

    pub(super) fn parse(text: &str, part: Part) -> Result<Self, CodeError> {
        let belongs = |&(place, character): &(usize, char)| {
            character.is_alphabetic() || (place > 0 && is_mark(character))
        };
        if let Some((_, character)) = text.char_indices().find(|found| !belongs(found)) {
            return Err(CodeError::character(part, text, character));
        }
        match letters(text) {
            0 => Err(CodeError::Missing(part)),
            1..=MAX_LETTERS => Ok(Self(Cow::Owned(fold_case(text)))),
            length => Err(CodeError::length(part, text, length)),
        }
    }
}

fn letters(text: &str) -> usize {
    text.chars()
        .filter(|character| character.is_alphabetic())
        .count()
}

/// Going down and then up gives every spelling one form: ẞ, ß and ss all become SS.
fn fold_case(text: &str) -> String {
    let small: String = text.to_lowercase();
    let capitals: String = small.to_uppercase();
    // Capitals can be longer, and a word must be able to be typed as it prints.
    if letters(&capitals) <= MAX_LETTERS {
        capitals
    } else {
        small
    }
}

/// The accents, tone marks and joiners that words are spelt with but Unicode does not call
/// alphabetic.
fn is_mark(character: char) -> bool {
    match u32::from(character) {
        // The Indic scripts keep their nukta and virama at the same places in their blocks.
        indic @ 0x0900..=0x0D7F => matches!(indic % 0x80, 0x3C | 0x4D),
        0x0300..=0x036F // Latin, Greek and Cyrillic accents
        | 0x0DCA // Sinhala
        | 0x0E47..=0x0E4E // Thai
        | 0x0EC8..=0x0ECC // Lao
        | 0x0F0B | 0x0F84 // Tibetan
        | 0x1037 | 0x1039 | 0x103A // Burmese
        | 0x17C9..=0x17D3 // Khmer
        | 0x200C | 0x200D // joiners, as in Persian
        | 0x3099 | 0x309A => true, // kana voicing
        _ => false,
    }
}

/// Parses a clearance word.
impl FromStr for Word {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::parse(text.trim(), Part::Clearance)
    }
}

impl Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
