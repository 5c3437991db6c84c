//! The solver's failures and the bots, as an editor of courses uses them.

use tricade_core::Game;
use tricade_core::hero::{self, Action, Course, HeroGame, Options, Search, bots};

fn level(seed: u64) -> HeroGame {
    HeroGame::new(Options::default(), seed.into())
}

fn course(text: &str) -> HeroGame {
    let course: Course = text.parse().unwrap();
    course.start(Options::default(), 0_u64.into())
}

fn after(start: &HeroGame, actions: &[Action]) -> HeroGame {
    let mut game = start.clone();
    for &action in actions {
        game.apply(action).unwrap();
    }
    game
}

#[test]
fn a_bots_actions_lead_to_its_end() {
    let start = level(7);
    let attempts = [0, 1].map(|seed| bots::human_like(&start, seed));
    assert_ne!(attempts[0].actions, attempts[1].actions);
    let mashed = [0, 16, 60].map(|interval| bots::masher(&start, interval));
    for attempt in attempts.iter().chain(&mashed) {
        assert!(attempt.end.location() > 0);
        assert_eq!(after(&start, &attempt.actions), attempt.end);
    }
}

#[test]
fn a_failed_search_gives_a_way_to_the_last_land_that_it_reached() {
    let start = course("####..##.............#");
    let unsolved = hero::try_solve(&start).unwrap_err();
    assert_eq!(unsolved.reach, 7);
    assert_eq!(after(&start, &unsolved.furthest).location(), 7);

    let lost = after(&start, &[Action::GiveUp]);
    assert!(!hero::try_solve(&lost).unwrap_err().gave_up);
}

#[test]
fn a_search_in_slices_finds_the_same_plan() {
    let start = level(3);
    let mut search = Search::new(&start);
    let mut slices = 0;
    let plan = loop {
        slices += 1;
        if let Some(result) = search.advance(100) {
            break result;
        }
    };
    assert!(slices > 10);
    assert_eq!(plan, hero::try_solve(&start));
    assert_eq!(search.advance(0), Some(plan));
}
