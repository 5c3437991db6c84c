//! The arguments that both binaries take, and the new game that they describe.

mod address;
mod course;
mod escape;
mod hero;
mod matching;
mod play;
mod rules;
mod seed;

pub use address::Address;
pub use course::LevelArgs;
pub use escape::EscapeArgs;
pub use hero::{HeroArgs, parse_helmet, parse_level, parse_world};
pub use matching::MatchingArgs;
pub use play::{NewGame, Play, parse_game};
pub use rules::{RulesChoice, parse_rules};
pub use seed::{SeedChoice, parse_seed};
