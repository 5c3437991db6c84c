//! What the hero crosses: the ground, and all that stands on it.

pub mod arena;
pub mod chest;
pub mod ground;
pub mod island;
pub mod lair;
mod land;
pub mod obstacle;
mod prop;
pub mod scenery;
pub mod set_piece;

pub use land::Land;
pub use prop::finish;
