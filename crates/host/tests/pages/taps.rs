//! A tap or a link that arrives at an awkward moment.

use tricade_host::pages::{Link, Spot};

use crate::player::Player;

const SPOT: Spot = Spot { x: 200.0, y: 300.0 };

#[test]
fn the_second_tap_of_a_double_tap_does_not_answer_the_question_that_the_first_opened() {
    let mut player = Player::with_bank(9000);
    player.pick(&["Shop"]);
    let ware = player.view().body[1].children.last().unwrap().id.clone();
    assert!(player.flow.tap(&ware, SPOT));
    player.wait(12);
    assert!(!player.flow.tap("yes", SPOT));
    assert_eq!((player.page(), player.bank()), ("question", 9000));
    player.wait(12);
    assert!(player.flow.tap("yes", SPOT));
    assert!(player.bank() < 9000);
}

#[test]
fn two_quick_taps_on_earlier_go_back_two_months() {
    let mut player = Player::new();
    // 15 March 2026.
    player.platform.set_clock(1_773_576_000_000);
    player.pick(&["Today's three", "Calendar"]);
    assert!(player.flow.tap("earlier", SPOT) && player.flow.tap("earlier", SPOT));
    assert_eq!(player.view().title, "January 2026");
}

#[test]
fn a_second_link_replaces_the_game_being_watched() {
    let mut sender = Player::in_classic();
    sender.finish();
    sender.pick(&["Share"]);
    let message = sender.copied();

    let mut player = Player::new();
    player.follow(Link::Code(message.clone()));
    player.pick(&["Watch it"]);
    player.follow(Link::Code(message));
    player.pick(&["Close"]);
    assert_eq!(player.page(), "shared");
    player.pick(&["Close"]);
    assert_eq!(player.page(), "title");
}
