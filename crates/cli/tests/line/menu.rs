//! The pages, as words to type.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tricade_host::{Control, Key, Store};

use crate::player::Player;

#[test]
fn settings_and_keys_are_changed_and_kept() {
    let player = Player::new();
    let text = player.text(
        "",
        "settings\nSpeed 80 %\nmute on\nmute on\nkeys\nreveal\nv\nsettings music 20",
    );
    assert!(
        text.contains("Hero's speed: 80%") && !text.contains("error"),
        "{text}"
    );
    let (settings, _) = Store::at(player.home()).settings();
    assert_eq!(
        (settings.game_speed, settings.music_volume, settings.muted),
        (80, 20, true)
    );
    assert_eq!(settings.keys.get(Control::Reveal), [Key::Char('v')]);
}

#[test]
fn a_mistake_on_a_page_names_its_cause() {
    let text = Player::new().text(
        "",
        "settings\nspeed 20\nmute maybe\ndone now\njourney hero 99\nshpo",
    );
    for cause in [
        "line 2: \"speed\" needs a number from 50 to 100",
        "line 3: there is no position \"maybe\"",
        "line 4: \"done\" takes nothing after it",
        "line 5: \"99\" is not a number from 1 to 18",
        "line 6: there is no choice \"shpo\"; the nearest is \"shop\"",
    ] {
        assert!(text.contains(cause), "{cause}:\n{text}");
    }
}

#[test]
fn the_start_of_a_word_is_enough_unless_two_words_share_it() {
    let text = Player::new().text("", "r\nsav\nrec\n");
    assert!(text.contains("\"r\" could be race or records"), "{text}");
    assert!(
        text.contains("no saves yet") && text.contains("your best is kept"),
        "{text}"
    );
}

#[test]
fn the_menus_words_mean_the_same_on_every_page() {
    for page in [
        "today", "calendar", "journey", "shop", "records", "settings", "load",
    ] {
        let text = Player::new().text("", format!("{page}\nmatching --seed 7"));
        assert!(
            text.contains("Matching Code: Classic, 3 wands, seed 7"),
            "{page}:\n{text}"
        );
    }
}

#[test]
fn the_pause_menu_saves_under_a_typed_name_and_a_command_goes_back_to_the_game() {
    let player = Player::new();
    let text = player.text(
        "hero --seed 7",
        "pause\nsave\nnew\ndash\ndash\ngive-up\nretry",
    );
    assert!(text.contains("Saved as \"dash\"."), "{text}");
    assert!(
        text.contains("You lost at location 1.") && !text.contains("error"),
        "{text}"
    );
    assert_eq!(player.last_answer("load dash", "")["location"], 0);
}

#[test]
fn no_order_of_words_breaks_a_page_or_prints_a_control_code() {
    let words = "matching|today|calendar|earlier|journey riddles|journey escape|play|stop 2|shop|records|\
        settings|keys|hint|load|save|new|code|pause|resume|give-up|yes|no|back|back|menu|menu|show|1|2|\
        3|choose|more|seed typed|retry|share|cancel|cancel|continue 1|\x1b[2J|冒 険";
    let words = Vec::from_iter(words.split('|'));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let script = Vec::from_iter((0..1500).map(|_| *words.choose(&mut random).unwrap()));
    let text = Player::new().text("", script.join("\n"));
    for page in [
        "Paused",
        "Keys",
        "Today's three",
        "Game over",
        "Load a game",
        "Journey:",
    ] {
        assert!(text.lines().any(|line| line.starts_with(page)), "no {page}");
    }
    assert!(!text.contains(|it: char| it.is_control() && it != '\n'));
}
