//! The bots' own chance, which is apart from the games'.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Seeded random numbers for a bot. A seed gives the same numbers on every platform.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`.
    ///
    /// # Panics
    ///
    /// The bound is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // rand's own ranges may change with its version.
        (self.0.next_u64() % u64::from(bound)) as u32
    }
}

impl From<u64> for Dice {
    fn from(seed: u64) -> Self {
        Self::new(seed)
    }
}
