//! Share codes.

use tricade_core::hero::{Action, Helmet, HeroGame};
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Game, GameKind, Recorder};
use tricade_host::journey::LEVELS;
use tricade_host::{PerGame, Playable, Setup};

use crate::journey::varied_win;
use crate::player::Player;

fn shared<G: Playable>(start: G, actions: impl IntoIterator<Item = G::Action>) -> SharedGame {
    let mut recorder = Recorder::new(start);
    actions
        .into_iter()
        .for_each(|action| drop(recorder.apply(action).unwrap()));
    SharedGame::new(recorder.replay(), false).unwrap()
}

fn won(setup: Setup) -> SharedGame {
    match setup.game(7_u64.into()) {
        AnyGame::Hero(game) => shared(game.clone(), game.plan().unwrap()),
        AnyGame::Matching(game) => shared(game.clone(), game.plan().unwrap()),
        AnyGame::Escape(game) => shared(game.clone(), game.plan().unwrap()),
        _ => unreachable!(),
    }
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
            let game = SharedGame::new(won(setup.with_purse(37)).replay().clone(), true).unwrap();
            assert_eq!(SharedGame::read(&game.code().unwrap()), Ok(game));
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
        let shared = SharedGame::read(code).unwrap();
        assert_eq!(
            tricade_host::play::summary(&shared),
            [format!("Tricade: {game}"), result.to_owned()]
        );
        assert_eq!(shared.code().unwrap(), code);
    }
}

#[test]
fn a_friend_opens_the_copied_message_watches_it_and_races_its_ghost() {
    let mut player = Player::in_meadow();
    player.finish();
    player.pick(&["Share"]);
    let message = player.copied();
    assert!(
        message.starts_with("Tricade: Island Hero, Meadow 1\nWon in 0:"),
        "{message}"
    );

    let mut friend = Player::new();
    friend.pick(&["Load", "Open a share code"]);
    friend.submit(&message);
    friend.pick(&["Watch it"]);
    friend.flow.back();
    friend.pick(&["Race it", "go"]);
    friend.act([Action::Wait; 52]);
    friend.act([Action::Dash]);
    friend.flow.quit();
    let mut friend = friend.another();
    friend.continue_game();
    let Some(PerGame::Hero(playing)) = friend.flow.playing() else {
        panic!("no level")
    };
    assert_eq!(playing.ghost().unwrap().name, "Your friend");
    friend.finish();
    assert!(friend.awards().news[0].ends_with(" your friend."));
}

#[test]
fn a_reveal_among_the_moves_makes_a_shared_replay_assisted() {
    let mut player = Player::in_classic();
    player.act([tricade_core::matching::Action::Reveal]);
    player.finish();
    let store = player.flow.store();
    assert!(
        store
            .read_shared(&store.last_replay_path())
            .unwrap()
            .is_assisted()
    );
}
