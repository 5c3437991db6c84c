//! Today's three, the streak and the calendar.

use tricade_core::GameKind::{self, Escape, Hero, Matching};
use tricade_host::progress::{Attempt, Day, Today};

use super::*;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// Noon on Monday 4 March 2030.
const MONDAY: i64 = 1_898_856_000_000;

fn on(days_later: i64, player: &Player) -> Day {
    player.platform.set_clock(MONDAY + days_later * DAY_MS);
    Day::today(player.flow.store())
}

fn today(player: &mut Player, day: Day) -> Today {
    player.choose(Intent::Today(day));
    match player.flow.page() {
        Page::Today(today) => today.clone(),
        other => panic!("this is {}", other.name()),
    }
}

fn win(player: &mut Player, kind: GameKind, day: Day) {
    player.take_on(Challenge::Daily(kind, day));
    player.finish();
}

#[test]
fn a_days_games_never_change_and_each_day_of_the_week_differs() {
    let player = Player::new();
    let day = on(0, &player);
    assert_eq!(
        (day.to_string(), day.in_words()),
        ("2030-03-04".into(), "Monday 4 March".into())
    );
    let describe = |day: Day| {
        let today = Today::new(day, day, player.flow.profile());
        Vec::from_iter(today.games.iter().map(|game| game.describe())).join("; ")
    };
    let week = Vec::from_iter((0..7).map(|later| describe(day.plus(later))));
    let expected = [
        "Underworld 1, Ninja, 100 coins; Easy Riddle; Easy Mystery",
        "Meadow 1, Ranger, 50 coins; Medium Riddle; Easy Mystery",
        "Jotunheim 2, Ranger, 100 coins; Medium Riddle; Easy Mystery",
        "Ghostville 2, Ranger, 50 coins; Medium Riddle; Medium Mystery",
        "Tropics 2, Ranger, 0 coins; Hard Riddle; Medium Mystery",
        "Downhill 3, Ranger, 100 coins; Hard Riddle; Hard Mystery",
        "Underworld 3, Ranger, 0 coins; Hard Riddle; Hard Mystery",
    ];
    assert_eq!(week, expected);
    assert_eq!(
        [Hero, Matching, Escape].map(|kind| u64::from(day.seed(kind))),
        [162_699_542, 986_470_522, 318_381_846]
    );
}

#[test]
fn the_first_attempt_is_scored_and_unassisted_and_the_rest_are_practice() {
    let mut player = Player::new();
    let day = on(0, &player);
    player.take_on(Challenge::Daily(Matching, day));
    let first = player.game();
    player.pause_and(&["Menu"]);
    assert_eq!(today(&mut player, day).games[1].attempt, Attempt::Begun);
    player.take_on(Challenge::Daily(Matching, day));
    player.pause_and(&["Restart", "Restart"]);
    assert_eq!(player.game(), first);
    player.finish();
    assert!(player.awards().paid == 0 && player.awards().news[0].contains("practice"));
    assert_eq!(today(&mut player, day).games[1].attempt.to_string(), "Lost");

    win(&mut player, Escape, day);
    assert!(!player.results().assists.any() && player.awards().paid > 0);
    let today = today(&mut player, day);
    assert_eq!(
        (today.done(), today.games[2].attempt.to_string()),
        (2, "Won, 3 stars".into())
    );
}

#[test]
fn a_game_begun_before_midnight_belongs_to_its_own_day() {
    let mut player = Player::new();
    let monday = on(0, &player);
    player.take_on(Challenge::Daily(Matching, monday));
    player.choose(Intent::Quit);
    let tuesday = on(1, &player);
    let mut player = player.another();
    player.pick(&["Continue"]);
    player.finish();
    assert_eq!(
        (
            today(&mut player, monday).done(),
            today(&mut player, tuesday).done()
        ),
        (1, 0)
    );
    assert_eq!(today(&mut player, tuesday).streak, 1);
}

#[test]
fn the_streak_counts_days_played_on_the_day_and_a_jumping_clock_loses_none() {
    let mut player = Player::new();
    for later in [0, 1, 2] {
        let day = on(later, &player);
        win(&mut player, Matching, day);
    }
    for (later, streak) in [
        (2, 3),
        (3, 3),
        (4, 0),
        (9_000_000, 0),
        (-90_000, 0),
        (1, 2),
        (2, 3),
    ] {
        let day = on(later, &player);
        assert_eq!(today(&mut player, day).streak, streak, "{day}");
        player.pick(&["Calendar", "Earlier"]);
    }
    let friday = on(4, &player);
    win(&mut player, Matching, friday.plus(-1));
    win(&mut player, Matching, friday);
    assert_eq!(
        today(&mut player, friday).streak,
        1,
        "a day from the calendar joins no streak"
    );
    player.pick(&["Calendar"]);
    let Page::Calendar(calendar) = player.flow.page() else {
        panic!("no calendar")
    };
    let played = calendar
        .days
        .iter()
        .filter(|day| day.attempts[1].has_ended());
    assert_eq!(
        Vec::from_iter(played.map(|day| day.day.of_month())),
        [4, 5, 6, 7, 8]
    );
    assert_eq!(calendar.days.iter().filter(|day| day.is_open).count(), 8);
}

#[test]
fn a_chosen_or_daily_seed_ends_no_winning_streak() {
    let mut player = Player::in_classic();
    player.finish();
    for seed in ["daily", "7", ""] {
        player.pick(&["New game"]);
        player.choose(Intent::ChooseSeed(seed.into()));
        player.pick(&["Play"]);
        player.finish();
    }
    assert_eq!(
        (player.results().assists.any(), player.results().streak),
        (false, Some(2))
    );
}
