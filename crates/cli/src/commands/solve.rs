//! `solve`: prints the line commands that win.

use std::io::Write;

use clap::Subcommand;
use serde_json::json;
use tricade_core::hero::{self, Action, HeroGame};
use tricade_core::{Game, Seed};
use tricade_host::Store;
use tricade_host::args::{HeroArgs, NewGame, SeedChoice};

use crate::failure::Failure;
use crate::line;
use crate::output::{Format, write_json, write_lines};

#[derive(Subcommand)]
pub enum Solvable {
    /// A level of Island Hero
    Hero(HeroArgs),
}

pub fn run(
    Solvable::Hero(args): Solvable,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let game: HeroGame = args.game(store);
    let seed: Seed = game.seed();
    let plan: Vec<Action> = hero::solve(&game).ok_or(Failure::data(format!(
        "the solver found no win for seed {seed}"
    )))?;
    let mut commands: Vec<String> = line::commands_for(game, &plan);
    if args.seed() == SeedChoice::Fresh {
        // Nobody else knows the seed, so the script has to start its own game.
        commands.insert(0, format!("new {seed}"));
    }
    match format {
        Format::Text => write_lines(output, &commands)?,
        Format::Json => write_json(
            output,
            &json!({ "seed": seed.to_string(), "commands": commands }),
        )?,
    }
    Ok(())
}
