//! Escape Room's arguments.

use clap::Args;
use tricade_core::escape::{self, Difficulty, EscapeGame, MasterCode};
use tricade_core::{Game, Grade, Seed};

use super::matching::parse_grade;
use super::play::SeedArg;
use super::{NewGame, SeedChoice};

#[derive(Clone, Debug, Args)]
pub struct EscapeArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// Have 12 code entries in place of 10
    #[arg(long)]
    easy: bool,
    /// Play against this master code
    #[arg(long, value_name = "415-CLOCK", value_parser = parse_master)]
    master: Option<MasterCode>,
    /// Work each room's code out from a puzzle: easy, medium or hard
    #[arg(long, value_name = "GRADE", value_parser = parse_grade, conflicts_with_all = ["easy", "master"])]
    mystery: Option<Grade>,
}

impl NewGame for EscapeArgs {
    type Game = EscapeGame;

    fn options(&self, usual: escape::Options) -> escape::Options {
        match self.mystery {
            Some(grade) => usual.with_mystery(grade),
            None if self.easy => usual.with_difficulty(Difficulty::Easy),
            // A given master code is the maze's, whatever was played last.
            None if self.master.is_some() && usual.mystery().is_some() => {
                escape::Options::default()
            }
            None => usual,
        }
    }

    fn seed(&self) -> SeedChoice {
        self.seed.choice()
    }

    fn is_chosen(&self) -> bool {
        self.master.is_some() || self.seed() != SeedChoice::Fresh
    }

    fn build(&self, options: escape::Options, seed: Seed) -> EscapeGame {
        match self.master.clone() {
            None => EscapeGame::new(options, seed),
            Some(master) => EscapeGame::with_master(options, seed, master)
                .expect("the argument's parser has tried this master code"),
        }
    }
}

/// The maze takes fewer master codes than the decoder does, so it is asked.
fn parse_master(typed: &str) -> Result<MasterCode, Box<dyn std::error::Error + Send + Sync>> {
    let master: MasterCode = typed.parse()?;
    EscapeGame::with_master(escape::Options::default(), Seed::default(), master.clone())?;
    Ok(master)
}
