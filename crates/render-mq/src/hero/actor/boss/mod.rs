//! The bosses and their attacks.

mod look;
mod motion;

pub use look::{BossLook, element, name, skin};
pub use motion::BossMotion;
