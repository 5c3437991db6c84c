//! The real binary in line mode, as a person, a script or a bot would run it.

mod courses;
mod decode;
mod files;
mod hero;
mod input;
mod json;
mod menu;
mod mystery;
mod player;
mod riddle;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod usage;
