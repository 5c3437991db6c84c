//! Matching Code's arguments.

use clap::Args;
use tricade_core::Grade;
use tricade_core::matching::{self, MatchingGame};

use super::play::SeedArg;
use super::{NewGame, SeedChoice};
use crate::words::{self, WordError};

#[derive(Clone, Debug, Args)]
pub struct MatchingArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// Be told how many balls are right, and win by reasoning
    #[arg(long)]
    skill: bool,
    /// Play Skill mode with this many wands, from 3 to 8
    #[arg(long = "poles", value_name = "N", value_parser = parse_poles)]
    poles: Option<matching::Options>,
    /// Work the secret out from cards: easy, medium or hard
    #[arg(long, value_name = "GRADE", value_parser = parse_grade, conflicts_with_all = ["skill", "poles"])]
    riddle: Option<Grade>,
}

impl NewGame for MatchingArgs {
    type Game = MatchingGame;

    fn options(&self, usual: matching::Options) -> matching::Options {
        if let Some(grade) = self.riddle {
            return usual.with_riddle(grade);
        }
        let skill: Option<matching::Options> = usual.with_skill(usual.poles()).ok();
        self.poles.or(skill.filter(|_| self.skill)).unwrap_or(usual)
    }

    fn seed(&self) -> SeedChoice {
        self.seed.choice()
    }
}

pub(super) fn parse_grade(typed: &str) -> Result<Grade, WordError> {
    words::choose(
        typed,
        "grade",
        Grade::ALL.iter().map(|&grade| (grade.name(), grade)),
    )
}

pub(super) fn parse_poles(typed: &str) -> Result<matching::Options, String> {
    let poles: u8 = typed
        .trim()
        .parse()
        .map_err(|_| "Skill mode has 3 to 8 wands")?;
    matching::Options::default()
        .with_skill(poles)
        .map_err(|error| error.to_string())
}
