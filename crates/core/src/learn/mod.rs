//! Many games as environments for a learner, by Gymnasium's and EnvPool's conventions.
//!
//! A [`Pool`] has one *lane* for each set of options, and each lane plays one episode after another.
//!
//! ```
//! use std::iter;
//! use tricade_core::hero::{HeroGame, Options};
//! use tricade_core::learn::{Pool, Settings, Transition};
//!
//! let levels = iter::successors(Some(Options::default()), |level| level.next_level());
//! let mut pool: Pool<HeroGame> = Pool::new(levels.cycle().take(72), Settings::default());
//! let mut observations = vec![0.0; pool.len() * pool.observation_len()];
//! let mut transitions = vec![Transition::default(); pool.len()];
//!
//! pool.observe(&mut observations)?;
//! let mut episodes = 0;
//! for _ in 0..100 {
//!     pool.step(&[1; 72], &mut observations, &mut transitions)?;
//!     episodes += transitions.iter().filter(|it| it.end.is_some()).count();
//! }
//! assert!(episodes >= 72, "dashing without a look does not last");
//! # Ok::<(), tricade_core::learn::PoolError>(())
//! ```
//!
//! # Dealing
//!
//! A *run* has a seed, which is 0 until [`Pool::start_run`] gives another. Lane `i` begins on the
//! seed at place `run + i` of the [range](Settings::with_seeds). The later episodes are shuffled by
//! the run's seed, so two runs with different seeds play unrelated games.
//!
//! Every pair of a level and a seed is dealt once before any is dealt again, for any number of
//! lanes. So if the lanes outnumber the seeds, a lane whose first pair would repeat an earlier
//! lane's begins on a later seed. Each lane plays through its own share at its own speed, so to play
//! every pair exactly once, count the same number of episodes from each lane.
//!
//! # Actions
//!
//! Actions are the games' own [numbers](crate::GameAction::number), below [`Pool::ACTIONS`].
//! Island Hero has two, 0 to wait and 1 to dash, and the pool accepts the resurrection for him. In
//! the puzzles, [`Pool::masks`] leaves out what the rules refuse, and also hints, reveals, pencil
//! marks and waiting.
//!
//! # Reward
//!
//! A step earns whatever it adds to the episode's best progress so far, and 1 more for a win.
//! Progress runs from 0 to 1 as [`Game::progress`](crate::Game::progress) does, but Island Hero's
//! last eighth is earned by hurting and shoving the boss, and each leg of Endless adds 1.
//!
//! A loss costs nothing except what could still have been earned, so standing still is never better
//! than trying. An episode that earns nothing for long is cut off as [`End::Stalled`].
//!
#![doc = include_str!("layout.md")]

mod checkpoint;
mod deck;
mod environment;
mod escape;
mod expert;
mod lane;
mod layout;
mod matching;
mod names;
mod pool;
mod settings;
mod sheet;
mod transition;

pub use deck::Deck;
pub use expert::Expert;
pub use layout::Layout;
pub use pool::{Pool, PoolError};
pub use settings::{Pace, Restart, Settings};
pub use transition::{End, Transition};

pub(crate) use environment::{Environment, Played};
use environment::{PUZZLE_PATIENCE, play_move};
pub(crate) use layout::whole;
pub(crate) use sheet::Sheet;
