//! Personal bests, and what a finished game does to them.

use serde::{Deserialize, Serialize};
use tricade_core::{GameKind, Outcome, Score};

use crate::games::Mode;
use crate::text::{count, duration};

/// How one score compares with another of the same game, as words that go before that one's name.
pub(crate) fn compare(ours: Score, theirs: Score) -> String {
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
        (0, ticks) => duration(ticks.max(6)),
        (lead, _) => count(lead, noun),
    };
    let side: &str = if ours > theirs { "ahead of" } else { "behind" };
    format!("{margin} {side}")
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

/// What identifies a record, and orders it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RecordKey {
    kind: GameKind,
    rules: u16,
    place: u16,
    assisted: bool,
}

impl Record {
    pub fn is_of(&self, mode: &Mode) -> bool {
        (self.kind, self.rules, self.place) == (mode.kind, mode.rules, mode.place)
    }

    pub(crate) fn is_akin_to(&self, mode: &Mode) -> bool {
        self.kind == mode.kind && Mode::family(self.place) == Mode::family(mode.place)
    }

    /// Whatever tells this record from the others of its mode's name: `, rules 2, assisted`.
    pub fn qualifiers(&self) -> String {
        let rules: Option<String> = (self.kind == GameKind::Hero && self.rules > 1)
            .then(|| format!(", rules {}", self.rules));
        rules.unwrap_or_default() + if self.assisted { ", assisted" } else { "" }
    }

    pub(crate) const fn key(&self) -> RecordKey {
        RecordKey {
            kind: self.kind,
            rules: self.rules,
            place: self.place,
            assisted: self.assisted,
        }
    }

    /// Takes in the same record from another machine. Both may hold the same games, so nothing is added up.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.played > self.played {
            (self.played, self.streak) = (other.played, other.streak);
        }
        self.won = self.won.max(other.won);
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        self.offer_best(other.best);
    }

    fn offer_best(&mut self, score: Option<Score>) -> Verdict {
        let new_best: bool = score > self.best;
        if new_best {
            self.best = score;
        }
        Verdict {
            score,
            new_best,
            record: self.clone(),
        }
    }
}

/// A game that has ended, was given up, or was left when it could no longer be won.
pub(crate) struct Finish {
    pub(crate) mode: Mode,
    /// Which game this is, if there can be other copies of it.
    pub(crate) run: Option<u64>,
    /// Whether a reloaded copy may do better than the one that was counted.
    pub(crate) can_be_bettered: bool,
    pub(crate) assisted: bool,
    /// Whether its seed was chosen, so that it was never part of the unassisted streak.
    pub(crate) is_apart: bool,
    pub(crate) outcome: Outcome,
    pub(crate) score: Option<Score>,
}

impl Finish {
    /// Counts the game in `records`.
    pub(crate) fn enter(&self, records: &mut Vec<Record>) -> Verdict {
        // An assisted game ends the other streak too, or a reveal before a loss would protect it.
        for record in records.iter_mut().filter(|record| record.is_of(&self.mode)) {
            let is_spared: bool = self.is_apart && !record.assisted;
            if !is_spared && (self.outcome == Outcome::Lost || (self.assisted && !record.assisted))
            {
                record.streak = 0;
            }
        }
        let record: &mut Record = self.record_in(records);
        record.played = record.played.saturating_add(1);
        if self.outcome == Outcome::Won {
            record.won = record.won.saturating_add(1);
            record.streak = record.streak.saturating_add(1);
            record.longest_streak = record.longest_streak.max(record.streak);
        }
        record.offer_best(self.score)
    }

    /// Lets a game that was counted as `counted` do better. It is still one game, and joins no streak.
    pub(crate) fn amend(&self, records: &mut Vec<Record>, counted: Outcome) -> Verdict {
        let record: &mut Record = self.record_in(records);
        if (counted, self.outcome) == (Outcome::Lost, Outcome::Won) {
            record.won = record.won.saturating_add(1);
        }
        record.played = record.played.max(record.won).max(1);
        record.offer_best(self.score)
    }

    fn record_in<'a>(&self, records: &'a mut Vec<Record>) -> &'a mut Record {
        let is_ours =
            |record: &Record| record.is_of(&self.mode) && record.assisted == self.assisted;
        let index: usize = records.iter().position(is_ours).unwrap_or_else(|| {
            records.push(Record {
                kind: self.mode.kind,
                mode: self.mode.name.clone(),
                place: self.mode.place,
                rules: self.mode.rules,
                assisted: self.assisted,
                best: None,
                played: 0,
                won: 0,
                streak: 0,
                longest_streak: 0,
            });
            records.len() - 1
        });
        &mut records[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finish(assisted: bool, score: Option<Score>) -> Finish {
        Finish {
            mode: Mode {
                kind: GameKind::Matching,
                name: "Classic".into(),
                place: 0,
                rules: 1,
            },
            run: None,
            can_be_bettered: false,
            is_apart: false,
            assisted,
            outcome: score.map_or(Outcome::Lost, |_| Outcome::Won),
            score,
        }
    }

    fn new_bests<const N: usize>(scores: [Score; N]) -> [bool; N] {
        let mut records = Vec::new();
        scores.map(|score| finish(false, Some(score)).enter(&mut records).new_best)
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
            finish(false, win).enter(&mut records);
            finish(false, win).enter(&mut records);
            interruption.enter(&mut records);
            let record = finish(false, win).enter(&mut records).record;
            assert_eq!(
                (record.streak, record.longest_streak, record.best),
                (1, 2, win)
            );
        }
    }
}
