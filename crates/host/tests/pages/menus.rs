//! What the pages offer, and what a choice does.

use tricade_core::GameKind;
use tricade_host::pages::{Node, Role};
use tricade_host::progress::Item;
use tricade_host::{Control, Key, Setup};

use crate::player::Player;

fn choices(player: &Player) -> Vec<&Node> {
    let is_choice = |it: &&Node| matches!(it.role, Role::Choice { .. });
    player.view().nodes().filter(is_choice).collect()
}

#[test]
fn set_up_shows_one_row_until_more_is_pressed_and_every_choice_explains_itself() {
    for kind in GameKind::ALL {
        let mut player = Player::new();
        player.pick(&[&kind.to_string()]);
        let first_row = player.flow.options().of(*kind).option_rows().remove(0);
        assert_eq!(choices(&player).len(), first_row.choices.len());
        assert_eq!(player.view().focus.as_deref(), Some("play"));
        player.pick(&["More"]);
        assert!(choices(&player).len() > first_row.choices.len());
        for choice in choices(&player) {
            assert!(!choice.about.is_empty(), "{choice:?}");
            assert!(!["Rules 1", "Daily"].contains(&&*choice.label));
        }
    }
}

#[test]
fn every_choice_starts_its_game_and_is_remembered() {
    for &kind in GameKind::ALL {
        let mut player = Player::with_bank(100_000);
        player.pick(&["Shop"]);
        for item in Item::all().filter(|it| matches!(it, Item::Helmet(_)) && it.price() > 0) {
            player.pick(&[item.name(), "Buy"]);
        }
        player.pick(&["Close", &kind.to_string(), "More"]);
        let mut tried = Vec::new();
        while let Some(id) = (choices(&player).iter().map(|it| it.id.clone()))
            .rfind(|id| !tried.contains(id) && id != "seed-typed")
        {
            player.pick(&[&id]);
            assert_eq!(player.node(&id).role, Role::Choice { is_chosen: true });
            let setup = player.flow.options().of(kind);
            assert_eq!(player.another().flow.options().of(kind), setup, "{id}");
            player.pick(&["Play"]);
            assert_eq!(Setup::of(&player.game()).with_purse(0), setup);
            player.pause_and(&["new-game", "More"]);
            tried.push(id);
        }
        assert!(tried.len() > 5, "{tried:?}");
    }
}

#[test]
fn the_plain_games_lead_on_to_the_journey_riddle_and_mystery() {
    for (game, onward, page, words) in [
        ("Island Hero", "Journey", "journey", "Meadow 1"),
        ("Matching Code", "Try Riddle", "set-up", "Play: Easy Riddle"),
        ("Escape Room", "Try Mystery", "set-up", "Play: Easy Mystery"),
    ] {
        let mut player = Player::new();
        player.pick(&[game, "Play"]);
        player.finish();
        player.pick(&[onward]);
        assert_eq!(player.page(), page);
        assert!(player.words().contains(words), "{}", player.words());
    }
}

#[test]
fn overwriting_and_deleting_ask_first_and_offer_no_first() {
    let mut player = Player::in_meadow();
    player.save_as("one");
    player.wait(5);
    let saved = |player: &Player| player.flow.store().load("one").unwrap().to_game();
    player.pause_and(&["Save", "New save"]);
    player.submit(" one ");
    player.pick(&[&player.view().focus.clone().unwrap()]);
    assert_ne!(saved(&player), player.game());
    player.submit("one");
    player.pick(&["Overwrite"]);
    assert_eq!((player.page(), saved(&player)), ("pause", player.game()));

    player.pick(&["Load", "Delete one", "Delete"]);
    assert!(player.words().contains("No saves yet"));
}

#[test]
fn a_save_with_the_name_of_a_button_loads() {
    for name in ["Try again", "close", "Pause"] {
        let mut player = Player::in_meadow();
        player.save_as(name);
        let saved = player.game();
        player.wait(9);
        player.pause_and(&["Load", name]);
        assert_eq!((player.page(), player.game()), ("ready", saved));
        assert_eq!(player.tally(), []);
    }
}

#[test]
fn a_refused_name_says_why_until_it_is_edited() {
    let mut player = Player::in_meadow();
    player.pause_and(&["Save", "New save"]);
    player.submit(" ");
    assert_eq!(player.node("advice").label, "A save needs a name");
    player.flow.edit("text", " a");
    assert!(player.node("advice").label.starts_with("Keep this name"));
}

#[test]
fn the_decoder_reports_on_any_code_and_keeps_its_master() {
    let mut player = Player::new();
    player.pick(&["Escape Room", "More", "Decoder", "Type a room code"]);
    player.submit("any-41-thing");
    assert!(player.node("advice").label.contains("digits"));
    player.submit("any-416-thing");
    player.pick(&["Type a master"]);
    player.submit("415-thing");
    assert!(player.words().contains("out: the word matches"));
    player.pick(&["Close", "Decoder"]);
    assert!(player.words().contains("Master code: 415-THING"));
    player.pick(&["New master"]);
    assert!(player.words().contains("still inside"));
}

#[test]
fn every_setting_changes_something_that_is_remembered() {
    let mut player = Player::new();
    player.pick(&["Settings"]);
    let rows = Vec::from_iter(player.view().body[0].children.clone());
    assert!(rows.len() >= 7);
    for row in rows {
        let before = player.flow.settings().clone();
        match row.role {
            Role::Slider {
                position, range, ..
            } if position == *range.start() => player.flow.step_slider(&row.id, 1),
            Role::Slider { .. } => player.flow.step_slider(&row.id, -1),
            _ => player.pick(&[&row.id]),
        }
        assert_ne!(*player.flow.settings(), before, "{}", row.id);
        assert_eq!(player.another().flow.settings(), player.flow.settings());
    }
}

#[test]
fn a_key_is_bound_unless_the_menus_need_it() {
    let mut player = Player::new();
    player.pick(&["Settings", "Keys"]);
    for (key, notices) in [(Key::Char('j'), 0), (Key::Enter, 1)] {
        player.pick(&["pause"]);
        player.flow.bind("pause", Some(key));
        assert_eq!(player.notices().len(), notices);
        assert_eq!(
            player.flow.settings().keys.get(Control::Pause),
            [Key::Char('j')]
        );
    }
}

#[test]
fn how_to_play_names_no_key_to_a_finger() {
    for kind in GameKind::ALL {
        let mut player = Player::new();
        player.pick(&[&kind.to_string(), "How to play"]);
        assert!(!player.words().contains("Tap"));
        player.flow.set_touch(true);
        let words = player.words();
        assert!(words.contains("Tap"), "{words}");
        for key in ["Space", "Click", "click a", "Esc "] {
            assert!(!words.contains(key), "{key} in {words}");
        }
    }
}
