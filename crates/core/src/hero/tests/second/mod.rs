//! Scenes of what rules 2 adds.

mod boss;
mod chest;
mod course;
mod endless;
mod helmet;
mod level;
mod orc;
mod weapon;

use super::*;

/// A pirate's perk changes nothing that moves.
fn options(world: World) -> Options {
    Options::default()
        .with_world(world)
        .with_helmet(Helmet::Pirate)
}

fn levels() -> impl Iterator<Item = Options> {
    std::iter::successors(Some(options(World::Meadow)), |it| it.next_level())
}

fn scene_of(options: Options, sketch: &str) -> HeroGame {
    let options = options.with_rules(Rules::V2);
    scene_with(options, sketch, [Sword, Bow, Knives, Bomb, Sword])
}

fn scene(world: World, sketch: &str) -> HeroGame {
    scene_of(options(world), sketch)
}

/// He has just reached the arena.
fn arena(options: Options) -> HeroGame {
    let mut game = scene_of(options, "#").at(106);
    while game.location() < ARENA_START {
        game.wait(10);
        game.dash();
    }
    game
}

/// The events of the solver's run.
fn solved(game: &mut HeroGame) -> Vec<Event> {
    let plan = solve(game).unwrap_or_else(|| panic!("{game:?}"));
    plan.iter()
        .flat_map(|&it| game.apply(it).unwrap())
        .collect()
}

impl HeroGame {
    /// Waits, and then dashes.
    fn dash_after(mut self, ticks: u32) -> (Self, Vec<Event>) {
        let mut events = self.wait(ticks);
        events.extend(self.dash());
        (self, events)
    }

    fn lives_for(mut self, ticks: u32) -> bool {
        self.wait(ticks);
        self.status == Status::Playing
    }
}
