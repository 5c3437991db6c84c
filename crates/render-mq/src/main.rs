//! Tricade in a window.

mod input;
mod kit;
mod scene;
mod sound;

fn main() {}
