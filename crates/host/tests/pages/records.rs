//! A game counts once, with every assist that it ever had.

use tricade_core::hero::Action::Dash;
use tricade_core::{GameKind, matching};
use tricade_host::{Record, Score, each_game};

use crate::player::Player;

fn shown_seed(player: &Player) -> bool {
    each_game!(player.flow.playing().unwrap(), game => game.session().shown_seed().is_some())
}

#[test]
fn a_puzzles_seed_is_shown_only_at_the_end_or_if_it_was_chosen() {
    let mut player = Player::in_classic();
    assert!(!shown_seed(&player) && player.page() == "play");
    player.finish();
    assert!(shown_seed(&player));
    player.start_riddle(Some(7));
    assert!(shown_seed(&player) && shown_seed(&Player::in_meadow()));
}

#[test]
fn leaving_a_puzzle_past_winning_is_no_loss_and_finishing_it_is_one() {
    let mut player = Player::in_classic();
    player.waste_clicks(4);
    player.pause_and(&["Menu", "Quit"]);
    assert_eq!(player.tally(), []);
    let mut next = player.another();
    next.pick(&["Matching Code", "Resume"]);
    next.finish();
    assert_eq!(next.tally(), [(false, 1, 0)]);
}

#[test]
fn help_in_one_copy_of_a_game_marks_the_others() {
    let mut player = Player::in_classic();
    player.save_as("peek");
    let mut spy = player.another();
    spy.load("peek");
    spy.act([matching::Action::Reveal]);
    player.finish();
    assert_eq!(
        player.results().assists.to_string(),
        "a reveal and a reload"
    );
    spy.finish();
    assert_eq!(player.tally(), [(true, 1, 1)]);
}

#[test]
fn a_level_that_is_lost_reloaded_and_won_twice_is_one_game_and_one_win() {
    let mut player = Player::in_meadow();
    player.save_as("start");
    player.act([Dash]);
    player.pause_and(&["Give up", "Give up"]);
    for is_first_win in [true, false] {
        player.load("start");
        player.finish();
        assert_eq!(player.results().is_new_best, is_first_win);
        assert_eq!(player.tally(), [(false, 1, 1)]);
    }
    let record = player.flow.store().records().unwrap().remove(0);
    assert!(
        record.streak == 0 && matches!(record.best, Some(Score::Distance { location: 122, .. }))
    );
}

#[test]
fn a_level_has_its_star_only_for_an_unassisted_win_on_the_same_rules() {
    let mut player = Player::new();
    player.pick(&["Island Hero", "more", "2", "Play"]);
    player.go_on();
    player.finish();
    let won = player.flow.store().records().unwrap().remove(0);
    let starred = |change: fn(&mut Record)| {
        let mut record = won.clone();
        change(&mut record);
        let choices = player
            .flow
            .options()
            .of(GameKind::Hero)
            .option_rows()
            .into_iter()
            .flat_map(|row| row.choices);
        let stars = choices.filter(|choice| choice.has_star(std::slice::from_ref(&record)));
        Vec::from_iter(stars.map(|choice| choice.label))
    };
    assert_eq!(starred(|record| record.mode.clear()), ["2"]);
    assert!(starred(|record| record.assisted = true).is_empty());
    assert!(starred(|record| record.rules += 1).is_empty());
    assert!(starred(|record| record.won = 0).is_empty());
}
