//! `today`: the day's three games with the player's results, and the calendar.

use std::io::Write;

use serde_json::{Value, json};
use tricade_host::progress::{Attempt, Calendar, DailyGame, Day, Today};
use tricade_host::{Store, StoreError};

use super::records::score_to_json;
use crate::failure::Failure;
use crate::output::{Format, table, write_json, write_lines};

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
pub const LEGEND: &str = "A mark for each game: + won, x lost, ? begun, . not played";

pub fn run(store: &Store, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    let today: Today = on(Day::today(store), store)?;
    match format {
        Format::Text => write_lines(output, &lines(&today))?,
        Format::Json => write_json(output, &to_json(&today))?,
    }
    Ok(())
}

pub fn on(day: Day, store: &Store) -> Result<Today, StoreError> {
    Ok(Today::new(day, Day::today(store), &store.profile()?))
}

pub fn lines(today: &Today) -> Vec<String> {
    let date: String = if today.is_now {
        String::new()
    } else {
        format!(" {}", today.day)
    };
    let row = |game: &DailyGame| {
        let command = format!("  today {}{date}", game.setup.kind().name());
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

pub fn mark(attempt: Attempt) -> char {
    match attempt {
        Attempt::Open => '.',
        Attempt::Begun => '?',
        Attempt::Ended { won: true, .. } => '+',
        Attempt::Ended { won: false, .. } => 'x',
    }
}

pub fn calendar_lines(calendar: &Calendar) -> Vec<String> {
    let mut weeks: Vec<[String; 7]> = vec![WEEKDAYS.map(String::from)];
    for day in calendar.days.iter().filter(|day| day.is_open) {
        if weeks.len() == 1 || day.day.of_week() == 0 {
            weeks.push(Default::default());
        }
        let marks: String = day.attempts.into_iter().map(mark).collect();
        let week: usize = weeks.len() - 1;
        weeks[week][day.day.of_week()] = format!("{:2} {marks}", day.day.of_month());
    }
    [
        vec![calendar.month.month_in_words()],
        table(&weeks),
        vec![LEGEND.to_owned()],
    ]
    .concat()
}
