//! How hard a generated puzzle is.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// How hard a Riddle or a Mystery is. Each says what it measures. It prints as its title.
///
/// ```
/// use tricade_core::Grade;
///
/// assert_eq!(Grade::Medium.name(), "medium");
/// assert_eq!(Grade::Medium.to_string(), "Medium");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// For a first game.
    #[default]
    Easy,
    /// For a player who knows the puzzle.
    Medium,
    /// For a player who wants to be stuck.
    Hard,
}

impl Grade {
    /// Every grade, from the easiest. Files store places in this list.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The short name that commands and JSON use: `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        })
    }
}
