//! Seeded draws that mean the same for ever.
//!
//! rand's own ranges and shuffles may change between its versions and with its features, so every
//! draw here is derived from `next_u64`.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Seed;

/// A stream of draws. A game stores its seed and opens the stream it needs, such as a room's, so
/// no generator's layout is ever in a file.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Different streams of one seed are independent.
    pub(crate) fn new(seed: Seed, stream: u64) -> Self {
        let base: u64 = Xoshiro256PlusPlus::seed_from_u64(seed.into()).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base ^ stream))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, under `bound` in 2^64, is too small to observe.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count: u32 = range.end().abs_diff(*range.start()) + 1;
        range.start() + self.below(count) as i32
    }

    /// One of `items`, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
