//! Matching Code: win Skill mode by taking back each click that makes things worse.

use std::error::Error;

use tricade_core::matching::{Action, MatchingGame, Options};
use tricade_core::{Game, Outcome, Seed};

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::default().with_skill(6)?;
    let mut game = MatchingGame::new(options, Seed::from(7_u64));

    for pole in game.balls().poles() {
        let before: Option<u8> = game.balls_right();
        game.apply(Action::Click(pole))?;
        if game.balls_right() < before {
            game.apply(Action::Click(pole))?;
        }
        println!("after pole {pole}: {}", game.balls());
        if game.outcome().is_some() {
            break;
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    println!("won in {} clicks", game.clicks());
    Ok(())
}
