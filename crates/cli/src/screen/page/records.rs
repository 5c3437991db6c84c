//! Personal bests.

use tricade_host::menu::Entry;
use tricade_host::{Record, text};

use super::menu::{Menu, Row};
use crate::screen::paint::palette;
use crate::screen::widget::{clip, tinted};

const WIDTH: u16 = 72;

pub fn menu(records: &[Record], entries: Vec<Entry>) -> Menu {
    let menu = Menu::new("Records", WIDTH);
    if records.is_empty() {
        return menu
            .paragraph("No records yet. Finish a game to set one.", palette::TEXT)
            .rows(entries);
    }
    let heading = format!("  {:32}{:24}{:>7}{:>7}", "Game", "Best", "Won", "Streak");
    menu.line(tinted(heading, palette::MUTED))
        .rows(records.iter().map(row))
        .rows(entries)
}

fn row(record: &Record) -> Row {
    let mark: &str = if record.assisted { "*" } else { "" };
    let game = format!("{}, {}", record.kind, text::safe(&record.mode));
    let name = format!("{}{mark}", clip(&game, 30).trim_end());
    let best: String = record.best.map_or("-".to_owned(), |best| best.to_string());
    let won = format!("{}/{}", record.won, record.played);
    let streak: u32 = record.longest_streak;
    Row::new(format!(
        "{}{}{won:>7}{streak:>7}",
        clip(&name, 32),
        clip(&best, 24)
    ))
    .about(&format!(
        "{game}{}. The streak is the longest run of wins.",
        record.qualifiers()
    ))
}
