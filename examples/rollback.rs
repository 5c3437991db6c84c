//! Rollback netcode in miniature. A peer learns of each press a few ticks late. It predicts "no
//! press", and when that proves wrong it rewinds to a clone and simulates forward again.

use std::collections::VecDeque;

use tricade_core::hero::{self, Action, HeroGame, Options};
use tricade_core::{Game, Seed};

const LAG_TICKS: usize = 6;

/// The state to show, one tick after the last of `history`, if nothing is pressed.
fn predict(history: &mut VecDeque<HeroGame>) {
    let mut next: HeroGame = history[history.len() - 1].clone();
    // A mispredicted hero may fall and refuse to go on. The next rollback mends that.
    next.apply(Action::Wait).ok();
    history.push_back(next);
}

fn main() -> Result<(), hero::Refusal> {
    let mut player = HeroGame::new(Options::default(), Seed::from(7_u64));
    let presses: Vec<Action> = hero::solve(&player).expect("every level can be won");

    // The front is the last confirmed state, and the back is what the peer shows.
    let mut history: VecDeque<HeroGame> = VecDeque::from([player.clone()]);
    let mut rollbacks: u32 = 0;
    for &action in &presses {
        while history.len() <= LAG_TICKS {
            predict(&mut history);
        }
        if action == Action::Wait {
            history.pop_front();
        } else {
            history.truncate(1);
            history[0].apply(action)?;
            rollbacks += 1;
        }
        player.apply(action)?;
        assert_eq!(history[0].checksum(), player.checksum(), "out of step");
    }
    let ticks: usize = presses.len();
    println!("in step for {ticks} ticks, through {rollbacks} rollbacks");
    Ok(())
}
