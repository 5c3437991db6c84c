//! What is chosen before a game starts.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::pattern::MAX_POLES;
use crate::{GameKind, Grade, Rules};

const CLASSIC_POLES: u8 = 3;
const CLASSIC_BUDGET: u32 = 4;
/// Any pattern is within n clicks, so this allows for one wrong click and its undoing.
const RIDDLE_SPARE_CLICKS: u32 = 2;

/// A way to play. It prints as its title.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Three poles and no clues. Fewer than five clicks win.
    #[default]
    Classic,
    /// The game says how many balls are right. With n poles, up to 2n − 1 clicks win.
    Skill,
    /// Cards state facts that leave one secret. With n poles, up to n + 2 clicks win.
    Riddle,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Classic, Self::Skill, Self::Riddle];

    /// The short name that JSON uses: `classic`, `skill` or `riddle`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Skill => "skill",
            Self::Riddle => "riddle",
        }
    }
}

impl Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Classic => "Classic",
            Self::Skill => "Skill",
            Self::Riddle => "Riddle",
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
    grade: Option<Grade>,
    rules: Rules,
}

/// A number of poles that Skill mode does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("Skill mode has {CLASSIC_POLES} to {MAX_POLES} wands, not {0}")]
pub struct PoleCountError(u8);

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            poles: CLASSIC_POLES,
            grade: None,
            rules: Rules::newest(GameKind::Matching),
        }
    }
}

impl Options {
    /// The numbers of poles that Skill mode offers.
    pub const SKILL_POLES: RangeInclusive<u8> = CLASSIC_POLES..=MAX_POLES;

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
            grade: None,
            ..self
        })
    }

    /// Chooses Riddle, which came with rules 2 and implies them.
    ///
    /// | grade | poles | ribbons | cards that the hardest step combines |
    /// | --- | --- | --- | --- |
    /// | easy | 6 | 0 | 1 |
    /// | medium | 7 | 3 | 2 |
    /// | hard | 8 | 5 | 3 |
    #[must_use]
    pub const fn with_riddle(self, grade: Grade) -> Self {
        let poles: u8 = match grade {
            Grade::Easy => 6,
            Grade::Medium => 7,
            Grade::Hard => 8,
        };
        let riddle = Self {
            mode: Mode::Riddle,
            poles,
            grade: Some(grade),
            ..self
        };
        riddle.with_rules(self.rules)
    }

    /// Chooses the version of the rules. Riddle takes rules 1 to mean 2, the first that have it.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        let rules: Rules = match (self.mode, rules) {
            (Mode::Riddle, Rules::V1) => Rules::V2,
            _ => rules,
        };
        Self { rules, ..self }
    }

    /// Riddle's grade, or `None` in the other modes.
    pub const fn grade(self) -> Option<Grade> {
        self.grade
    }

    /// Classic, Skill or Riddle.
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

    /// The most clicks that still win: 4 in Classic, and with n poles 2n − 1 in Skill and n + 2 in Riddle.
    pub const fn click_budget(self) -> u32 {
        match self.mode {
            Mode::Classic => CLASSIC_BUDGET,
            Mode::Skill => 2 * self.poles as u32 - 1,
            Mode::Riddle => self.poles as u32 + RIDDLE_SPARE_CLICKS,
        }
    }
}
