//! What the hero crosses: the ground, and all that stands on it.

pub mod arena;
pub mod chest;
pub mod ground;
pub mod island;
mod land;
mod obstacle;
pub mod scenery;

pub use land::Land;
