//! The pool that learners use, and the second observation.

mod dealing;
mod expert;
mod golden;
mod hero;
mod layout;
mod pool;

use std::iter;

use tricade_core::learn::{Pool, Settings, Transition};
use tricade_core::{Game, Grade, Rules, escape, matching};

/// A pool with its buffers.
#[derive(Clone, PartialEq, Debug)]
struct Stepper<G: Game> {
    pool: Pool<G>,
    observations: Vec<f32>,
    transitions: Vec<Transition>,
}

impl<G: Game> Stepper<G> {
    fn new(options: impl IntoIterator<Item = G::Options>, settings: Settings) -> Self {
        Self::of(Pool::new(options, settings))
    }

    fn of(pool: Pool<G>) -> Self {
        Self {
            observations: vec![f32::NAN; pool.len() * pool.observation_len()],
            transitions: vec![Transition::default(); pool.len()],
            pool,
        }
    }

    fn step(&mut self, actions: &[u8]) -> &[Transition] {
        let stepped = self
            .pool
            .step(actions, &mut self.observations, &mut self.transitions);
        stepped.unwrap();
        &self.transitions
    }

    /// For each lane, the action at place `pick(lane)` among those that its mask allows.
    fn allowed(&self, mut pick: impl FnMut(usize) -> usize) -> Vec<u8> {
        let actions = usize::from(Pool::<G>::ACTIONS);
        let mut masks = vec![false; self.pool.len() * actions];
        self.pool.masks(&mut masks).unwrap();
        let choose = |(lane, mask): (usize, &[bool])| {
            let choices = Vec::from_iter((0..).zip(mask).filter(|it| *it.1).map(|it| it.0));
            choices[pick(lane) % choices.len()]
        };
        masks.chunks(actions).enumerate().map(choose).collect()
    }

    fn game(&self, lane: usize) -> &G {
        self.pool.games().nth(lane).unwrap()
    }
}

fn levels(rules: Rules) -> impl Iterator<Item = tricade_core::hero::Options> + Clone {
    let first = tricade_core::hero::Options::default().with_rules(rules);
    iter::successors(Some(first), |level| level.next_level())
}

fn matching_modes() -> Vec<matching::Options> {
    let classic = matching::Options::default();
    let riddles = Grade::ALL.iter().map(|&grade| classic.with_riddle(grade));
    riddles
        .chain([classic, classic.with_skill(4).unwrap()])
        .collect()
}

fn escape_modes() -> Vec<escape::Options> {
    let maze = escape::Options::default();
    let mysteries = Grade::ALL.iter().map(|&grade| maze.with_mystery(grade));
    mysteries.chain([maze]).collect()
}
