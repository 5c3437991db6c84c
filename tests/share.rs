//! Share codes and the day's games, as a leaderboard would use them.

use base64::Engine;
use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, Course, Helmet, HeroGame, Level, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::share::{MAX_ACTIONS, ShareError, SharedGame, wrap};
use tricade_core::{AnyGame, Daily, Game, GameKind, Grade, Outcome, Recorder, Rules, Score};

fn shared<G: Game>(start: G, actions: impl IntoIterator<Item = G::Action>) -> SharedGame {
    let mut recorder = Recorder::new(start);
    for action in actions {
        recorder.apply(action).unwrap();
    }
    SharedGame::new(recorder.replay(), false).unwrap()
}

fn solved(start: AnyGame) -> SharedGame {
    match start {
        AnyGame::Hero(game) => shared(game.clone(), game.solve().unwrap()),
        AnyGame::Matching(game) => shared(game.clone(), matching::solve(&game)),
        AnyGame::Escape(game) => shared(game.clone(), game.solve().unwrap()),
        _ => unreachable!(),
    }
}

fn won(kind: GameKind, seed: u64) -> SharedGame {
    solved(AnyGame::new(kind, seed.into()))
}

fn a_code() -> String {
    won(GameKind::Hero, 7).code().unwrap()
}

#[test]
fn a_code_survives_a_chat() {
    let code = a_code();
    let lines = Vec::from_iter(
        code.as_bytes()
            .chunks(30)
            .map(|part| str::from_utf8(part).unwrap()),
    );
    for text in [
        format!("  \"{code}\"."),
        format!("“{code}” beat that, TC1-fans"),
        format!("`{code}`. Thanks"),
        format!("My TC1-code:\r\n> {}", lines.join(" \r\n> ")),
        lines.join("\u{200b}"),
        format!("<https://example.org/play/#{code}>"),
    ] {
        assert_eq!(SharedGame::read(&text), SharedGame::read(&code), "{text}");
    }
}

#[test]
fn a_damaged_code_is_refused_with_its_cause() {
    let code = a_code();
    for at in 4..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        assert_eq!(SharedGame::read(&changed), Err(ShareError::Damaged), "{at}");
        assert!(
            matches!(SharedGame::read(&code[..at]), Err(ShareError::CutShort(_))),
            "{at}"
        );
    }
    assert_eq!(
        SharedGame::read(&code.replacen("TC1", "TC2", 1)),
        Err(ShareError::Newer)
    );
    assert_eq!(SharedGame::read("hello"), Err(ShareError::NoCode));
    assert_eq!(
        SharedGame::read(&code.repeat(1000)),
        Err(ShareError::TooMuchText)
    );
}

#[test]
fn a_forged_body_is_refused_or_is_a_game_with_a_code_of_its_own() {
    let mut outcomes = std::collections::BTreeSet::new();
    for kind in GameKind::ALL {
        let code = won(*kind, 7).code().unwrap();
        let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD
            .decode(&code[4..])
            .unwrap();
        let body = &bytes[3..bytes.len() - 4];
        for (at, mask) in
            (0..body.len().min(24)).flat_map(|at| [1, 2, 8, 32, 128, 255].map(|mask| (at, mask)))
        {
            let mut forged = body.to_vec();
            forged[at] ^= mask;
            let read = SharedGame::read(&wrap(&forged).unwrap());
            read.iter()
                .for_each(|game| assert_eq!(SharedGame::read(&game.code().unwrap()), read));
            outcomes.insert(format!("{:?}", read.map(drop)));
        }
    }
    // Island Hero's first options and seed, no presses, and then 2^24 ticks of waiting.
    let endless_wait = [0xba, 0x90, 0x20, 0, 0, 0x03, 0xa0, 0, 0, 0x02, 0, 0, 0];
    outcomes.insert(format!(
        "{:?}",
        SharedGame::read(&wrap(&endless_wait).unwrap()).map(drop)
    ));
    assert_eq!(
        Vec::from_iter(outcomes),
        ["Err(Impossible)", "Err(Newer)", "Err(TooLong)", "Ok(())"]
    );
}

#[test]
fn no_new_code_ends_in_a_dash_or_an_underscore() {
    let mut padded = 0;
    for seed in 0..2000 {
        let game = won(GameKind::Matching, seed);
        let code = game.code().unwrap();
        assert!(
            code.ends_with(|it: char| it.is_ascii_alphanumeric()),
            "{code}"
        );
        assert_eq!(SharedGame::read(&code).as_ref(), Ok(&game));
        let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(&code[4..]);
        padded += usize::from(bytes.unwrap().iter().nth_back(4) == Some(&0));
    }
    assert!(padded > 0, "no code needed its padding");
}

#[test]
fn an_old_code_opens_without_its_last_dash_or_with_typeset_dashes() {
    let whole = SharedGame::read("TC1-DgBxkqQIAAKLGFigQIIT_AAAW_L-").unwrap();
    for text in [
        "TC1-DgBxkqQIAAKLGFigQIIT_AAAW_L",
        "TC1-DgBxkqQIAAKLGFigQIIT_AAAW_L beat that",
        "TC1\u{2011}DgBxkqQIAAKLGFigQIIT_AAAW_L\u{2011}",
        "TC1–DgBxkqQIAAKLGFigQIIT_AAAW_L–",
        "TC1—DgBxkqQIAAKLGFigQIIT_AAAW_L",
    ] {
        assert_eq!(SharedGame::read(text).as_ref(), Ok(&whole), "{text}");
    }
    assert!(SharedGame::read("TC1\u{2011}CwA0kqQIAAJxGCjCf4AiwVRE").is_ok());
    let code = a_code();
    assert_eq!(
        SharedGame::read(&code[..code.len() - 1])
            .unwrap_err()
            .to_string(),
        "the share code is cut short by 1 character; copy all of it"
    );
}

#[test]
fn a_game_that_is_too_long_or_not_from_its_seed_has_no_code() {
    let start = MatchingGame::new(Default::default(), 7_u64.into());
    let idle =
        |ticks: u32| shared(start.clone(), vec![matching::Action::Wait; ticks as usize]).code();
    assert!(SharedGame::read(&idle(MAX_ACTIONS).unwrap()).is_ok());
    assert_eq!(idle(MAX_ACTIONS + 1), Err(ShareError::TooLong));

    let master = "415-CLOCK".parse().unwrap();
    let given = EscapeGame::with_master(Default::default(), 7_u64.into(), master).unwrap();
    let given = solved(given.into());
    assert!(given.replay().is_from_start());
    assert_eq!(given.code(), Err(ShareError::NotFromSeed));
}

#[test]
fn a_replay_that_begins_late_says_so_and_has_no_code() {
    for &kind in GameKind::ALL {
        let whole = won(kind, 7);
        assert!(whole.replay().is_from_start());
        let mut late = whole.replay().start();
        late.apply(whole.replay().actions().next().unwrap())
            .unwrap();
        let late = solved(late);
        assert!(!late.replay().is_from_start(), "{kind}");
        assert_eq!(late.code(), Err(ShareError::NotFromStart));
    }
}

#[test]
fn a_hint_or_a_reveal_among_the_moves_makes_a_game_assisted() {
    let riddle = matching::Options::default().with_riddle(Grade::Easy);
    let riddle = MatchingGame::new(riddle, 7_u64.into());
    let maze = EscapeGame::new(Default::default(), 7_u64.into());
    for game in [
        shared(riddle.clone(), [matching::Action::Hint]),
        shared(riddle.clone(), [matching::Action::Reveal]),
        shared(maze, [escape::Action::Hint]),
    ] {
        assert!(
            SharedGame::read(&game.code().unwrap())
                .unwrap()
                .is_assisted()
        );
    }
    assert!(!solved(riddle.into()).is_assisted());
}

#[test]
fn a_code_holds_a_course_with_its_run() {
    let course: Course = "###! ..+#g\n==#".parse().unwrap();
    let game = solved(course.start(Default::default(), 7_u64.into()).into());
    let read = SharedGame::read(&game.code().unwrap()).unwrap();
    assert_eq!(read.end().outcome(), Some(Outcome::Won));
    assert!(matches!(read.end(), AnyGame::Hero(end) if end.course() == Some(&course)));
}

#[test]
fn the_games_of_a_day_never_change() {
    let daily: Daily = "2030-03-01".parse().unwrap();
    let level = hero::Options::default()
        .with_rules(Rules::V2)
        .with_world(World::Ghostville)
        .with_level(Level::Two)
        .with_helmet(Helmet::Ninja);
    assert_eq!(daily.level(), level);
    assert_eq!(daily.riddle().grade(), Some(Grade::Hard));
    assert_eq!(daily.mystery().mystery(), Some(Grade::Medium));

    // The worlds, the helmets and the week all come round in 168 days.
    let days = (0..168).map(|day| Daily::at_unix_time((21_974 + day) * 86_400).unwrap());
    let games = days.flat_map(|day| GameKind::ALL.iter().map(move |&kind| day.game(kind)));
    assert_eq!(
        games.fold(0, |sum, game| sum ^ game.checksum()),
        72_383_184_516_936_404
    );
}

#[test]
fn a_day_is_found_from_its_game_and_from_no_other() {
    let daily = Daily::new(2030, 3, 1).unwrap();
    assert_eq!(Daily::at_unix_time(21_974 * 86_400 + 86_399), Some(daily));
    for &kind in GameKind::ALL {
        assert_eq!(Daily::of(solved(daily.game(kind)).end()), Some(daily));
        assert_eq!(Daily::of(&AnyGame::new(kind, daily.seed(kind))), None);
    }
    let richer = daily.level().with_purse(100).unwrap();
    assert!(!daily.has(&HeroGame::new(richer, daily.seed(GameKind::Hero)).into()));
    assert_eq!(Daily::new(1969, 12, 31), None);
    assert_eq!(Daily::at_unix_time(u64::MAX), None);
    assert!("2030-02-30".parse::<Daily>().is_err());
}

#[test]
fn a_win_outranks_any_loss() {
    let win = won(GameKind::Hero, 7).score();
    let start = HeroGame::new(Default::default(), 7_u64.into());
    let loss = shared(start, [hero::Action::GiveUp]).score();
    assert!(matches!(win, Some(Score::Distance { location: 122, .. })));
    assert!(win > loss && loss > None);
}
