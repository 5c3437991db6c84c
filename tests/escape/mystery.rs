//! Mystery's flow: the lock, the reports and facts, the hints, the stars and the stored form.
//! The sweep checks the puzzles themselves, by brute force.

use std::collections::HashSet;

use serde_json::json;
use tricade_core::escape::mystery::{self, Dial, Digit, Mystery};
use tricade_core::escape::{
    self, Action, Difficulty, Door, EscapeGame, Event, Hint, MasterError, Options, Refusal, Theme,
};
use tricade_core::{Game, GameAction, Grade, Outcome, Rules};

fn new(grade: Grade, seed: u64) -> EscapeGame {
    EscapeGame::new(Options::default().with_mystery(grade), seed.into())
}

fn games(seeds: u64) -> impl Iterator<Item = EscapeGame> {
    Grade::ALL
        .iter()
        .flat_map(move |&grade| (0..seeds).map(move |seed| new(grade, seed)))
}

fn view(game: &EscapeGame) -> &Mystery {
    game.mystery().unwrap()
}

fn search_all(game: &mut EscapeGame) {
    for object in view(game).theme().into_iter().flat_map(Theme::objects) {
        game.apply(Action::Search(object)).unwrap();
    }
}

/// The events of the last action, which is the try.
fn enter(game: &mut EscapeGame, code: &str) -> Vec<Event> {
    let actions = view(game).actions_for_code(code).unwrap();
    let events = actions
        .into_iter()
        .map(|action| game.apply(action).unwrap().to_vec());
    events.reduce(|_, later| later).unwrap()
}

fn answer(game: &EscapeGame) -> String {
    mystery::work_out(view(game)).unwrap().code.to_string()
}

/// A code whose first digit is `by` away from the right one's.
fn miss(game: &EscapeGame, by: u8) -> String {
    let right = answer(game);
    format!("{}{}", (right.as_bytes()[0] - b'0' + by) % 10, &right[1..])
}

fn pass_room(game: &mut EscapeGame) -> Vec<Event> {
    search_all(game);
    let events = enter(game, &answer(game));
    game.apply(Action::Go(game.door().unwrap())).unwrap();
    events
}

fn at_exit(mut game: EscapeGame) -> EscapeGame {
    while view(&game).theme().is_some() {
        pass_room(&mut game);
    }
    game
}

fn hint(game: &mut EscapeGame) -> Hint {
    match &game.apply(Action::Hint).unwrap()[..] {
        [Event::Hinted { hint }] => hint.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_room_gives_its_report_a_fact_and_the_next_clue_and_none_lets_the_team_out() {
    let (mut kinds, mut doors) = (HashSet::new(), HashSet::new());
    for mut game in games(20) {
        let mut themes = Vec::new();
        while let Some(theme) = view(&game).theme() {
            assert!(!themes.contains(&theme), "{theme} repeats");
            themes.push(theme);
            kinds.insert((view(&game).grade(), theme));
            let events = pass_room(&mut game);
            let [
                Event::Decoded { report },
                Event::Learned { fact },
                Event::DoorOpened { door },
            ] = &events[..]
            else {
                panic!("{events:?}");
            };
            assert!(!report.can_exit());
            assert_eq!(*door == Door::Right, report.comparison() > 0);
            assert_eq!(
                report.code().clue().as_str(),
                view(&game).theme().map_or("EXIT", Theme::name)
            );
            assert_eq!(view(&game).facts().last(), Some(fact));
            assert_eq!(view(&game).facts().len(), themes.len());
            doors.insert(*door);
        }
        assert_eq!(
            themes.len(),
            if view(&game).grade() == Grade::Hard {
                5
            } else {
                4
            }
        );
        let (code, reports) = (answer(&game), Vec::from_iter(view(&game).reports()));
        assert_eq!(game.master(), None);
        enter(&mut game, &code);
        assert_eq!(
            (game.outcome(), view(&game).stars(), game.progress()),
            (Some(Outcome::Won), 3, 1.0)
        );
        let master = game.master().unwrap();
        assert_eq!(master.to_string(), code);
        assert!(
            reports
                .iter()
                .all(|report| master.decode(report.code()) == *report)
        );
    }
    assert_eq!((kinds.len(), doors.len()), (3 * 8, 2));
}

#[test]
fn only_searched_objects_that_fit_the_clue_show_evidence() {
    let mut game = new(Grade::Medium, 1);
    let mut found = 0;
    for object in game.objects() {
        assert_eq!(mystery::work_out(view(&game)).is_some(), found == 3);
        let fits = object.theme() == game.clue();
        assert_eq!(
            game.apply(Action::Search(object)).unwrap(),
            [Event::Examined { object, fits }]
        );
        found += u8::from(fits);
        assert_eq!(
            (view(&game).evidence().count() as u8, game.searches_left()),
            (found, 3 - found)
        );
    }
    assert_eq!((found, view(&game).stars()), (3, 3));
}

#[test]
fn a_wrong_entry_tells_nothing_is_counted_once_and_the_last_one_loses() {
    for (&grade, entries) in Grade::ALL.iter().zip([5, 4, 3]) {
        let mut game = new(grade, 2);
        search_all(&mut game);
        for left in (1..entries).rev() {
            let wrong = miss(&game, left);
            assert_eq!(
                enter(&mut game, &wrong),
                [Event::Jammed { entries_left: left }]
            );
            assert_eq!(game.check(Action::Try), Err(Refusal::TriedAlready));
            assert_eq!(
                view(&game).actions_for_code(&wrong),
                Err(Refusal::TriedAlready)
            );
            assert_eq!((game.report(), game.notebook().locks_left()), (None, 900));
        }
        let wrong = miss(&game, 9);
        assert!(matches!(
            enter(&mut game, &wrong)[..],
            [Event::Jammed { entries_left: 0 }, Event::Lost { .. }]
        ));
        assert_eq!(game.legal_actions().count(), 0);
    }
}

#[test]
fn the_exit_needs_both_the_lock_and_the_word() {
    let mut game = at_exit(new(Grade::Easy, 3));
    let right = answer(&game);
    let notebook = game.notebook();
    let others = view(&game)
        .words()
        .iter()
        .filter(|word| !right.ends_with(word.as_str()));
    let (struck, open): (Vec<_>, Vec<_>) = others
        .copied()
        .partition(|word| notebook.is_ruled_out(word.as_str()));
    for (code, cause) in [
        (format!("{}-{}", &right[..3], struck[0]), "have ruled out"),
        (format!("999{}", &right[3..]), "from 159 to 377"),
    ] {
        let refusal = view(&game).actions_for_code(&code).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    for half_right in [
        format!("{}{}", notebook.low(), &right[3..]),
        format!("{}-{}", &right[..3], open[0]),
    ] {
        assert!(matches!(
            enter(&mut game, &half_right)[..],
            [Event::Jammed { .. }]
        ));
    }
    enter(
        &mut game,
        &format!(" {} ", right.to_lowercase().replace('-', "–")),
    );
    assert_eq!(
        (game.outcome(), view(&game).stars()),
        (Some(Outcome::Won), 2)
    );
}

#[test]
fn hints_go_from_where_to_look_through_deductions_to_the_answer() {
    for mut game in games(8) {
        while game.outcome().is_none() {
            if let Some(theme) = view(&game).theme() {
                assert_eq!(hint(&mut game), Hint::Search(theme.objects()));
            }
            search_all(&mut game);
            assert!(matches!(hint(&mut game), Hint::Look(_)));
            assert!(matches!(hint(&mut game), Hint::Deduction(_)));
            let last = (0..20).map(|_| hint(&mut game)).last().unwrap();
            let code = answer(&game);
            assert_eq!(last, Hint::Answer(format!("The code is {code}.")));
            let given = view(&game).hints();
            assert_eq!(given.iter().collect::<HashSet<_>>().len(), given.len());
            assert_eq!(EscapeGame::from_bytes(&game.to_bytes()).as_ref(), Ok(&game));
            enter(&mut game, &code);
            if let Some(door) = game.door() {
                game.apply(Action::Go(door)).unwrap();
            }
        }
        assert_eq!((game.hinted(), view(&game).stars()), (true, 1));
    }
}

#[test]
fn stars_fall_with_wrong_entries_and_hints_alike() {
    let mut game = new(Grade::Easy, 4);
    hint(&mut game);
    hint(&mut game);
    assert_eq!((view(&game).slips(), view(&game).stars()), (1, 2));
    search_all(&mut game);
    let wrong = miss(&game, 1);
    enter(&mut game, &wrong);
    assert_eq!((view(&game).slips(), view(&game).stars()), (2, 2));
    hint(&mut game);
    assert_eq!((view(&game).slips(), view(&game).stars()), (3, 1));
}

#[test]
fn refusals_name_their_cause() {
    let (mut room, exit) = (new(Grade::Easy, 5), at_exit(new(Grade::Easy, 5)));
    room.apply(Action::Turn(Dial::First, Digit::new(4).unwrap()))
        .unwrap();
    let object = room.objects()[0];
    assert_eq!(
        room.check(Action::Try),
        Err(Refusal::DialUnset(Dial::Middle))
    );
    assert_eq!(room.check(Action::Go(Door::Left)), Err(Refusal::Locked));
    assert_eq!(
        room.check(Action::Enter(object)),
        Err(Refusal::NoCodesHidden)
    );
    assert_eq!(
        room.check(Action::Choose(view(&room).words()[0])),
        Err(Refusal::NoWordHere)
    );
    assert_eq!(exit.check(Action::Search(object)), Err(Refusal::AtExit));
    for (game, typed, cause) in [
        (&room, "41", "three"),
        (&room, "415-CLOCK", "no word"),
        (&exit, "415", "needs a word"),
        (&exit, "CLOCK-415", "such as 415-CLOCK"),
        (&exit, "415-SESAME", "SESAME is not one of"),
    ] {
        let refusal = view(game).actions_for_code(typed).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
    let maze = EscapeGame::new(Options::default(), 5.into());
    assert_eq!(
        (maze.mystery(), maze.check(Action::Try)),
        (None, Err(Refusal::NoDials))
    );
    let given = EscapeGame::with_master(room.options(), 5.into(), "415-CLOCK".parse().unwrap());
    assert_eq!(given, Err(MasterError::Mystery));
}

#[test]
fn options_name_one_mode_and_a_mystery_implies_its_rules() {
    let mystery = Options::default()
        .with_difficulty(Difficulty::Easy)
        .with_mystery(Grade::Hard);
    assert_eq!(
        mystery,
        Options::default()
            .with_mystery(Grade::Hard)
            .with_rules(Rules::V1)
    );
    assert_eq!(mystery.rules(), Rules::V2);
    assert_eq!(mystery.with_difficulty(Difficulty::Easy).mystery(), None);
}

#[test]
fn action_numbers_are_as_documented() {
    let named = [51, 52, 66, 81, 82, 105].map(|number| json!(Action::from_number(number).unwrap()));
    let expected = json!(["try", {"turn": ["first", 0]}, {"turn": ["middle", 4]}, {"turn": ["last", 9]}, {"choose": "AMBER"}, {"choose": "ZEBRA"}]);
    assert_eq!(json!(named), expected);
    for impossible in [json!({"turn": ["first", 10]}), json!({"choose": "SESAME"})] {
        assert!(serde_json::from_value::<Action>(impossible).is_err());
    }
}

#[test]
fn debug_and_events_keep_the_master_secret_and_events_read_back() {
    for mut game in games(5) {
        let plan = escape::solve(&game).unwrap();
        let master = answer(&at_exit(game.clone()));
        for action in plan {
            assert!(!format!("{game:?}").contains(&master));
            for event in game.apply(action).unwrap() {
                let text = serde_json::to_string(&event).unwrap();
                assert!(game.outcome().is_some() || !text.contains(&master));
                assert_eq!(serde_json::from_str::<Event>(&text).unwrap(), event);
            }
        }
    }
}

#[test]
fn an_impossible_stored_mystery_is_refused() {
    let mut game = new(Grade::Easy, 6);
    let right = {
        let mut scout = game.clone();
        search_all(&mut scout);
        answer(&scout).parse::<u16>().unwrap()
    };
    game.apply(Action::Search(game.objects()[0])).unwrap();
    let visit = json!({"pointed": false, "searched": [], "hints": 0, "wrong": []});
    for (pointer, value, cause) in [
        ("grade", json!(3), "grade 3"),
        ("rules", json!(1), "no play leads"),
        ("dials/0", json!(10), "no play leads"),
        ("word", json!(0), "no word"),
        ("here/hints", json!(2), "no play leads"),
        (
            "here/wrong",
            json!([{"lock": right, "word": null}]),
            "no play leads",
        ),
        ("behind", json!(vec![visit; 5]), "no play leads"),
    ] {
        let mut stored = serde_json::to_value(&game).unwrap();
        *stored.pointer_mut(&format!("/Mystery/{pointer}")).unwrap() = value;
        let error = serde_json::from_value::<EscapeGame>(stored)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}
