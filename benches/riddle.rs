//! How long making a riddle takes. Its cost varies with the seed, so this prints the slow end.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tricade_core::matching::{MatchingGame, Options};
use tricade_core::{Game, Grade};

const SEEDS: usize = 10_000;

fn main() {
    for &grade in Grade::ALL {
        let options = Options::default().with_riddle(grade);
        let time = |seed: u64| {
            let start = Instant::now();
            black_box(MatchingGame::new(options, black_box(seed).into()));
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..).take(SEEDS).map(time).collect();
        times.sort();
        println!(
            "{grade:6} median {:.2?}, 99th percentile {:.2?}, slowest {:.2?}",
            times[SEEDS / 2],
            times[SEEDS * 99 / 100],
            times[SEEDS - 1]
        );
    }
}
