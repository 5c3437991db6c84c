//! Rooms, doors, the notebook and the end of the game.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use serde_json::json;
use tricade_core::escape::{
    self, Action, Difficulty, Door, EscapeGame, Event, Hint, MasterCode, MasterError, Object,
    Options, Refusal, RoomCode, Theme,
};
use tricade_core::{Game, GameAction, Outcome, Seed};

use crate::seeded;

fn game(seed: u64, master: &str) -> EscapeGame {
    EscapeGame::with_master(
        Options::default(),
        Seed::from(seed),
        master.parse().unwrap(),
    )
    .unwrap()
}

fn search(game: &mut EscapeGame, object: Object) -> RoomCode {
    game.apply(Action::Search(object)).unwrap();
    game.found().last().unwrap().1
}

fn observation(game: &EscapeGame) -> [f32; 134] {
    let mut values = [f32::NAN; 134];
    game.observe(&mut values);
    values
}

/// Checks rules 7 and 8 on a room that nothing has been searched in.
fn check_room(game: &EscapeGame) {
    let notebook = game.notebook();
    let [low, high] = [notebook.low(), notebook.high()].map(|lock| i32::from(lock.number()));
    let count = high - low + 1;
    let cap = (0..10)
        .map(|power| 1 << power)
        .filter(|&size| size <= count)
        .max()
        .unwrap()
        - 1;
    let first = game.room_number() == 1;
    let stale = |code: &RoomCode| notebook.is_ruled_out(code.clearance().as_str());
    let lock = |code: &RoomCode| i32::from(code.lock().number());

    let (mut themed, mut texts) = (Vec::new(), BTreeSet::new());
    for object in game.objects() {
        let code = search(&mut game.clone(), object);
        assert!((low..=high).contains(&lock(&code)));
        assert_ne!(code.clue().as_str(), game.clue().name());
        texts.insert(code.to_string());
        if object.theme() == game.clue() {
            themed.push(code);
        } else {
            assert!((lock(&code) - low).min(high - lock(&code)) * 10 <= count);
            assert!(first || stale(&code));
        }
    }
    assert_eq!(
        (
            themed.len(),
            texts.len(),
            BTreeSet::from(game.objects()).len()
        ),
        (3, 6, 6)
    );
    assert!((0..3).any(|place| {
        let [safe, one, two] = [0, 1, 2].map(|step| &themed[(place + step) % 3]);
        (high - cap..=low + cap).contains(&lock(safe))
            && (first || stale(safe))
            && !stale(one)
            && !stale(two)
            && one.clearance() != two.clearance()
    }));
}

#[test]
fn any_play_agrees_with_a_model_of_the_rules() {
    let reached = RefCell::new(BTreeSet::new());
    let plays = (
        any::<u64>(),
        any::<bool>(),
        prop::collection::vec(any::<Index>(), 150),
    );
    let check = |(seed, easy, choices): (u64, bool, Vec<Index>)| {
        let difficulty = if easy {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        };
        let mut game = EscapeGame::new(Options::default().with_difficulty(difficulty), seed.into());
        let master = MasterCode::from_seed(seed.into());
        let (mut low, mut high, mut entries) = (100, 999, if easy { 12 } else { 10 });
        let (mut struck, mut next_clue) = (BTreeSet::new(), String::new());
        check_room(&game);
        for choice in choices {
            let legal: Vec<_> = game.legal_actions().collect();
            prop_assert_eq!(legal.is_empty(), game.outcome().is_some());
            prop_assert_eq!(game.master(), legal.is_empty().then_some(&master));
            if legal.is_empty() {
                break;
            }
            let action = *choice.get(&legal);
            game.apply(action).unwrap();
            prop_assert!(game.found().len() <= 3);
            match action {
                Action::Enter(object) => {
                    let (_, code) = game.found().find(|(found, _)| *found == object).unwrap();
                    let (lock, secret) = (code.lock().number(), master.lock().number());
                    entries -= 1;
                    let (what, outcome, door) = match () {
                        _ if lock == secret => ("exit by lock", Some(Outcome::Won), None),
                        _ if code.clearance() == master.clearance() => {
                            ("exit by word", Some(Outcome::Won), None)
                        }
                        _ if entries == 0 => ("loss", Some(Outcome::Lost), None),
                        _ if lock > secret => ("right", None, Some(Door::Right)),
                        _ => ("left", None, Some(Door::Left)),
                    };
                    reached.borrow_mut().insert(what);
                    prop_assert_eq!((game.outcome(), game.door()), (outcome, door));
                    prop_assert_eq!(game.report(), Some(master.decode(&code)));
                    if lock >= secret {
                        high = secret.max(lock - 1);
                    }
                    if lock <= secret {
                        low = secret.min(lock + 1);
                    }
                    if code.clearance() != master.clearance() {
                        struck.insert(code.clearance().to_string());
                    }
                    next_clue = code.clue().to_string();
                }
                Action::Go(_) => {
                    prop_assert_eq!(game.clue().name(), &next_clue);
                    check_room(&game);
                }
                _ => {}
            }
            let notebook = game.notebook();
            prop_assert_eq!(
                (notebook.low().number(), notebook.high().number()),
                (low, high)
            );
            prop_assert!(notebook.ruled_out().eq(&struck));
            prop_assert_eq!(game.entries_left(), entries);
            let saved = serde_json::to_string(&game).unwrap();
            prop_assert_eq!(&serde_json::from_str::<EscapeGame>(&saved).unwrap(), &game);
        }
        Ok(())
    };
    TestRunner::new(seeded(500)).run(&plays, check).unwrap();
    assert!(reached.into_inner().into_iter().eq([
        "exit by lock",
        "exit by word",
        "left",
        "loss",
        "right"
    ]));
}

#[test]
fn nothing_seen_depends_on_the_master_code_except_through_reports() {
    let mut deepest = 0;
    for seed in 0..100 {
        let (mut one, mut other) = (game(seed, "415-CLOCK"), game(seed, "417-ZEBRA"));
        for action in escape::solve(&one).unwrap() {
            let events = [&mut one, &mut other].map(|game| game.apply(action).unwrap());
            if one.report() != other.report() {
                break;
            }
            assert_eq!(events[0], events[1]);
            assert_eq!(observation(&one), observation(&other));
            assert_eq!(format!("{one:?}"), format!("{other:?}"));
            assert_eq!(one.progress(), other.progress());
            deepest = deepest.max(one.room_number());
        }
    }
    assert!(deepest >= 8);
}

#[test]
fn mistakes_are_refused_with_their_cause_and_cost_nothing() {
    let mut game = game(1, "415-CLOCK");
    let objects = game.objects();
    let absent = *Object::ALL
        .iter()
        .find(|object| !objects.contains(object))
        .unwrap();
    let refuses = |game: &mut EscapeGame, action, refusal| {
        let before = game.clone();
        assert_eq!(game.apply(action), Err(refusal));
        assert_eq!(*game, before);
    };
    refuses(&mut game, Action::Go(Door::Left), Refusal::NoDoorOpen);
    refuses(&mut game, Action::Search(absent), Refusal::NotHere(absent));
    refuses(
        &mut game,
        Action::Enter(objects[0]),
        Refusal::NotSearched(objects[0]),
    );
    let unfound = search(&mut game.clone(), objects[3]);
    let codes = [0, 1, 2].map(|place| search(&mut game, objects[place]));
    refuses(
        &mut game,
        Action::Search(objects[0]),
        Refusal::AlreadySearched(objects[0]),
    );
    refuses(
        &mut game,
        Action::Search(objects[3]),
        Refusal::NoSearchesLeft,
    );

    assert!(matches!(
        game.action_for_code("TIME-41-CLOCK"),
        Err(Refusal::NotACode(_))
    ));
    assert_eq!(
        game.action_for_code(&unfound.to_string()),
        Err(Refusal::NotFound(unfound))
    );
    let typed = format!(
        " {} ",
        codes[1].to_string().to_lowercase().replace('-', "–")
    );
    assert_eq!(game.action_for_code(&typed), Ok(Action::Enter(objects[1])));

    game.apply(Action::Enter(objects[1])).unwrap();
    let open = game.door().unwrap();
    let shut = if open == Door::Left {
        Door::Right
    } else {
        Door::Left
    };
    refuses(&mut game, Action::Go(shut), Refusal::DoorShut(shut));
    refuses(
        &mut game,
        Action::Enter(objects[0]),
        Refusal::DoorOpen(open),
    );
    assert_eq!(game.action_for_code(&typed), Err(Refusal::DoorOpen(open)));
}

#[test]
fn a_hint_names_the_themed_objects_and_then_the_most_central_code() {
    for seed in 0..50 {
        let mut game = game(seed, "415-CLOCK");
        let themed = game.clue().objects();
        assert!(!game.hinted());
        let mut codes = themed.map(|object| {
            let hint = Hint::Search(themed);
            assert_eq!(game.apply(Action::Hint).unwrap(), [Event::Hinted { hint }]);
            search(&mut game, object)
        });
        codes.sort_by_key(|code| (2 * code.lock().number()).abs_diff(100 + 999));
        let hint = Hint::Enter(codes[0].clone());
        assert_eq!(game.apply(Action::Hint).unwrap(), [Event::Hinted { hint }]);
        assert!(game.hinted());
        assert_eq!(game.entries_left(), 10);
    }
}

#[test]
fn a_master_code_that_the_notebook_cannot_hold_is_refused() {
    let start = |master: &str| {
        EscapeGame::with_master(Options::default(), Seed::default(), master.parse().unwrap())
    };
    assert!(matches!(start("099-CLOCK"), Err(MasterError::Lock(_))));
    assert!(
        start("415-BANANA")
            .unwrap_err()
            .to_string()
            .contains("AMBER, BRAVO, CLOCK")
    );
}

#[test]
fn every_object_fits_exactly_one_of_eight_themes() {
    assert_eq!(Theme::ALL.len(), 8);
    assert!(
        Theme::ALL
            .iter()
            .flat_map(|theme| theme.objects())
            .eq(Object::ALL.iter().copied())
    );
    for &theme in Theme::ALL {
        assert_eq!(theme.objects().map(Object::theme), [theme; 3]);
    }
}

#[test]
fn action_numbers_are_as_documented() {
    let numbered = [0, 1, 2, 3, 4, 5, 50].map(|number| Action::from_number(number).unwrap());
    assert_eq!(
        numbered,
        [
            Action::Go(Door::Left),
            Action::Go(Door::Right),
            Action::Hint,
            Action::Search(Object::Clock),
            Action::Enter(Object::Clock),
            Action::Search(Object::Hourglass),
            Action::Enter(Object::Dumbbell),
        ]
    );
    assert!(
        (0..=u8::MAX)
            .filter_map(Action::from_number)
            .map(Action::number)
            .eq(0..Action::COUNT)
    );
}

#[test]
fn the_observation_is_laid_out_as_documented() {
    let mut game = game(1, "415-CLOCK");
    let object = game.objects()[0];
    let code = search(&mut game, object);
    let mut expected = [0.0; 134];
    expected[..4].copy_from_slice(&[100.0 / 999.0, 1.0, 10.0 / 12.0, 2.0 / 3.0]);
    expected[6 + Theme::ALL
        .iter()
        .position(|&theme| theme == game.clue())
        .unwrap()] = 1.0;
    let start = |object| {
        38 + 4 * Object::ALL
            .iter()
            .position(|&other| other == object)
            .unwrap()
    };
    game.objects()
        .into_iter()
        .for_each(|object| expected[start(object)] = 1.0);
    let lock = f32::from(code.lock().number()) / 999.0;
    expected[start(object)..][..4].copy_from_slice(&[1.0, 1.0, lock, 1.0]);
    assert_eq!(observation(&game), expected);

    game.apply(Action::Enter(object)).unwrap();
    let word = escape::WORDS
        .iter()
        .position(|&word| word == code.clearance().as_str())
        .unwrap();
    let door = if game.door().unwrap() == Door::Left {
        4
    } else {
        5
    };
    assert_eq!(
        [14 + word, door, start(object) + 3].map(|index| observation(&game)[index]),
        [1.0, 1.0, 0.0]
    );
}

#[test]
fn an_impossible_stored_maze_is_refused() {
    let game = game(1, "415-CLOCK");
    let here = game.objects().map(|object| object as u8);
    let absent = (0..24).find(|place| !here.contains(place)).unwrap();
    for (field, value, cause) in [
        ("rules", json!(3), "rules version 3"),
        ("entries", json!(11), "11 entries"),
        ("master_lock", json!(1000), "does not exist"),
        ("master_lock", json!(99), "too low"),
        ("master_word", json!(24), "does not exist"),
        ("path", json!([24]), "object 24"),
        ("path", json!([absent]), "in this room"),
        ("searched", json!(here[..4]), "no searches are left"),
        ("searched", json!([here[0], here[0]]), "searched already"),
        ("entered", json!(here[0]), "not been searched"),
    ] {
        let mut stored = serde_json::to_value(&game).unwrap();
        stored["V1"][field] = value;
        let error = serde_json::from_value::<EscapeGame>(stored)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{field}: {error}");
    }
}

#[test]
fn a_word_is_ruled_out_in_any_letter_case() {
    let mut game = EscapeGame::new(Options::default(), Seed::from(7_u64));
    let object = game.objects()[0];
    game.apply(Action::Search(object)).unwrap();
    let word = game.found().next().unwrap().1.clearance().to_string();
    assert!(!game.notebook().is_ruled_out(&word));
    game.apply(Action::Enter(object)).unwrap();
    assert!(game.notebook().is_ruled_out(&word.to_lowercase()));
}
