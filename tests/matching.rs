//! Matching Code's rules, against a model that keeps its balls in a plain list.

#[path = "matching/reader.rs"]
mod reader;
#[path = "matching/riddle.rs"]
mod riddle;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::json;
use tricade_core::matching::Ball::{Down, Up};
use tricade_core::matching::{
    self, Action, Ball, Event, MatchingGame, Mode, Options, Pole, Refusal, SecretError,
};
use tricade_core::{Game, GameAction, Outcome, Seed};

fn pole(number: u8) -> Pole {
    Pole::try_from(number).unwrap()
}

fn click(number: u8) -> Action {
    Action::Click(pole(number))
}

fn skill(poles: u8) -> Options {
    Options::default().with_skill(poles).unwrap()
}

fn classic(secret: [Ball; 3]) -> MatchingGame {
    MatchingGame::with_secret(Options::default(), &secret).unwrap()
}

fn every_game(options: Options) -> impl Iterator<Item = MatchingGame> {
    (1..1_u32 << options.poles()).map(move |bits| {
        let ball = |place| if bits >> place & 1 == 1 { Down } else { Up };
        let secret: Vec<Ball> = (0..options.poles()).map(ball).collect();
        MatchingGame::with_secret(options, &secret).unwrap()
    })
}

/// Plays until the actions or the game run out.
fn after(mut game: MatchingGame, actions: impl IntoIterator<Item = Action>) -> MatchingGame {
    for action in actions {
        if game.outcome().is_none() {
            game.apply(action).unwrap();
        }
    }
    game
}

fn peek(game: &MatchingGame) -> Vec<Ball> {
    let revealed = after(game.clone(), [Action::Reveal]);
    revealed.secret().unwrap().iter().collect()
}

fn observation(game: &MatchingGame) -> [f32; 13] {
    let mut numbers = [f32::NAN; 13];
    game.observe(&mut numbers);
    numbers
}

fn runner() -> TestRunner {
    let config = Config {
        cases: 2000,
        failure_persistence: None,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// A new game, Classic half of the time, and clicks on its poles.
fn games_and_clicks() -> impl Strategy<Value = (MatchingGame, Vec<u8>)> {
    let options = prop_oneof![Just(Options::default()), (3..=8_u8).prop_map(skill)];
    (options, any::<u64>()).prop_flat_map(|(options, seed)| {
        let clicks = prop::collection::vec(1..=options.poles(), 0..40);
        (Just(MatchingGame::new(options, seed.into())), clicks)
    })
}

#[test]
fn the_secret_is_never_all_up_and_starts_hidden() {
    let property = |(game, _): (MatchingGame, _)| {
        prop_assert!(peek(&game).contains(&Down));
        prop_assert!(game.balls().iter().all(|ball| ball == Up));
        prop_assert_eq!((game.secret(), game.outcome()), (None, None));
        Ok(())
    };
    runner().run(&games_and_clicks(), property).unwrap();
}

#[test]
fn every_secret_is_equally_likely() {
    // Chi-squared limits that a fair draw exceeds one time in a thousand.
    for (options, secrets, limit) in [(Options::default(), 7, 22.5), (skill(8), 255, 329.4)] {
        let mut counts: HashMap<Vec<Ball>, f64> = HashMap::new();
        for seed in 0..200 * secrets as u64 {
            let game = MatchingGame::new(options, Seed::from(seed));
            *counts.entry(peek(&game)).or_default() += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|n| (n - 200.0).powi(2) / 200.0).sum();
        assert_eq!(counts.len(), secrets);
        assert!(chi_squared < limit, "{chi_squared}");
    }
}

#[test]
fn the_game_ends_exactly_at_a_match_and_is_won_exactly_within_budget() {
    let endings = RefCell::new(HashSet::new());
    let property = |(mut game, clicks): (MatchingGame, Vec<u8>)| {
        let (mode, secret) = (game.options().mode(), peek(&game));
        let mut balls = vec![Up; secret.len()];
        let losing_count = if mode == Mode::Skill {
            2 * balls.len()
        } else {
            5
        };
        for (count, number) in (1..).zip(clicks) {
            game.apply(click(number)).unwrap();
            let ball = &mut balls[usize::from(number) - 1];
            *ball = if *ball == Up { Down } else { Up };

            let right = balls.iter().zip(&secret).filter(|(a, b)| a == b).count();
            let verdict = if count < losing_count {
                Outcome::Won
            } else {
                Outcome::Lost
            };
            prop_assert!(game.balls().iter().eq(balls.iter().copied()));
            prop_assert_eq!(game.clicks() as usize, count);
            prop_assert_eq!(
                game.balls_right(),
                (mode == Mode::Skill).then_some(right as u8)
            );
            prop_assert_eq!(game.outcome(), (balls == secret).then_some(verdict));
            prop_assert_eq!(game.secret().is_some(), balls == secret);
            if balls == secret {
                let margin = count as i32 - losing_count as i32;
                endings.borrow_mut().insert((mode, margin));
                break;
            }
        }
        Ok(())
    };
    runner().run(&games_and_clicks(), property).unwrap();
    for mode in [Mode::Classic, Mode::Skill] {
        // The last count that wins, the first that loses, and a game that went on beyond it.
        for margin in [-1, 0, 3] {
            assert!(
                endings.borrow().contains(&(mode, margin)),
                "{mode} {margin}"
            );
        }
    }
}

#[test]
fn a_reveal_lasts_240_ticks_and_changes_nothing_else() {
    let reveals = RefCell::new(0);
    let property = |(start, clicks): (MatchingGame, Vec<u8>)| {
        let before = after(start, clicks.into_iter().map(click));
        let mut game = before.clone();
        if game.apply(Action::Reveal).is_err() {
            return Ok(());
        }
        for tick in 1..=240 {
            prop_assert!(game.secret().is_some());
            prop_assert_eq!(
                (game.balls(), game.clicks()),
                (before.balls(), before.clicks())
            );
            let events = game.apply(Action::Wait).unwrap();
            prop_assert_eq!(events == [Event::RevealEnded], tick == 240);
        }
        prop_assert_eq!(game.secret(), None);
        prop_assert_eq!(game, before);
        *reveals.borrow_mut() += 1;
        Ok(())
    };
    runner().run(&games_and_clicks(), property).unwrap();
    assert!(*reveals.borrow() > 500);
}

#[test]
fn reveals_between_clicks_do_not_change_who_wins() {
    let outcomes = RefCell::new(HashSet::new());
    let property = |(start, clicks): (MatchingGame, Vec<u8>)| {
        let peeking = |&number: &u8| [Action::Reveal, Action::Wait, click(number)];
        let assisted = after(start.clone(), clicks.iter().flat_map(peeking));
        let plain = after(start, clicks.into_iter().map(click));
        prop_assert_eq!(assisted.outcome(), plain.outcome());
        prop_assert_eq!(assisted.clicks(), plain.clicks());
        outcomes.borrow_mut().insert(plain.outcome());
        Ok(())
    };
    runner().run(&games_and_clicks(), property).unwrap();
    assert_eq!(outcomes.borrow().len(), 3);
}

#[test]
fn a_second_reveal_starts_the_four_seconds_again() {
    let actions = [Action::Reveal, Action::Wait, Action::Reveal];
    assert_eq!(after(classic([Down; 3]), actions).reveal_ticks_left(), 240);
}

/// Classic tells nothing before the end, so a strategy is only a list of four clicks.
#[test]
fn the_best_play_wins_four_of_the_seven_secrets() {
    let wins = |plan: &dyn Fn(&MatchingGame) -> Vec<Action>| {
        every_game(Options::default())
            .filter(|game| after(game.clone(), plan(game)).outcome() == Some(Outcome::Won))
            .count()
    };
    let strategy = |code: u8| {
        [1, 3, 9, 27]
            .map(|place| click(1 + code / place % 3))
            .to_vec()
    };
    assert_eq!((0..81).map(|code| wins(&|_| strategy(code))).max(), Some(4));
    assert_eq!(wins(&matching::solve), 4);
}

#[test]
fn skill_can_always_be_won_in_budget() {
    for poles in Options::SKILL_POLES {
        let mut longest = 0;
        for game in every_game(skill(poles)) {
            let end = after(game.clone(), matching::solve(&game));
            assert_eq!(end.outcome(), Some(Outcome::Won), "{end:?}");
            longest = longest.max(end.clicks());
        }
        assert_eq!(longest, 2 * u32::from(poles) - 1);
    }
}

#[test]
fn the_solver_finishes_from_any_state() {
    let property = |(start, clicks): (MatchingGame, Vec<u8>)| {
        let mut game = after(start, clicks.into_iter().map(click));
        for action in matching::solve(&game) {
            prop_assert!(game.apply(action).is_ok());
        }
        prop_assert!(game.outcome().is_some());
        Ok(())
    };
    runner().run(&games_and_clicks(), property).unwrap();
}

#[test]
fn the_solver_reads_a_reveal_that_is_showing() {
    let game = after(classic([Down, Up, Down]), [Action::Reveal]);
    assert_eq!(matching::solve(&game), [click(1), click(3)]);
}

#[test]
fn the_solver_plays_alike_until_the_games_look_different() {
    for options in [Options::default(), skill(5)] {
        let mut choices = HashMap::new();
        for mut game in every_game(options) {
            let mut seen = Vec::new();
            for action in matching::solve(&game) {
                seen.push((game.balls(), game.balls_right()));
                assert_eq!(*choices.entry(seen.clone()).or_insert(action), action);
                game.apply(action).unwrap();
            }
        }
    }
}

#[test]
fn nothing_that_can_be_read_depends_on_a_hidden_secret() {
    let read = |secret| {
        let mut game = classic(secret);
        let events = game.apply(click(1)).unwrap();
        let (text, progress) = (format!("{game:?} {events:?}"), game.progress());
        (text, progress, observation(&after(game, [Action::Reveal])))
    };
    assert_eq!(read([Up, Down, Down]), read([Down, Down, Up]));
}

#[test]
fn the_observation_has_the_documented_layout() {
    let game = MatchingGame::with_secret(skill(4), &[Up, Down, Down, Up]).unwrap();
    let game = after(game, [click(2), Action::Reveal]);
    let game = after(game, [Action::Wait; 60]);
    let numbers = observation(&game);
    assert_eq!(numbers[..8], [1.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(numbers[8..], [1.0, 0.75, 6.0 / 7.0, 0.0, 0.75]);
    assert_eq!(observation(&after(game, [click(1); 7]))[10..12], [0.0, 1.0]);
}

#[test]
fn clicks_on_poles_2_1_2_match_down_up_up_in_three() {
    let mut game = after(classic([Down, Up, Up]), [click(2), click(1)]);
    let events = game.apply(click(2)).unwrap();
    assert_eq!(
        json!(*events),
        json!([
            {"type": "clicked", "pole": 2, "ball": "up", "clicks": 3, "right": null},
            {"type": "matched", "outcome": "won", "clicks": 3},
        ])
    );
    assert_eq!(json!(game.secret()), json!(["down", "up", "up"]));
    assert!(Action::all().all(|action| game.apply(action) == Err(Refusal::GameOver)));
}

#[test]
fn the_fourth_miss_spends_the_budget_and_the_fifth_does_not_end_the_game() {
    let mut game = classic([Down; 3]);
    let mut spends = || game.apply(click(1)).unwrap().contains(&Event::BudgetSpent);
    assert_eq!(
        [(); 6].map(|()| spends()),
        [false, false, false, true, false, false]
    );
    assert_eq!(game.outcome(), None);
}

#[test]
fn actions_keep_their_numbers() {
    let clicks = (1..=8).map(click);
    let expected = [Action::Wait]
        .into_iter()
        .chain(clicks)
        .chain([Action::Reveal]);
    assert!(Action::all().take(10).eq(expected));
    assert!(Action::all().map(Action::number).eq(0..35));
    assert!(
        classic([Down; 3])
            .legal_actions()
            .map(Action::number)
            .eq([0, 1, 2, 3, 9])
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let refusal = classic([Down; 3]).apply(click(4)).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "there is no wand 4; choose one from 1 to 3"
    );
    let with_secret = |secret| MatchingGame::with_secret(Options::default(), secret);
    assert_eq!(with_secret(&[Up; 3]), Err(SecretError::AllUp));
    assert_eq!(
        with_secret(&[Down; 9]),
        Err(SecretError::WrongLength { balls: 9, poles: 3 })
    );
    assert!(
        [0, 2, 9]
            .iter()
            .all(|&poles| Options::default().with_skill(poles).is_err())
    );
    assert!(serde_json::from_value::<Action>(json!({"click": 0})).is_err());
}

fn edited(changes: serde_json::Value) -> Result<MatchingGame, serde_json::Error> {
    let mut stored = json!(classic([Down, Up, Up]));
    for (field, value) in changes.as_object().unwrap() {
        stored["V1"][field] = value.clone();
    }
    serde_json::from_value(stored)
}

#[test]
fn an_impossible_stored_game_is_refused() {
    for (changes, cause) in [
        (json!({"rules": 3}), "rules version 3"),
        (json!({"mode": 2}), "no Matching Code mode"),
        (json!({"poles": 4}), "no Matching Code mode"),
        (json!({"mode": 1, "poles": 200}), "no Matching Code mode"),
        (json!({"secret": 0}), "all up"),
        (json!({"secret": 8}), "does not have"),
        (json!({"balls": 8, "clicks": 1}), "does not have"),
        (json!({"balls": 6}), "0 clicks cannot leave 2"),
        (json!({"clicks": 1}), "1 clicks cannot leave 0"),
        (json!({"reveal_ticks_left": 241}), "reveal"),
        (
            json!({"balls": 1, "clicks": 1, "reveal_ticks_left": 1}),
            "reveal",
        ),
    ] {
        let error = edited(changes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_full_counter_neither_overflows_nor_spoils_the_save() {
    let game = edited(json!({"balls": 2, "clicks": u32::MAX})).unwrap();
    let game = after(game, [click(1), click(2)]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(
        serde_json::from_value::<MatchingGame>(json!(game)).unwrap(),
        game
    );
}
