//! The work that the benchmarks measure: whole winning runs of Island Hero.

#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::hint::black_box;
use std::iter;

use tricade_core::hero::{self, Action, Helmet, HeroGame, Options};
use tricade_core::{Batch, Game, Seed, Step};

pub struct Run {
    pub start: HeroGame,
    pub plan: Vec<Action>,
}

/// All 18 levels, with each of the four helmets.
pub fn every_setup() -> impl Iterator<Item = Options> {
    iter::successors(Some(Options::default()), |options| options.next_level()).flat_map(|options| {
        Helmet::ALL
            .iter()
            .map(move |&helmet| options.with_helmet(helmet))
    })
}

pub fn plan(game: &HeroGame) -> Vec<Action> {
    hero::solve(game).expect("every level can be won")
}

pub fn winning_runs() -> Vec<Run> {
    let run = |(seed, options): (u64, Options)| {
        let start = HeroGame::new(options, Seed::from(seed));
        Run {
            plan: plan(&start),
            start,
        }
    };
    (0..).zip(every_setup()).map(run).collect()
}

/// Never inlined, so that callgrind can count this function alone.
#[inline(never)]
pub fn apply_all<G: Game>(game: &mut G, actions: &[G::Action]) {
    for &action in actions {
        black_box(&game.apply(action));
    }
}

/// A batch with its buffers.
#[derive(Clone)]
pub struct Stepper {
    pub batch: Batch<HeroGame>,
    observations: Vec<<HeroGame as Game>::Observation>,
    pub steps: Vec<Step>,
}

impl Stepper {
    pub fn new(batch: Batch<HeroGame>) -> Self {
        let count: usize = batch.games().len();
        Self {
            batch,
            observations: vec![HeroGame::BLANK_OBSERVATION; count],
            steps: vec![Step::default(); count],
        }
    }

    #[inline(never)]
    pub fn step_all(&mut self, actions: &[Action]) {
        self.batch
            .step(actions, &mut self.observations, &mut self.steps)
            .expect("the buffers were made for this batch");
    }
}
