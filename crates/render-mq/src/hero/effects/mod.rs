//! What follows from an event, and changes nothing in the game.

pub mod finale;
pub mod particles;
mod reaction;
pub mod sounds;
