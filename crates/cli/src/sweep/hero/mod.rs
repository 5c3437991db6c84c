//! Measures, with bots, that Island Hero's levels are fair and take skill.

mod endless;
mod row;
mod trial;
mod variety;

use std::iter;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use tricade_core::Rules;
use tricade_core::hero::{Helmet, Level, Options, World};

use super::{Findings, SweepArgs};
use crate::output;
use endless::Endless;
use row::Row;
use trial::{Depth, Promise, Trial};
use variety::Variety;

#[derive(Default, Serialize)]
pub struct Report {
    levels: Vec<Row>,
    failures: Vec<FailedSeed>,
    missed_targets: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    endless: Option<Endless>,
}

#[derive(Serialize)]
struct FailedSeed {
    world: World,
    level: u8,
    helmet: Helmet,
    seed: String,
    promise: Promise,
    #[serde(skip)]
    rules: Rules,
}

pub fn measure(args: &SweepArgs) -> Report {
    let levels = (World::ALL.len() * Level::ALL.len()) as u64;
    let progress: ProgressBar = args.progress(levels);
    let mut report = Report::default();
    let first = Options::default().with_rules(args.rules());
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
    if args.rules() >= Rules::V2 {
        progress.set_message("Endless");
        let endless = Endless::measure(args);
        report.missed_targets.extend(endless.missed_targets());
        report.endless = Some(endless);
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
                    helmet: trial::helmet_for(options.rules(), trial.seed),
                    rules: options.rules(),
                    seed: trial.seed.to_string(),
                    promise,
                }));
        }
        self.levels.push(row);
    }

    /// Empty under rules 1.
    fn variety_table(&self) -> Vec<String> {
        let line =
            |level: String, [twist, commonest, idle]: [String; 3]| [level, twist, commonest, idle];
        let mut rows = vec![line("level".into(), Variety::HEADINGS.map(String::from))];
        rows.extend(self.levels.iter().filter_map(|row| {
            Some(line(
                format!("{} {}", row.world, row.level),
                row.variety.as_ref()?.cells(),
            ))
        }));
        match rows.len() {
            1 => Vec::new(),
            _ => iter::once(String::new())
                .chain(output::table(&rows))
                .collect(),
        }
    }
}

impl Findings for Report {
    fn failed_checks(&self) -> usize {
        self.failures.len() + self.missed_targets.len()
    }

    fn lines(&self) -> Vec<String> {
        let rows: Vec<[String; 8]> = iter::once(Row::HEADINGS.map(String::from))
            .chain(self.levels.iter().map(Row::cells))
            .collect();
        let mut lines: Vec<String> = output::table(&rows);
        lines.extend(self.variety_table());
        lines.extend(self.endless.as_ref().and_then(Endless::line));
        lines.extend(self.failures.iter().map(|failed| {
            let FailedSeed {
                world,
                level,
                helmet,
                seed,
                promise,
                rules,
            } = failed;
            let (world, helmet): (&str, &str) = (world.name(), helmet.name());
            format!(
                "FAILED --rules {rules} --world {world} --level {level} --helmet {helmet} --seed {seed}: {}",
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
            rules: None,
            game: tricade_core::GameKind::Hero,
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
                variety: None,
                bots: None,
            }],
        );
        assert_eq!(
            report.lines().last().unwrap(),
            "FAILED --rules 2 --world meadow --level 1 --helmet knight --seed 6: the solver did not win"
        );
    }
}
