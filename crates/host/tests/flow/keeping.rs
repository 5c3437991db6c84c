//! What a player did is kept, however the program ends.

use std::path::Path;

use tricade_core::hero::Action::{Dash, Wait};

use super::*;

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
        |player| player.choose(Intent::Pause),
        |player| player.flow.look_away(),
        |player| player.choose(Intent::Quit),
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
        player.pick(&[name]);
        player.choose(Intent::ChooseSeed("daily".into()));
        player.pick(&["Play"]);
        match player.game() {
            AnyGame::Escape(game) => player.act([game.plan().unwrap()[0]]),
            AnyGame::Matching(_) => player.waste_clicks(1),
            _ => player.act([Dash]),
        }
        games.insert(0, player.game());
        player.pause_and(&["Menu"]);
    }
    player.pick(&["Unfinished"]);
    let Page::Unfinished(list) = player.flow.page() else {
        panic!("no list")
    };
    let resumed = list.iter().map(|game| {
        let mut other = player.another();
        other.choose(game.resume());
        other.game()
    });
    assert_eq!(Vec::from_iter(resumed), games);

    player.choose(list[4].discard());
    player.pick(&["Give up"]);
    assert!(matches!(player.flow.page(), Page::Unfinished(list) if list.len() == 4));
    assert_eq!(player.tally(), [(true, 1, 0)]);
}

#[test]
fn a_new_game_keeps_the_old_one_and_a_restart_asks_and_counts_it() {
    let mut player = Player::in_meadow();
    three_dashes(&mut player);
    let first = player.game();
    player.pause_and(&["New game", "Play"]);
    three_dashes(&mut player);
    assert_eq!(player.tally(), []);
    player.pause_and(&["Restart", "Restart"]);
    assert_eq!(player.tally(), [(false, 1, 0)]);
    player.pause_and(&["New game", "Resume"]);
    assert_eq!((player.page(), player.game()), ("ready", first));
}

#[test]
fn full_storage_is_reported_once_in_play_and_again_on_leaving_for_another_game() {
    let mut player = Player::in_classic();
    player.save_as("early");
    player.notices();
    player.platform.files.set_full(true);
    let mut notices = Vec::new();
    for _ in 0..3 {
        player.waste_clicks(1);
        notices.extend(player.notices());
    }
    assert!(
        matches!(&notices[..], [only] if only.ends_with("the disk is full")),
        "{notices:?}"
    );
    player.choose(Intent::Load("early".into()));
    assert!(
        player
            .notices()
            .iter()
            .any(|notice| notice.contains("unfinished"))
    );
    assert_eq!(player.classic().clicks(), 0);
}
