//! Personal bests.

use ratatui::layout::Rect;
use tricade_host::{Record, text};

use super::{Context, Page, Step};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{List, Shortcut, Surface, clip, tinted};

const ROWS: u16 = 13;

#[derive(Default)]
pub struct Records {
    records: Vec<Record>,
    list: List,
}

impl Page for Records {
    fn enter(&mut self, context: &mut Context) {
        match context.store.records() {
            Ok(records) => self.records = records,
            Err(error) => context.say(error),
        }
    }

    fn press(&mut self, key: Press, _: &mut Context) -> Step {
        self.list.press(key, self.records.len());
        match key {
            Press::Escape | Press::Enter | Press::Char('q') => Step::Close,
            _ => Step::Stay,
        }
    }

    fn draw(&self, surface: &mut Surface) {
        if self.records.is_empty() {
            let inside: Rect = surface.card("Records", 50, 1);
            surface.line(inside, 0, "No records yet. Finish a game to set one.");
            return surface.shortcuts(&[Shortcut::new("Esc", "back", Press::Escape)]);
        }
        let rows = self.records.len().min(ROWS.into()) as u16;
        let inside: Rect = surface.card("Records", 72, rows + 3);
        let heading = format!("  {:29}{:26}{:>8}{:>7}", "Game", "Best", "Won", "Streak");
        surface.line(inside, 0, tinted(heading, palette::MUTED));
        let table = Rect {
            y: inside.y + 1,
            height: rows,
            ..inside
        };
        self.list
            .draw(surface, table, self.records.iter().map(describe));
        let note: &str = "* assisted. The streak is the longest run of wins.";
        surface.line(inside, rows + 2, tinted(note, palette::MUTED));
        surface.shortcuts(&[
            Shortcut::new("↑↓", "move", Press::Down),
            Shortcut::new("Esc", "back", Press::Escape),
        ]);
    }
}

fn describe(record: &Record) -> String {
    let mark: &str = if record.assisted { "*" } else { "" };
    let game = format!("{}, {}{mark}", record.kind, text::safe(&record.mode));
    let best: String = record
        .best
        .as_ref()
        .map_or("-".to_owned(), ToString::to_string);
    let won = format!("{}/{}", record.won, record.played);
    format!(
        "{} {}{won:>8}{:>7}",
        clip(&game, 28),
        clip(&best, 26),
        record.longest_streak
    )
}
