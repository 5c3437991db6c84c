//! What is chosen before a game starts.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use thiserror::Error;

use super::pattern::MOST_POLES;
use crate::Rules;

const CLASSIC_POLES: u8 = 3;
const CLASSIC_BUDGET: u32 = 4;

/// A way to play. It prints as its title.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Three poles and no clues. Fewer than five clicks win.
    #[default]
    Classic,
    /// The game says how many balls are right. With n poles, up to 2n − 1 clicks win.
    Skill,
}

impl Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Classic => "Classic",
            Self::Skill => "Skill",
        })
    }
}

/// The mode, the number of poles and the rules version. The default is Classic.
///
/// ```
/// use tricade_core::matching::Options;
///
/// assert_eq!(Options::default().click_budget(), 4);
/// assert_eq!(Options::default().with_skill(5)?.click_budget(), 9);
/// # Ok::<(), tricade_core::matching::PoleCountError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    mode: Mode,
    poles: u8,
    rules: Rules,
}

/// A number of poles that Skill mode does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("Skill mode has {CLASSIC_POLES} to {MOST_POLES} poles, not {0}")]
pub struct PoleCountError(u8);

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            poles: CLASSIC_POLES,
            rules: Rules::default(),
        }
    }
}

impl Options {
    /// The numbers of poles that Skill mode offers.
    pub const SKILL_POLES: RangeInclusive<u8> = CLASSIC_POLES..=MOST_POLES;

    /// Chooses Skill mode with this many poles.
    ///
    /// # Errors
    ///
    /// If `poles` is outside [`SKILL_POLES`](Self::SKILL_POLES).
    pub fn with_skill(self, poles: u8) -> Result<Self, PoleCountError> {
        if !Self::SKILL_POLES.contains(&poles) {
            return Err(PoleCountError(poles));
        }
        Ok(Self {
            mode: Mode::Skill,
            poles,
            ..self
        })
    }

    /// Chooses the version of the rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Classic or Skill.
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// The number of poles.
    pub const fn poles(self) -> u8 {
        self.poles
    }

    /// The version of the rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The most clicks that still win: 4 in Classic, 2n − 1 in Skill with n poles.
    pub const fn click_budget(self) -> u32 {
        match self.mode {
            Mode::Classic => CLASSIC_BUDGET,
            Mode::Skill => 2 * self.poles as u32 - 1,
        }
    }
}
