//! Three deterministic, seedable games behind one trait, with no I/O.
//!
//! | module | game | a player… |
//! | --- | --- | --- |
//! | [`hero`] | Island Hero | presses one button, or does not, 60 times a second |
//! | [`matching`] | Matching Code | clicks poles until their balls match a secret |
//! | [`escape`] | Escape Room | searches rooms and decodes what it finds |
//!
//! Each module has its own `Options`, `Action`, `Event` and `Refusal`, and a `solve` function. A
//! [`Game`] depends only on its options, its [`Seed`] and the actions applied to it:
//!
//! ```
//! use tricade_core::{Game, Outcome, Seed, hero};
//!
//! let mut game = hero::HeroGame::new(hero::Options::default(), Seed::from(7_u64));
//! let plan: Vec<hero::Action> = hero::solve(&game).expect("every level can be won");
//! for action in plan {
//!     for event in game.apply(action)? {
//!         println!("{event:?} at location {}", game.location());
//!     }
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), hero::Refusal>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | search, or rewind | `clone`, `Hash`, [`Game::legal_actions`], [`Game::redrawn`] |
//! | train a learner | [`learn::Pool`] |
//! | play any game by action numbers | [`AnyGame`] |
//! | save and load | [`Game::to_bytes`], [`Game::from_bytes`], [`AnyGame`], or serde in any format |
//! | record and verify | [`Recorder`], [`Replay`], [`Playback`] |
//! | check and rank a pasted code | [`share::SharedGame`], [`Daily`], [`Score`] |
//!
//! Seeds, checksums, action numbers, observation layouts and files mean the same on every platform
//! and in every release. A change to a game comes as a new version of the [`Rules`].

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod any_game;
mod codec;
mod daily;
mod envelope;
mod events;
mod game;
mod grade;
mod load_error;
mod names;
mod options_form;
mod random;
mod replay;
mod rules;
mod save;
mod score;
mod seed;

pub mod escape;
pub mod hero;
pub mod learn;
pub mod matching;
pub mod share;

pub use any_game::{AnyEvent, AnyGame, AnyRefusal};
pub use daily::{Daily, DateError};
pub use envelope::MAX_FILE_BYTES;
pub use events::{Events, EventsIntoIter};
pub use game::{Game, GameAction, GameKind, OBSERVATION_VERSION, Outcome, TICKS_PER_SECOND};
pub use grade::Grade;
pub use load_error::LoadError;
pub use names::UnknownName;
pub use replay::{Playback, Recorder, Replay, ReplayError};
pub use rules::Rules;
pub use score::Score;
pub use seed::Seed;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
