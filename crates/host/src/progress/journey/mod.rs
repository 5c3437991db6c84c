//! The journey: 18 chosen levels with their medals, and a ladder of chosen puzzles for each puzzle.

mod goal;
mod levels;
mod mysteries;
mod riddles;
mod track;

use tricade_core::{GameKind, Grade};

pub use goal::{Goal, Tally};
pub use levels::{Companion, ENDING, LEVELS, Landmark};
pub use track::{Stop, Track};

/// One puzzle of a ladder.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub grade: Grade,
    pub seed: u64,
    /// Two or three words.
    pub title: &'static str,
    /// The one idea that it teaches, in a sentence.
    pub lesson: &'static str,
}

/// A puzzle's ladder. The facts know a rung by its place, so a ladder only grows at its end.
pub fn ladder(kind: GameKind) -> &'static [Rung] {
    match kind {
        GameKind::Matching => riddles::RUNGS,
        GameKind::Escape => mysteries::RUNGS,
        _ => &[],
    }
}
