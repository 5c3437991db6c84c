//! Escape Room: follow the solver through the maze, and watch the notebook close in.

use tricade_core::escape::{self, EscapeGame, Event, Notebook, Options};
use tricade_core::{Game, Outcome, Seed};

fn main() -> Result<(), escape::Refusal> {
    let mut game = EscapeGame::new(Options::default(), Seed::from(7_u64));

    for action in escape::solve(&game).expect("following the clue always escapes") {
        for event in game.apply(action)? {
            let notes: Notebook = game.notebook();
            match event {
                Event::Decoded { report } => {
                    println!("{:18} {} to {}", report.code(), notes.low(), notes.high());
                }
                Event::Won { master } => println!("out! The master code was {master}"),
                _ => {}
            }
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    Ok(())
}
