//! The play loop: ready, paused, stalled, down and over.

use tricade_core::hero::Action::Dash;
use tricade_core::{GameKind, Outcome};
use tricade_host::menu::Setting;
use tricade_host::play::ViewerControl;

use super::*;

#[test]
fn a_stall_or_looking_away_pauses_a_level_and_drops_its_presses() {
    let mut player = Player::in_meadow();
    player.wait(3);
    each_game!(player.flow.hands_on().unwrap(), game => game.input(|_, _| GameAction::from_number(1)));
    player.flow.advance(Duration::from_secs(90));
    player.wait(60);
    assert_eq!((player.page(), player.hero().tick()), ("pause", 3));
    assert!(player.flow.hands_on().is_none());

    player.pick(&["Resume"]);
    player.wait(20);
    assert_eq!((player.hero().tick(), player.hero().location()), (23, 0));
    player.flow.look_away();
    assert_eq!(player.page(), "pause");
}

#[test]
fn a_loaded_level_waits_for_a_press_and_a_loaded_puzzle_does_not() {
    for (mut player, page) in [
        (Player::in_meadow(), "ready"),
        (Player::in_classic(), "play"),
    ] {
        player.save_as("here");
        let saved = player.game();
        player.choose(Intent::Load("here".into()));
        player.wait(30);
        assert_eq!((player.page(), player.game()), (page, saved));
    }
}

#[test]
fn a_reveal_runs_out_under_a_pause() {
    let mut player = Player::in_classic();
    player.act([matching::Action::Reveal]);
    player.choose(Intent::Pause);
    player.wait(matching::REVEAL_TICKS - 2);
    assert!(player.classic().secret().is_some());
    player.wait(1);
    assert_eq!((player.page(), player.classic().secret()), ("pause", None));
}

#[test]
fn only_a_level_is_slowed_and_that_marks_it() {
    let mut player = Player::in_meadow();
    player.choose(Intent::Change(Setting::Speed(50)));
    player.wait(120);
    assert_eq!(player.hero().tick(), 60);
    player.pause_and(&["Give up", "Give up"]);
    assert_eq!(player.results().assists.to_string(), "a lowered speed");

    player.pick(&["Menu", "Matching Code", "Play"]);
    player.act([matching::Action::Reveal]);
    player.wait(matching::REVEAL_TICKS);
    assert_eq!(player.classic().secret(), None);
}

#[test]
fn the_offer_waits_until_the_tapping_has_stopped() {
    let mut player = Player::at_level(doomed_hero(true));
    player.act([Dash]);
    for _ in 0..10 {
        assert!(player.page() == "offer" && !player.flow.admits_tap());
        player.wait(20);
    }
    player.wait(10);
    assert!(player.flow.admits_tap());
    player.pick(&["Resurrect"]);
    assert!(player.page() == "play" && player.hero().resurrected());
}

#[test]
fn giving_up_any_game_shows_its_results_and_counts_a_loss() {
    for &kind in GameKind::ALL {
        let mut player = Player::new();
        player.pick(&[&kind.to_string(), "Play"]);
        match player.game() {
            AnyGame::Escape(game) => player.act([game.plan().unwrap()[0]]),
            AnyGame::Matching(_) => player.waste_clicks(1),
            _ => player.act([Dash]),
        }
        player.pause_and(&["Give up", "Cancel", "Give up", "Give up"]);
        assert!(player.results().story.contains("You gave up"));
        assert_eq!(player.results().outcome, Outcome::Lost);
        assert_eq!(player.tally(), [(false, 1, 0)]);
        assert!(player.flow.store().unfinished().is_empty());
    }
}

#[test]
fn the_next_level_is_remembered_and_ends_the_teaching() {
    let mut player = Player::in_meadow();
    let is_teaching =
        |it: &Player| each_game!(it.flow.playing().unwrap(), game => game.is_teaching());
    assert!(is_teaching(&player));
    player.finish();
    player.pick(&["Next level"]);
    assert!(!is_teaching(&player));
    let settings = player.another().flow.settings().clone();
    assert!(settings.tutorial_seen && settings.hero.level() == hero::Level::Two);
}

#[test]
fn a_replay_can_be_paused_sped_up_and_sought_and_the_bot_goes_on_to_a_new_game() {
    let mut player = Player::in_meadow();
    player.finish();
    player.pick(&["Replay"]);
    let mut ticks_after = |control| {
        player.choose(Intent::Viewer(control));
        player.wait(10);
        let tricade_host::PerGame::Hero(watching) = &player.flow.viewer().unwrap().watching else {
            panic!("this is Island Hero")
        };
        watching.game().tick()
    };
    assert_eq!(ticks_after(ViewerControl::ChangeSpeed(9)), 40);
    assert_eq!(ticks_after(ViewerControl::PauseOrResume), 40);
    let end = ticks_after(ViewerControl::Seek(1.0));
    assert_eq!(end, player.hero().tick());

    let mut player = Player::new();
    player.pick(&["Escape Room", "Watch bot"]);
    let seed = player.flow.viewer().unwrap().seed();
    player.choose(Intent::Viewer(ViewerControl::Seek(1.0)));
    player.wait(62);
    assert_ne!(player.flow.viewer().unwrap().seed(), seed);
    assert!(player.platform.files.is_empty());
}
