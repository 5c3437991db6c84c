//! Mystery: four or five rooms whose codes are worked out, and a master code that follows from them.
//!
//! The three objects that fit a room's clue each hold a piece of [`Evidence`]. Together they make a
//! puzzle, of a different kind for each theme, whose answer is the three digits of the room's lock.
//! An opened lock gives its report and one [`Fact`] about the master code. At the exit, the reports
//! and the facts leave exactly one.
//!
//! ```
//! use tricade_core::escape::{Action, EscapeGame, Options, mystery};
//! use tricade_core::{Game, Grade, Seed};
//!
//! let mut game = EscapeGame::new(Options::default().with_mystery(Grade::Easy), Seed::from(7_u64));
//! for object in game.clue().objects() {
//!     game.apply(Action::Search(object))?;
//! }
//! let room = game.mystery().expect("the options asked for one");
//! for (object, evidence) in room.evidence() {
//!     println!("{object}: {} {}", evidence.caption(), evidence.details().join(" "));
//! }
//! let solution = mystery::work_out(room).expect("all the evidence is found");
//! for action in room.actions_for_code(&solution.code.to_string())? {
//!     game.apply(action)?;
//! }
//! assert!(game.door().is_some());
//! # Ok::<(), tricade_core::escape::Refusal>(())
//! ```
//!
//! Every puzzle is drafted at random and then handed to the solver, which reads only the evidence.
//! It is kept if the solver finds one answer, no spare piece, and the grade that was asked for.
//! Seeds therefore depend on how the solver grades, and that never changes.

mod dial;
mod evidence;
mod fact;
mod logic;
mod master;
mod phrase;
mod plan;
mod puzzle;
mod rules;
pub mod sheet;
mod solver;
mod state;
mod stored;

pub use dial::{Combination, Dial, Digit, ListedWord};
pub use evidence::Evidence;
pub use fact::Fact;
pub use puzzle::food::Bill;
pub use puzzle::light::Bars;
pub use puzzle::plants::Spacing;
pub use puzzle::sea::{Flag, FlagNote, Heading, Square};
pub use puzzle::space::{Planet, Sighting};
pub use puzzle::sport::Shot;
pub use puzzle::time::{Fault, Time};
pub use solver::{Solution, work_out};
pub use state::Mystery;

pub(super) use solver::next_moves;
pub(super) use stored::StoredMystery;
