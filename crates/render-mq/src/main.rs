//! Tricade in a window.

mod input;
mod kit;
mod matching;
mod scene;
mod sound;

fn main() {}
