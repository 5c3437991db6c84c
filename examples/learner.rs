//! Learns Island Hero on the batch API, by the cross-entropy method: try many small policies, keep
//! the best, and draw the next ones around them. It sees only observations and rewards.

use std::array;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tricade_core::hero::{Action, HeroGame, LAST_LOCATION, Options};
use tricade_core::{Batch, Game, Outcome, Seed, Step, WrongLength};

type Observation = <HeroGame as Game>::Observation;

/// A weight for each number of the observation, and a bias. It dashes when the sum is positive.
type Policy = [f32; INPUTS + 1];

const INPUTS: usize = HeroGame::BLANK_OBSERVATION.len();
/// Where the observation says that he is down, and that a press would dash at once.
const IS_DOWN: usize = 5;
const IS_READY: usize = 3;
const GENERATIONS: u64 = 40;
const POPULATION: usize = 80;
const KEPT: usize = 12;
const TRAINING_GAMES: usize = 16;
const EXAM_GAMES: usize = 500;
/// Training never uses this seed, so the exam is on levels that no policy has seen.
const EXAM_SEED: u64 = u64::MAX;
const TIME_LIMIT: usize = 3600;

/// The mean location reached on the first run of each game in a batch, without resurrections.
fn play(
    seed: u64,
    games: usize,
    mut dashes: impl FnMut(&Observation) -> bool,
) -> Result<f32, WrongLength> {
    let mut batch: Batch<HeroGame> = Batch::new(Options::default(), Seed::from(seed), games);
    let mut observations: Vec<Observation> = vec![HeroGame::BLANK_OBSERVATION; games];
    let mut steps: Vec<Step> = vec![Step::default(); games];
    let mut actions: Vec<Action> = vec![Action::Wait; games];
    let mut ended: Vec<bool> = vec![false; games];
    let mut progress: f32 = 0.0;
    batch.observe(&mut observations)?;
    for _ in 0..TIME_LIMIT {
        for (game, seen) in observations.iter().enumerate() {
            actions[game] = match (seen[IS_DOWN] > 0.0, seen[IS_READY] > 0.0) {
                (true, _) => Action::GiveUp,
                (_, true) if !ended[game] && dashes(seen) => Action::Dash,
                _ => Action::Wait,
            };
        }
        batch.step(&actions, &mut observations, &mut steps)?;
        for (step, ended) in steps.iter().zip(&mut ended).filter(|(_, ended)| !**ended) {
            // A reward is the progress made, and ±1 at the end. Only the progress is wanted here.
            progress += match step.outcome {
                Some(Outcome::Won) => step.reward - 1.0,
                Some(Outcome::Lost) => step.reward + 1.0,
                None => step.reward,
            };
            *ended = step.outcome.is_some();
        }
        if !ended.contains(&false) {
            break;
        }
    }
    Ok(progress * f32::from(LAST_LOCATION) / games as f32)
}

fn follow(policy: &Policy) -> impl Fn(&Observation) -> bool {
    move |seen| policy[INPUTS] + seen.iter().zip(policy).map(|(x, w)| x * w).sum::<f32>() > 0.0
}

fn main() -> Result<(), WrongLength> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut random: f32 = 0.0;
    for chance in [0.02, 0.05, 0.1, 0.2, 0.5, 1.0] {
        random = random.max(play(EXAM_SEED, EXAM_GAMES, |_| dice.random_bool(chance))?);
    }
    println!("random play, at its best rate, reaches location {random:.1}");

    let (mut mean, mut spread): (Policy, Policy) = ([0.0; INPUTS + 1], [1.0; INPUTS + 1]);
    let mut learnt: f32 = 0.0;
    for generation in 1..=GENERATIONS {
        let mut tried: Vec<(f32, Policy)> = Vec::new();
        for _ in 0..POPULATION {
            let policy: Policy =
                array::from_fn(|at| mean[at] + spread[at] * dice.random_range(-1.7..1.7));
            tried.push((play(generation, TRAINING_GAMES, follow(&policy))?, policy));
        }
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        for at in 0..=INPUTS {
            let best = || tried[..KEPT].iter().map(|(_, policy)| policy[at]);
            mean[at] = best().sum::<f32>() / KEPT as f32;
            let variance = best().map(|w| (w - mean[at]).powi(2)).sum::<f32>() / KEPT as f32;
            // Some noise is kept, or the search would settle too early.
            spread[at] = (variance + 0.02).sqrt();
        }
        if generation % 5 == 0 {
            learnt = play(EXAM_SEED, EXAM_GAMES, follow(&mean))?;
            println!("generation {generation:2} reaches location {learnt:.1}");
        }
    }
    assert!(learnt > 1.3 * random, "the learner did not learn");
    Ok(())
}
