//! Why bytes did not become a game or a replay.

use std::fmt::Display;

use thiserror::Error;

use crate::GameKind;

/// Why a save or a replay was refused. It prints in words that a player can read.
///
/// ```
/// use tricade_core::{AnyGame, LoadError};
///
/// assert_eq!(AnyGame::from_bytes(b"Dear diary"), Err(LoadError::NotTricade));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes do not begin as Tricade's files do.
    #[error("it is not a Tricade file")]
    NotTricade,
    /// The end of the file is missing.
    #[error("the file is cut short")]
    CutShort,
    /// The bytes are not those that were written.
    #[error("the file is damaged: its checksum does not match")]
    Damaged,
    /// The file is whole, but uses a format, rules or a game that this release does not know.
    #[error("it was made by a newer version of Tricade; update to open it")]
    Newer,
    /// The file is longer than [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    #[error("the file is over the 16 MiB limit")]
    TooLarge,
    /// The replay claims more than [`Replay::MAX_ACTIONS`](crate::Replay::MAX_ACTIONS).
    #[error("the replay claims more than 24 hours of ticks")]
    TooLong,
    /// The checksum is right, but no game could have left these contents.
    #[error("the file is damaged: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// What is wrong with them. The wording may change between releases.
        reason: String,
    },
    /// A save was asked for, and this is a replay.
    #[error("it is a replay, not a save")]
    NotASave,
    /// A replay was asked for, and this is a save.
    #[error("it is a save, not a replay")]
    NotAReplay,
    /// The file holds another game than the one asked for.
    #[error("it holds {found}, not {expected}")]
    WrongGame {
        /// The game that was asked for.
        expected: GameKind,
        /// The game in the file.
        found: GameKind,
    },
}

impl LoadError {
    pub(crate) fn impossible(reason: impl Display) -> Self {
        Self::Impossible {
            reason: reason.to_string(),
        }
    }
}
