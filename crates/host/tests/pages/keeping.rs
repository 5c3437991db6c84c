//! What a player did is kept, however the program ends.

use std::path::Path;

use tricade_core::hero::Action::{Dash, Wait};

use tricade_core::{AnyGame, hero, matching};
use tricade_host::pages::Link;
use tricade_host::platform::Platform;
use tricade_host::{Playable, Session};

use crate::player::{Player, doomed_hero};

fn three_dashes(player: &mut Player) {
    for _ in 0..3 {
        player.act([Dash]);
        player.act([Wait; 20]);
    }
}

fn continued(player: &Player) -> Player {
    player.platform.kill();
    let mut next = player.another();
    next.pick(&["Continue"]);
    next
}

#[test]
fn pausing_looking_away_and_quitting_each_keep_the_game_and_its_recording_at_once() {
    let endings: [fn(&mut Player); 3] = [
        |player| player.pick(&["pause"]),
        |player| player.flow.look_away(),
        |player| player.flow.quit(),
    ];
    for end in endings {
        let mut player = Player::in_meadow();
        player.flow.store().record_to(Path::new("run")).unwrap();
        three_dashes(&mut player);
        end(&mut player);
        assert_eq!(player.hero().location(), 3);
        assert_eq!(continued(&player).game(), player.game());
        let recorded = player.flow.store().read_replay(Path::new("run")).unwrap();
        assert_eq!(recorded.verify().unwrap(), player.game());
    }
}

#[test]
fn the_last_of_several_quick_moves_is_kept_without_another() {
    let mut player = Player::in_classic();
    player.waste_clicks(3);
    player.platform.finish_background();
    assert_eq!(continued(&player).classic().clicks(), 3);
}

#[test]
fn help_is_marked_before_it_is_seen() {
    let mut player = Player::in_classic();
    player.waste_clicks(2);
    player.platform.finish_background();
    player.act([matching::Action::Reveal]);
    let mut next = continued(&player);
    assert_eq!(
        next.classic().secret(),
        None,
        "the kill came before the write"
    );
    next.finish();
    assert_eq!(next.results().assists.to_string(), "a reveal");
}

#[test]
fn every_unfinished_game_can_be_resumed_in_the_order_of_play_whatever_the_clock_said() {
    let mut player = Player::new();
    let mut games = Vec::new();
    let clocks = [i64::MAX, 253_402_300_800_000, 5_000, -5_000, i64::MIN];
    let names = [
        "Escape Room",
        "Island Hero",
        "Island Hero",
        "Matching Code",
        "Island Hero",
    ];
    for (name, clock) in names.into_iter().zip(clocks) {
        player.platform.set_clock(clock);
        player.pick(&[name, "Play"]);
        player.go_on();
        match player.game() {
            AnyGame::Escape(game) => player.act([game.plan().unwrap()[0]]),
            AnyGame::Matching(_) => player.waste_clicks(1),
            _ => player.act([Dash]),
        }
        games.insert(0, player.game());
        player.pause_and(&["Menu"]);
    }
    player.pick(&["Unfinished"]);
    let resumed = (1..=5).map(|number| {
        let mut other = player.another();
        other.pick(&["Unfinished", &format!("continue-{number}")]);
        other.game()
    });
    assert_eq!(Vec::from_iter(resumed), games);

    player.pick(&["give-up-5", "Give up"]);
    assert_eq!(
        (player.unfinished(), player.tally()),
        (4, vec![(false, 1, 0)])
    );
}

#[test]
fn a_new_game_keeps_the_old_one_and_a_restart_asks_and_counts_it() {
    let mut player = Player::in_meadow();
    three_dashes(&mut player);
    let first = player.game();
    player.pause_and(&["New game", "Play"]);
    player.go_on();
    three_dashes(&mut player);
    assert_eq!(player.tally(), []);
    player.pause_and(&["Restart", "Restart"]);
    assert_eq!(player.tally(), [(false, 1, 0)]);
    player.pause_and(&["New game", "Resume"]);
    assert_eq!((player.page(), player.game()), ("ready", first));
}

#[test]
fn full_storage_is_one_plain_message_and_what_it_refused_is_written_when_there_is_room() {
    let mut player = Player::in_classic();
    player.platform.files.set_full(true);
    player.waste_clicks(2);
    player.pause_and(&["Settings", "Mute"]);
    player.start_riddle(None);
    player.finish();
    player.wait(400);
    assert_eq!(
        player.notices(),
        [
            "Your progress cannot be stored, because the disk is full; the game keeps it and will try again"
        ]
    );
    assert_eq!((player.bank(), player.unfinished()), (220, 1));
    assert_eq!(
        (player.another().bank(), player.another().unfinished()),
        (100, 0)
    );

    player.platform.files.set_full(false);
    player.wait(400);
    let next = continued(&player);
    assert_eq!((next.bank(), next.classic().clicks()), (220, 2));
    assert!(next.flow.settings().muted && player.notices().is_empty());
}

#[test]
fn a_player_who_quits_with_storage_still_full_is_told_what_was_not_stored() {
    let mut player = Player::in_classic();
    player.platform.files.set_full(true);
    player.finish();
    player.notices();
    player.flow.quit();
    assert_eq!(
        player.notices(),
        ["Your latest progress was not stored, because the disk is full"]
    );
}

#[test]
fn closing_an_old_tab_does_not_undo_play_in_a_newer_one() {
    for clock_of_the_newer_tab in [5_000, -5_000] {
        let mut old_tab = Player::in_meadow();
        let plan = old_tab.hero().plan().unwrap();
        old_tab.act(plan[..300].to_vec());
        old_tab.pick(&["pause"]);
        let mut new_tab = old_tab.another();
        new_tab.platform.set_clock(clock_of_the_newer_tab);
        new_tab.continue_game();
        new_tab.act(plan[300..1500].to_vec());
        new_tab.flow.quit();

        old_tab.platform.set_clock(10_000);
        old_tab.pick(&["Resume"]);
        old_tab.go_on();
        old_tab.wait(1);
        old_tab.flow.quit();
        assert_eq!(continued(&old_tab).game(), new_tab.game());
    }
}

#[test]
fn a_game_that_ends_in_one_tab_is_not_brought_back_by_closing_another() {
    let mut old_tab = Player::in_classic();
    old_tab.waste_clicks(2);
    let (mut listing, mut new_tab) = (old_tab.another(), old_tab.another());
    new_tab.continue_game();
    new_tab.finish();
    old_tab.flow.quit();
    listing.pick(&["Continue"]);
    assert_eq!(
        listing.notices(),
        ["That game has ended in another tab or window"]
    );
    assert_eq!(listing.unfinished(), 0);
}

#[test]
fn a_save_that_is_loaded_three_times_is_one_unfinished_game_and_none_after_the_win() {
    let mut player = Player::in_meadow();
    player.save_as("start");
    for _ in 0..3 {
        player.load("start");
        three_dashes(&mut player);
    }
    player.load("start");
    assert_eq!(player.unfinished(), 1);
    player.finish();
    assert_eq!(player.unfinished(), 0);

    player.load("start");
    three_dashes(&mut player);
    player.follow(Link::Title);
    assert_eq!(
        player.unfinished(),
        1,
        "a won level can be played on for a better time"
    );
}

/// A hero who is left in a fall that nothing can stop.
fn falling() -> Player {
    let mut player = Player::in_meadow();
    while player.hero().tick() < doomed_hero(false).tick() {
        player.act([Dash]);
    }
    assert!(player.hero().is_doomed());
    player
}

#[test]
fn a_hero_who_was_left_falling_is_put_back_and_his_win_counts_and_pays_as_assisted() {
    let ways_back: [fn(&mut Player); 2] = [
        |player| player.pause_and(&["Menu", "Continue"]),
        |player| {
            player.pause_and(&["Save", "New save"]);
            player.submit("falling");
            player.load("falling");
        },
    ];
    for come_back in ways_back {
        let mut player = falling();
        come_back(&mut player);
        assert!(player.notices().concat().contains("put back a moment"));
        assert_eq!(player.tally(), []);
        player.go_on();
        player.finish();
        assert_eq!(player.tally(), [(true, 1, 1)]);
        assert_eq!(player.bank(), 100 + u64::from(player.hero().coins()));
    }
}

#[test]
fn a_script_loads_a_falling_hero_exactly_as_he_was_saved() {
    let mut player = falling();
    player.pause_and(&["Save", "New save"]);
    player.submit("falling");
    let loaded = player
        .flow
        .store()
        .clone()
        .for_script()
        .load("falling")
        .unwrap();
    assert_eq!(loaded.to_game(), player.game());
}

#[test]
fn a_course_that_cannot_be_won_is_kept_like_any_game() {
    let course: hero::Course = include_str!("../samples/wall.course").parse().unwrap();
    let mut player = Player::new();
    let game = course.start(hero::Options::default(), 7_u64.into());
    let session = Session::prepared(player.flow.store(), game);
    player.flow.start(session.into());
    player.go_on();
    three_dashes(&mut player);
    player.flow.quit();
    assert_eq!(continued(&player).game(), player.game());
}
