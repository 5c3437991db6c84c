//! Three deterministic, seedable games behind one trait, with no I/O.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod any_game;
mod batch;
mod codec;
mod envelope;
mod events;
mod game;
mod load_error;
mod random;
mod replay;
mod rules;
mod save;
mod seed;

pub mod escape;
pub mod hero;
pub mod matching;

pub use any_game::AnyGame;
pub use batch::{Batch, Step, WrongLength};
pub use envelope::MAX_FILE_BYTES;
pub use events::Events;
pub use game::{Game, GameAction, GameKind, OBSERVATION_VERSION, Outcome, TICKS_PER_SECOND};
pub use load_error::LoadError;
pub use replay::{Playback, Recorder, Replay, ReplayError};
pub use rules::Rules;
pub use seed::Seed;
