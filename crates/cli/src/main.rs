//! Tricade in a terminal.

fn main() {}
