//! Determinism, clones, legal actions and refusals, on random detours from whole runs.

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use tricade_core::{Game, GameAction, Seed};

use crate::runs::Sampled;

const CASES: u32 = 200;

/// Calls `check` with a state from one of the runs, and random actions to try from there. Most
/// are legal at the time; the rest are any action at all.
fn on_detours<G: Sampled>(check: impl Fn(G, &[G::Action])) {
    let step = (any::<Index>(), prop::bool::weighted(0.8), 1..20_usize);
    let cases = (
        any::<Index>(),
        any::<Index>(),
        prop::collection::vec(step, 1..30),
    );
    let config = Config {
        cases: CASES,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let (ended, refused) = (Cell::new(0), Cell::new(0));
    let result = runner.run(&cases, |(run, point, steps)| {
        let run = run.get(G::runs());
        let start = run.after(point.index(run.actions.len()));
        let (mut scout, mut actions) = (start.clone(), Vec::new());
        for (choice, is_legal, times) in steps {
            let mut choices: Vec<_> = scout.legal_actions().filter(|_| is_legal).collect();
            if choices.is_empty() {
                choices = G::Action::all().collect();
            }
            // Squaring favours the low numbers, so that the hero seldom just gives up.
            let action = choices[choice.index(100).pow(2) * choices.len() / 10_000];
            for _ in 0..times {
                refused.set(refused.get() + u32::from(scout.apply(action).is_err()));
                actions.push(action);
            }
        }
        ended.set(ended.get() + u32::from(scout.outcome().is_some()));
        check(start, &actions);
        Ok(())
    });
    result.unwrap();
    assert!(
        (1..CASES).contains(&ended.get()),
        "{ended:?} detours ended the game"
    );
    assert!(refused.get() > CASES);
}

fn the_same_seed_and_actions_give_the_same_checksums<G: Sampled>() {
    for run in G::runs() {
        let mut first = run.start.clone();
        let mut second = G::new(first.options(), first.seed());
        for stretch in run.actions.chunks(1 + run.actions.len() / 100) {
            for &action in stretch {
                assert_eq!(first.apply(action), second.apply(action));
            }
            assert_eq!(first.checksum(), second.checksum());
        }
        assert_eq!(second, run.end);
    }
}

fn the_checksum_changes_exactly_when_the_state_does<G: Sampled>() {
    let run = &G::runs()[0];
    let mut game = run.start.clone();
    for &action in &run.actions {
        let before = game.clone();
        game.apply(action).unwrap();
        assert_eq!(game.checksum() == before.checksum(), game == before);
    }
    let start = |seed: u64| G::new(G::Options::default(), Seed::from(seed)).checksum();
    assert_eq!((0..100).map(start).collect::<HashSet<_>>().len(), 100);
}

fn a_clone_a_save_and_a_serde_copy_continue_identically<G: Sampled>() {
    on_detours(|mut game: G, actions| {
        let json = serde_json::to_string(&game).unwrap();
        let mut copies = [
            game.clone(),
            G::from_bytes(&game.to_bytes()).unwrap(),
            serde_json::from_str(&json).unwrap(),
        ];
        for &action in actions {
            let result = game.apply(action);
            for copy in &mut copies {
                assert_eq!(copy.apply(action), result);
                assert_eq!(*copy, game);
            }
        }
        assert_eq!(G::from_bytes(&game.to_bytes()), Ok(game));
    });
}

fn legal_actions_agree_with_apply_and_a_refusal_changes_nothing<G: Sampled>() {
    on_detours(|mut game: G, actions| {
        for stretch in actions.chunks(10) {
            let accepted = G::Action::all().filter(|&action| {
                let mut trial = game.clone();
                let result = trial.apply(action).map(drop);
                assert_eq!(result, game.check(action));
                if let Err(refusal) = &result {
                    assert_eq!(trial, game);
                    assert_ne!(refusal.to_string(), "");
                }
                result.is_ok()
            });
            let accepted: Vec<_> = accepted.collect();
            assert_eq!(game.legal_actions().collect::<Vec<_>>(), accepted);
            assert_eq!(accepted.is_empty(), game.outcome().is_some());
            for &action in stretch {
                let _ = game.apply(action);
            }
        }
    });
}

fn an_observation_overwrites_the_whole_buffer_with_finite_numbers<G: Sampled>() {
    on_detours(|mut game: G, actions| {
        for &action in actions {
            let _ = game.apply(action);
            let mut observation = G::BLANK_OBSERVATION;
            observation.as_mut().fill(f32::NAN);
            game.observe(&mut observation);
            assert!(observation.as_ref().iter().all(|value| value.is_finite()));
            assert!((0.0..=1.0).contains(&game.progress()));
        }
    });
}

fn every_action_has_its_own_number<G: Game>() {
    let numbers: Vec<u8> = G::Action::all().map(GameAction::number).collect();
    assert_eq!(numbers, Vec::from_iter(0..G::Action::COUNT));
    assert!((G::Action::COUNT..=u8::MAX).all(|number| G::Action::from_number(number).is_none()));
}

crate::for_every_game!(
    the_same_seed_and_actions_give_the_same_checksums,
    the_checksum_changes_exactly_when_the_state_does,
    a_clone_a_save_and_a_serde_copy_continue_identically,
    legal_actions_agree_with_apply_and_a_refusal_changes_nothing,
    an_observation_overwrites_the_whole_buffer_with_finite_numbers,
    every_action_has_its_own_number,
);
