//! Counts Island Hero's instructions with callgrind. Unlike times, counts are the same on every
//! run. The program starts itself again under valgrind, once for each figure.
//!
//! Arguments choose the figures whose names contain them.

mod runs;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::process::{Command, Output};
use std::{env, fs, io};

use tricade_core::hero::bots::Dice;
use tricade_core::hero::{HeroGame, Options};
use tricade_core::learn::{Pool, Settings, Transition};
use tricade_core::{Game, Rules, Seed};

use runs::Run;

struct Figure {
    name: &'static str,
    /// Calls [`counted`], and returns how many things were done in there.
    work: fn() -> usize,
}

#[rustfmt::skip]
const FIGURES: [Figure; 9] = [
    Figure { name: "a tick of the README's loop, rules 1", work: || play_alone(Rules::V1) },
    Figure { name: "a tick of the README's loop, rules 2", work: || play_alone(Rules::V2) },
    Figure { name: "a tick in a pool, by decisions, rules 1", work: || decide(Rules::V1) },
    Figure { name: "a tick in a pool, by decisions, rules 2", work: || decide(Rules::V2) },
    Figure { name: "a step in a pool, with random actions and restarts, rules 2", work: step_at_random },
    Figure { name: "a hash, rules 2", work: || along_runs(|game| RandomState::new().hash_one(game)) },
    Figure { name: "a checksum, rules 2", work: || along_runs(Game::checksum) },
    Figure { name: "a new level, rules 1", work: || generate(Rules::V1) },
    Figure { name: "a new level, rules 2", work: || generate(Rules::V2) },
];

/// Tells the program under valgrind which figure to work on.
const CHILD: &str = "TRICADE_FIGURE";

fn main() -> Result<(), Box<dyn Error>> {
    if let Ok(index) = env::var(CHILD) {
        println!("{}", (FIGURES[index.parse::<usize>()?].work)());
        return Ok(());
    }
    let filters = Vec::from_iter(env::args().skip(1).filter(|it| it != "--bench"));
    for (index, Figure { name, .. }) in FIGURES.iter().enumerate() {
        if !filters.is_empty() && !filters.iter().any(|filter| name.contains(filter)) {
            continue;
        }
        match count(index) {
            Ok(each) => println!("{name}: {each:.1} instructions"),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                println!("{name}: not counted, because valgrind is not installed");
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

fn count(index: usize) -> io::Result<f64> {
    let profile = format!("{}/callgrind.{index}", env!("CARGO_TARGET_TMPDIR"));
    let output: Output = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=instructions::counted"])
        .arg(format!("--callgrind-out-file={profile}"))
        .arg(env::current_exe()?)
        .env(CHILD, index.to_string())
        .output()?;
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|&it| it > 0.0);
    let done: Option<f64> = number(&String::from_utf8_lossy(&output.stdout));
    let profile: String = fs::read_to_string(profile)?;
    let total: Option<f64> = profile
        .lines()
        .find_map(|line| number(line.strip_prefix("summary:")?));
    let failed = || io::Error::other(String::from_utf8_lossy(&output.stderr));
    total
        .zip(done)
        .map(|(total, done)| total / done)
        .ok_or_else(failed)
}

/// Callgrind counts what happens inside this function alone.
#[inline(never)]
fn counted<T>(work: impl FnOnce() -> T) -> T {
    black_box(work())
}

fn play_alone(rules: Rules) -> usize {
    let play = |mut run: Run| {
        counted(|| runs::apply_all(&mut run.start, &run.plan)).expect("the plan is legal");
        run.plan.len()
    };
    runs::winning_runs(rules).into_iter().map(play).sum()
}

/// The lanes play towards a win, until the first of them has it.
fn decide(rules: Rules) -> usize {
    let mut pool: Pool<HeroGame> = Pool::new(runs::every_setup(rules), Settings::default());
    let script: Vec<Vec<u8>> = runs::by_step(pool.games().map(runs::decisions).collect());
    let mut observations = vec![0.0; pool.len() * pool.observation_len()];
    let mut transitions = vec![Transition::default(); pool.len()];
    let mut step = |actions: &Vec<u8>| {
        counted(|| pool.step(actions, &mut observations, &mut transitions))
            .expect("the buffers fit");
        transitions
            .iter()
            .map(|it| usize::from(it.ticks))
            .sum::<usize>()
    };
    script.iter().map(&mut step).sum()
}

/// What Python's `make_vec` does with its defaults.
fn step_at_random() -> usize {
    const LANES: usize = 256;
    const STEPS: usize = 200;
    let mut pool: Pool<HeroGame> = Pool::new([Options::default(); LANES], Settings::default());
    let mut observations = vec![0.0; LANES * pool.observation_len()];
    let mut transitions = vec![Transition::default(); LANES];
    let mut dice = Dice::new(0);
    for _ in 0..STEPS {
        let actions: [u8; LANES] = std::array::from_fn(|_| dice.below(2) as u8);
        counted(|| pool.step(&actions, &mut observations, &mut transitions))
            .expect("the buffers fit");
    }
    LANES * STEPS
}

/// Every 300 ticks, as a recorder takes its checksums.
fn along_runs(fingerprint: fn(&HeroGame) -> u64) -> usize {
    let mut taken: usize = 0;
    for Run { mut start, plan } in runs::winning_runs(Rules::V2) {
        // The first checksum of a level also encodes its cells, which the others reuse.
        fingerprint(&start);
        for actions in plan.chunks(300) {
            runs::apply_all(&mut start, actions).expect("the plan is legal");
            counted(|| fingerprint(&start));
            taken += 1;
        }
    }
    taken
}

fn generate(rules: Rules) -> usize {
    const LEVELS: u64 = 1080;
    let setups: Vec<Options> = runs::every_setup(rules).collect();
    for (seed, &options) in (0..LEVELS).zip(setups.iter().cycle()) {
        counted(|| HeroGame::new(options, Seed::from(seed)));
    }
    LEVELS as usize
}
