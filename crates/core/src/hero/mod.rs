//! Island Hero: a one-button run over floating islands, with orcs, chests, weapons and a boss.
//!
//! The hero hops by himself. [`Action::Dash`] sends him one stride forward, and [`Action::Wait`]
//! does not; each plays one tick.
//!
//! ```
//! use tricade_core::hero::{self, Helmet, HeroGame, Level, Options, World};
//! use tricade_core::{Game, Outcome, Seed};
//!
//! let options = Options::default()
//!     .with_world(World::Tropics)
//!     .with_level(Level::Two)
//!     .with_helmet(Helmet::Ninja);
//! let mut game = HeroGame::new(options, Seed::from("coconut"));
//! for action in hero::solve(&game).expect("every level can be won") {
//!     game.apply(action)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), hero::Refusal>(())
//! ```
//!
#![doc = include_str!("observation.md")]

mod action;
mod angle;
mod boss;
pub mod bots;
mod chest;
pub mod course;
mod edition;
mod endless;
mod event;
mod game;
mod hash;
mod helmet;
mod learning;
mod level;
mod memo;
mod missile;
mod movement;
mod observation;
mod obstacle;
mod options;
mod orc;
mod resurrection;
mod set;
mod solver;
mod stored;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod weapon;
mod world;

pub use action::{Action, Refusal};
pub use boss::{Answer, Attack, BlowKind, BlowView, Phase, Stance};
pub use course::{Course, CourseError};
pub use event::{Cause, Defeat, Event, Loss};
pub use game::{HeroGame, Status};
pub use helmet::{Helmet, Perk};
pub use level::{Passage, outline};
pub use missile::Missile;
pub use movement::Motion;
pub use options::{Level, Options};
pub use orc::{Activity, OrcKind};
pub use solver::{Search, Unsolved, solve, try_solve};
pub use terrain::GroundKind;
pub use tuning::{
    ARENA, BLADE_LENGTH, BLAST_RADIUS, BOSS_SIZE, HERO_SIZE, HOP_HEIGHT, LAST_LOCATION, STRIDE,
    TNT_SIZE,
};
pub use view::{
    BossView, CellView, GroundView, HeroView, OpeningView, OrcAxeView, OrcView, PropView, ShotView,
};
pub use weapon::{Knack, Special, Weapon};
pub use world::World;
