//! Sets of patterns. There are at most 256, so all reasoning is a few operations on four words.

use std::ops::BitAnd;

use super::{Fact, Marks, Position};
use crate::matching::{Ball, Pattern};

/// The patterns that could still be the secret: a bit for each, numbered by the pattern's own bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidates([u64; 4]);

/// For each pole, the patterns in which its ball is down.
const DOWN: [[u64; 4]; 8] = [
    [0xAAAA_AAAA_AAAA_AAAA; 4],
    [0xCCCC_CCCC_CCCC_CCCC; 4],
    [0xF0F0_F0F0_F0F0_F0F0; 4],
    [0xFF00_FF00_FF00_FF00; 4],
    [0xFFFF_0000_FFFF_0000; 4],
    [0xFFFF_FFFF_0000_0000; 4],
    [0, u64::MAX, 0, u64::MAX],
    [0, 0, u64::MAX, u64::MAX],
];

impl Candidates {
    /// Every pattern of eight balls. What has fewer narrows it to its own.
    pub(super) const ANY: Self = Self([u64::MAX; 4]);

    pub(super) fn allowed_by(fact: Fact, poles: u8) -> Self {
        Self::matching(poles, |pattern| fact.holds(pattern))
    }

    pub(super) fn matching(poles: u8, test: impl Fn(Pattern) -> bool) -> Self {
        let mut words = [0_u64; 4];
        for pattern in Pattern::every(poles) {
            let number = usize::from(pattern.bits());
            words[number / 64] |= u64::from(test(pattern)) << (number % 64);
        }
        Self(words)
    }

    pub(super) fn with(self, position: Position) -> Self {
        let down: [u64; 4] = DOWN[position.pole.index()];
        self & match position.ball {
            Ball::Down => Self(down),
            Ball::Up => Self(down.map(|word| !word)),
        }
    }

    pub(super) fn given(self, known: Marks) -> Self {
        known.iter().fold(self, Self::with)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The balls beyond `known` that all the candidates which agree with it put at the same end.
    pub(super) fn forced(self, known: Marks) -> Vec<Position> {
        let left: Self = self.given(known);
        let ends = |pole| [Ball::Up, Ball::Down].map(|ball| Position { pole, ball });
        let positions = known.unmarked().flat_map(ends);
        positions
            .filter(|&position| left.with(position) == left)
            .collect()
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
