//! The work that the benchmarks measure: whole winning runs of Island Hero.

#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::hint::black_box;
use std::iter;

use tricade_core::hero::{self, Action, Helmet, HeroGame, Options};
use tricade_core::learn::{Expert, Pool, Settings, Transition};
use tricade_core::{Game, Rules, Seed};

pub struct Run {
    pub start: HeroGame,
    pub plan: Vec<Action>,
}

/// All 18 levels, with each helmet.
pub fn every_setup(rules: Rules) -> impl Iterator<Item = Options> + Clone {
    let first = Options::default().with_rules(rules);
    iter::successors(Some(first), |options| options.next_level()).flat_map(move |options| {
        Helmet::under(rules)
            .iter()
            .map(move |&helmet| options.with_helmet(helmet))
    })
}

pub fn plan(game: &HeroGame) -> Vec<Action> {
    hero::solve(game).expect("every level can be won")
}

pub fn winning_runs(rules: Rules) -> Vec<Run> {
    let run = |(seed, options): (u64, Options)| {
        let start = HeroGame::new(options, Seed::from(seed));
        Run {
            plan: plan(&start),
            start,
        }
    };
    (0..).zip(every_setup(rules)).map(run).collect()
}

/// The expert's win in a pool's decisions.
pub fn decisions(game: &HeroGame) -> Vec<u8> {
    let mut pool: Pool<HeroGame> = Pool::new([game.options()], Settings::default());
    pool.replace(0, game.clone()).expect("there is one lane");
    let mut expert = Expert::new(pool.pace());
    let mut seen: Vec<f32> = vec![0.0; pool.observation_len()];
    let mut step = [Transition::default()];
    let mut actions: Vec<u8> = Vec::new();
    while step[0].end.is_none() {
        let action: u8 = expert.action(pool.game(0).expect("there is one lane"));
        pool.step(&[action], &mut seen, &mut step)
            .expect("the buffers fit");
        actions.push(action);
    }
    actions
}

/// Each step's actions, from each game's plan, until the shortest plan ends.
pub fn by_step<A: Copy>(plans: Vec<Vec<A>>) -> Vec<Vec<A>> {
    let steps: usize = plans.iter().map(Vec::len).min().unwrap_or(0);
    Vec::from_iter((0..steps).map(|step| Vec::from_iter(plans.iter().map(|plan| plan[step]))))
}

/// The README's loop.
#[inline(never)]
pub fn apply_all<G: Game>(game: &mut G, actions: &[G::Action]) -> Result<(), G::Refusal> {
    for &action in actions {
        for event in game.apply(action)? {
            black_box(event);
        }
    }
    Ok(())
}
