//! How often four ways of playing escape, over all 21,600 master codes.

use tricade_core::escape::{
    self, Action, EscapeGame, Lock, MasterCode, Object, Options, RoomCode, WORDS,
};
use tricade_core::{Game, Outcome, Seed};

/// One game for each master code, each with rooms of its own seed.
fn every_game() -> impl Iterator<Item = EscapeGame> {
    let masters = (100..=999).flat_map(|lock| {
        WORDS
            .iter()
            .map(move |word| MasterCode::new(Lock::try_from(lock).unwrap(), word.parse().unwrap()))
    });
    (0_u64..).zip(masters).map(|(seed, master)| {
        EscapeGame::with_master(Options::default(), Seed::from(seed), master).unwrap()
    })
}

/// The percentage of games won by searching `objects` and entering the code of least `cost`.
fn win_rate(
    name: &str,
    objects: fn(&EscapeGame) -> [Object; 3],
    cost: fn(&EscapeGame, &RoomCode) -> u16,
) -> f64 {
    let wins = |mut game: EscapeGame| loop {
        for object in objects(&game) {
            game.apply(Action::Search(object)).unwrap();
        }
        let (object, _) = game
            .found()
            .min_by_key(|(_, code)| cost(&game, code))
            .unwrap();
        game.apply(Action::Enter(object)).unwrap();
        match game.door() {
            Some(door) => game.apply(Action::Go(door)).unwrap(),
            None => return game.outcome() == Some(Outcome::Won),
        };
    };
    let won = every_game().map(wins).filter(|&won| won).count();
    let rate = won as f64 / 216.0;
    println!("{name}: {won} of 21600, {rate:.1}%");
    rate
}

fn themed(game: &EscapeGame) -> [Object; 3] {
    game.clue().objects()
}

/// A room's objects stand in random order, so the first three are a random three.
fn any_three(game: &EscapeGame) -> [Object; 3] {
    std::array::from_fn(|place| game.objects()[place])
}

fn off_centre(game: &EscapeGame, code: &RoomCode) -> u16 {
    let notebook = game.notebook();
    (2 * code.lock().number()).abs_diff(notebook.low().number() + notebook.high().number())
}

#[test]
fn following_the_clue_and_entering_the_most_central_lock_always_escapes() {
    assert_eq!(
        win_rate("clue, most central lock", themed, off_centre),
        100.0
    );
}

#[test]
fn the_solver_escapes_from_every_master_code() {
    for mut game in every_game() {
        for action in escape::solve(&game).unwrap() {
            game.apply(action).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn always_chasing_a_new_word_escapes_three_times_in_four() {
    let rate = win_rate("clue, most central new word", themed, |game, code| {
        let stale = game.notebook().is_ruled_out(code.clearance().as_str());
        off_centre(game, code) + if stale { 1000 } else { 0 }
    });
    assert!((rate - 76.0).abs() < 3.0, "{rate}");
}

#[test]
fn ignoring_the_clue_escapes_two_times_in_three() {
    let rate = win_rate("any objects, most central lock", any_three, off_centre);
    assert!((rate - 64.0).abs() < 3.0, "{rate}");
}

#[test]
fn choosing_at_random_escapes_one_time_in_three() {
    let rate = win_rate("any objects, any code", any_three, |_, _| 0);
    assert!((rate - 33.0).abs() < 3.0, "{rate}");
}
