//! The real binary, full-screen on a pseudo-terminal.

#![cfg(unix)]

mod abilities;
mod keyboard;
mod pages;
mod play;
mod progress;
mod restoring;
mod terminal;
