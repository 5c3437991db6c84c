//! `solve`: prints the line commands that win.

use std::io::Write;

use clap::Subcommand;
use serde_json::json;
use tricade_core::hero::{self, HeroGame};
use tricade_core::{Game, Seed};
use tricade_host::Store;
use tricade_host::args::{EscapeArgs, HeroArgs, MatchingArgs, NewGame, SeedChoice};
use tricade_host::games::narration;

use super::check;
use crate::failure::Failure;
use crate::output::{Format, write_json, write_lines};

#[derive(Subcommand)]
pub enum Solvable {
    /// A level of Island Hero
    Hero(HeroArgs),
    /// A game of Matching Code
    Matching(MatchingArgs),
    /// A game of Escape Room
    Escape(EscapeArgs),
}

pub fn run(
    game: Solvable,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    match game {
        Solvable::Hero(args) => {
            print_win(
                &args,
                store,
                format,
                output,
                |game: HeroGame| match hero::try_solve(&game) {
                    Ok(plan) => Ok(narration::hero::commands_for(game, &plan)),
                    Err(unsolved) => Err(args
                        .course_text()
                        .map(|text| check::no_win(&unsolved, &game, text))),
                },
            )
        }
        Solvable::Escape(args) => print_win(&args, store, format, output, |game| {
            narration::escape::escaping_commands(game).ok_or(None)
        }),
        Solvable::Matching(args) => print_win(&args, store, format, output, |game| {
            Ok(narration::matching::winning_commands(&game))
        }),
    }
}

/// `solve` may fail with a cause of its own.
fn print_win<A: NewGame>(
    args: &A,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
    solve: impl FnOnce(A::Game) -> Result<Vec<String>, Option<String>>,
) -> Result<(), Failure> {
    let game: A::Game = args.game(store);
    let seed: Seed = game.seed();
    let mut commands: Vec<String> = solve(game).map_err(|cause| {
        Failure::Data(cause.unwrap_or_else(|| format!("the solver found no win for seed {seed}")))
    })?;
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
