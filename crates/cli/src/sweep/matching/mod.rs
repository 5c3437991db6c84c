//! Measures that every riddle has one answer, which reasoning reaches and luck seldom does.

mod brute;

use std::collections::HashSet;
use std::iter;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use tricade_core::matching::{self, Action, Fact, MatchingGame, Options, Pattern, Ribbon};
use tricade_core::{Game, Grade, Outcome};

use super::dice::Dice;
use super::rate::Rate;
use super::{Findings, SweepArgs};
use crate::output;
use brute::Table;

/// The percentage of riddles that play without the cards may win, for each grade.
const MOST_LUCK: [u32; Grade::ALL.len()] = [15, 8, 5];
const MOST_REPEATS_PERCENT: u32 = 1;

#[derive(Default, Serialize)]
pub struct Report {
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
enum Promise {
    OneAnswer,
    SolverWins,
    NoSpareFact,
    RightGrade,
}

struct Trial {
    seed: u64,
    broken: Vec<Promise>,
    won_blind: bool,
    puzzle: Puzzle,
}

/// The same cards in another order are the same puzzle.
#[derive(PartialEq, Eq, Hash)]
struct Puzzle {
    sentences: Vec<String>,
    ribbons: Vec<Ribbon>,
}

pub fn measure(args: &SweepArgs) -> Report {
    let progress: ProgressBar = args.progress(Grade::ALL.len() as u64);
    let mut report = Report::default();
    for (place, &grade) in Grade::ALL.iter().enumerate() {
        progress.set_message(grade.to_string());
        let options = Options::default()
            .with_rules(args.rules())
            .with_riddle(grade);
        let try_seed = |seed: u64| {
            progress.inc(1);
            trial(options, seed, place + 1)
        };
        let trials: Vec<Trial> = args.seeds.clone().into_par_iter().map(try_seed).collect();
        report.add(grade, &trials, MOST_LUCK[place]);
    }
    progress.finish_and_clear();
    report
}

fn trial(options: Options, seed: u64, hardest_step: usize) -> Trial {
    let game = MatchingGame::new(options, seed.into());
    let table = Table::new(game.facts(), options.poles());
    let mut end: MatchingGame = game.clone();
    let is_accepted: bool = matching::solve(&game)
        .into_iter()
        .all(|it| end.apply(it).is_ok());
    let is_secret = |answer: &Vec<_>| end.secret().is_some_and(|it| it.iter().eq(answer.clone()));
    let promises = [
        (Promise::OneAnswer, table.answer().is_some_and(is_secret)),
        // Three stars is a win at par, so no click was a guess that it took back.
        (Promise::SolverWins, is_accepted && end.stars() == Some(3)),
        (Promise::NoSpareFact, !table.has_spare_card()),
        (
            Promise::RightGrade,
            table.hardest_step() == Some(hardest_step),
        ),
    ];
    let mut sentences: Vec<String> = game.facts().iter().map(Fact::to_string).collect();
    sentences.sort();
    let ribbons: Vec<Ribbon> = game.ribbons().to_vec();
    Trial {
        seed,
        broken: Vec::from_iter(
            promises
                .into_iter()
                .filter_map(|(it, kept)| (!kept).then_some(it)),
        ),
        won_blind: wins_blind(game, &mut Dice::new(!seed)),
        puzzle: Puzzle { sentences, ribbons },
    }
}

/// Ignores the cards, and clicks at random among the poles that lead to a pattern not yet tried.
fn wins_blind(mut game: MatchingGame, dice: &mut Dice) -> bool {
    let mut tried: HashSet<Pattern> = HashSet::new();
    while game.outcome().is_none() && game.clicks_left() > 0 {
        tried.insert(game.balls());
        let clicked = game.balls().poles().filter_map(|pole| {
            let mut next: MatchingGame = game.clone();
            next.apply(Action::Click(pole)).ok().map(|_| next)
        });
        let mut untried = Vec::from_iter(clicked.filter(|next| !tried.contains(&next.balls())));
        if untried.is_empty() {
            break;
        }
        game = untried.swap_remove(dice.below(untried.len() as u32) as usize);
    }
    game.outcome() == Some(Outcome::Won)
}

impl Report {
    fn add(&mut self, grade: Grade, trials: &[Trial], most_luck: u32) {
        let kept = |promise| Rate::of(trials, |trial| !trial.broken.contains(&promise)).hits;
        let luck = Rate::of(trials, |trial| trial.won_blind);
        let puzzles: HashSet<&Puzzle> = trials.iter().map(|trial| &trial.puzzle).collect();
        let repeats = Rate {
            hits: trials.len() - puzzles.len(),
            trials: trials.len(),
        };
        if luck.is_surely_above(most_luck) {
            let target = format!("{grade}: play that ignores the cards wins under {most_luck}%");
            self.missed_targets.push(target);
        }
        if repeats.is_surely_above(MOST_REPEATS_PERCENT) {
            let target = format!("{grade}: at most {MOST_REPEATS_PERCENT}% of the riddles repeat");
            self.missed_targets.push(target);
        }
        for trial in trials {
            self.failures
                .extend(trial.broken.iter().map(|&promise| FailedSeed {
                    grade,
                    seed: trial.seed.to_string(),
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
    const HEADINGS: [&str; 8] = [
        "Riddle",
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
    fn line(&self) -> String {
        let fault: &str = match self.promise {
            Promise::OneAnswer => "the cards do not leave exactly the secret",
            Promise::SolverWins => "the solver does not win at par",
            Promise::NoSpareFact => "a card is spare",
            Promise::RightGrade => "the hardest step is of another grade",
        };
        format!(
            "FAILED --riddle {} --seed {}: {fault}",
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
        let headings = iter::once(Row::HEADINGS.map(String::from));
        let rows = Vec::from_iter(headings.chain(self.grades.iter().map(Row::cells)));
        let failed = self.failures.iter().map(FailedSeed::line);
        let missed = self.missed_targets.iter().map(|it| format!("MISSED {it}"));
        output::table(&rows)
            .into_iter()
            .chain(failed)
            .chain(missed)
            .collect()
    }
}
