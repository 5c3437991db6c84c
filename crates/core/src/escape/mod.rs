//! Escape Room: decode room codes against a hidden master code, and find the way out of a maze.
//!
//! # The decoder, by itself
//!
//! ```
//! use tricade_core::escape::{Direction, MasterCode, RoomCode};
//!
//! let master: MasterCode = "300-CLOCK".parse()?;
//! let code: RoomCode = "time-415-clock".parse()?;
//! let report = master.decode(&code);
//! assert_eq!(report.direction(), Direction::Right); // 415 is higher than 300,
//! assert!(report.can_exit()); // but the word lets the team out.
//! # Ok::<(), tricade_core::escape::CodeError>(())
//! ```
//!
//! # The maze
//!
//! Each room has six [`Object`]s. The team searches up to three, enters one code that it found and
//! walks through the door that opens. The three objects that fit the room's [`Theme`] hide the
//! best codes.
//!
//! ```
//! use tricade_core::escape::{self, EscapeGame, Options};
//! use tricade_core::{Game, Outcome, Seed};
//!
//! let mut game = EscapeGame::new(Options::default(), Seed::from(7_u64));
//! for action in escape::solve(&game).expect("following the clue always escapes") {
//!     game.apply(action)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), escape::Refusal>(())
//! ```
//!
//! # Mystery
//!
//! [`Options::with_mystery`] starts the other mode, in which each room's code is worked out from a
//! puzzle. See [`mystery`].
//!
//! # Observation
//!
//! | index | value |
//! | --- | --- |
//! | 0, 1 | the lowest and the highest lock still possible, ÷ 999 |
//! | 2 | entries left ÷ 12 |
//! | 3 | searches left ÷ 3 |
//! | 4, 5 | 1 if the left door is open; 1 if the right one is |
//! | 6..14 | 1 for the room's theme, in the order of [`Theme::ALL`] |
//! | 14..38 | 1 for each word ruled out, in the order of [`WORDS`] |
//! | 38..134 | four values for each object, in the order of [`Object::ALL`] |
//!
//! An object's values are: 1 if it is in the room; 1 if its code is found; that code's lock ÷ 999;
//! and 1 if that code's word is not ruled out. The last two are 0 until the code is found.
//! In a Mystery the second says that it was searched, and the evidence is not in the observation.

mod action;
mod code;
mod code_error;
mod event;
mod game;
mod lock;
mod maze;
pub mod mystery;
mod notebook;
mod object;
mod observation;
mod options;
mod report;
mod room;
mod solver;
mod stored;
mod word;

pub use action::{Action, Door, Refusal};
pub use code::{MasterCode, RoomCode};
pub use code_error::{CodeError, Part};
pub use event::{Event, Hint};
pub use game::{EscapeGame, MasterError};
pub use lock::Lock;
pub use notebook::{Notebook, WORDS};
pub use object::{Object, Theme};
pub use options::{Difficulty, Options};
pub use report::{Direction, Report};
pub use solver::solve;
pub use word::Word;
