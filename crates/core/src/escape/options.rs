//! What is chosen before a maze is entered.

use serde::{Deserialize, Serialize};

use crate::{GameKind, Grade, Rules};

/// How many codes the team may enter.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Twelve entries, which forgives a gamble or two.
    Easy,
    /// Ten entries: just enough, if each one halves the range.
    #[default]
    Normal,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal];

    /// The short name that commands and JSON use: `easy` or `normal`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
        }
    }

    /// The number of code entries that the team starts with.
    pub const fn entries(self) -> u8 {
        match self {
            Self::Easy => 12,
            Self::Normal => 10,
        }
    }
}

/// The options of an [`EscapeGame`](super::EscapeGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    difficulty: Difficulty,
    mystery: Option<Grade>,
    rules: Rules,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            mystery: None,
            rules: Rules::newest(GameKind::Escape),
        }
    }
}

impl Options {
    /// These options for the maze, at this difficulty.
    #[must_use]
    pub const fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            mystery: None,
            ..self
        }
    }

    /// These options for a [Mystery](super::mystery) in place of the maze. It came with the second
    /// version of the rules, which it implies.
    #[must_use]
    pub const fn with_mystery(self, grade: Grade) -> Self {
        Self {
            difficulty: Difficulty::Normal,
            mystery: Some(grade),
            ..self
        }
        .with_rules(self.rules)
    }

    /// These options with another version of the rules. A Mystery stays on the second or a later one.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        let rules: Rules = match (self.mystery, rules) {
            (Some(_), Rules::V1) => Rules::V2,
            _ => rules,
        };
        Self { rules, ..self }
    }

    /// The maze's difficulty.
    pub const fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// The grade, if this is a Mystery.
    pub const fn mystery(self) -> Option<Grade> {
        self.mystery
    }

    /// The version of the rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }
}
