//! A column of text that is filled from the top, and remembers which parts of it are controls.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tricade_host::pages::{Node, Role};

use crate::screen::widget::{clip, wrap};

/// The columns before a button's label, where the mark of the focus goes.
pub const MARKER_COLUMNS: u16 = 2;

/// How much a page gives up in order to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    Roomy,
    /// A control's notes show only while it has the focus, unless they fit beside it.
    Tight,
    /// There are no blank lines either, and no descriptions of pictures.
    Packed,
}

/// Some lines of text in their place.
#[derive(Clone, Debug)]
pub struct Cell {
    pub area: Rect,
    pub lines: Vec<Line<'static>>,
    pub stop: Option<Stop>,
}

/// A place where the focus can rest.
#[derive(Clone, Debug)]
pub struct Stop {
    pub id: String,
    /// What is said about the control while it has the focus.
    pub about: String,
    /// Names the controls that ← and → move among. A control with a row to itself has none.
    pub run: Option<String>,
    /// Whether the focus comes here when it enters the run.
    pub is_entrance: bool,
    pub is_choice: bool,
}

impl Stop {
    /// There is none unless the node is a control.
    pub fn at(node: &Node, hidden_details: &[String]) -> Option<Self> {
        let parts = hidden_details.iter().chain([&node.about]);
        let parts = parts.filter(|part| !part.is_empty() && **part != node.label);
        let parts: Vec<&str> = parts.map(String::as_str).collect();
        node.is_control().then(|| Self {
            id: node.id.clone(),
            about: parts.join(" · "),
            run: None,
            is_entrance: node.role == Role::Choice { is_chosen: true },
            is_choice: matches!(node.role, Role::Choice { .. }),
        })
    }

    pub fn in_run(mut self, run: &str) -> Self {
        self.run = Some(run.to_owned());
        self
    }
}

/// One of the things that stand side by side on a line.
pub struct Chip {
    pub line: Line<'static>,
    pub stop: Option<Stop>,
}

pub struct Column {
    pub width: u16,
    pub density: Density,
    /// Their areas count from the column's top left corner.
    pub cells: Vec<Cell>,
    pub height: u16,
    /// The width of the widest line, without any padding.
    pub used_width: u16,
}

impl Column {
    pub const fn new(width: u16, density: Density) -> Self {
        Self {
            width,
            density,
            cells: Vec::new(),
            height: 0,
            used_width: 0,
        }
    }

    /// Leaves a blank line, if there is something above it and room for it.
    pub fn gap(&mut self) {
        let bottom: Option<u16> = self.cells.last().map(|cell| cell.area.bottom());
        if self.density < Density::Packed && bottom == Some(self.height) {
            self.height = self.height.saturating_add(1);
        }
    }

    /// Adds lines that have the whole width to themselves.
    pub fn lines(&mut self, lines: Vec<Line<'static>>, stop: Option<Stop>) {
        let area = Rect::new(0, self.height, self.width, lines.len() as u16);
        self.put(Cell { area, lines, stop });
    }

    /// Adds wrapped text. Its first line follows `bullet`, and the others are indented to match.
    pub fn paragraph(&mut self, bullet: Span<'static>, words: &str, style: Style) {
        let indent: usize = bullet.width();
        let leads = [bullet].into_iter().chain(std::iter::repeat(blank(indent)));
        let lines: Vec<Cow<str>> = wrap(words, self.width.saturating_sub(indent as u16));
        let lines: Vec<Line> = (leads.zip(lines))
            .map(|(lead, line)| lead + Span::styled(line.into_owned(), style))
            .collect();
        self.lines(lines, None);
    }

    /// Adds chips from left to right, `spacing` apart. They go on under `indent` when a line is full.
    pub fn flow(&mut self, chips: Vec<Chip>, indent: u16, spacing: u16) {
        let room: u16 = self.width.saturating_sub(indent);
        let (mut x, mut y): (u16, u16) = (0, self.height);
        for Chip { mut line, stop } in chips {
            if line.width() > room.into() {
                let style: Style = line.spans.last().map_or(line.style, |span| span.style);
                if stop.is_none() {
                    self.paragraph(blank(0), &line.to_string(), style);
                    (x, y) = (indent, self.height);
                    continue;
                }
                line = Line::styled(clip(&line.to_string(), room), style);
            }
            let width = line.width() as u16;
            if x + width > self.width {
                (x, y) = (indent, y.saturating_add(1));
            }
            let (area, lines) = (Rect::new(x, y, width, 1), vec![line]);
            self.put(Cell { area, lines, stop });
            x += width + spacing;
        }
    }

    pub fn put(&mut self, cell: Cell) {
        let widest: usize = cell.lines.iter().map(Line::width).max().unwrap_or(0);
        self.used_width = self.used_width.max(cell.area.x + widest as u16);
        self.height = self.height.max(cell.area.bottom());
        self.cells.push(cell);
    }

    /// The cells, for a column whose top left corner is that of `area`.
    pub fn placed_at(self, area: Rect) -> impl Iterator<Item = Cell> {
        self.cells.into_iter().map(move |mut cell| {
            cell.area.x += area.x;
            cell.area.y = cell.area.y.saturating_add(area.y);
            cell
        })
    }
}

pub fn blank(columns: usize) -> Span<'static> {
    Span::raw(" ".repeat(columns))
}
