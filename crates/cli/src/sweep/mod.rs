//! `sweep`: measures, with bots, that a game is fair and takes skill. Each game has a module.

mod escape;
mod hero;
mod matching;
mod puzzle;
mod rate;

use std::io::Write;
use std::ops::Range;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tricade_core::{GameKind, Rules};
use tricade_host::args::{RulesChoice, parse_rules};
use tricade_host::words::{self, WordError};

use crate::failure::Failure;
use crate::output::{self, Format};

/// Keeps a level's results within memory, and a slip of the finger from running for days.
const MAX_SEEDS: u64 = 1_000_000;

#[derive(Args)]
pub struct SweepArgs {
    /// The game to measure: hero, matching or escape
    #[arg(long, default_value = "hero", value_parser = parse_game)]
    game: GameKind,
    /// The version of the rules: a number, or newest [default: newest]
    #[arg(long, value_name = "N", value_parser = parse_rules)]
    rules: Option<RulesChoice>,
    /// The seeds to try on every level, without the end
    #[arg(long, value_name = "FROM..TO", default_value = "0..1000", value_parser = parse_range)]
    seeds: Range<u64>,
    /// How many of those seeds the slower bots also play
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    bot_seeds: u64,
}

/// What the sweep of one game found. Its serialised form is the output of `--json`.
trait Findings: Serialize {
    /// The seeds that broke a promise, and the targets that were missed.
    fn failed_checks(&self) -> usize;

    fn lines(&self) -> Vec<String>;
}

pub fn run(args: &SweepArgs, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    match args.game {
        GameKind::Hero => publish(&hero::measure(args), format, output),
        GameKind::Matching => publish(&matching::measure(args), format, output),
        GameKind::Escape => publish(&escape::measure(args), format, output),
        other => Err(Failure::data(format!("{other} has no sweep"))),
    }
}

fn publish(found: &impl Findings, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    match format {
        Format::Json => output::write_json(output, found)?,
        Format::Text => output::write_lines(output, &found.lines())?,
    }
    match found.failed_checks() {
        0 => Ok(()),
        count => Err(Failure::data(format!(
            "{count} of the sweep's checks failed"
        ))),
    }
}

impl SweepArgs {
    fn rules(&self) -> Rules {
        self.rules
            .map_or(Rules::newest(self.game), |choice| choice.of(self.game))
    }

    /// A bar that is full after one step for each seed of each row.
    fn progress(&self, rows: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg:13} {wide_bar} {percent}%, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(rows * (self.seeds.end - self.seeds.start)).with_style(style)
    }
}

fn parse_game(typed: &str) -> Result<GameKind, WordError> {
    let games = GameKind::ALL.iter().map(|&game| (game.name(), game));
    words::choose(typed, "game", games)
}

fn parse_range(text: &str) -> Result<Range<u64>, String> {
    let ends: Option<(u64, u64)> = text
        .split_once("..")
        .and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    match ends {
        None => Err("it needs two whole numbers, as in 0..1000".into()),
        Some((from, to)) if from >= to => {
            Err("the end is left out, so it must be above the start".into())
        }
        Some((from, to)) if to - from > MAX_SEEDS => {
            Err(format!("at most {MAX_SEEDS} seeds at once"))
        }
        Some((from, to)) => Ok(from..to),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_range_says_what_is_wrong() {
        assert_eq!(parse_range("5..9"), Ok(5..9));
        for (text, cause) in [
            ("5", "two whole"),
            ("9..9", "above"),
            ("0..9999999", "at most"),
        ] {
            assert!(parse_range(text).unwrap_err().contains(cause));
        }
    }
}
