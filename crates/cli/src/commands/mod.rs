//! The commands that print something and end, without opening a game.

pub mod check;
pub mod decode;
pub mod profile;
pub mod records;
pub mod replay;
pub mod saves;
pub mod share;
pub mod solve;
pub mod today;
