//! How long making a Riddle or a whole Mystery takes. The cost varies with the seed, so this prints
//! the slow end.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use tricade_core::escape::{self, EscapeGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Grade};

const SEEDS: usize = 10_000;

fn main() {
    for &grade in Grade::ALL {
        measure::<MatchingGame>(
            "Riddle",
            grade,
            matching::Options::default().with_riddle(grade),
        );
    }
    for &grade in Grade::ALL {
        measure::<EscapeGame>(
            "Mystery",
            grade,
            escape::Options::default().with_mystery(grade),
        );
    }
}

fn measure<G: Game>(mode: &str, grade: Grade, options: G::Options) {
    let time = |seed: u64| {
        // CPU time, so that a busy machine is not taken for a slow seed.
        let start = ThreadTime::now();
        black_box(G::new(options, black_box(seed).into()));
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..).take(SEEDS).map(time).collect();
    times.sort();
    println!(
        "{mode:7} {grade:6} median {:.2?}, 99th percentile {:.2?}, slowest {:.2?}",
        times[SEEDS / 2],
        times[SEEDS * 99 / 100],
        times[SEEDS - 1]
    );
}
