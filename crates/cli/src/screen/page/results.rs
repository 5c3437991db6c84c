//! How a game went, and what to do next. It lies along the bottom, under the ending's show.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use tricade_core::Outcome;
use tricade_host::menu::{Entry, Intent};
use tricade_host::play::{Results, Score};

use super::menu::{Hotkey, Menu};
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{List, Surface, stars, tinted, wrap};

const WIDTH: u16 = 80;
const CHOICE_COLUMNS: u16 = 15;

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
    let lines: Vec<Span> = lines(results, whole.width.min(WIDTH) - CHOICE_COLUMNS - 6);
    let rows: u16 = (lines.len() as u16)
        .max(menu.height())
        .min(whole.height - 5);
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
    for (index, line) in (0..).zip(lines) {
        surface.line(words, index, line);
    }
    menu.draw_rows(list, surface, choices);
}

fn lines(results: &Results, columns: u16) -> Vec<Span<'static>> {
    let mut paragraphs: Vec<(String, Rgb)> = vec![(results.story.clone(), palette::TEXT)];
    let facts = results
        .facts
        .iter()
        .map(|fact| format!("{} {}", fact.heading, fact.value));
    paragraphs.push((facts.collect::<Vec<String>>().join(" · "), palette::TEXT));
    if let Some(awards) = &results.awards {
        for medal in &awards.medals {
            let new: &str = if medal.is_new { " (new)" } else { "" };
            let color: Rgb = if medal.is_held {
                palette::GOLD
            } else {
                palette::MUTED
            };
            paragraphs.push((
                format!("{} {}{new}", stars([medal.is_held]), medal.name),
                color,
            ));
        }
        paragraphs.push((awards.news.join(" "), palette::GREEN));
        paragraphs.extend((awards.paid != 0).then(|| (awards.banking(), palette::GOLD)));
    }
    paragraphs.push((
        format!("{}: {}", results.best_heading, results.best),
        palette::CYAN,
    ));
    paragraphs.push((footnote(results), palette::MUTED));
    let wrapped = paragraphs.iter().flat_map(|(words, color)| {
        wrap(words, columns)
            .into_iter()
            .map(|line| tinted(line.to_owned(), *color))
    });
    wrapped.collect()
}

fn title(results: &Results) -> String {
    let outcome: &str = match results.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    };
    let earned = |count: u8| format!(" {}", stars((0..Score::MAX_STARS).map(|star| star < count)));
    let stars: String = results.stars.map_or_else(String::new, earned);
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
