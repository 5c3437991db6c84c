//! The commands that print something and end, without opening a game.

pub mod decode;
pub mod records;
pub mod replay;
pub mod saves;
pub mod solve;
