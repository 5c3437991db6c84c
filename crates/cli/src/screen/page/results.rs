//! How a game went, and what to do next. It lies along the bottom, under the ending's show.

use ratatui::layout::{Constraint, Layout, Rect};
use tricade_core::Outcome;
use tricade_host::menu::{Entry, Intent};
use tricade_host::play::{MOST_STARS, Results};

use super::menu::{Hotkey, Menu};
use crate::screen::paint::palette;
use crate::screen::widget::{List, Surface, strong, tinted, wrap};

const WIDTH: u16 = 80;
const CHOICE_COLUMNS: u16 = 13;

pub fn menu(entries: Vec<Entry>) -> Menu {
    Menu::new("", WIDTH)
        .rows(entries)
        .hotkey(Hotkey::letter("R", "again", Intent::Retry))
        .hotkey(Hotkey::letter("Q", "quit", Intent::Quit))
        .on_escape(Some("save or load"))
}

pub fn draw(results: &Results, menu: &Menu, list: List, surface: &mut Surface) {
    surface.hotspots.clear();
    let whole: Rect = surface.area();
    let story_columns: u16 = whole.width.min(WIDTH) - CHOICE_COLUMNS - 6;
    let story_rows = wrap(&results.story, story_columns).len() as u16;
    let rows: u16 = (story_rows + 2)
        .max(menu.height())
        .clamp(5, whole.height / 2);
    let strip = Rect {
        y: whole.height - rows - 3,
        height: rows + 2,
        ..whole
    };
    let inside: Rect = surface.panel(
        strip.centered_horizontally(Constraint::Max(WIDTH)),
        &title(results),
    );
    let [words, choices] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(CHOICE_COLUMNS)])
            .spacing(2)
            .areas(inside);
    surface.paragraph(
        Rect {
            height: rows - 2,
            ..words
        },
        0,
        &results.story,
        palette::TEXT,
    );
    let best = format!("{}: {}", results.best_heading, results.best);
    surface.line(words, rows - 2, strong(best, palette::CYAN));
    surface.line(words, rows - 1, tinted(footnote(results), palette::MUTED));
    menu.draw_rows(list, surface, choices);
}

fn title(results: &Results) -> String {
    let outcome: &str = match results.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    };
    let stars: String = results.stars.map_or_else(String::new, |stars| {
        format!(
            " {}{}",
            "★".repeat(stars.into()),
            "☆".repeat((MOST_STARS - stars).into())
        )
    });
    format!("{}: {outcome}{stars}", results.kind)
}

fn footnote(results: &Results) -> String {
    let mut footnote = format!("Seed {}", results.seed);
    if let Some(streak @ 2..) = results.streak {
        footnote += &format!(" · {streak} in a row");
    }
    if results.assists.any() {
        footnote += &format!(" · assisted: {}", results.assists);
    }
    footnote
}
