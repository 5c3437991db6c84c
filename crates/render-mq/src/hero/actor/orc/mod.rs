//! The orcs.

mod look;
mod motion;

pub use look::{alarm, axe, draw, jaw, skin};
pub use motion::OrcMotion;
