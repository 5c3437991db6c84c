//! Today's three, the streak and the calendar.

use tricade_core::GameKind::{Escape, Hero, Matching};
use tricade_host::games::Today;
use tricade_host::pages::Link;
use tricade_host::progress::{Attempt, Calendar, Challenge, Day};

use crate::devices::{HOUR_MS, MONDAY};
use crate::player::Player;

fn today(player: &mut Player, day: Day) -> Today {
    player.follow(Link::Day(day));
    Today::new(day, player.flow.store().today(), player.flow.profile())
}

/// Wins the Riddle of the player's own date, so many hours after Monday noon in UTC.
fn win_at(player: &mut Player, hours_later: i64, zone: i8) -> String {
    player.platform.set_zone(zone);
    player.platform.set_clock(MONDAY + hours_later * HOUR_MS);
    let day = player.flow.store().today();
    player.win_day(Matching, day);
    day.in_words()
}

#[test]
fn a_days_games_never_change_and_each_day_of_the_week_differs() {
    let mut player = Player::new();
    let day = player.go_to_day(0);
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
        "Underworld 1, as the Ninja, starting with 100 coins; Easy Riddle; Easy Mystery",
        "Meadow 1, as the Ranger, starting with 50 coins; Medium Riddle; Easy Mystery",
        "Jotunheim 2, as the Ranger, starting with 100 coins; Medium Riddle; Easy Mystery",
        "Ghostville 2, as the Ranger, starting with 50 coins; Medium Riddle; Medium Mystery",
        "Tropics 2, as the Ranger, starting with 0 coins; Hard Riddle; Medium Mystery",
        "Downhill 3, as the Ranger, starting with 100 coins; Hard Riddle; Hard Mystery",
        "Underworld 3, as the Ranger, starting with 0 coins; Hard Riddle; Hard Mystery",
    ];
    assert_eq!(week, expected);
    assert_eq!(
        [Hero, Matching, Escape].map(|kind| u64::from(day.games().seed(kind))),
        [162_699_542, 986_470_522, 318_381_846]
    );
}

#[test]
fn the_first_attempt_is_scored_and_unassisted_and_the_rest_are_practice() {
    let mut player = Player::new();
    let day = player.go_to_day(0);
    player.attempt(Challenge::Daily(Matching, day));
    let first = player.game();
    player.pause_and(&["Menu"]);
    assert_eq!(today(&mut player, day).games[1].attempt, Attempt::Begun);
    player.attempt(Challenge::Daily(Matching, day));
    player.pause_and(&["Give up", "Give up", "retry"]);
    assert_eq!(player.game(), first);
    player.finish();
    assert!(player.awards().paid == 0 && player.awards().news[0].contains("practice"));
    assert_eq!(today(&mut player, day).games[1].attempt.to_string(), "Lost");

    player.win_day(Escape, day);
    assert!(!player.results().assists.any() && player.awards().paid > 0);
    let today = today(&mut player, day);
    assert_eq!(today.done(), 2);
    assert!(
        today.games[2]
            .attempt
            .to_string()
            .starts_with("Won, 3 stars")
    );
}

#[test]
fn a_game_begun_before_midnight_belongs_to_its_own_day() {
    let mut player = Player::new();
    let monday = player.go_to_day(0);
    player.attempt(Challenge::Daily(Matching, monday));
    player.flow.quit();
    let tuesday = player.go_to_day(1);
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
        let day = player.go_to_day(later);
        player.win_day(Matching, day);
    }
    for (later, streak) in [
        (2, 3),
        (3, 3),
        (4, 0),
        (9_000_000, 0),
        (-90_000, 0),
        (1, 3),
        (2, 3),
    ] {
        let day = player.go_to_day(later);
        assert_eq!(today(&mut player, day).streak, streak, "{day}");
        player.pick(&["Calendar", "Earlier"]);
    }
    let friday = player.go_to_day(4);
    player.win_day(Matching, friday.plus(-1));
    player.win_day(Matching, friday);
    assert_eq!(
        today(&mut player, friday).streak,
        1,
        "a day from the calendar joins no streak"
    );
    player.pick(&["Calendar"]);
    let calendar = Calendar::new(friday, friday, player.flow.profile());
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
fn a_chosen_seed_ends_no_winning_streak() {
    let mut player = Player::in_classic();
    player.finish();
    for seed in [Some(7_u64.into()), None] {
        let classic = player.flow.options().of(Matching);
        let session = classic.start(player.flow.store(), seed);
        player.flow.start(session);
        player.finish();
    }
    assert_eq!(
        (player.results().assists.any(), player.results().streak),
        (false, Some(2))
    );
}

#[test]
fn a_day_played_on_its_day_on_one_device_and_from_the_calendar_on_another_joins_the_streak() {
    let (mut one, mut two) = (Player::on_device(1), Player::on_device(2));
    for later in 0..3 {
        let day = one.go_to_day(later);
        one.win_day(Matching, day);
    }
    let wednesday = two.go_to_day(2);
    two.win_day(Matching, wednesday.plus(-1));
    two.import(&one.export());
    one.import(&two.export());
    assert_eq!((one.streak(), two.streak()), (3, 3));
}

#[test]
fn the_page_says_when_the_next_three_come_and_turns_over_by_itself() {
    let mut player = Player::new();
    player.platform.set_zone(-8);
    player.platform.set_clock(MONDAY + 30 * 60_000);
    player.pick(&["Today's three"]);
    assert!(player.words().contains("Monday 4 March"));
    assert_eq!(
        player.node("next-three").label,
        "The next three come at midnight, in 19 hours and 30 minutes."
    );
    player.platform.set_clock(MONDAY + 20 * HOUR_MS);
    player.wait(1);
    assert!(player.words().contains("Tuesday 5 March"));
    player.pick(&["matching"]);
    player.finish();
    assert_eq!(player.streak(), 1);
}

#[test]
fn the_day_is_the_players_own_date() {
    let mut player = Player::new();
    // Noon and then six in the evening, in Los Angeles.
    let days = [8, 38].map(|hours| win_at(&mut player, hours, -8));
    assert_eq!(days, ["Monday 4 March", "Tuesday 5 March"]);
    assert_eq!(player.streak(), 2);
}

#[test]
fn a_flight_over_the_date_line_loses_no_streak_either_way() {
    let mut player = Player::new();
    assert_eq!(win_at(&mut player, 18, -8), "Monday 4 March");
    assert_eq!(win_at(&mut player, 34, 11), "Wednesday 6 March");
    assert_eq!(player.streak(), 2);
    player.platform.set_zone(-10);
    assert_eq!(player.flow.store().today().in_words(), "Tuesday 5 March");
    assert_eq!(player.streak(), 2);
}

#[test]
fn a_friends_link_to_todays_puzzle_is_offered_as_todays_attempt() {
    let (mut friend, mut player) = (Player::on_device(1), Player::on_device(2));
    let day = friend.go_to_day(0);
    friend.win_day(Matching, day);
    friend.pick(&["Share"]);
    let message = friend.copied();

    player.go_to_day(0);
    player.follow(Link::Code(message.clone()));
    assert!(player.words().contains("one of today's three") && !player.words().contains("Watch"));
    player.pick(&["Play today's attempt"]);
    player.finish();
    assert_eq!(
        player.awards().news[..2],
        ["That is the day's score.", "Level with your friend."]
    );
    assert_eq!(
        today(&mut player, day).games[1].attempt.to_string(),
        "Won, 3 stars, in 0:00"
    );

    player.follow(Link::Code(message));
    player.pick(&["Race it"]);
    player.finish();
    assert_eq!((player.awards().paid, player.bank()), (0, 220));
}

#[test]
fn the_days_puzzle_can_be_finished_and_scored_after_a_full_disk_at_its_last_move() {
    let mut player = Player::new();
    let day = player.go_to_day(0);
    player.attempt(Challenge::Daily(Matching, day));
    player.platform.files.set_full(true);
    player.finish();
    player.platform.files.set_full(false);

    let mut next_start = player.another();
    assert_eq!(today(&mut next_start, day).games[1].attempt, Attempt::Begun);
    next_start.win_day(Matching, day);
    assert_eq!((next_start.streak(), next_start.bank()), (1, 220));
    // The first copy is still open, and writes its own ending of the same run.
    player.flow.quit();
    assert_eq!(
        (next_start.bank(), next_start.tally()),
        (220, vec![(false, 1, 1)])
    );
}

#[test]
fn the_days_puzzle_can_be_finished_and_scored_if_its_file_was_never_written() {
    use tricade_host::platform::Storage;
    let mut player = Player::new();
    let day = player.go_to_day(0);
    player.attempt(Challenge::Daily(Matching, day));
    let files = &player.platform.files;
    files
        .remove(&files.list("data/unfinished".as_ref()).unwrap()[0])
        .unwrap();
    player.go_to_day(1);
    let mut next_start = player.another();
    next_start.win_day(Matching, day);
    assert_eq!((next_start.streak(), next_start.bank()), (1, 220));
}
