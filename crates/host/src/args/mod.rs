//! The arguments that both binaries take, and the new game that they describe.

mod play;
mod seed;

pub use play::{HeroArgs, Play, parse_helmet, parse_level, parse_world};
pub use seed::{SeedChoice, daily_seed, fresh_seed, parse_seed};
