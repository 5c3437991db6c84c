//! The bosses and their attacks.
//!
//! The player recognises an attack by the boss's `pose`, by the `thing` or `guard` that he brings
//! out, and by the `mark` of its answer. `attack` draws those together. The HUD adds a sign in
//! words for as long as the player needs it.

mod attack;
mod costume;
mod guard;
mod look;
mod mark;
mod motion;
mod pose;
mod strike;
pub mod thing;
mod threat;

use tricade_core::hero::BOSS_SIZE;

pub use self::look::{BossLook, element, skin};
pub use self::mark::arrow;
pub use self::motion::BossMotion;
use crate::scene::hero::moment::sizes;

/// The side of his square body, in hero sizes.
pub const SIZE: f32 = sizes(BOSS_SIZE);
