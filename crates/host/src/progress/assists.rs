//! The help that a game was played with.

use std::fmt::{self, Display};
use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::text::list;

/// What makes a game assisted. It prints as a list: `a reveal and a chosen seed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    #[serde(skip_serializing_if = "is_default")]
    pub reveal: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub hint: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub reload: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub chosen_seed: bool,
    /// Island Hero ran at a lowered speed, or turn by turn.
    #[serde(skip_serializing_if = "is_default")]
    pub slowed: bool,
    /// A puzzle was started again after something had been tried in it.
    #[serde(skip_serializing_if = "is_default")]
    pub restart: bool,
}

impl Assists {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl BitOr for Assists {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            reveal: self.reveal || other.reveal,
            hint: self.hint || other.hint,
            reload: self.reload || other.reload,
            chosen_seed: self.chosen_seed || other.chosen_seed,
            slowed: self.slowed || other.slowed,
            restart: self.restart || other.restart,
        }
    }
}

impl Display for Assists {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks: [(bool, &str); 6] = [
            (self.reveal, "a reveal"),
            (self.hint, "a hint"),
            (self.reload, "a reload"),
            (self.restart, "a restart"),
            (self.chosen_seed, "a chosen seed"),
            (self.slowed, "extra time to react"),
        ];
        let used = marks
            .into_iter()
            .filter_map(|(used, words)| used.then_some(words));
        formatter.pad(&list(used, "and"))
    }
}
