//! `sweep`: measures, with bots, that Island Hero's levels are fair and take skill.

mod dice;
mod human;
mod row;
mod trial;

use std::io::Write;
use std::iter;
use std::ops::Range;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use tricade_core::Rules;
use tricade_core::hero::{Helmet, Level, Options, World};

use crate::failure::Failure;
use crate::output::{self, Format};
use row::Row;
use trial::{Depth, Promise, Trial};

/// Keeps a level's results within memory, and a slip of the finger from running for days.
const MOST_SEEDS: u64 = 1_000_000;

#[derive(Args)]
pub struct SweepArgs {
    /// The seeds to try on every level, without the end
    #[arg(long, value_name = "FROM..TO", default_value = "0..1000", value_parser = parse_range)]
    seeds: Range<u64>,
    /// How many of those seeds the slower bots also play
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    bot_seeds: u64,
}

#[derive(Default, Serialize)]
struct Report {
    levels: Vec<Row>,
    failures: Vec<FailedSeed>,
    missed_targets: Vec<String>,
}

#[derive(Serialize)]
struct FailedSeed {
    world: World,
    level: u8,
    helmet: Helmet,
    seed: String,
    promise: Promise,
}

fn parse_range(text: &str) -> Result<Range<u64>, String> {
    let ends: Option<(u64, u64)> = text
        .split_once("..")
        .and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    match ends {
        None => Err("it needs two whole numbers, as in 0..1000".into()),
        Some((from, to)) if from >= to => {
            Err("the end is left out, so it must be above the start".into())
        }
        Some((from, to)) if to - from > MOST_SEEDS => {
            Err(format!("at most {MOST_SEEDS} seeds at once"))
        }
        Some((from, to)) => Ok(from..to),
    }
}

pub fn run(args: &SweepArgs, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    let report: Report = measure(args);
    match format {
        Format::Json => output::write_json(output, &report)?,
        Format::Text => output::write_lines(output, &report.lines())?,
    }
    match report.failures.len() + report.missed_targets.len() {
        0 => Ok(()),
        count => Err(Failure::data(format!(
            "{count} of the sweep's checks failed"
        ))),
    }
}

fn measure(args: &SweepArgs) -> Report {
    let levels = (World::ALL.len() * Level::ALL.len()) as u64;
    let style = ProgressStyle::with_template("{msg:13} {wide_bar} {percent}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let progress = ProgressBar::new(levels * (args.seeds.end - args.seeds.start)).with_style(style);
    let mut report = Report::default();
    let first = Options::default().with_rules(Rules::NEWEST);
    for options in iter::successors(Some(first), |options| options.next_level()) {
        progress.set_message(format!("{} {}", options.world(), options.level()));
        let try_seed = |seed: u64| {
            let with_bots: bool = seed - args.seeds.start < args.bot_seeds;
            progress.inc(1);
            trial::run(
                options,
                seed,
                if with_bots {
                    Depth::AllBots
                } else {
                    Depth::Solver
                },
            )
        };
        let trials: Vec<Trial> = args.seeds.clone().into_par_iter().map(try_seed).collect();
        report.add(options, &trials);
    }
    progress.finish_and_clear();
    report
}

impl Report {
    fn add(&mut self, options: Options, trials: &[Trial]) {
        let row = Row::new(options, trials);
        let easier: Option<&Row> = self.levels.last().filter(|last| last.world == row.world);
        self.missed_targets.extend(row.missed_targets(easier));
        for trial in trials {
            self.failures
                .extend(trial.broken.iter().map(|&promise| FailedSeed {
                    world: row.world,
                    level: row.level,
                    helmet: trial::helmet_for(trial.seed),
                    seed: trial.seed.to_string(),
                    promise,
                }));
        }
        self.levels.push(row);
    }

    fn lines(&self) -> Vec<String> {
        let rows: Vec<[String; 8]> = iter::once(Row::HEADINGS.map(String::from))
            .chain(self.levels.iter().map(Row::cells))
            .collect();
        let mut lines: Vec<String> = output::table(&rows);
        lines.extend(self.failures.iter().map(|failed| {
            let FailedSeed {
                world,
                level,
                helmet,
                seed,
                promise,
            } = failed;
            let (world, helmet): (&str, &str) = (world.name(), helmet.name());
            format!(
                "FAILED --world {world} --level {level} --helmet {helmet} --seed {seed}: {}",
                promise.broken()
            )
        }));
        lines.extend(
            self.missed_targets
                .iter()
                .map(|target| format!("MISSED {target}")),
        );
        if self.failures.is_empty() {
            lines.push(
                "On every seed: a safe start, no win by waiting, and the promised chests.".into(),
            );
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_of_the_sweep_keeps_every_promise() {
        let report = measure(&SweepArgs {
            seeds: 0..12,
            bot_seeds: 4,
        });
        assert!(report.failures.is_empty(), "{:#?}", report.lines());
        assert_eq!(report.levels.len(), 18);
        let total = |level, wins: fn(&Row) -> usize| -> usize {
            report
                .levels
                .iter()
                .filter(|row| row.level == level)
                .map(wins)
                .sum()
        };
        assert!(total(1, |row| row.human_wins) >= 21);
        assert!((10..total(1, |row| row.human_wins)).contains(&total(3, |row| row.human_wins)));
        assert!(report.levels.iter().all(|row| row.blind_wins == 0));
    }

    #[test]
    fn a_failing_seed_is_named_with_the_options_that_repeat_it() {
        let mut report = Report::default();
        report.add(
            Options::default(),
            &[Trial {
                seed: 6,
                broken: vec![Promise::Solver],
                bots: None,
            }],
        );
        assert_eq!(
            report.lines().last().unwrap(),
            "FAILED --world meadow --level 1 --helmet ninja --seed 6: the solver did not win"
        );
    }

    #[test]
    fn a_bad_range_says_what_is_wrong() {
        assert_eq!(parse_range("5..9"), Ok(5..9));
        for (text, cause) in [
            ("5", "two whole"),
            ("9..9", "above"),
            ("0..9999999", "at most"),
        ] {
            assert!(parse_range(text).unwrap_err().contains(cause));
        }
    }
}
