//! How a finished game compares with the player's best, or with a friend's.

use tricade_core::Score;

use crate::progress::Record;
use crate::text::{count, duration};

/// What the results screen says of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// None for a lost puzzle.
    pub score: Option<Score>,
    pub new_best: bool,
    /// The record, with this game counted.
    pub record: Record,
}

/// How one score compares with another of the same game, as words that go before that one's name.
pub(crate) fn compare(ours: Score, theirs: Score) -> String {
    const TENTH: u64 = tricade_core::TICKS_PER_SECOND as u64 / 10;
    let measure = |score: Score| -> (u32, &str, u64) {
        match score {
            Score::Distance { location, ticks } => (location.into(), "location", ticks),
            Score::Endless { distance, ticks } => (distance, "location", ticks),
            Score::Clicks(clicks) => (clicks, "click", 0),
            Score::EntriesLeft(entries) => (entries.into(), "entry", 0),
            Score::Stars(stars) => (stars.into(), "star", 0),
        }
    };
    let ((our_count, noun, our_ticks), (their_count, _, their_ticks)) =
        (measure(ours), measure(theirs));
    let margin: String = match (
        our_count.abs_diff(their_count),
        our_ticks.abs_diff(their_ticks),
    ) {
        (0, 0) => return "level with".to_owned(),
        // Times are shown in whole tenths of a second, and the margin must agree with them.
        (0, _) => duration((our_ticks / TENTH).abs_diff(their_ticks / TENTH).max(1) * TENTH),
        (lead, _) => count(lead, noun),
    };
    let side: &str = if ours > theirs { "ahead of" } else { "behind" };
    format!("{margin} {side}")
}
