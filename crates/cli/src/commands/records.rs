//! `records`: personal bests.

use std::io::Write;

use serde_json::{Value, json};
use tricade_host::{Record, Score, Store, text};

use crate::failure::Failure;
use crate::output::{Format, table, write_json, write_lines};

pub fn run(store: &Store, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    let records: Vec<Record> = store.records()?;
    match format {
        Format::Text => write_lines(output, &lines(&records))?,
        Format::Json => {
            let records: Vec<Value> = records.iter().map(to_json).collect();
            write_json(output, &json!({ "records": records }))?;
        }
    }
    Ok(())
}

pub fn lines(records: &[Record]) -> Vec<String> {
    if records.is_empty() {
        return vec!["There are no records yet. Finish a game to set one.".into()];
    }
    let row = |record: &Record| {
        let [best_time, usual_time]: [String; 2] = (record.solving_times())
            .map_or_else(|| ["-", "-"].map(String::from), |it| it.map(text::minutes));
        [
            record.kind.to_string(),
            text::safe(&record.title()) + &record.qualifiers(),
            record.best.as_ref().map_or("-".into(), ToString::to_string),
            format!("{} of {}", record.won, record.played),
            record.longest_streak.to_string(),
            best_time,
            usual_time,
        ]
    };
    let mut rows: Vec<[String; 7]> = vec![
        [
            "GAME",
            "MODE",
            "BEST",
            "WON",
            "BEST STREAK",
            "BEST TIME",
            "USUAL",
        ]
        .map(String::from),
    ];
    rows.extend(records.iter().map(row));
    table(&rows)
}

fn to_json(record: &Record) -> Value {
    json!({
        "game": record.kind,
        "mode": record.mode,
        "rules": record.rules,
        "assisted": record.assisted,
        "best": record.best.map(score_to_json),
        "played": record.played,
        "won": record.won,
        "streak": record.streak,
        "longest_streak": record.longest_streak,
        "best_seconds": record.solving_times().map(|[best, _]| best.as_secs()),
        "usual_seconds": record.solving_times().map(|[_, usual]| usual.as_secs()),
    })
}

pub fn score_to_json(score: Score) -> Value {
    match score {
        Score::Distance { location, ticks } => json!({ "location": location, "ticks": ticks }),
        Score::Clicks(clicks) => json!({ "clicks": clicks }),
        Score::EntriesLeft(entries) => json!({ "entries_left": entries }),
        Score::Endless { distance, ticks } => json!({ "distance": distance, "ticks": ticks }),
        Score::Stars(stars) => json!({ "stars": stars }),
    }
}
