//! Island Hero: let the solver win a level, and tell the story.

use tricade_core::hero::{self, Event, Helmet, HeroGame, Options, World};
use tricade_core::{Game, Outcome, Seed};

fn main() -> Result<(), hero::Refusal> {
    let options = Options::default()
        .with_world(World::Tropics)
        .with_helmet(Helmet::Ninja);
    let mut game = HeroGame::new(options, Seed::from("coconut"));

    for action in hero::solve(&game).expect("every level can be won") {
        for event in game.apply(action)? {
            let at: u8 = game.location();
            match event {
                Event::WeaponFound { weapon } => println!("{at:3}  found: {weapon}"),
                Event::OrcBeaten { kind, .. } => println!("{at:3}  beat a {kind}"),
                Event::BossBeaten { .. } => println!("{at:3}  beat the boss"),
                _ => {}
            }
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    println!("won in {} ticks with {} coins", game.tick(), game.coins());
    Ok(())
}
