//! Tricade in a window.

fn main() {}
