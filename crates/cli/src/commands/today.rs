//! `today`: the day's three games with the player's results.

use std::io::Write;

use serde_json::{Value, json};
use tricade_host::games::{DailyGame, Today};
use tricade_host::progress::{Attempt, Day};
use tricade_host::{Store, StoreError};

use super::records::score_to_json;
use crate::failure::Failure;
use crate::output::{Format, table, write_json, write_lines};

pub fn run(store: &Store, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    let today: Today = on(store.today(), store)?;
    match format {
        Format::Text => write_lines(output, &lines(&today))?,
        Format::Json => write_json(output, &to_json(&today))?,
    }
    Ok(())
}

pub fn on(day: Day, store: &Store) -> Result<Today, StoreError> {
    Ok(Today::new(day, store.today(), &store.profile()?))
}

fn lines(today: &Today) -> Vec<String> {
    let row = |game: &DailyGame| {
        let command = format!("  today {}", game.setup.kind().name());
        [command, game.describe(), game.attempt.to_string()]
    };
    let mut lines: Vec<String> = vec![format!("{}: {}", today.day.in_words(), today.standing())];
    lines.extend(table(&today.games.iter().map(row).collect::<Vec<_>>()));
    lines
}

pub fn to_json(today: &Today) -> Value {
    let game = |game: &DailyGame| {
        let (status, score, assisted) = match game.attempt {
            Attempt::Open => ("open", None, false),
            Attempt::Begun => ("begun", None, false),
            Attempt::Ended {
                time: _,
                won,
                score,
                assisted,
            } => (if won { "won" } else { "lost" }, score, assisted),
        };
        json!({
            "game": game.setup.kind(),
            "mode": game.setup.mode().name,
            "status": status,
            "score": score.map(score_to_json),
            "assisted": assisted,
        })
    };
    let games: Value = today.games.iter().map(game).collect();
    json!({ "day": today.day, "streak": today.streak, "games": games })
}
