//! Working out a lock from what the player can see. The bot and the hints both come from here.

use super::{Combination, Evidence, Fact, Mystery, master, puzzle};
use crate::Grade;
use crate::escape::{Action, Hint};

/// A lock's code, and the reasoning that leads to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// What opens the lock.
    pub code: Combination,
    /// How hard the reasoning was. `docs/escape.md` gives each kind's measure.
    pub grade: Grade,
    /// Where to begin.
    pub look: String,
    /// The deductions, in order, each as a sentence.
    pub steps: Vec<String>,
}

/// Solves the lock that the team stands at, from the public views alone.
///
/// It is `None` until all three pieces of evidence are found.
pub fn work_out(mystery: &Mystery) -> Option<Solution> {
    match mystery.theme() {
        Some(_) => {
            let found: Vec<&Evidence> = mystery.evidence().map(|(_, evidence)| evidence).collect();
            puzzle::solve(found.try_into().ok()?)
        }
        None => {
            let facts: &[Fact] = mystery.facts();
            master::solve(mystery.notebook, mystery.words(), facts)
        }
    }
}

/// The searches that are missing, or else the turns that open the lock.
pub(in crate::escape) fn next_moves(mystery: &Mystery) -> Option<Vec<Action>> {
    let searches: Vec<Action> = mystery.unfound().map(Action::Search).collect();
    if !searches.is_empty() {
        return Some(searches);
    }
    Some(
        work_out(mystery)?
            .code
            .setting()
            .chain([Action::Try])
            .collect(),
    )
}

impl Solution {
    /// The hint that follows `given` earlier ones. The last one repeats.
    pub(super) fn hint(mut self, given: usize) -> Hint {
        match given {
            0 => Hint::Look(self.look),
            _ if given <= self.steps.len() => Hint::Deduction(self.steps.swap_remove(given - 1)),
            _ => Hint::Answer(format!("The code is {}.", self.code)),
        }
    }
}
