//! The totals that releases before 2.0 kept, and how those of several folders combine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Assists, Record, is_default};

/// What a new player has in the bank.
pub(super) const FIRST_COINS: u64 = 100;
/// The old files remembered only this many runs.
const MAX_REMEMBERED_RUNS: usize = 2000;
/// Limits the search for the best sum, which could otherwise take exponential time.
const MAX_CHOICES: u32 = 12;

/// What one data folder held before it kept facts. A new player's is the default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opening {
    /// The bank, plus all that had been spent.
    pub(crate) coins: u64,
    pub(crate) records: Vec<Record>,
    /// The runs that the folder remembered, by id.
    pub(crate) runs: BTreeMap<u64, OldRun>,
}

/// How a run stands in an opening's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OldRun {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) assists: Assists,
    /// Whether the records have it as a win, if they have it at all.
    pub(crate) won: Option<bool>,
    /// Whether it is in the assisted record.
    pub(crate) assisted: bool,
    pub(crate) paid: bool,
}

/// Several openings, with no game counted twice.
#[derive(Debug)]
pub(super) struct Totals {
    pub(super) coins: u64,
    pub(super) records: Vec<Record>,
    runs: BTreeMap<u64, OldRun>,
}

impl Default for Opening {
    fn default() -> Self {
        Self {
            coins: FIRST_COINS,
            records: Vec::new(),
            runs: BTreeMap::new(),
        }
    }
}

impl Opening {
    /// The runs that are part of its totals.
    fn counted(&self) -> impl Iterator<Item = u64> {
        let counted = self.runs.iter().filter(|(_, run)| run.is_counted());
        counted.map(|(&id, _)| id)
    }

    fn record(&self, like: &Record) -> Option<&Record> {
        self.records.iter().find(|it| it.key() == like.key())
    }

    /// Whether both may hold some of the same games.
    fn overlaps(&self, other: &Self) -> bool {
        let is_shared = |id: u64| other.runs.get(&id).is_some_and(OldRun::is_counted);
        self.counted().any(is_shared) || self.may_precede(other) || other.may_precede(self)
    }

    /// Whether this could be an earlier state of the same folder, where the runs' ids cannot tell.
    fn may_precede(&self, later: &Self) -> bool {
        let is_within = |ours: &Record| {
            (later.record(ours)).is_some_and(|it| it.played >= ours.played && it.won >= ours.won)
        };
        (self.counted().next().is_none() || later.runs.len() >= MAX_REMEMBERED_RUNS)
            && !self.records.is_empty()
            && self.records.iter().all(is_within)
    }
}

impl OldRun {
    pub(crate) const fn is_counted(&self) -> bool {
        self.paid || self.won.is_some()
    }

    fn join(&mut self, other: Self) {
        self.assists = self.assists | other.assists;
        (self.won, self.assisted) = (self.won, self.assisted).max((other.won, other.assisted));
        self.paid |= other.paid;
    }
}

impl Totals {
    pub(super) fn run(&self, id: u64) -> OldRun {
        self.runs.get(&id).copied().unwrap_or_default()
    }

    /// Folders with no game in common add up. Of those that overlap, the largest stands for all.
    pub(super) fn of(openings: &[Opening]) -> Self {
        let overlaps: Vec<BTreeSet<usize>> = (openings.iter())
            .map(|one| (0..openings.len()).filter(|&other| one.overlaps(&openings[other])))
            .map(BTreeSet::from_iter)
            .collect();
        let sum = |amount: &dyn Fn(&Opening) -> u64| {
            let mut amounts: Vec<(usize, u64)> = openings.iter().map(amount).enumerate().collect();
            amounts.sort_by_key(|&(_, amount)| Reverse(amount));
            best_sum(&amounts, &overlaps, MAX_CHOICES)
        };

        let mut records: Vec<Record> = Vec::new();
        let mut rows: Vec<&Record> = openings.iter().flat_map(|it| &it.records).collect();
        rows.sort_by_key(|row| (row.key(), Reverse((row.played, row.streak))));
        for same in rows.chunk_by(|a, b| a.key() == b.key()) {
            let tally = |field: fn(&Record) -> u32| {
                let total: u64 = sum(&|it| it.record(same[0]).map_or(0, field).into());
                u32::try_from(total).unwrap_or(u32::MAX)
            };
            let mut record: Record = same[0].clone();
            (record.played, record.won) = (tally(|it| it.played), tally(|it| it.won));
            for row in same {
                record.best = record.best.max(row.best);
                record.longest_streak = record.longest_streak.max(row.longest_streak);
            }
            records.push(record);
        }

        let mut runs: BTreeMap<u64, OldRun> = BTreeMap::new();
        for (&id, &run) in openings.iter().flat_map(|it| &it.runs) {
            runs.entry(id).or_default().join(run);
        }

        // Every folder began with the same first coins, which count once.
        let first: Option<u64> = openings.iter().map(|it| it.coins.min(FIRST_COINS)).max();
        let earned: u64 = sum(&|it| it.coins.saturating_sub(FIRST_COINS));
        Self {
            coins: first.unwrap_or(FIRST_COINS).saturating_add(earned),
            records,
            runs,
        }
    }
}

/// The greatest sum over openings of which no two overlap, so that one more opening never lowers
/// it. `amounts` has each opening's index and amount, from the largest.
fn best_sum(amounts: &[(usize, u64)], overlaps: &[BTreeSet<usize>], choices: u32) -> u64 {
    let Some((&(first, amount), rest)) = amounts.split_first() else {
        return 0;
    };
    let mut apart: Vec<(usize, u64)> = rest.to_vec();
    apart.retain(|(other, _)| !overlaps[first].contains(other));
    if apart.len() == rest.len() || choices == 0 {
        return amount.saturating_add(best_sum(&apart, overlaps, choices));
    }
    let with: u64 = amount.saturating_add(best_sum(&apart, overlaps, choices - 1));
    with.max(best_sum(rest, overlaps, choices - 1))
}
