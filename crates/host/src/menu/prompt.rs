//! Asking for a line of text. The frontend owns the field, and submits what is in it.

use crate::MAX_NAME_CHARS;

/// Two words of 32 letters, a lock, and room for a mistake that the decoder can name.
const MAX_CODE_CHARS: usize = 96;
/// The code of an hour of Endless.
const MAX_PASTE_CHARS: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Seed,
    Save,
    /// With the save's present name.
    Rename(String),
    MasterCode,
    RoomCode,
    ShareCode,
    /// The path of a file to write.
    Export,
    /// The path of a file to read.
    Import,
}

#[derive(Debug)]
pub struct Prompt {
    pub purpose: Purpose,
    pub heading: &'static str,
    /// What submitting does.
    pub verb: &'static str,
    pub advice: &'static str,
    /// What the field holds at first. Typing replaces it.
    pub suggestion: String,
    pub most_characters: usize,
    pub(super) refused: Option<Refused>,
}

#[derive(Debug)]
pub(super) struct Refused {
    pub(super) text: String,
    pub(super) why: String,
}

impl Prompt {
    pub(super) fn new(purpose: Purpose, suggestion: String) -> Self {
        let (heading, verb, advice): (&str, &str, &str) = match purpose {
            Purpose::Seed => (
                "Type a seed",
                "Use it",
                "Any number or words. The same seed gives the same game.",
            ),
            Purpose::Save => ("Name the save", "Save", "Keep this name, or type your own."),
            Purpose::Rename(_) => (
                "Rename the save",
                "Rename",
                "The save keeps its game and its date.",
            ),
            Purpose::MasterCode => (
                "Type a master code",
                "Use it",
                "A three-digit lock and a word, such as 415-CLOCK.",
            ),
            Purpose::RoomCode => (
                "Type a room code",
                "Decode",
                "A clue, a three-digit lock and a word, such as TIME-415-CLOCK.",
            ),
            Purpose::ShareCode => (
                "Open a share code",
                "Open",
                "Paste a code, a link, or the whole message that it came in.",
            ),
            Purpose::Export => (
                "Export to a file",
                "Export",
                "It will hold your profile, your records and your saves.",
            ),
            Purpose::Import => (
                "Import from a file",
                "Import",
                "What it holds is added, and nothing here is lost.",
            ),
        };
        Self {
            most_characters: match purpose {
                Purpose::Seed | Purpose::Save | Purpose::Rename(_) => MAX_NAME_CHARS,
                Purpose::MasterCode | Purpose::RoomCode => MAX_CODE_CHARS,
                Purpose::ShareCode | Purpose::Export | Purpose::Import => MAX_PASTE_CHARS,
            },
            purpose,
            heading,
            verb,
            advice,
            suggestion,
            refused: None,
        }
    }

    /// Why the text in the field was not accepted, until it is edited.
    pub fn problem(&self, text: &str) -> Option<&str> {
        let refused: &Refused = self.refused.as_ref()?;
        (refused.text == text).then_some(&refused.why)
    }
}
