//! What search and tools use: hashes, serde, names, action numbers and honest copies.

use std::collections::{HashMap, HashSet};
use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::learn::Layout;
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameAction, GameKind, Grade, Outcome, Recorder, Rules, Seed};

fn every_mode(seed: u64) -> [AnyGame; 6] {
    let seed = Seed::from(seed);
    let second = hero::Options::default()
        .with_rules(Rules::V2)
        .with_world(hero::World::Tropics);
    let classic = matching::Options::default();
    [
        AnyGame::new(GameKind::Hero, seed),
        HeroGame::new(second, seed).into(),
        MatchingGame::new(classic.with_skill(8).unwrap(), seed).into(),
        MatchingGame::new(classic.with_riddle(Grade::Hard), seed).into(),
        AnyGame::new(GameKind::Escape, seed),
        EscapeGame::new(escape::Options::default().with_mystery(Grade::Easy), seed).into(),
    ]
}

fn through_serde<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_value::<T>(json!(value)).unwrap(), value);
    assert_eq!(
        &bincode::deserialize::<T>(&bincode::serialize(value).unwrap()).unwrap(),
        value
    );
}

#[test]
fn any_game_is_solved_and_played_by_numbers() {
    for mut game in every_mode(7) {
        let before: AnyGame = game.clone();
        let refusal: String = game.apply(255).unwrap_err().to_string();
        assert_eq!(refusal, format!("{} has no action number 255", game.kind()));
        assert_eq!(game, before);
        let mut last_events = Vec::new();
        for number in game.solve().unwrap() {
            assert!(game.legal_actions().contains(&number));
            last_events = game.apply(number).unwrap();
        }
        assert_eq!((game.outcome(), game.progress()), (Some(Outcome::Won), 1.0));
        assert!(json!(last_events.last())["type"].is_string());
        assert_ne!(game.observe(Layout::V2), before.observe(Layout::V2));
        assert!(
            game.apply(0)
                .unwrap_err()
                .to_string()
                .starts_with("the game is over")
        );
        assert_eq!(game.solve(), Some(Vec::new()));
        through_serde(&game);
    }
}

/// Each state along a win, and each that one other action leads to from there.
#[test]
fn equal_games_hash_alike_and_the_states_of_a_search_do_not() {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut table: HashMap<u64, AnyGame> = HashMap::new();
    for mut game in [1, 2].into_iter().flat_map(every_mode) {
        for (time, number) in game.solve().unwrap().into_iter().enumerate() {
            for other in game.legal_actions() {
                let mut next: AnyGame = game.clone();
                next.apply(other).unwrap();
                let held: &AnyGame = table.entry(hasher.hash_one(&next)).or_insert(next.clone());
                assert_eq!(held, &next);
            }
            game.apply(number).unwrap();
            if time % 10 == 0 {
                let loaded = AnyGame::from_bytes(&game.to_bytes()).unwrap();
                assert_eq!(hasher.hash_one(loaded), hasher.hash_one(&game));
            }
        }
    }
    assert!(table.len() > 20_000);
}

/// Whether some clicks win this very game.
fn can_win(game: &MatchingGame) -> bool {
    let wins_after = |action| {
        let mut next: MatchingGame = game.clone();
        next.apply(action).is_ok() && can_win(&next)
    };
    game.outcome() == Some(Outcome::Won) || game.clicks_left() > 0 && clicks().any(wins_after)
}

fn clicks() -> impl Iterator<Item = matching::Action> {
    (1..=3).filter_map(matching::Action::from_number)
}

/// How many of 100 games a search wins, when it plans each click on ten such copies.
fn wins_of_a_search(copy: impl Fn(&MatchingGame, Seed) -> MatchingGame) -> usize {
    let play = |&seed: &u64| {
        let mut game = MatchingGame::new(Default::default(), seed.into());
        while game.outcome().is_none() && game.clicks_left() > 0 {
            let promise = |&click: &matching::Action| {
                let first: u64 = 1000 + 100 * seed + 10 * u64::from(game.clicks());
                let copies = (first..first + 10).map(|draw| copy(&game, draw.into()));
                let is_won = |mut copy: MatchingGame| copy.apply(click).is_ok() && can_win(&copy);
                copies.map(is_won).filter(|&won| won).count()
            };
            game.apply(clicks().max_by_key(promise).unwrap()).unwrap();
        }
        game.outcome() == Some(Outcome::Won)
    };
    (0..100).filter(play).count()
}

#[test]
fn a_search_on_clones_peeks_and_one_on_redrawn_copies_cannot() {
    assert_eq!(wins_of_a_search(|game, _| game.clone()), 100);
    let honest: usize = wins_of_a_search(Game::redrawn);
    assert!(
        (25..70).contains(&honest),
        "{honest}, where 57 is the best there is"
    );
}

#[test]
fn options_are_written_as_the_flags_are_named_and_checked_when_read() {
    let endless: hero::Options =
        serde_json::from_value(json!({"endless": true, "level": 2})).unwrap();
    assert_eq!(
        json!(endless),
        json!({"rules": 2, "world": "meadow", "level": 2, "helmet": "knight", "endless": true, "purse": 0})
    );
    through_serde(&endless.with_purse(60).unwrap());
    let classic = matching::Options::default();
    [
        classic,
        classic.with_skill(5).unwrap(),
        classic.with_riddle(Grade::Hard),
    ]
    .iter()
    .for_each(through_serde);
    let easy = escape::Options::default().with_difficulty(escape::Difficulty::Easy);
    [easy, easy.with_mystery(Grade::Medium)]
        .iter()
        .for_each(through_serde);

    fn error<T: DeserializeOwned + Debug>(value: serde_json::Value) -> String {
        serde_json::from_value::<T>(value).unwrap_err().to_string()
    }
    assert_eq!(
        error::<hero::Options>(json!({"level": 4})),
        r#"there is no level "4"; choose from 1, 2, 3"#
    );
    assert_eq!(
        error::<hero::Options>(json!({"purse": 101})),
        "a purse holds at most 100 coins, not 101"
    );
    assert_eq!(
        error::<matching::Options>(json!({"skill": 2})),
        "Skill mode has 3 to 8 wands, not 2"
    );
    assert!(
        error::<escape::Options>(json!({"mistery": "easy"})).starts_with("unknown field `mistery`")
    );
}

#[test]
fn island_heros_events_come_back_from_json_and_its_views_go_there() {
    let mut game = HeroGame::new(
        hero::Options::default().with_rules(Rules::V2),
        Seed::from(7),
    );
    assert_eq!(json!(game.cell(0))["ground"]["kind"], "island");
    assert_eq!(json!(game.hero())["motion"], "ready");
    let mut kinds: HashSet<String> = HashSet::new();
    for action in game.solve().unwrap() {
        for event in game.apply(action).unwrap() {
            assert_eq!(
                serde_json::from_value::<hero::Event>(json!(event)).unwrap(),
                event
            );
            kinds.insert(json!(event)["type"].to_string());
        }
    }
    assert!(kinds.len() > 12);
}

fn reads_what_it_prints<T>(all: impl IntoIterator<Item = T>)
where
    T: Display + Debug + PartialEq + FromStr<Err: Debug>,
{
    for item in all {
        let untidy = format!(
            " {}\r\n",
            item.to_string().to_uppercase().replace(' ', " \t")
        );
        assert_eq!(untidy.parse::<T>().unwrap(), item);
    }
}

#[test]
fn whatever_has_a_name_is_read_from_how_it_prints() {
    reads_what_it_prints(GameKind::ALL.to_vec());
    reads_what_it_prints(Grade::ALL.to_vec());
    reads_what_it_prints([Rules::V1, Rules::V2]);
    reads_what_it_prints([Seed::from(7), Seed::from("blue moon")]);
    reads_what_it_prints(hero::World::ALL.to_vec());
    reads_what_it_prints(hero::Level::ALL.to_vec());
    reads_what_it_prints(hero::Weapon::ALL.to_vec());
    reads_what_it_prints(hero::Helmet::ALL.to_vec());
    reads_what_it_prints(hero::OrcKind::ALL.to_vec());
    reads_what_it_prints(hero::Attack::ALL.to_vec());
    reads_what_it_prints(matching::Mode::ALL.to_vec());
    reads_what_it_prints(matching::Ball::ALL.to_vec());
    reads_what_it_prints(escape::Difficulty::ALL.to_vec());
    reads_what_it_prints(escape::Theme::ALL.to_vec());
    reads_what_it_prints(escape::Object::ALL.to_vec());
    reads_what_it_prints([escape::Door::Left, escape::Door::Right]);
    reads_what_it_prints(hero::Action::all());
    reads_what_it_prints(matching::Action::all());
    reads_what_it_prints(escape::Action::all());
    assert_eq!("hero".parse(), Ok(GameKind::Hero));
    assert_eq!("shield".parse(), Ok(hero::OrcKind::Shield));
    let unknown: String = "open sesame"
        .parse::<escape::Action>()
        .unwrap_err()
        .to_string();
    assert!(
        unknown.starts_with(r#"there is no action "open sesame"; choose from go left, go right"#)
    );
    assert!(unknown.ends_with(", and so on"));
}

fn recorded_waits(seed: u64) -> Recorder<MatchingGame> {
    let mut recorder = Recorder::new(MatchingGame::new(Default::default(), seed.into()));
    (0..400).for_each(|_| drop(recorder.apply(matching::Action::Wait).unwrap()));
    recorder
}

#[test]
fn a_replay_lists_its_actions() {
    let mut recorder = recorded_waits(1);
    recorder.apply(matching::Action::Reveal).unwrap();
    assert!(
        recorder
            .replay()
            .actions()
            .eq([0; 400].into_iter().chain([9]))
    );
}

#[test]
fn debug_output_does_not_tell_recordings_of_two_secrets_apart() {
    let shown = |seed| {
        let recorder = recorded_waits(seed);
        format!(
            "{recorder:?} {:?}",
            recorder.replay().playback::<MatchingGame>().unwrap()
        )
    };
    assert_eq!(shown(1), shown(2));
}
