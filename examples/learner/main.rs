//! Learns to win Island Hero by proximal policy optimisation, from observations and rewards alone.
//!
//! `cargo run --release --example learner` learns Meadow 1. With a number of rounds after it, it
//! learns all 18 levels at once.

mod network;

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, iter};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use tricade_core::hero::{HeroGame, Options};
use tricade_core::learn::{End, Pool, PoolError, Restart, Settings, Transition};

use network::Network;

const LANES: usize = 288;
const STEPS_A_ROUND: usize = 32;
const MEADOW_ROUNDS: usize = 300;
const EPOCHS: usize = 2;
const MINIBATCH: usize = 512;
const LEARNING_RATE: f32 = 0.002;
const DISCOUNT_A_TICK: f32 = 0.998;
const LAMBDA: f32 = 0.75;
const CLIP: f32 = 0.2;
/// An unlikely action that turned out badly has no clip in plain PPO, and one can wreck the policy.
const MAX_RATIO: f32 = 3.0;
/// Pulls the log-odds towards zero. The entropy bonus cannot, once the policy is sure.
const DOUBT: f32 = 0.0003;
const ENTROPY_BONUS: f32 = 0.02;
const REWARD_SCALE: f32 = 5.0;
/// The pool charges nothing for a lost life. A small charge teaches care sooner.
const COST_OF_A_LIFE: f32 = 1.0;
/// In the exam the log-odds are multiplied by this, so that it seldom tries the less likely action.
const EXAM_SHARPNESS: f32 = 3.0;
/// The seeds below this are kept out of training, for the exam.
const EXAM_SEEDS: usize = 1800;

/// A pool with its buffers.
struct Games {
    pool: Pool<HeroGame>,
    observations: Vec<f32>,
    transitions: Vec<Transition>,
    /// The last step of each episode that has ended.
    ends: Vec<Transition>,
}

/// One decision, and what came of it.
struct Sample {
    observation: Vec<f32>,
    dashed: bool,
    /// The chance that the policy gave to what it did.
    chance: f32,
    value: f32,
    advantage: f32,
}

impl Games {
    fn new(levels: &[Options], lanes: usize, settings: Settings) -> Result<Self, PoolError> {
        let pool = Pool::new(levels.iter().copied().cycle().take(lanes), settings);
        let mut observations = vec![0.0; lanes * pool.observation_len()];
        pool.observe(&mut observations)?;
        Ok(Self {
            pool,
            observations,
            transitions: vec![Transition::default(); lanes],
            ends: Vec::new(),
        })
    }

    fn seen(&self) -> impl Iterator<Item = &[f32]> {
        self.observations.chunks(self.pool.observation_len())
    }

    fn step(&mut self, actions: &[u8]) -> Result<(), PoolError> {
        self.pool
            .step(actions, &mut self.observations, &mut self.transitions)
    }
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Plays one round, and estimates how much better than expected each decision turned out.
fn play(
    games: &mut Games,
    network: &mut Network,
    dice: &mut impl Rng,
) -> Result<Vec<Sample>, PoolError> {
    let mut samples: Vec<Sample> = Vec::new();
    let mut transitions: Vec<Transition> = Vec::new();
    for _ in 0..STEPS_A_ROUND {
        let mut actions: Vec<u8> = Vec::new();
        for observation in games.seen() {
            let [log_odds, value] = network.forward(observation);
            let dashed: bool = dice.random::<f32>() < sigmoid(log_odds);
            actions.push(dashed.into());
            samples.push(Sample {
                observation: observation.to_vec(),
                dashed,
                chance: sigmoid(if dashed { log_odds } else { -log_odds }),
                value,
                advantage: 0.0,
            });
        }
        games.step(&actions)?;
        transitions.extend(&games.transitions);
        games
            .ends
            .extend(games.transitions.iter().filter(|it| it.end.is_some()));
    }
    for (lane, observation) in games.seen().enumerate() {
        let [_, mut next_value] = network.forward(observation);
        let mut advantage: f32 = 0.0;
        for at in (lane..samples.len()).step_by(LANES).rev() {
            let step: Transition = transitions[at];
            // A lost life counts as an end, and so does a stall, which would earn nothing more.
            let goes_on: bool = step.end.is_none() && step.eliminated_by.is_none();
            let discount = f32::from(goes_on) * DISCOUNT_A_TICK.powi(step.ticks.into());
            let cost = f32::from(!goes_on && step.end != Some(End::Won)) * COST_OF_A_LIFE;
            let gain = REWARD_SCALE * step.reward - cost;
            let surprise = gain + discount * next_value - samples[at].value;
            advantage = surprise + discount * LAMBDA * advantage;
            (samples[at].advantage, next_value) = (advantage, samples[at].value);
        }
    }
    Ok(samples)
}

fn learn(network: &mut Network, samples: &mut [Sample], rate: f32, dice: &mut impl Rng) {
    let squares: f32 = samples.iter().map(|it| it.advantage.powi(2)).sum();
    let spread: f32 = (squares / samples.len() as f32).sqrt();
    for _ in 0..EPOCHS {
        samples.shuffle(dice);
        for minibatch in samples.chunks(MINIBATCH) {
            for sample in minibatch {
                let [log_odds, value] = network.forward(&sample.observation);
                let dash: f32 = sigmoid(log_odds);
                let ratio = if sample.dashed { dash } else { 1.0 - dash } / sample.chance;
                let is_clipped: bool = (ratio - 1.0) * sample.advantage.signum() > CLIP;
                let gain =
                    f32::from(!is_clipped) * ratio.min(MAX_RATIO) * sample.advantage / spread;
                network.backward([
                    gain * (dash - f32::from(sample.dashed))
                        + log_odds * (ENTROPY_BONUS * dash * (1.0 - dash) + DOUBT),
                    value - (sample.value + sample.advantage),
                ]);
            }
            network.update(rate);
        }
    }
}

/// Plays each held-out seed once, and returns how each ended.
fn sit_exam(
    levels: &[Options],
    network: &mut Network,
    dice: &mut impl Rng,
) -> Result<Vec<Transition>, PoolError> {
    let mut games = Games::new(
        levels,
        EXAM_SEEDS,
        Settings::default().with_restart(Restart::Never),
    )?;
    let mut ends: Vec<Transition> = games.transitions.clone();
    while ends.iter().any(|it| it.end.is_none()) {
        let choose = |(seen, last): (&[f32], &Transition)| {
            u8::from(
                last.end.is_none()
                    && dice.random::<f32>() < sigmoid(EXAM_SHARPNESS * network.forward(seen)[0]),
            )
        };
        let actions: Vec<u8> = games.seen().zip(&ends).map(choose).collect();
        games.step(&actions)?;
        for (last, step) in ends.iter_mut().zip(&games.transitions) {
            if last.end.is_none() {
                *last = *step;
            }
        }
    }
    Ok(ends)
}

fn percent_won<'a>(ends: impl ExactSizeIterator<Item = &'a Transition>) -> f32 {
    let games = ends.len() as f32;
    100.0 * ends.filter(|it| it.end == Some(End::Won)).count() as f32 / games
}

fn main() -> Result<(), Box<dyn Error>> {
    let (rounds, levels): (usize, Vec<Options>) = match env::args().nth(1) {
        None => (MEADOW_ROUNDS, vec![Options::default()]),
        Some(rounds) => {
            let first = Options::default();
            let levels = iter::successors(Some(first), |level| level.next_level());
            let rounds = rounds
                .parse()
                .map_err(|_| format!("`{rounds}` is not a number of rounds"))?;
            (rounds, levels.collect())
        }
    };
    let training = Settings::default()
        .with_restart(Restart::SameStep)
        .with_seeds(EXAM_SEEDS as u64..u64::MAX)
        .ok_or("no seeds are left to train on")?;
    let mut games = Games::new(&levels, LANES, training)?;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut network = Network::new(games.pool.observation_len(), &mut dice);

    for round in 1..=rounds {
        let mut samples: Vec<Sample> = play(&mut games, &mut network, &mut dice)?;
        let rate: f32 = LEARNING_RATE * (1.0 - (round - 1) as f32 / rounds as f32);
        learn(&mut network, &mut samples, rate, &mut dice);
        if round % rounds.div_ceil(20) == 0 {
            let (decisions, won) = (round * samples.len(), percent_won(games.ends.iter()));
            println!("after {decisions:>9} decisions it wins {won:4.1}% in training");
            games.ends.clear();
        }
    }

    let ends: Vec<Transition> = sit_exam(&levels, &mut network, &mut dice)?;
    for (first, level) in levels.iter().enumerate() {
        let ends = || ends.iter().skip(first).step_by(levels.len());
        let mut losses: BTreeMap<String, u32> = BTreeMap::new();
        for step in ends().filter(|it| it.end != Some(End::Won)) {
            let cause = step
                .eliminated_by
                .map_or("Stalled".into(), |it| format!("{it:?}"));
            *losses.entry(cause).or_default() += 1;
        }
        let (world, number, won) = (level.world(), level.level(), percent_won(ends()));
        println!("{world} {number}: {won:.0}% won; lost to {losses:?}");
    }
    let won: f32 = percent_won(ends.iter());
    println!("it wins {won:.1}% of {EXAM_SEEDS} unseen seeds");
    if levels.len() == 1 && won < 85.0 {
        return Err("the learner did not learn Meadow 1".into());
    }
    Ok(())
}
