//! The table that both puzzles are held to: one answer, reached by reasoning and seldom by luck.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use tricade_core::Grade;

use super::rate::Rate;
use super::{Findings, SweepArgs};
use crate::output;

const MAX_REPEATS_PERCENT: u32 = 1;

pub struct Mode {
    /// In lower case it is the mode's flag.
    pub name: &'static str,
    /// The percentage of games that play which ignores the facts may win, for each grade.
    pub most_luck: [u32; Grade::ALL.len()],
}

#[derive(Default, Serialize)]
pub struct Report {
    #[serde(skip)]
    mode: &'static str,
    grades: Vec<Row>,
    failures: Vec<FailedSeed>,
    missed_targets: Vec<String>,
}

/// Counts of seeds.
#[derive(Serialize)]
struct Row {
    grade: Grade,
    seeds: usize,
    one_answer: usize,
    solver_wins: usize,
    no_spare_fact: usize,
    right_grade: usize,
    blind_wins: usize,
    different: usize,
}

#[derive(Serialize)]
struct FailedSeed {
    grade: Grade,
    seed: String,
    promise: Promise,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Promise {
    OneAnswer,
    SolverWins,
    NoSpareFact,
    RightGrade,
}

/// What one seed showed. Equal puzzles count as one.
pub struct Trial<Puzzle> {
    pub broken: Vec<Promise>,
    pub won_blind: bool,
    pub puzzle: Puzzle,
}

/// The promises that were not kept.
pub fn broken(kept: [(Promise, bool); 4]) -> impl Iterator<Item = Promise> {
    kept.into_iter()
        .filter_map(|(promise, kept)| (!kept).then_some(promise))
}

pub fn measure<Puzzle: Eq + Hash + Send>(
    args: &SweepArgs,
    mode: &Mode,
    trial: impl Fn(Grade, u64) -> Trial<Puzzle> + Sync,
) -> Report {
    let progress: ProgressBar = args.progress(Grade::ALL.len() as u64);
    let mut report = Report {
        mode: mode.name,
        ..Report::default()
    };
    for (&grade, most_luck) in Grade::ALL.iter().zip(mode.most_luck) {
        progress.set_message(grade.to_string());
        let try_seed = |seed: u64| {
            progress.inc(1);
            trial(grade, seed)
        };
        let trials: Vec<Trial<Puzzle>> = args.seeds.clone().into_par_iter().map(try_seed).collect();
        report.add(grade, args.seeds.start, &trials, most_luck);
    }
    progress.finish_and_clear();
    report
}

impl Report {
    fn add<Puzzle: Eq + Hash>(
        &mut self,
        grade: Grade,
        first_seed: u64,
        trials: &[Trial<Puzzle>],
        most_luck: u32,
    ) {
        let kept = |promise| Rate::of(trials, |trial| !trial.broken.contains(&promise)).hits;
        let luck = Rate::of(trials, |trial| trial.won_blind);
        let puzzles: HashSet<&Puzzle> = trials.iter().map(|trial| &trial.puzzle).collect();
        let repeats = Rate {
            hits: trials.len() - puzzles.len(),
            trials: trials.len(),
        };
        if luck.is_surely_above(most_luck) {
            let target = format!("{grade}: play that ignores the facts wins under {most_luck}%");
            self.missed_targets.push(target);
        }
        if repeats.is_surely_above(MAX_REPEATS_PERCENT) {
            let target = format!("{grade}: at most {MAX_REPEATS_PERCENT}% of the puzzles repeat");
            self.missed_targets.push(target);
        }
        for (trial, seed) in trials.iter().zip(first_seed..) {
            self.failures
                .extend(trial.broken.iter().map(|&promise| FailedSeed {
                    grade,
                    seed: seed.to_string(),
                    promise,
                }));
        }
        self.grades.push(Row {
            grade,
            seeds: trials.len(),
            one_answer: kept(Promise::OneAnswer),
            solver_wins: kept(Promise::SolverWins),
            no_spare_fact: kept(Promise::NoSpareFact),
            right_grade: kept(Promise::RightGrade),
            blind_wins: luck.hits,
            different: puzzles.len(),
        });
    }
}

impl Row {
    const HEADINGS: [&str; 7] = [
        "seeds",
        "one answer",
        "solved",
        "none spare",
        "on grade",
        "blind wins",
        "different",
    ];

    fn cells(&self) -> [String; 8] {
        [
            self.grade.to_string(),
            self.seeds.to_string(),
            self.one_answer.to_string(),
            self.solver_wins.to_string(),
            self.no_spare_fact.to_string(),
            self.right_grade.to_string(),
            format!("{:.1}%", 100.0 * self.blind_wins as f64 / self.seeds as f64),
            self.different.to_string(),
        ]
    }
}

impl FailedSeed {
    fn line(&self, mode: &str) -> String {
        let fault: &str = match self.promise {
            Promise::OneAnswer => "the facts do not leave exactly the secret",
            Promise::SolverWins => "the solver does not win with three stars",
            Promise::NoSpareFact => "a fact is spare",
            Promise::RightGrade => "the hardest step is of another grade",
        };
        format!(
            "FAILED --{} {} --seed {}: {fault}",
            mode.to_lowercase(),
            self.grade.name(),
            self.seed
        )
    }
}

impl Findings for Report {
    fn failed_checks(&self) -> usize {
        self.failures.len() + self.missed_targets.len()
    }

    fn lines(&self) -> Vec<String> {
        let headings = iter::once(std::array::from_fn(|column| match column {
            0 => self.mode.to_owned(),
            _ => Row::HEADINGS[column - 1].to_owned(),
        }));
        let rows = Vec::from_iter(headings.chain(self.grades.iter().map(Row::cells)));
        let failed = self.failures.iter().map(|it| it.line(self.mode));
        let missed = self.missed_targets.iter().map(|it| format!("MISSED {it}"));
        output::table(&rows)
            .into_iter()
            .chain(failed)
            .chain(missed)
            .collect()
    }
}
