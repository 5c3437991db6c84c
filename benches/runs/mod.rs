//! The work that the benchmarks measure: whole winning runs of Island Hero.

#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::collections::HashSet;
use std::hint::black_box;
use std::iter;

use tricade_core::hero::{self, Action, Helmet, HeroGame, Motion, Options, Status};
use tricade_core::{Game, GameAction, Rules, Seed};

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

/// A win in a pool's decisions, found depth first. It never waits for more than five seconds.
pub fn decisions(game: &HeroGame) -> Vec<u8> {
    fn search(game: &HeroGame, waits: u32, seen: &mut HashSet<(u64, u8, i32)>) -> Option<Vec<u8>> {
        if game.status() == Status::Won {
            return Some(Vec::new());
        }
        let place = (game.tick(), game.location(), game.hero().y + game.boss().x);
        if game.status() != Status::Playing || waits > 75 || !seen.insert(place) {
            return None;
        }
        [(Action::Dash, 0), (Action::Wait, waits + 1)]
            .into_iter()
            .find_map(|(action, waits)| {
                let mut next: Box<HeroGame> = Box::new(game.clone());
                let _ = next.apply(action);
                while (next.hero().motion != Motion::Ready || next.tick() < game.tick() + 4)
                    && next.apply(Action::Wait).is_ok()
                {}
                let mut backwards: Vec<u8> = search(&next, waits, seen)?;
                backwards.push(action.number());
                Some(backwards)
            })
    }
    let backwards: Option<Vec<u8>> = search(game, 0, &mut HashSet::new());
    backwards
        .expect("every level can be won")
        .into_iter()
        .rev()
        .collect()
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
