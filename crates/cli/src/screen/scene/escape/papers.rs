//! The three panels under the room: the codes found, the report and the notebook.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tricade_core::escape::{EscapeGame, Notebook, WORDS};
use tricade_host::text;

use super::slot_letter;
use crate::screen::input::Press;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{Surface, clip, row, strong, tinted};

pub fn draw_codes(game: &EscapeGame, surface: &mut Surface, area: Rect) {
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

pub fn draw_report(game: &EscapeGame, surface: &mut Surface, area: Rect) {
    let inside: Rect = surface.panel(area, "Report");
    let Some(report) = game.report() else {
        surface.line(
            inside,
            2,
            tinted("Enter a code to have it decoded.", palette::MUTED),
        );
        return;
    };
    for (index, (label, value)) in (0..).zip(report.lines()) {
        let indent = usize::from(inside.width)
            .saturating_sub(value.len())
            .min(15);
        let label: Span = tinted(format!("{label:indent$}"), palette::MUTED);
        surface.line(inside, index, label + tinted(value, palette::TEXT));
    }
}

pub fn draw_notebook(game: &EscapeGame, surface: &mut Surface, area: Rect) {
    let inside: Rect = surface.panel(area, "Notebook");
    let notebook: Notebook = game.notebook();
    let range = format!("Lock {} to {}", notebook.low(), notebook.high());
    surface.line(inside, 0, strong(range, palette::CYAN).into_centered_line());
    surface.line(inside, 1, range_bar(notebook, inside.width));
    for (index, words) in (2..).zip(WORDS.chunks(3)) {
        let entry = |word: &&'static str| {
            // Also in lower case, since not every terminal can strike text out.
            let word: Span = if notebook.is_ruled_out(word) {
                tinted(word.to_lowercase(), palette::EDGE).crossed_out()
            } else {
                tinted(*word, palette::TEXT)
            };
            [Span::raw(" "), word]
        };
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
    let searches = format!("   Searches left {}   ", game.searches_left());
    let entries = format!("{} left", text::count(game.entries_left(), "entry"));
    let urgency: Rgb = if game.entries_left() <= 2 {
        palette::RED
    } else {
        palette::TEXT
    };
    tinted(
        format!("Room {}   Mission clue ", game.room_number()),
        palette::TEXT,
    ) + strong(game.clue().name(), palette::GOLD)
        + tinted(searches, palette::TEXT)
        + strong(entries, urgency)
}
