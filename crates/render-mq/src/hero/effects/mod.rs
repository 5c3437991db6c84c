//! What follows from an event, and changes nothing in the game.

mod fight;
pub mod finale;
pub mod particles;
mod reaction;
pub mod sounds;
