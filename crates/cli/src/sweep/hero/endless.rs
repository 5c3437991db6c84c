//! What is asked of Endless: that it can be won far, and that a person's run is neither short nor long.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde::Serialize;
use tricade_core::hero::{HeroGame, Options, World, bots};
use tricade_core::{Game, Seed};

use super::row::{SEEDS_TO_JUDGE_RATES, may_have_median, median_seconds};
use super::trial;
use crate::sweep::SweepArgs;

const LEGS: u16 = 20;
const RUN_SECONDS: RangeInclusive<u64> = 180..=480;

#[derive(Serialize)]
pub struct Endless {
    /// Twice as many as the slower bots play, if the range has that many.
    seeds: usize,
    legs: u16,
    /// The seeds on which the solver did not clear that many legs.
    unsolved: Vec<String>,
    /// The median length of the human-like bot's runs.
    human_run_seconds: Option<u64>,
    #[serde(skip)]
    run_ticks: Vec<u64>,
}

impl Endless {
    pub fn measure(args: &SweepArgs) -> Self {
        let first = |count: u64| {
            let end: u64 = args.seeds.end.min(args.seeds.start.saturating_add(count));
            (args.seeds.start..end).into_par_iter()
        };
        let solved = first(args.bot_seeds.saturating_mul(2));
        let run_ticks: Vec<u64> = first(args.bot_seeds)
            .map(|seed| human_ticks(start(args, seed)))
            .collect();
        Self {
            seeds: solved.clone().count(),
            legs: LEGS,
            unsolved: solved
                .filter(|&seed| !clears_legs(start(args, seed)))
                .map(|seed| seed.to_string())
                .collect(),
            human_run_seconds: median_seconds(run_ticks.iter().copied()),
            run_ticks,
        }
    }

    pub fn missed_targets(&self) -> Vec<String> {
        let unsolved = self.unsolved.iter();
        let mut missed = Vec::from_iter(
            unsolved.map(|seed| format!("Endless: the solver clears {LEGS} legs of seed {seed}")),
        );
        if self.run_ticks.len() >= SEEDS_TO_JUDGE_RATES
            && !may_have_median(&self.run_ticks, RUN_SECONDS)
        {
            missed.push("Endless: the human-like bot's run lasts 3 to 8 minutes".into());
        }
        missed
    }

    pub fn line(&self) -> Option<String> {
        Some(format!(
            "Endless: the solver cleared {LEGS} legs on {}/{} seeds, and the human-like bot's median run is {} s.",
            self.seeds - self.unsolved.len(),
            self.seeds,
            self.human_run_seconds?
        ))
    }
}

/// The worlds take turns, as the helmets do, and at another pace.
fn start(args: &SweepArgs, seed: u64) -> HeroGame {
    let worlds = World::ALL.len() as u64;
    let options = Options::default()
        .with_rules(args.rules())
        .with_endless(true)
        .with_world(World::ALL[(seed / worlds % worlds) as usize])
        .with_helmet(trial::helmet_for(args.rules(), seed));
    HeroGame::new(options, Seed::from(seed))
}

fn clears_legs(mut game: HeroGame) -> bool {
    (0..LEGS).all(|_| {
        let plan = trial::winning_run(&game);
        plan.is_some_and(|plan| plan.iter().all(|&action| game.apply(action).is_ok()))
    })
}

fn human_ticks(game: HeroGame) -> u64 {
    bots::human_like(&game, game.checksum()).end.tick()
}
