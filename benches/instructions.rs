//! Counts the instructions of an Island Hero tick with callgrind. Unlike times, counts are the same
//! on every run. The program starts itself again under valgrind, once for each figure.

mod runs;

use std::error::Error;
use std::process::{Command, Output};
use std::vec::IntoIter;
use std::{env, fs, io};

use tricade_core::hero::{Action, HeroGame};
use tricade_core::{Batch, Seed};

use runs::Stepper;

/// Plays, and returns the number of ticks played.
type Work = fn() -> usize;

/// What is printed, the function that is counted, and the work that calls it.
const FIGURES: [(&str, &str, Work); 2] = [
    ("a tick through apply", "apply_all", play_alone),
    (
        "a tick with its observation, in a batch",
        "step_all",
        play_in_batches,
    ),
];

fn main() -> Result<(), Box<dyn Error>> {
    let asked: Option<String> = env::args().nth(1);
    if let Some((_, _, work)) = FIGURES.iter().find(|it| Some(it.1) == asked.as_deref()) {
        println!("{}", work());
        return Ok(());
    }
    for (label, function, _) in FIGURES {
        match count(function) {
            Ok(per_tick) => println!("{label}: {per_tick:.1} instructions"),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                println!("{label}: not counted, because valgrind is not installed");
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

fn count(function: &str) -> io::Result<f64> {
    let profile = format!("{}/callgrind.{function}", env!("CARGO_TARGET_TMPDIR"));
    let output: Output = Command::new("valgrind")
        .args([
            "--tool=callgrind",
            &format!("--toggle-collect=*::{function}"),
        ])
        .arg(format!("--callgrind-out-file={profile}"))
        .arg(env::current_exe()?)
        .arg(function)
        .output()?;
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|&it| it > 0.0);
    let ticks: Option<f64> = number(&String::from_utf8_lossy(&output.stdout));
    let profile: String = fs::read_to_string(profile)?;
    let total: Option<f64> = profile
        .lines()
        .find_map(|line| number(line.strip_prefix("summary:")?));
    let failed = || io::Error::other(String::from_utf8_lossy(&output.stderr));
    total
        .zip(ticks)
        .map(|(total, ticks)| total / ticks)
        .ok_or_else(failed)
}

fn play_alone() -> usize {
    let play = |mut run: runs::Run| {
        runs::apply_all(&mut run.start, &run.plan);
        run.plan.len()
    };
    runs::winning_runs().into_iter().map(play).sum()
}

/// Plays until every game has been won once, so the count includes making the next levels.
fn play_in_batches() -> usize {
    const GAMES: usize = 16;
    let plan = |game: &HeroGame| runs::plan(game).into_iter();
    let mut ticks: usize = 0;
    // A third of the setups, which still has every level and every helmet.
    for (seed, options) in (0..).zip(runs::every_setup().step_by(3)) {
        let mut stepper = Stepper::new(Batch::new(options, Seed::from(seed), GAMES));
        let mut plans: Vec<IntoIter<Action>> = stepper.batch.games().map(plan).collect();
        for _ in 0..plans.iter().map(IntoIter::len).max().unwrap_or(0) {
            let actions: Vec<Action> = plans.iter_mut().filter_map(Iterator::next).collect();
            stepper.step_all(&actions);
            for (index, game) in stepper.batch.games().enumerate() {
                if stepper.steps[index].outcome.is_some() {
                    plans[index] = plan(game);
                }
            }
            ticks += GAMES;
        }
    }
    ticks
}
