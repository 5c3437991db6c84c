//! Line mode: a command on each line, and an answer to each.

pub mod command;
mod flash;
