//! Island Hero's arguments.

use clap::Args;
use tricade_core::hero::{self, Helmet, HeroGame, Level, World};

use super::play::SeedArg;
use super::{NewGame, SeedChoice};
use crate::words::{self, WordError};

// The arguments that name a level of Island Hero. A doc comment here would become help text.
#[derive(Clone, Debug, Args)]
pub struct HeroArgs {
    #[command(flatten)]
    seed: SeedArg,
    #[arg(long, value_name = "W", value_parser = parse_world, help = one_of(World::ALL, "world"))]
    world: Option<World>,
    /// How hard the level is [default: 1]
    #[arg(long, value_name = "1-3", value_parser = parse_level)]
    level: Option<Level>,
    #[arg(long, value_name = "H", value_parser = parse_helmet, help = one_of(Helmet::ALL, "helmet"))]
    helmet: Option<Helmet>,
}

impl NewGame for HeroArgs {
    type Game = HeroGame;

    fn options(&self, usual: hero::Options) -> hero::Options {
        usual
            .with_world(self.world.unwrap_or(usual.world()))
            .with_level(self.level.unwrap_or(usual.level()))
            .with_helmet(self.helmet.unwrap_or(usual.helmet()))
    }

    fn seed(&self) -> SeedChoice {
        self.seed.choice()
    }
}

/// Help text that lists the choices, of which the first is the default.
fn one_of(choices: &[impl ToString], noun: &str) -> String {
    let names: Vec<String> = choices
        .iter()
        .map(|choice| choice.to_string().to_lowercase())
        .collect();
    format!(
        "The {noun}: {} [default: {}]",
        crate::text::list(&names, "or"),
        names[0]
    )
}

/// Reads a world's name, or an unambiguous start of it.
pub fn parse_world(typed: &str) -> Result<World, WordError> {
    words::choose(
        typed,
        "world",
        World::ALL.iter().map(|&world| (world.name(), world)),
    )
}

/// Reads a helmet's name, or an unambiguous start of it.
pub fn parse_helmet(typed: &str) -> Result<Helmet, WordError> {
    words::choose(
        typed,
        "helmet",
        Helmet::ALL.iter().map(|&helmet| (helmet.name(), helmet)),
    )
}

/// Reads a level's number.
pub fn parse_level(typed: &str) -> Result<Level, &'static str> {
    let is_typed = |level: &Level| typed.trim().parse() == Ok(level.number());
    Level::ALL
        .iter()
        .copied()
        .find(is_typed)
        .ok_or("a level is 1, 2 or 3")
}
