//! Episodes, restarts, seeds and checkpoints, on all three games.

use std::collections::HashSet;
use std::num::NonZero;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::{self, HeroGame, World};
use tricade_core::learn::{End, Layout, Pool, Restart, Settings, Transition};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, GameAction, Outcome, Rules, Seed};

use crate::{Stepper, escape_modes, levels, matching_modes};

fn dice() -> impl FnMut(usize) -> usize {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    move |_| dice.random_range(0..1 << 16)
}

/// Checks every step against an account kept here, and returns the ends that it saw.
fn keeps_the_account<G: Game>(options: &[G::Options], restart: Restart, most: u32) -> HashSet<End> {
    let most = NonZero::new(most).unwrap();
    let settings = Settings::default()
        .with_restart(restart)
        .with_max_steps(most);
    let mut stepper = Stepper::<G>::new(options.to_vec(), settings);
    let mut accounts = vec![(0.0, 0); options.len()];
    let mut seeds = Vec::from_iter(0..options.len() as u64);
    let (mut ends, mut dice) = (HashSet::new(), dice());
    for _ in 0..400 {
        let before: Vec<Transition> = stepper.transitions.clone();
        stepper.step(&stepper.allowed(&mut dice));
        let seen = stepper.observations.chunks(stepper.pool.observation_len());
        for (lane, (&step, seen)) in stepper.transitions.iter().zip(seen).enumerate() {
            let game: &G = stepper.game(lane);
            assert_eq!(seen, Layout::V2.observe(game));
            assert!(step.reward >= 0.0 && !step.refused);
            let (earned, length) = &mut accounts[lane];
            let only_restarts = restart == Restart::NextStep && before[lane].end.is_some();
            if only_restarts {
                assert_eq!(step, Transition::default());
            } else {
                (*earned, *length) = (*earned + step.reward, *length + 1);
                assert_eq!(
                    (step.episode_return, step.episode_length),
                    (*earned, *length)
                );
            }
            if let Some(end) = step.end {
                let last: &G = stepper.pool.final_game(lane).unwrap();
                assert_eq!(last.seed(), seeds[lane].into());
                assert_eq!(last.outcome().is_none(), end.is_truncation());
                assert_eq!(last.outcome() == Some(Outcome::Won), end == End::Won);
                assert!(end != End::OutOfSteps || *length == most.get());
                assert!(end != End::Won || step.reward >= 1.0);
                ends.insert(end);
                accounts[lane] = (0.0, 0);
            }
            if only_restarts || restart == Restart::SameStep && step.end.is_some() {
                assert_ne!(game.seed(), seeds[lane].into());
                seeds[lane] = game.seed().into();
                assert_eq!(game, &G::new(options[lane], seeds[lane].into()));
            }
            assert_eq!(game.seed(), seeds[lane].into());
        }
    }
    ends
}

#[test]
fn returns_lengths_ends_and_seeds_follow_the_games() {
    for restart in [Restart::NextStep, Restart::SameStep] {
        let levels = Vec::from_iter(levels(Rules::V2));
        let cut_or_lost = HashSet::from([End::Lost, End::OutOfSteps]);
        assert_eq!(
            keeps_the_account::<HeroGame>(&levels, restart, 40),
            cut_or_lost
        );
        assert_eq!(
            keeps_the_account::<MatchingGame>(&matching_modes(), restart, 40).len(),
            3
        );
        assert_eq!(
            keeps_the_account::<EscapeGame>(&escape_modes(), restart, 60).len(),
            3
        );
    }
}

fn splits_and_checkpoints_change_nothing<G: Game>(options: Vec<G::Options>) {
    let mut whole = Stepper::<G>::new(options, Settings::default());
    let mut dice = dice();
    let mut parts = Vec::from_iter(whole.pool.clone().split(3).into_iter().map(Stepper::of));
    let mut episodes: usize = 0;
    for time in 0..150 {
        let actions: Vec<u8> = whole.allowed(&mut dice);
        episodes += whole
            .step(&actions)
            .iter()
            .filter(|it| it.end.is_some())
            .count();
        for (part, actions) in parts.iter_mut().zip(actions.chunks(3)) {
            if time % 25 == 0 {
                part.pool =
                    serde_json::from_str(&serde_json::to_string(&part.pool).unwrap()).unwrap();
            }
            part.step(actions);
        }
        assert!(
            parts
                .iter()
                .flat_map(|it| &it.transitions)
                .eq(&whole.transitions)
        );
        assert!(
            parts
                .iter()
                .flat_map(|it| &it.observations)
                .eq(&whole.observations)
        );
    }
    assert!(episodes >= whole.pool.len());
}

#[test]
fn a_pool_goes_on_the_same_after_a_split_or_a_checkpoint() {
    splits_and_checkpoints_change_nothing::<HeroGame>(levels(Rules::V2).take(7).collect());
    splits_and_checkpoints_change_nothing::<MatchingGame>(matching_modes());
    splits_and_checkpoints_change_nothing::<EscapeGame>(escape_modes());
}

fn masks_tell_what_is_refused<G: Game>(options: Vec<G::Options>, assists: &[&str]) {
    let mut stepper =
        Stepper::<G>::new(options, Settings::default().with_restart(Restart::SameStep));
    let (mut dice, mut refusals) = (dice(), 0);
    for _ in 0..300 {
        let before = Vec::from_iter(stepper.pool.games().cloned());
        let mut masks = vec![false; before.len() * usize::from(Pool::<G>::ACTIONS)];
        stepper.pool.masks(&mut masks).unwrap();
        let any = Vec::from_iter((0..before.len()).map(|_| dice(0) as u8 % Pool::<G>::ACTIONS));
        stepper.step(&any);
        for (lane, mask) in masks.chunks(Pool::<G>::ACTIONS.into()).enumerate() {
            let action = G::Action::from_number(any[lane]).unwrap();
            let is_assist: bool = assists.contains(&action.to_string().as_str());
            let mut game: G = before[lane].clone();
            let is_allowed: bool = !is_assist && game.apply(action).is_ok();
            let step: Transition = stepper.transitions[lane];
            assert_eq!(
                (mask[usize::from(any[lane])], !step.refused),
                (is_allowed, is_allowed)
            );
            assert!(step.end.is_some() || stepper.game(lane) == &game);
            refusals += usize::from(step.refused);
        }
    }
    assert!((100..1100).contains(&refusals), "{refusals}");
}

#[test]
fn a_puzzle_refuses_what_its_mask_leaves_out_and_plays_the_rest() {
    masks_tell_what_is_refused::<MatchingGame>(matching_modes(), &["wait"]);
    masks_tell_what_is_refused::<EscapeGame>(escape_modes(), &["hint"]);
}

#[test]
fn clicking_to_and_fro_earns_once_and_then_stalls() {
    let skill = matching::Options::default().with_skill(8).unwrap();
    let mut stepper = Stepper::<MatchingGame>::new(
        [skill; 16],
        Settings::default().with_restart(Restart::Never),
    );
    for _ in 0..201 {
        stepper.step(&[1; 16]);
    }
    assert!(
        stepper
            .transitions
            .iter()
            .all(|it| it.end == Some(End::Stalled))
    );
    let returns = HashSet::from_iter(
        stepper
            .transitions
            .iter()
            .map(|it| it.episode_return.to_string()),
    );
    assert_eq!(returns, HashSet::from(["0".to_owned(), "0.125".to_owned()]));
}

#[test]
fn a_lane_that_never_restarts_repeats_its_end_until_it_is_reset() {
    let settings = Settings::default()
        .with_restart(Restart::Never)
        .with_max_steps(NonZero::<u32>::MIN);
    let mut stepper = Stepper::<HeroGame>::new([hero::Options::default(); 2], settings);
    assert_eq!(stepper.pool.final_game(0), None);
    stepper.step(&[1, 1]);
    stepper.pool.reset(1).unwrap();
    let [waiting, reset] = stepper.step(&[1, 1]).try_into().unwrap();
    assert_eq!(
        (waiting.end, waiting.refused, waiting.reward),
        (Some(End::OutOfSteps), true, 0.0)
    );
    assert!(!reset.refused && reset.reward > 0.0);
    assert_eq!(stepper.game(0).tick(), 16);
    assert_ne!(stepper.game(1).seed(), Seed::from(1));
}

#[test]
fn seeds_are_dealt_in_turn_and_stay_in_their_range() {
    let settings = Settings::default().with_seeds(100..105).unwrap();
    let mut pool = Pool::<MatchingGame>::new([Default::default(); 2], settings);
    let mut dealt: Vec<u64> = Vec::new();
    for _ in 0..4 {
        dealt.extend(pool.games().map(|game| u64::from(game.seed())));
        (0..2).for_each(|lane| pool.reset(lane).unwrap());
    }
    dealt[2..5].sort_unstable();
    assert_eq!(dealt[..5], [100, 101, 102, 103, 104]);
    pool.reseed(0, 7).unwrap();
    assert_eq!(pool.games().next().unwrap().seed(), Seed::from(102));
    assert_eq!(Settings::default().with_seeds(5..5), None);
}

#[test]
fn a_replaced_lane_keeps_the_new_options_and_earns_only_from_there() {
    let tropics = hero::Options::default().with_world(World::Tropics);
    let mut game = HeroGame::new(tropics, Seed::from(9));
    for action in game.solve().unwrap().into_iter().take(600) {
        game.apply(action).unwrap();
    }
    let mut stepper = Stepper::<HeroGame>::new([hero::Options::default()], Settings::default());
    stepper.pool.replace(0, game.clone()).unwrap();
    assert_eq!(stepper.game(0), &game);
    assert!(game.location() > 10 && stepper.step(&[0])[0].reward < 0.01);
    stepper.pool.reset(0).unwrap();
    assert_eq!(
        stepper.game(0),
        &HeroGame::new(tropics, stepper.game(0).seed())
    );
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let Stepper {
        mut pool,
        mut observations,
        mut transitions,
    } = Stepper::<HeroGame>::new(
        [hero::Options::default(); 3],
        Settings::default().with_layout(Layout::V1),
    );
    let before: Pool<HeroGame> = pool.clone();
    let errors = [
        pool.step(&[1, 1], &mut observations, &mut transitions),
        pool.step(&[1; 3], &mut observations[1..], &mut transitions),
        pool.step(&[1; 3], &mut observations, &mut []),
        pool.step(&[1, 1, 2], &mut observations, &mut transitions),
        pool.observe(&mut []),
        pool.masks(&mut [false; 3]),
        pool.reset(3),
    ];
    assert_eq!(
        errors.map(|it| it.unwrap_err().to_string()),
        [
            "`actions` has 2 items, but the pool needs 3",
            "`observations` has 137 items, but the pool needs 138",
            "`transitions` has 0 items, but the pool needs 3",
            "lane 2 was given action 2, but the actions are 0 to 1",
            "`observations` has 0 items, but the pool needs 138",
            "`masks` has 3 items, but the pool needs 6",
            "there is no lane 3; the pool has 3, numbered from 0",
        ]
    );
    assert_eq!(pool, before);
}

#[test]
fn debug_output_does_not_tell_two_pools_of_hidden_secrets_apart() {
    let shown = |seeds| {
        let settings = Settings::default().with_seeds(seeds).unwrap();
        format!(
            "{:?}",
            Pool::<MatchingGame>::new([Default::default(); 4], settings)
        )
    };
    assert_eq!(shown(0..9), shown(50..60));
}
