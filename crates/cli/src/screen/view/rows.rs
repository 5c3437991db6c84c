//! Lists, whose labels, notes and values line up in columns.

use std::borrow::Cow;

use ratatui::text::{Line, Span};
use tricade_host::pages::{Emphasis, Node, Role};
use unicode_width::UnicodeWidthStr;

use super::column::{Column, Density, MARKER_COLUMNS, Stop, blank};
use super::nodes::state;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{clip, tinted, wrap};

/// Between two columns.
const SPACING: usize = 2;
/// A long value does not squeeze the labels below this.
const MIN_LABEL_COLUMNS: usize = 16;

/// The widths that the rows of one list share.
struct Widths {
    marker: usize,
    label: usize,
    state: usize,
    /// One for each note that stands on its row's own line.
    notes: Vec<usize>,
}

impl Column {
    pub fn rows(&mut self, rows: &[Node]) {
        let widths: Widths = self.widths(rows);
        rows.iter().for_each(|row| self.row(row, &widths));
    }

    /// Adds controls that show only their labels.
    pub fn menu<'v>(&mut self, controls: impl Iterator<Item = &'v Node>) {
        for node in controls {
            let line: Line =
                blank(MARKER_COLUMNS.into()) + tinted(node.label.clone(), palette::TEXT);
            self.lines(vec![line], Stop::at(node, &node.details()));
        }
    }

    fn widths(&self, rows: &[Node]) -> Widths {
        let widest = |width: &dyn Fn(&Node) -> usize| rows.iter().map(width).max().unwrap_or(0);
        let has_controls: bool = rows.iter().any(|row| row.role != Role::Fact);
        let marker: usize = usize::from(MARKER_COLUMNS) * usize::from(has_controls);
        let room: usize = usize::from(self.width).saturating_sub(marker);
        let spaced = |width: usize| if width == 0 { 0 } else { width + SPACING };
        let state: usize = spaced(widest(&|row| Line::from(state(row)).width()));
        let label: usize =
            widest(&|row| row.label.width()).min(room.saturating_sub(state).max(MIN_LABEL_COLUMNS));

        let mut left: usize = room.saturating_sub(label + state);
        let mut notes: Vec<usize> = Vec::new();
        let note_count: usize = widest(&|row| row.notes.len());
        for place in 0..note_count {
            let width: usize = spaced(widest(&|row| {
                row.notes.get(place).map_or(0, |it| it.width())
            }));
            let Some(rest) = left.checked_sub(width) else {
                break;
            };
            left = rest;
            notes.push(width);
        }
        // If some notes must go under the row, they read better with the others beside them.
        if notes.len() < note_count && (self.density == Density::Roomy || !has_controls) {
            notes.clear();
        }
        Widths {
            marker,
            label,
            state,
            notes,
        }
    }

    fn row(&mut self, row: &Node, widths: &Widths) {
        let (color, note_color): (Rgb, Rgb) = match row.emphasis {
            _ if !row.is_enabled => (palette::EDGE, palette::EDGE),
            Emphasis::Danger => (palette::TEXT, palette::RED),
            _ => (palette::TEXT, palette::MUTED),
        };
        let label = |words: &str| tinted(clip(words, widths.label as u16), color);
        let mut lines: Vec<Line> = (wrap(&row.label, widths.label as u16).iter())
            .map(|words| blank(widths.marker) + label(words))
            .collect();
        let (beside, others) = row.notes.split_at(widths.notes.len().min(row.notes.len()));
        let mut others: Vec<String> = others.to_vec();

        let state: Vec<Span> = state(row);
        let state_width: usize = Line::from(state.clone()).width();
        if widths.marker + widths.label + SPACING + state_width > self.width.into() {
            others.extend((state_width > 0).then(|| Line::from(state).to_string()));
        } else if widths.state > 0 {
            lines[0].push_span(blank(SPACING));
            lines[0].extend(state);
            if !beside.is_empty() {
                lines[0].push_span(blank(widths.state - SPACING - state_width));
            }
        }
        for (note, &width) in beside.iter().zip(&widths.notes) {
            let note: String = clip(note, (width - SPACING) as u16);
            lines[0].extend([blank(SPACING), tinted(note, note_color)]);
        }

        if !others.is_empty() && (self.density == Density::Roomy || !row.is_control()) {
            let indent: usize = widths.marker + SPACING;
            let notes: String = std::mem::take(&mut others).join(" · ");
            let notes: Vec<Cow<str>> = wrap(&notes, self.width.saturating_sub(indent as u16));
            let indented = |note: &str| blank(indent) + tinted(note.to_owned(), note_color);
            lines.extend(notes.iter().map(|note| indented(note)));
        }
        self.lines(lines, Stop::at(row, &others));
    }
}
