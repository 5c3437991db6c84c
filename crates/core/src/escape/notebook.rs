//! What the reports so far say about the master code.

use std::ops::RangeInclusive;

use super::{Direction, Lock, MasterCode, Report, Word};
use crate::Seed;
use crate::random::Random;

/// The clearance words of the maze. The master's is one of them. Seeds depend on this list, so it
/// never changes.
pub const WORDS: &[&str] = &[
    "AMBER", "BRAVO", "CLOCK", "DELTA", "EAGLE", "FROST", "GHOST", "HONEY", "IVORY", "JOKER",
    "KOALA", "LEMON", "MAPLE", "NOBLE", "OASIS", "PEARL", "QUEST", "RAVEN", "STORM", "TIGER",
    "ULTRA", "VIPER", "WHALE", "ZEBRA",
];

/// The locks that a maze's master code can have.
pub(super) const LOCKS: RangeInclusive<u16> = 100..=999;

/// A word's place in [`WORDS`].
pub(super) fn word_number(word: &str) -> Option<u8> {
    WORDS.binary_search(&word).ok().map(|place| place as u8)
}

/// The locks still possible and the words ruled out. The default is a new game's notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notebook {
    low: Lock,
    high: Lock,
    /// One bit for each of [`WORDS`].
    ruled_out: u32,
}

impl Default for Notebook {
    fn default() -> Self {
        Self {
            low: Lock(*LOCKS.start()),
            high: Lock(*LOCKS.end()),
            ruled_out: 0,
        }
    }
}

impl Notebook {
    /// The lowest lock that the master's can still be.
    pub const fn low(self) -> Lock {
        self.low
    }

    /// The highest lock that the master's can still be.
    pub const fn high(self) -> Lock {
        self.high
    }

    /// How many locks are still possible.
    pub const fn locks_left(self) -> u16 {
        self.high.0 - self.low.0 + 1
    }

    /// Whether a report has shown that this one of [`WORDS`] is not the master's. Letter case makes
    /// no difference.
    pub fn is_ruled_out(self, word: &str) -> bool {
        self.ruled_out().any(|it| it.eq_ignore_ascii_case(word))
    }

    /// The words that are not the master's, in the order of [`WORDS`].
    pub fn ruled_out(self) -> impl Iterator<Item = &'static str> {
        (0..)
            .zip(WORDS)
            .filter(move |&(number, _)| self.has_struck(number))
            .map(|(_, &word)| word)
    }

    pub(super) const fn has_struck(self, word_number: u8) -> bool {
        self.ruled_out >> word_number & 1 == 1
    }

    /// The most locks that can be left after entering `lock`: the fewer, the more central it is.
    pub(super) fn worst_case(self, lock: Lock) -> u16 {
        lock.0
            .abs_diff(self.low.0)
            .max(lock.0.abs_diff(self.high.0))
    }

    /// Any master code that is still possible.
    pub(super) fn draw_master(self, seed: Seed) -> MasterCode {
        let mut random = Random::new(seed, 0);
        let lock = Lock(self.low.0 + random.below(self.locks_left().into()) as u16);
        let words = Vec::from_iter(
            WORDS
                .iter()
                .copied()
                .filter(|word| !self.is_ruled_out(word)),
        );
        MasterCode::new(lock, Word::known(random.pick(&words)))
    }

    pub(super) fn note(&mut self, report: &Report) {
        let lock: Lock = report.code().lock();
        match report.direction() {
            Direction::Left => self.low = self.low.max(Lock(lock.0 + 1)),
            Direction::Right => self.high = self.high.min(Lock(lock.0 - 1)),
            Direction::Exit => (self.low, self.high) = (lock, lock),
        }
        if !report.clearance_match()
            && let Some(number) = word_number(report.code().clearance().as_str())
        {
            self.ruled_out |= 1 << number;
        }
    }
}
