//! What is chosen before a maze is entered.

use crate::Rules;

/// How many codes the team may enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Twelve entries, which forgives a gamble or two.
    Easy,
    /// Ten entries: just enough, if each one halves the range.
    #[default]
    Normal,
}

impl Difficulty {
    /// The number of code entries that the team starts with.
    pub const fn entries(self) -> u8 {
        match self {
            Self::Easy => 12,
            Self::Normal => 10,
        }
    }
}

/// The options of an [`EscapeGame`](super::EscapeGame).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    difficulty: Difficulty,
    rules: Rules,
}

impl Options {
    /// These options with another difficulty.
    #[must_use]
    pub const fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// These options with another version of the rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The difficulty.
    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// The version of the rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }
}
