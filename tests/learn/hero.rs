//! Island Hero with two actions.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tricade_core::hero::{ARENA, Action, HeroGame, Motion, Options, Status};
use tricade_core::learn::{End, Pace, Restart, Settings, Transition};
use tricade_core::{Game, GameAction, Rules};

use crate::{Stepper, levels};

fn once() -> Settings {
    Settings::default().with_restart(Restart::Never)
}

/// The lanes start all along the solver's runs, so that the steps meet weapons and bosses too.
#[test]
fn a_step_is_its_ticks_applied_one_by_one_with_the_offer_accepted() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut resurrections, mut ends, mut lengths) = (0, HashSet::new(), HashSet::new());
    for (seed, options) in (0..).zip(levels(Rules::V1).chain(levels(Rules::V2))) {
        let mut start = HeroGame::new(options, seed.into());
        let plan: Vec<Action> = start.solve().unwrap();
        let pace = if seed % 3 == 0 {
            Pace::Tick
        } else {
            Pace::Decision
        };
        let mut stepper = Stepper::<HeroGame>::new([options], once().with_pace(pace));
        for stretch in plan.rchunks(190).rev() {
            let mut alone: HeroGame = start.clone();
            stepper.pool.replace(0, start.clone()).unwrap();
            stretch.iter().for_each(|&action| drop(start.apply(action)));
            for _ in 0..40 {
                let action = if dice.random_bool(0.6) {
                    Action::Dash
                } else {
                    Action::Wait
                };
                let step: Transition = stepper.step(&[action.number()])[0];
                alone.apply(action).unwrap();
                (1..step.ticks).for_each(|_| drop(alone.apply(Action::Wait).unwrap()));
                assert_eq!(step.eliminated_by, alone.eliminated_by());
                resurrections += usize::from(alone.apply(Action::Resurrect).is_ok());
                assert_eq!(stepper.game(0), &alone);
                lengths.insert((pace, action, step.ticks));
                if let Some(end) = step.end {
                    ends.insert(end);
                    break;
                }
                assert_eq!(alone.status(), Status::Playing);
                assert!(pace == Pace::Tick || alone.hero().motion == Motion::Ready);
            }
        }
    }
    assert!(resurrections > 50 && ends == HashSet::from([End::Won, End::Lost]));
    assert!(lengths.contains(&(Pace::Decision, Action::Dash, 16)));
    assert!(lengths.contains(&(Pace::Decision, Action::Wait, 4)));
    assert!(
        lengths
            .iter()
            .all(|&(pace, _, ticks)| pace == Pace::Decision || ticks == 1)
    );
}

#[test]
fn a_hero_who_never_presses_stalls_after_thirty_seconds_with_nothing() {
    let mut stepper = Stepper::<HeroGame>::new([Options::default()], once());
    while stepper.step(&[0])[0].end.is_none() {}
    let last: Transition = stepper.transitions[0];
    assert_eq!(
        (last.end, last.episode_return, stepper.game(0).tick()),
        (Some(End::Stalled), 0.0, 1800)
    );
}

#[test]
fn a_win_earns_two_in_all_and_every_boss_pays_long_before_it_is_beaten() {
    for options in levels(Rules::V1).chain(levels(Rules::V2)) {
        let mut stepper = Stepper::<HeroGame>::new([options], once().with_pace(Pace::Tick));
        let mut paid_in_the_arena: usize = 0;
        for action in stepper.game(0).solve().unwrap() {
            let is_fighting: bool = ARENA.contains(&stepper.game(0).location());
            paid_in_the_arena +=
                usize::from(stepper.step(&[action.number()])[0].reward > 0.0 && is_fighting);
        }
        let last: Transition = stepper.transitions[0];
        assert_eq!(last.end, Some(End::Won));
        assert!(
            (last.episode_return - 2.0).abs() < 1e-4 && paid_in_the_arena >= 5,
            "{options:?}"
        );
    }
}

#[test]
fn endless_goes_on_paying_after_the_first_boss() {
    let options = Options::default().with_endless(true);
    let mut stepper = Stepper::<HeroGame>::new([options], once().with_pace(Pace::Tick));
    while stepper.game(0).leg() < 2 {
        for action in stepper.game(0).solve().unwrap() {
            assert_eq!(stepper.step(&[action.number()])[0].end, None);
            if stepper.game(0).leg() == 2 {
                break;
            }
        }
    }
    assert!((stepper.transitions[0].episode_return - 2.0).abs() < 1e-4);
}
