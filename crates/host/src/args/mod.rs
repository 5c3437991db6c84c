//! The arguments that both binaries take, and the new game that they describe.

mod seed;

pub use seed::{SeedChoice, daily_seed, fresh_seed, parse_seed};
