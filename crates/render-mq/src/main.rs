//! Tricade in a window.

mod escape;
mod hero;
mod input;
mod kit;
mod matching;
mod scene;
mod sound;

fn main() {}
