//! Save names, and the file names that stand for them.

use crc::{CRC_64_XZ, Crc};
use thiserror::Error;
use unicode_normalization::UnicodeNormalization;

use crate::text::safe;

/// The longest save name, in characters.
pub const MAX_NAME_CHARS: usize = 64;
pub(super) const SAVE_EXTENSION: &str = "save";
/// How much of a name is repeated in its file's name, for people who look in the folder.
const HINT_CHARS: usize = 24;
pub(super) static HASH: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// Why some text cannot name a save.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NameError {
    #[error("a save needs a name")]
    Empty,
    #[error("the name has {0} characters; a save's name can have {MAX_NAME_CHARS}")]
    TooLong(usize),
    #[error("a save's name cannot hold control codes")]
    ControlCode,
}

/// The name as it will be kept: single spaces between its words, and accents composed.
///
/// # Errors
///
/// A name that is blank, too long, or holds control codes.
pub fn check_name(typed: &str) -> Result<String, NameError> {
    let name: String = tidy(typed);
    match name.chars().count() {
        0 => Err(NameError::Empty),
        length if length > MAX_NAME_CHARS => Err(NameError::TooLong(length)),
        _ if safe(&name) != name => Err(NameError::ControlCode),
        _ => Ok(name),
    }
}

pub(super) fn tidy(typed: &str) -> String {
    let words: Vec<&str> = typed.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// A file name of lower-case ASCII that is legal everywhere. The hash keeps apart names that a
/// file system would confuse, and makes reserved ones such as `CON` ordinary.
pub(super) fn file_name(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut hint: String = words.join("-").to_ascii_lowercase();
    hint.truncate(HINT_CHARS);
    let hash: u64 = HASH.checksum(name.as_bytes());
    format!("{hint}_{hash:016x}.{SAVE_EXTENSION}")
}

/// The name that a file's hint suggests, which is right for a short, lower-case ASCII name.
pub(super) fn guesses(file_name: &str) -> [String; 2] {
    let hint: &str = file_name.split('_').next().unwrap_or_default();
    [hint.to_owned(), hint.replace('-', " ")]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_never_change() {
        assert_eq!(file_name("123456789"), "123456789_995dc9bbdf1939fa.save");
        assert!(file_name("../My Boss/é").starts_with("my-boss_"));
    }

    #[test]
    fn a_name_is_counted_in_characters_once_tidied() {
        assert_eq!(check_name("  cafe\u{301}\t run "), Ok("café run".into()));
        assert!(check_name(&"🐔".repeat(64)).is_ok());
        assert_eq!(check_name(&"x".repeat(65)), Err(NameError::TooLong(65)));
        assert_eq!(check_name(" \n"), Err(NameError::Empty));
        assert_eq!(check_name("a\x1b[2J"), Err(NameError::ControlCode));
    }
}
