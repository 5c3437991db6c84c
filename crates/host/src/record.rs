//! Personal bests, and what a finished game does to them.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use tricade_core::{GameKind, Outcome};

use crate::text::{count, duration};

/// How well a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// Island Hero: the furthest location, and then the fewest ticks. A win reaches the last.
    Distance { location: u8, ticks: u64 },
    /// A won Matching Code: the fewest.
    Clicks(u32),
    /// A won Escape Room: the most.
    EntriesLeft(u8),
}

impl Score {
    /// Greater is better, among scores of one game.
    fn merit(self) -> (i64, Reverse<u64>) {
        match self {
            Self::Distance { location, ticks } => (location.into(), Reverse(ticks)),
            Self::Clicks(clicks) => (-i64::from(clicks), Reverse(0)),
            Self::EntriesLeft(entries) => (entries.into(), Reverse(0)),
        }
    }
}

impl Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match *self {
            Self::Distance { location, ticks } => {
                format!("location {location} in {}", duration(ticks))
            }
            Self::Clicks(clicks) => count(clicks, "click"),
            Self::EntriesLeft(entries) => format!("{} left", count(entries, "entry")),
        })
    }
}

/// The player's results in one mode of one game. Assisted games have a record of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "game")]
    pub kind: GameKind,
    /// Such as `Meadow 1` or `Classic`. It is stored and scripts read it, so it is never reworded.
    pub mode: String,
    /// The mode's place in the menus, which is also what identifies it.
    place: u16,
    pub rules: u16,
    pub assisted: bool,
    pub best: Option<Score>,
    pub played: u32,
    pub won: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub longest_streak: u32,
}

/// What the results screen says of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// None for a lost puzzle.
    pub score: Option<Score>,
    pub new_best: bool,
    /// The record, with this game counted.
    pub record: Record,
}

/// A way to play a game, which has its own records.
#[derive(Clone, Debug)]
pub struct Mode {
    pub(crate) name: String,
    /// Kept in the records file, so it never changes.
    pub(crate) place: u16,
}

/// A game that has ended, or was given up.
pub(crate) struct Finish {
    pub(crate) kind: GameKind,
    pub(crate) mode: Mode,
    pub(crate) rules: u16,
    pub(crate) assisted: bool,
    pub(crate) outcome: Outcome,
    pub(crate) score: Option<Score>,
}

impl Record {
    fn blank(finish: &Finish) -> Self {
        Self {
            kind: finish.kind,
            mode: finish.mode.name.clone(),
            place: finish.mode.place,
            rules: finish.rules,
            assisted: finish.assisted,
            best: None,
            played: 0,
            won: 0,
            streak: 0,
            longest_streak: 0,
        }
    }

    fn mode_key(&self) -> (GameKind, u16, u16) {
        (self.kind, self.rules, self.place)
    }
}

/// Counts a game in `records`, and leaves them sorted.
pub(crate) fn enter(records: &mut Vec<Record>, finish: &Finish) -> Verdict {
    let mut record = Record::blank(finish);
    let mode: (GameKind, u16, u16) = record.mode_key();
    for old in records.extract_if(.., |old| {
        old.mode_key() == mode && old.assisted == finish.assisted
    }) {
        record = old;
    }
    // Otherwise a reveal just before a loss would protect the unassisted streak.
    for other in records.iter_mut().filter(|other| other.mode_key() == mode) {
        if finish.assisted || finish.outcome == Outcome::Lost {
            other.streak = 0;
        }
    }
    record.played = record.played.saturating_add(1);
    if finish.outcome == Outcome::Won {
        record.won = record.won.saturating_add(1);
        record.streak = record.streak.saturating_add(1);
        record.longest_streak = record.longest_streak.max(record.streak);
    } else {
        record.streak = 0;
    }
    let new_best: bool = finish.score.map(Score::merit) > record.best.map(Score::merit);
    if new_best {
        record.best = finish.score;
    }
    records.push(record.clone());
    records.sort_by_key(|record| (record.mode_key(), record.assisted));
    Verdict {
        score: finish.score,
        new_best,
        record,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finish(assisted: bool, score: Option<Score>) -> Finish {
        Finish {
            kind: GameKind::Matching,
            mode: Mode {
                name: "Classic".into(),
                place: 0,
            },
            rules: 1,
            assisted,
            outcome: score.map_or(Outcome::Lost, |_| Outcome::Won),
            score,
        }
    }

    fn new_bests<const N: usize>(scores: [Score; N]) -> [bool; N] {
        let mut records = Vec::new();
        scores.map(|score| enter(&mut records, &finish(false, Some(score))).new_best)
    }

    #[test]
    fn a_best_is_further_and_then_faster() {
        let runs = [(30, 900), (29, 100), (30, 900), (30, 899), (31, 5000)];
        let scores = runs.map(|(location, ticks)| Score::Distance { location, ticks });
        assert_eq!(new_bests(scores), [true, false, false, true, true]);
    }

    #[test]
    fn a_best_is_fewer_clicks_or_more_entries() {
        assert_eq!(new_bests([3, 4, 2].map(Score::Clicks)), [true, false, true]);
        assert_eq!(
            new_bests([3, 2, 4].map(Score::EntriesLeft)),
            [true, false, true]
        );
    }

    #[test]
    fn a_loss_or_an_assisted_game_ends_the_unassisted_streak() {
        let win = Some(Score::Clicks(3));
        for interruption in [
            finish(false, None),
            finish(true, None),
            finish(true, Some(Score::Clicks(1))),
        ] {
            let mut records = Vec::new();
            enter(&mut records, &finish(false, win));
            enter(&mut records, &finish(false, win));
            enter(&mut records, &interruption);
            let record = enter(&mut records, &finish(false, win)).record;
            assert_eq!(
                (record.streak, record.longest_streak, record.best),
                (1, 2, win)
            );
        }
    }
}
