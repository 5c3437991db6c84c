//! The real binary, full-screen on a pseudo-terminal.

#![cfg(unix)]

mod abilities;
mod play;
mod restoring;
mod terminal;
