//! Matching Code: click the poles until their balls match a secret.
//!
//! Every pole carries a ball that is up or down, and all start up. A click sends a ball to the
//! other end. The game ends when the balls match the secret, and only then. It is won if that took
//! no more than [`Options::click_budget`] clicks.
//!
//! ```
//! use tricade_core::matching::{Action, Ball, MatchingGame, Options, Pole};
//! use tricade_core::{Game, Outcome};
//!
//! let secret = [Ball::Down, Ball::Up, Ball::Up];
//! let mut game = MatchingGame::with_secret(Options::default(), &secret)?;
//! for number in [2, 1, 2] {
//!     game.apply(Action::Click(Pole::try_from(number)?))?;
//! }
//! assert_eq!((game.outcome(), game.clicks()), (Some(Outcome::Won), 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Riddle
//!
//! In [Riddle](Options::with_riddle), [cards](MatchingGame::facts) leave exactly one secret, and
//! [ribbons](MatchingGame::ribbons) make some clicks move two balls.
//!
//! ```
//! use tricade_core::matching::{self, Card, MatchingGame, Options};
//! use tricade_core::{Game, Grade, Seed};
//!
//! let options = Options::default().with_riddle(Grade::Hard);
//! let mut game = MatchingGame::new(options, Seed::from(7_u64));
//! for (card, fact) in Card::all().zip(game.facts()) {
//!     println!("{card}: {fact}");
//! }
//! for action in matching::solve(&game) {
//!     game.apply(action)?;
//! }
//! assert_eq!((game.par(), game.stars()), (Some(game.clicks()), Some(3)));
//! # Ok::<(), matching::Refusal>(())
//! ```
//!
//! # Observation
//!
//! [`Game::observe`](crate::Game::observe) writes 13 numbers. The secret is never among them, even
//! during a reveal. Nor are Riddle's cards and ribbons: read those from the game.
//!
//! | index | value |
//! | --- | --- |
//! | 0 to 7 | the ball on each pole: 1 up, -1 down, 0 where there is no pole |
//! | 8 | 1 in Skill, else 0 |
//! | 9 | the share of the balls that are right in Skill, else 0 |
//! | 10 | the share of the click budget that is left, 0 once it is spent |
//! | 11 | 1 once the clicks are over the budget, else 0 |
//! | 12 | the share of a reveal that is left, 0 when there is none |

mod action;
mod event;
mod game;
mod options;
mod pattern;
mod redraw;
mod riddle;
mod riddle_views;
mod solver;
mod stored;

pub use action::{Action, Refusal};
pub use event::Event;
pub use game::{MatchingGame, REVEAL_TICKS, SecretError};
pub use options::{Mode, Options, PoleCountError};
pub use pattern::{Ball, Pattern, Pole, PoleNumberError};
pub use riddle::{
    Card, Consequence, Deduction, Fact, Fit, Hint, HintStep, Marks, Position, Ribbon, Span,
};
pub use solver::solve;
