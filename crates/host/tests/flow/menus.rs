//! What the pages offer, and what a choice does.

use tricade_core::GameKind;
use tricade_host::menu::{Purpose, SettingValue, Shelf};
use tricade_host::progress::Item;
use tricade_host::{Control, Key, Setup};

use super::*;

fn problem(player: &Player, text: &str) -> Option<String> {
    let Page::Prompt(prompt) = player.flow.page() else {
        panic!("no prompt")
    };
    prompt.problem(text).map(str::to_owned)
}

#[test]
fn every_option_has_one_chosen_value_and_every_value_starts_its_game() {
    for kind in GameKind::ALL {
        let mut player = Player::with_bank(100_000);
        Item::all().for_each(|item| player.choose(Intent::Buy(item)));
        player.pick(&[&kind.to_string()]);
        let mut setups = vec![player.flow.options().setup()];
        let mut modes = Vec::new();
        while let Some(setup) = setups.pop() {
            for row in setup.option_rows() {
                assert_eq!(
                    row.choices.iter().filter(|it| it.setup == setup).count(),
                    1,
                    "{setup:?}"
                );
                for choice in row.choices {
                    if !modes.contains(&choice.setup.mode()) {
                        modes.push(choice.setup.mode());
                        setups.push(choice.setup);
                    }
                }
            }
            player.choose(Intent::Choose(setup));
            player.choose(Intent::Start);
            assert_eq!(Setup::of(&player.game()).with_purse(0), setup);
        }
        assert!(modes.len() > 1);
        for mode in &modes {
            let twins = modes
                .iter()
                .filter(|it| (it.rules, it.place) == (mode.rules, mode.place));
            assert_eq!(twins.count(), 1, "{mode:?}");
        }
    }
}

#[test]
fn overwriting_and_deleting_ask_first_and_offer_no_first() {
    let mut player = Player::in_meadow();
    player.save_as("one");
    player.wait(5);
    let saved = |player: &Player| player.flow.store().load("one").unwrap().to_game();
    player.pause_and(&["Save", "New save"]);
    player.choose(Intent::Submit(" one ".into()));
    player.choose(player.flow.entries().remove(0).intent);
    assert_ne!(saved(&player), player.game());
    player.choose(Intent::Submit("one".into()));
    player.pick(&["Overwrite"]);
    assert_eq!((player.page(), saved(&player)), ("pause", player.game()));

    player.pick(&["Load"]);
    player.choose(Shelf::delete(&player.flow.store().saves().unwrap()[0]));
    player.pick(&["Delete"]);
    assert!(matches!(player.flow.page(), Page::Saves(shelf) if shelf.saves.is_empty()));
}

#[test]
fn a_refused_name_says_why_until_it_is_edited() {
    let mut player = Player::in_meadow();
    player.choose(Intent::Prompt(Purpose::Save));
    player.choose(Intent::Submit(" ".into()));
    assert_eq!(problem(&player, " ").unwrap(), "A save needs a name");
    assert_eq!(problem(&player, " a"), None);
}

#[test]
fn the_decoder_reports_on_any_code_against_a_typed_or_new_master() {
    let mut player = Player::new();
    player.pick(&["Escape Room", "Decoder", "Type a room code"]);
    player.choose(Intent::Submit("any-41-thing".into()));
    assert!(problem(&player, "any-41-thing").unwrap().contains("digits"));
    player.choose(Intent::Submit("any-416-thing".into()));
    player.pick(&["Type a master"]);
    player.choose(Intent::Submit("415-thing".into()));
    let report = |player: &Player| match player.flow.page() {
        Page::Decoder(decoder) => decoder.report().unwrap(),
        other => panic!("this is {}", other.name()),
    };
    assert!(report(&player).comparison() == 1 && report(&player).clearance_match());
    player.pick(&["New master"]);
    assert!(!report(&player).clearance_match());
}

#[test]
fn every_setting_changes_something_that_is_remembered() {
    let mut player = Player::new();
    for index in 0..player.flow.setting_rows().len() {
        let kept = |it: &Player| (it.flow.settings().clone(), it.flow.profile().clone());
        let before = kept(&player);
        let (SettingValue::Percent { less: intent, .. }
        | SettingValue::Switch { toggle: intent, .. }) =
            player.flow.setting_rows().remove(index).value;
        player.choose(intent);
        assert_ne!(kept(&player), before);
        assert_eq!(kept(&player.another()), kept(&player));
    }
}

#[test]
fn a_key_is_bound_unless_the_menus_need_it() {
    let mut player = Player::new();
    player.pick(&["Settings", "Keys"]);
    for (key, notices) in [(Key::Char('j'), 0), (Key::Enter, 1)] {
        player.choose(Intent::Rebind(Control::Pause));
        player.choose(Intent::Bind(Some(key)));
        assert_eq!(player.notices().len(), notices);
        assert_eq!(
            player.flow.settings().keys.get(Control::Pause),
            [Key::Char('j')]
        );
    }
}
