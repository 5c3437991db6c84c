//! The rules of Escape Room, through the public API: the decoder, the maze, ways to play it, and Mystery.

#[path = "escape/decoder.rs"]
mod decoder;
#[path = "escape/maze.rs"]
mod maze;
#[path = "escape/mystery.rs"]
mod mystery;
#[path = "escape/sheet.rs"]
mod sheet;
#[path = "escape/strategies.rs"]
mod strategies;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(415),
        failure_persistence: None,
        ..Config::default()
    }
}
