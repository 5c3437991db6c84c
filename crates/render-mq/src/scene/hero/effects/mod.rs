//! The visual and sound effects of the game's events. They change nothing in the game.

mod fight;
pub mod finale;
pub mod particles;
mod reaction;
pub mod sounds;
