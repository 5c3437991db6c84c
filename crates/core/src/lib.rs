//! Three deterministic, seedable games behind one trait, with no I/O.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod codec;
pub mod escape;
mod events;
mod game;
pub mod hero;
mod random;
mod rules;
mod seed;

pub mod matching;

pub use events::Events;
pub use game::{Game, GameAction, GameKind, OBSERVATION_VERSION, Outcome, TICKS_PER_SECOND};
pub use rules::Rules;
pub use seed::Seed;
