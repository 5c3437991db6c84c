//! What Island Hero teaches, checked against the real rules.

mod lessons;
mod signs;

use tricade_core::hero::{self, ARENA, Helmet, HeroGame, Level, Options, World};
use tricade_core::{Game, Rules};

fn level(rules: Rules, world: World, level: Level, seed: u64) -> HeroGame {
    let helmets = Helmet::under(rules);
    let options = Options::default()
        .with_rules(rules)
        .with_world(world)
        .with_level(level)
        .with_helmet(helmets[seed as usize % helmets.len()]);
    HeroGame::new(options, seed.into())
}

/// The game as the solver brings the hero into the arena.
fn at_the_arena(mut game: HeroGame) -> HeroGame {
    let mut plan = hero::solve(&game).unwrap().into_iter();
    while game.location() < *ARENA.start() {
        game.apply(plan.next().unwrap()).unwrap();
    }
    game
}
