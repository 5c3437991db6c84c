//! The orcs.

mod look;
mod motion;
mod native;

pub use look::{alarm, axe, draw, jaw, skin};
pub use motion::OrcMotion;
pub use native::dart;
