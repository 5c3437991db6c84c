//! Share codes.

use tricade_core::hero::{Action, Helmet};
use tricade_core::{GameKind, Recorder};
use tricade_host::journey::LEVELS;
use tricade_host::share::{MOST_ACTIONS, ShareError, Shared, wrap};
use tricade_host::{PerGame, Setup};

use super::*;
use crate::journey::varied_win;

fn shared<G: Playable>(start: G, actions: impl IntoIterator<Item = G::Action>) -> Shared {
    let mut recorder = Recorder::new(start);
    actions
        .into_iter()
        .for_each(|action| drop(recorder.apply(action).unwrap()));
    Shared::new(recorder.replay(), false).unwrap()
}

fn won(setup: Setup) -> Shared {
    match setup.game(7_u64.into()) {
        AnyGame::Hero(game) => shared(game.clone(), game.plan().unwrap()),
        AnyGame::Matching(game) => shared(game.clone(), game.plan().unwrap()),
        AnyGame::Escape(game) => shared(game.clone(), game.plan().unwrap()),
        _ => unreachable!(),
    }
}

fn a_code() -> String {
    won(Setup::Hero(hero::Options::default())).code().unwrap()
}

#[test]
fn every_choice_of_every_game_comes_back_from_its_code() {
    for &kind in GameKind::ALL {
        let first = Player::new().flow.options().of(kind);
        let choices = |setup: Setup| {
            setup
                .option_rows()
                .into_iter()
                .flat_map(|row| row.choices)
                .map(|it| it.setup)
        };
        let mut setups = Vec::from_iter(choices(first));
        if kind != GameKind::Hero {
            setups = Vec::from_iter(setups.into_iter().flat_map(choices));
        }
        for setup in setups {
            let game = Shared {
                is_assisted: true,
                ..won(setup.with_purse(37))
            };
            assert_eq!(Shared::read(&game.code().unwrap()), Ok(game));
        }
    }
}

#[test]
fn a_won_level_fits_in_300_characters_that_are_safe_in_an_address() {
    let lengths = LEVELS.iter().zip(1..).map(|(landmark, style)| {
        let start = HeroGame::new(landmark.options(Helmet::Ninja), (u64::MAX - style).into());
        let code = shared(start.clone(), varied_win(start, style))
            .code()
            .unwrap();
        assert!(
            code.chars()
                .all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
        );
        code.len()
    });
    let lengths = Vec::from_iter(lengths);
    println!("{lengths:?}");
    assert!(lengths.iter().all(|&length| length <= 300), "{lengths:?}");
}

#[test]
fn codes_that_have_been_passed_on_open_for_ever() {
    let level = "TC1-hgAyupAgAAADkRigQIECBIgQIECBIgQIECpAgQIFCBAgQIECBAgQIECBAgQIECBAgQIECBAgQIEC\
        BAgQIECBAgQIECJA6QIECBAgQIECBAgQIECBAkTIECBAgQIECBAgWIECBAgQIECBAgQIEKIqI0aRIlQe\
        9_6BChMiJGkSJUqD3y2gQIUSJHANTqWF";
    let riddle = "TC1-FgAo0LgAAADo-n1Ol02j0Gq0nLn07d_HXBqrI-A";
    for (code, game, result) in [
        (
            level,
            "Island Hero, Meadow 1",
            "Won in 0:43.4, 8 orcs, 196 coins",
        ),
        (riddle, "Matching Code, Hard Riddle", "Won, 3 stars ★★★"),
    ] {
        let shared = Shared::read(code).unwrap();
        assert_eq!(
            shared.lines(),
            [format!("Tricade: {game}"), result.to_owned()]
        );
        assert_eq!(shared.code().unwrap(), code);
    }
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
        assert_eq!(Shared::read(&text), Shared::read(&code), "{text}");
    }
}

#[test]
fn a_damaged_code_is_refused_with_its_cause() {
    let code = a_code();
    for at in 4..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        assert_eq!(Shared::read(&changed), Err(ShareError::Damaged), "{at}");
        assert!(
            matches!(Shared::read(&code[..at]), Err(ShareError::CutShort(_))),
            "{at}"
        );
    }
    assert_eq!(
        Shared::read(&code.replacen("TC1", "TC2", 1)),
        Err(ShareError::Newer)
    );
    assert_eq!(Shared::read("hello"), Err(ShareError::NoCode));
    assert_eq!(
        Shared::read(&code.repeat(1000)),
        Err(ShareError::TooMuchText)
    );
}

#[test]
fn a_forged_body_is_refused_or_is_a_game_with_a_code_of_its_own() {
    use base64::Engine;
    let mut outcomes = std::collections::BTreeSet::new();
    for kind in GameKind::ALL {
        let code = won(Player::new().flow.options().of(*kind)).code().unwrap();
        let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD
            .decode(&code[4..])
            .unwrap();
        let body = &bytes[3..bytes.len() - 4];
        for (at, mask) in
            (0..body.len().min(24)).flat_map(|at| [1, 2, 8, 32, 128, 255].map(|mask| (at, mask)))
        {
            let mut forged = body.to_vec();
            forged[at] ^= mask;
            let read = Shared::read(&wrap(&forged).unwrap());
            read.iter()
                .for_each(|game| assert_eq!(Shared::read(&game.code().unwrap()), read));
            outcomes.insert(format!("{:?}", read.map(drop)));
        }
    }
    // Island Hero's first options and seed, no presses, and then 2^24 ticks of waiting.
    let endless_wait = [0xba, 0x90, 0x20, 0, 0, 0x03, 0xa0, 0, 0, 0x02, 0, 0, 0];
    outcomes.insert(format!(
        "{:?}",
        Shared::read(&wrap(&endless_wait).unwrap()).map(drop)
    ));
    assert_eq!(
        Vec::from_iter(outcomes),
        ["Err(Impossible)", "Err(Newer)", "Err(TooLong)", "Ok(())"]
    );
}

#[test]
fn a_game_that_is_too_long_or_not_from_its_seed_has_no_code() {
    let start = MatchingGame::new(Default::default(), 7_u64.into());
    let idle =
        |ticks: u32| shared(start.clone(), vec![matching::Action::Wait; ticks as usize]).code();
    assert!(Shared::read(&idle(MOST_ACTIONS).unwrap()).is_ok());
    assert_eq!(idle(MOST_ACTIONS + 1), Err(ShareError::TooLong));
    assert_eq!(
        shared(doomed_hero(false), [Action::Wait]).code(),
        Err(ShareError::NotFromSeed)
    );
}

#[test]
fn a_friend_opens_the_copied_message_watches_it_and_races_its_ghost() {
    let mut player = Player::in_meadow();
    player.finish();
    player.pick(&["Share"]);
    let message = player.flow.take_copied().unwrap();
    assert!(
        message.starts_with("Tricade: Island Hero, Meadow 1\nWon in 0:"),
        "{message}"
    );

    let mut friend = Player::new();
    friend.pick(&["Load", "Open a share code"]);
    friend.choose(Intent::Submit(message));
    friend.pick(&["Watch it"]);
    friend.choose(Intent::Back);
    friend.pick(&["Race it"]);
    friend.act([Action::Wait; 52]);
    friend.choose(Intent::Quit);
    let mut friend = friend.another();
    friend.pick(&["Continue"]);
    friend.choose(Intent::Back);
    let Some(PerGame::Hero(playing)) = friend.flow.playing() else {
        panic!("no level")
    };
    assert_eq!(playing.ghost().unwrap().name, "Your friend");
    friend.finish();
    assert!(friend.awards().news[0].ends_with(" your friend."));
}
