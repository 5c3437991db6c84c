//! The play loop: ready, paused, stalled, down and over.

use std::time::Duration;

use tricade_core::hero::Action::Dash;
use tricade_core::{AnyGame, GameAction, GameKind, matching};
use tricade_host::{PerGame, Playable, each_game};

use crate::player::{Player, doomed_hero};

#[test]
fn a_stall_or_looking_away_pauses_a_level_and_drops_its_presses() {
    let mut player = Player::in_meadow();
    player.wait(3);
    each_game!(player.flow.active_game().unwrap(), game => game.input(|_, _| GameAction::from_number(1)));
    player.flow.advance(Duration::from_secs(90));
    player.wait(60);
    assert_eq!((player.page(), player.hero().tick()), ("pause", 3));
    assert!(player.flow.active_game().is_none());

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
        player.pause_and(&["Load", "here"]);
        player.wait(30);
        assert_eq!((player.page(), player.game()), (page, saved));
    }
}

#[test]
fn a_reveal_runs_out_under_a_pause() {
    let mut player = Player::in_classic();
    player.act([matching::Action::Reveal]);
    player.pick(&["Pause"]);
    player.wait(matching::REVEAL_TICKS - 2);
    assert!(player.classic().secret().is_some());
    player.wait(1);
    assert_eq!((player.page(), player.classic().secret()), ("pause", None));
}

#[test]
fn only_a_level_is_slowed_and_that_marks_it() {
    let mut player = Player::in_meadow();
    player.pause_and(&["Settings"]);
    player.flow.slide("speed", 50);
    player.pick(&["Done", "Resume"]);
    player.wait(120);
    assert_eq!(player.hero().tick(), 60);
    player.pause_and(&["Give up", "Give up"]);
    assert!(player.words().contains("Assisted by extra time to react."));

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
        assert!(player.page() == "offer" && !player.flow.press("resurrect"));
        player.wait(20);
    }
    player.wait(10);
    assert!(player.flow.press("resurrect"));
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
        assert_eq!(player.view().title, "Game over");
        assert!(player.words().contains("You gave up"));
        assert_eq!(player.tally(), [(false, 1, 0)]);
        assert!(player.flow.store().unfinished().is_empty());
    }
}

#[test]
fn a_lost_game_can_be_tried_again_at_once_and_a_game_in_play_cannot() {
    let mut player = Player::at_level(doomed_hero(false));
    assert!(!player.flow.press("try-again"));
    player.act([Dash]);
    assert!(!player.flow.is_ready() && player.flow.press("try-again"));
    assert_eq!((player.page(), player.hero().tick()), ("play", 0));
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
    let mut next = player.another();
    next.pick(&["Island Hero"]);
    assert_eq!(next.node("Play").notes, ["Meadow 2"]);
}

#[test]
fn a_replay_can_be_sped_up_paused_and_sought() {
    let mut player = Player::in_meadow();
    player.finish();
    player.pick(&["Watch again"]);
    let tick_after_ten = |player: &mut Player| {
        player.wait(10);
        let PerGame::Hero(watching) = &player.flow.viewer().unwrap().watching else {
            panic!("this is Island Hero")
        };
        watching.game().tick()
    };
    player.pick(&["4×"]);
    assert_eq!(tick_after_ten(&mut player), 40);
    player.pick(&["Pause"]);
    assert_eq!(tick_after_ten(&mut player), 40);
    player.flow.slide("timeline", 100);
    assert_eq!(tick_after_ten(&mut player), player.hero().tick());
}

#[test]
fn the_bot_goes_on_to_a_new_game_and_stores_nothing() {
    let mut player = Player::new();
    player.pick(&["Escape Room", "More", "Watch bot"]);
    let seed = player.flow.viewer().unwrap().seed();
    player.flow.slide("timeline", 100);
    player.wait(62);
    assert_ne!(player.flow.viewer().unwrap().seed(), seed);
    assert!(player.platform.files.is_empty());
}

#[test]
fn a_puzzles_seed_is_shown_only_at_the_end_or_if_it_was_chosen() {
    let mut player = Player::in_classic();
    player.pick(&["Pause"]);
    assert!(!player.words().contains("seed"));
    player.pick(&["Resume"]);
    player.finish();
    assert!(player.words().contains("Seed: "));
    player.pick(&["Change mode", "More", "Type…"]);
    player.submit("7");
    player.pick(&["Play", "Pause"]);
    assert!(player.words().contains("Matching Code, seed 7"));
}
