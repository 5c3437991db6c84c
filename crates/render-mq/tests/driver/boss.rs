//! A boss fight that one real key press wins. A whole level asks for presses timed to a few ticks,
//! which no program outside the window can promise on a shared machine.

use std::path::Path;

use tricade_core::hero::{self, Action, HeroGame, Options};
use tricade_core::{Game, Outcome, Seed};
use tricade_host::{Session, Store};

use super::Window;

/// The press may come this many ticks late, and still wins.
const LATEST: usize = 40;

/// Lets the solver play up to the last blow, loads that in a window, and strikes it.
pub fn win(home: &Path) -> Window {
    let (start, actions): (HeroGame, Vec<Action>) = (0..100)
        .find_map(up_to_the_last_blow)
        .expect("some fight ends with time to spare");
    let mut session = Session::prepared(&Store::at(home), start);
    for action in actions {
        session.apply(action).expect("the plan is legal");
    }
    session.save("boss").expect("the folder is writable");
    let mut window = Window::open(home, "load boss");
    window.wait_for("screen ready");
    // The first press only lets the loaded game move.
    window.keys("space space");
    assert_eq!(window.event(&["won", "eliminated"])["type"], "won");
    window
}

fn up_to_the_last_blow(seed: u64) -> Option<(HeroGame, Vec<Action>)> {
    let start = HeroGame::new(Options::default(), Seed::from(seed));
    let (mut game, plan): (HeroGame, Vec<Action>) = (start.clone(), hero::solve(&start)?);
    for (played, &action) in plan.iter().enumerate() {
        if game.location() >= 107 && (0..=LATEST).all(|late| one_dash_wins(&game, late)) {
            return Some((start, plan[..played].to_vec()));
        }
        game.apply(action).ok()?;
    }
    None
}

fn one_dash_wins(game: &HeroGame, late: usize) -> bool {
    let mut game: HeroGame = game.clone();
    (0..late + 120)
        .map(|tick| {
            if tick == late {
                Action::Dash
            } else {
                Action::Wait
            }
        })
        .take_while(|&action| game.apply(action).is_ok())
        .for_each(drop);
    game.outcome() == Some(Outcome::Won)
}
