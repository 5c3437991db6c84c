//! The panels under the room: the codes found, the report and the notebook.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::{EscapeGame, Notebook, WORDS};
use tricade_host::text;

use super::slot_letter;
use crate::screen::input::Press;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{Surface, clip, row, strong, tinted};

pub fn draw_maze(game: &EscapeGame, surface: &mut Surface, area: Rect) {
    let [left, notebook]: [Rect; 2] = Layout::horizontal([Fill(1), Length(23)]).areas(area);
    let [codes, report]: [Rect; 2] = Layout::vertical([Length(5), Length(7)]).areas(left);
    draw_codes(game, surface, codes);
    draw_report(game, surface, report);
    draw_notebook(game, surface, notebook);
}

/// While the door is open, this room's report and fact. Before that, all that is known.
pub fn draw_mystery(game: &EscapeGame, mystery: &Mystery, surface: &mut Surface, area: Rect) {
    let range: Span = strong(text::escape::range(game.notebook()), palette::CYAN);
    if let Some(fact) = game.door().and(mystery.facts().last()) {
        let [report, news]: [Rect; 2] = Layout::vertical([Length(7), Fill(1)]).areas(area);
        draw_report(game, surface, report);
        let inside: Rect = surface.panel(news, "New in the notebook");
        surface.line(inside, 0, range);
        return surface.line(inside, 2, strong(fact.to_string(), palette::GOLD));
    }
    let inside: Rect = surface.panel(area, "Notebook");
    surface.line(
        inside,
        0,
        tinted(text::escape::next_step(game), palette::TEXT),
    );
    surface.line(inside, 2, range);
    let words = mystery
        .words()
        .iter()
        .flat_map(|each| [word(game.notebook(), each.as_str()), Span::raw(" ")]);
    surface.line(
        inside,
        3,
        Line::from_iter([tinted("Words: ", palette::MUTED)].into_iter().chain(words)),
    );
    draw_facts(mystery, surface, inside, 5);
}

pub fn draw_facts(mystery: &Mystery, surface: &mut Surface, area: Rect, first_row: u16) {
    for (room, label) in (0..mystery.rooms()).zip('A'..) {
        let fact: Span = match mystery.facts().get(usize::from(room)) {
            Some(fact) => tinted(fact.to_string(), palette::TEXT),
            None => tinted(
                format!("Room {} holds this fact.", room + 1),
                palette::MUTED,
            ),
        };
        surface.line(
            area,
            first_row + u16::from(room),
            strong(format!("{label}  "), palette::GOLD) + fact,
        );
    }
}

/// A struck word is also in lower case, since not every terminal can strike text out.
pub fn word(notebook: Notebook, word: &'static str) -> Span<'static> {
    if notebook.is_ruled_out(word) {
        tinted(word.to_lowercase(), palette::EDGE).crossed_out()
    } else {
        tinted(word, palette::TEXT)
    }
}

fn draw_codes(game: &EscapeGame, surface: &mut Surface, area: Rect) {
    let inside: Rect = surface.panel(area, "Codes found");
    if game.found().len() == 0 {
        let advice = format!("Search the three objects that fit {}.", game.clue());
        surface.line(inside, 1, tinted(advice, palette::MUTED));
    }
    for (slot, (object, code)) in game.found().enumerate() {
        let letter: char = slot_letter(slot);
        let tried: bool = game.notebook().is_ruled_out(code.clearance().as_str());
        let note: &str = if tried { ", word ruled out" } else { "" };
        let line: Line = strong(format!("{letter}  "), palette::GOLD)
            + strong(clip(&code.to_string(), 18), palette::TEXT)
            + tinted(format!("{object}{note}"), palette::MUTED);
        surface.line(inside, slot as u16, line);
        surface.hotspot(
            row(inside, slot as u16),
            Press::Char(letter.to_ascii_lowercase()),
        );
    }
}

fn draw_report(game: &EscapeGame, surface: &mut Surface, area: Rect) {
    let inside: Rect = surface.panel(area, "Report");
    let Some(report) = game.report() else {
        surface.line(
            inside,
            2,
            tinted("Enter a code to have it decoded.", palette::MUTED),
        );
        return;
    };
    for (index, (label, value)) in (0..).zip(text::escape::report(&report)) {
        let indent = usize::from(inside.width)
            .saturating_sub(value.len())
            .min(15);
        let label: Span = tinted(format!("{label:indent$}"), palette::MUTED);
        surface.line(inside, index, label + tinted(value, palette::TEXT));
    }
}

fn draw_notebook(game: &EscapeGame, surface: &mut Surface, area: Rect) {
    let inside: Rect = surface.panel(area, "Notebook");
    let notebook: Notebook = game.notebook();
    let range = format!("Lock {} to {}", notebook.low(), notebook.high());
    surface.line(inside, 0, strong(range, palette::CYAN).into_centered_line());
    surface.line(inside, 1, range_bar(notebook, inside.width));
    for (index, words) in (2..).zip(WORDS.chunks(3)) {
        let entry = |each: &&'static str| [Span::raw(" "), word(notebook, each)];
        surface.line(
            inside,
            index,
            words.iter().flat_map(entry).collect::<Line>().centered(),
        );
    }
}

/// What is left of the whole range of locks.
fn range_bar(notebook: Notebook, columns: u16) -> Line<'static> {
    let whole = Notebook::default();
    let column = |lock: u16| {
        usize::from(lock - whole.low().number()) * usize::from(columns)
            / usize::from(whole.locks_left())
    };
    let (first, last): (usize, usize) = (
        column(notebook.low().number()),
        column(notebook.high().number()),
    );
    tinted("·".repeat(first), palette::EDGE)
        + tinted("■".repeat(last + 1 - first), palette::CYAN)
        + tinted("·".repeat(columns.into()), palette::EDGE)
}

pub fn heading(game: &EscapeGame) -> Line<'static> {
    let (room, clue, searches): (String, &str, String) = match game.mystery() {
        None => (
            format!("Room {}   Mission clue ", game.room_number()),
            game.clue().name(),
            format!("   Searches left {}   ", game.searches_left()),
        ),
        Some(mystery) => (
            match mystery.theme() {
                Some(_) => format!(
                    "Room {} of {}   Mission clue ",
                    game.room_number(),
                    mystery.rooms()
                ),
                None => String::new(),
            },
            mystery.theme().map_or("EXIT", |theme| theme.name()),
            "   ".to_owned(),
        ),
    };
    let entries = format!("{} left", text::count(game.entries_left(), "entry"));
    let urgency: Rgb = if game.entries_left() <= 2 {
        palette::RED
    } else {
        palette::TEXT
    };
    tinted(room, palette::TEXT)
        + strong(clue, palette::GOLD)
        + tinted(searches, palette::TEXT)
        + strong(entries, urgency)
}
