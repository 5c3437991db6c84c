//! Sets a puzzle's nodes in rows and columns of characters.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;
use tricade_host::pages::{Arrangement, Art, Emphasis, Face, Icon, Node, Role, TextStyle};

use super::art;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{tinted, wrap};

/// A sentence beside something else is never squeezed narrower than this.
const MIN_TEXT_COLUMNS: u16 = 24;
/// The column and row of each of a figure's bars, and the character that shows it lit.
const BARS: [(u16, u16, char); 7] = [
    (1, 0, '_'),
    (0, 1, '|'),
    (2, 1, '|'),
    (1, 1, '_'),
    (0, 2, '|'),
    (2, 2, '|'),
    (1, 2, '_'),
];

/// Pieces of text from the origin down, each with its place and the node that it belongs to.
#[derive(Default)]
pub struct Block<'a> {
    pub pieces: Vec<(Rect, Span<'static>, &'a Node)>,
    pub width: u16,
    pub height: u16,
}

impl<'a> Block<'a> {
    pub fn column(nodes: impl IntoIterator<Item = &'a Node>, width: u16) -> Self {
        let mut column = Self::default();
        for node in nodes {
            column.add(Self::of(node, width), 0, column.height);
        }
        column
    }

    fn add(&mut self, other: Self, x: u16, y: u16) {
        (self.width, self.height) = (
            self.width.max(x + other.width),
            self.height.max(y + other.height),
        );
        let moved = |(area, span, node): (Rect, Span<'static>, &'a Node)| {
            (
                Rect {
                    x: area.x + x,
                    y: area.y + y,
                    ..area
                },
                span,
                node,
            )
        };
        self.pieces.extend(other.pieces.into_iter().map(moved));
    }

    fn lines(node: &'a Node, lines: impl IntoIterator<Item = String>) -> Self {
        let mut block = Self::default();
        for line in lines {
            let span: Span = styled(node, line);
            let area = Rect::new(0, block.height, span.width() as u16, 1);
            (block.width, block.height) = (block.width.max(area.width), block.height + 1);
            block.pieces.push((area, span, node));
        }
        block
    }

    fn of(node: &'a Node, width: u16) -> Self {
        match node.role {
            Role::Group(_) if node.art() == Some(&Art::BarPad) => Self::bar_pad(node),
            // One above the other, the lights would be taller than the screen.
            Role::Group(_) if node.id == "lights" => Self::row(&node.children, width),
            Role::Group(Arrangement::Grid(columns)) => Self::grid(&node.children, columns, width),
            Role::Group(Arrangement::Row | Arrangement::Choices) => {
                Self::row(&node.children, width)
            }
            Role::Group(_) => Self::column(&node.children, width),
            _ if is_sentence(node) => Self::lines(node, sentence(node, width)),
            _ => Self::lines(node, tile(node, width)),
        }
    }

    fn bar_pad(pad: &'a Node) -> Self {
        let mut block = Self::default();
        for (bar, (x, y, lit)) in pad.children.iter().zip(BARS) {
            let shown: char = if is_on(bar) { lit } else { '.' };
            block.add(Self::lines(bar, [format!(" {shown} ")]), 3 * x, y + 1);
        }
        block
    }

    fn grid(members: &'a [Node], columns: usize, width: u16) -> Self {
        let share: u16 = ((width + 1) / columns.max(1) as u16).max(2);
        let mut cells =
            Vec::from_iter(members.iter().map(|it| Self::of(it, share - 1))).into_iter();
        let pitch: u16 = cells
            .as_slice()
            .iter()
            .map(|it| it.width + 1)
            .max()
            .unwrap_or(1);
        let columns: u16 = (columns as u16).min((width + 1) / pitch).max(1);
        let mut grid = Self::default();
        while cells.len() > 0 {
            let top: u16 = grid.height;
            (0..columns)
                .zip(&mut cells)
                .for_each(|(column, cell)| grid.add(cell, column * pitch, top));
        }
        grid
    }

    /// Members side by side, on more lines if they need them. A sentence takes what the rest leave.
    fn row(members: &'a [Node], width: u16) -> Self {
        let is_wordy = |node: &&Node| {
            node.descendants()
                .all(|it| is_sentence(it) || matches!(it.role, Role::Group(_)))
        };
        let taken: u16 = (members.iter().filter(|it| !is_wordy(it)))
            .map(|it| Self::of(it, width).width + 1)
            .sum();
        let (mut row, mut x, mut y): (Self, u16, u16) = (Self::default(), 0, 0);
        for node in members {
            let room: u16 = if is_wordy(&node) {
                width.saturating_sub(taken).max(MIN_TEXT_COLUMNS)
            } else {
                width
            };
            let block = Self::of(node, room);
            if x > 0 && x + block.width > width {
                (x, y) = (0, row.height);
            }
            // What follows a statement lines up from row to row.
            let advance: u16 = if node.role == Role::Fact {
                room.min(56).max(block.width)
            } else {
                block.width
            };
            row.add(block, x, y);
            x += advance + 1;
        }
        row
    }
}

fn is_on(node: &Node) -> bool {
    matches!(
        (&node.role, node.emphasis),
        (Role::Switch { is_on: true }, _) | (Role::Picture, Emphasis::Good)
    )
}

fn is_sentence(node: &Node) -> bool {
    matches!(
        (&node.role, node.face()),
        (Role::Fact, _) | (Role::Text(_), None)
    ) || matches!(node.art(), Some(Art::Card(..)))
}

fn verdict(node: &Node) -> &'static str {
    match node.icon {
        Some(Icon::Tick) => "ok",
        Some(Icon::Cross) => "NO",
        _ => "  ",
    }
}

/// A face's words, with its picture where that is one row.
fn words(face: &Face, picture: &[String]) -> String {
    let parts = [&face.heading]
        .into_iter()
        .chain(picture)
        .chain([&face.text])
        .chain(&face.footing);
    Vec::from_iter(parts.filter(|it| !it.is_empty()).map(String::as_str)).join(" ")
}

fn sentence(node: &Node, width: u16) -> Vec<String> {
    let Some(face) = node.face() else {
        let text: String = [node.label.clone()]
            .into_iter()
            .chain(node.details())
            .collect::<Vec<String>>()
            .join(": ");
        return wrap(&text, width).into_iter().map(String::from).collect();
    };
    let picture: Vec<String> = face.art.iter().flat_map(art::rows).collect();
    let text: String = match face.art {
        Some(Art::Bill(..)) => words(face, &picture),
        _ => format!("{} {}", words(face, &[]), picture.concat()),
    };
    let margin = format!(
        "{}{}",
        verdict(node),
        if node.emphasis == Emphasis::Primary {
            '►'
        } else {
            ' '
        }
    );
    let lines = wrap(&text, width.saturating_sub(3).max(1))
        .into_iter()
        .enumerate();
    lines
        .map(|(index, line)| format!("{:3}{line}", if index == 0 { &margin } else { "" }))
        .collect()
}

/// A control is in brackets, which show its state without colour.
fn tile(node: &Node, width: u16) -> Vec<String> {
    let mut picture: Vec<String> = node.art().map(art::rows).unwrap_or_default();
    if let Some(Art::Figure(bars)) = node.art().filter(|_| node.id.starts_with("dial-")) {
        picture = Vec::from_iter(bars.digit().map(|it| it.to_string()));
    }
    if let Some(face) = node.face().filter(|_| picture.len() > 1) {
        let title: String = match node.role {
            Role::Choice { is_chosen: true } => format!(">{}< {}", face.heading, verdict(node)),
            Role::Choice { .. } => format!("[{}] {}", face.heading, verdict(node)),
            _ => face.heading.clone(),
        };
        return ((!title.is_empty()).then_some(title).into_iter())
            .chain(picture)
            .map(|row| format!("{row:4}"))
            .collect();
    }
    let mut text: String = node
        .face()
        .map_or_else(|| node.label.clone(), |face| words(face, &picture));
    if node.face().is_some_and(|face| face.is_struck) {
        text = format!("-{}-", text.to_lowercase());
    }
    let (open, close): (&str, &str) = match node.role {
        Role::Choice { is_chosen: true } => (">", "<"),
        _ if is_on(node) => ("*", "*"),
        Role::Picture | Role::Text(_) => (" ", verdict(node).trim()),
        _ => ("[", "]"),
    };
    let lines = wrap(&text, width.saturating_sub(2).max(8));
    let widest: usize = lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0);
    let pad = |line: &str| {
        if lines.len() == 1 && text.len() < 9 {
            text.clone()
        } else {
            format!("{line:widest$}")
        }
    };
    lines
        .iter()
        .map(|line| format!("{open}{}{close}", pad(line)))
        .collect()
}

fn styled(node: &Node, line: String) -> Span<'static> {
    let color: Rgb = match (&node.role, node.emphasis) {
        _ if !node.is_enabled => palette::EDGE,
        (_, Emphasis::Danger) => palette::RED,
        (_, Emphasis::Primary) => palette::GOLD,
        (Role::Choice { is_chosen: true }, _) => palette::CYAN,
        _ if is_on(node) => palette::GOLD,
        (_, Emphasis::Good) => palette::GREEN,
        (Role::Text(TextStyle::Heading), _) => palette::CYAN,
        (Role::Text(_), _) | (_, Emphasis::Quiet) => palette::MUTED,
        _ => palette::TEXT,
    };
    let span: Span = tinted(line, color);
    if is_on(node) || node.role == (Role::Choice { is_chosen: true }) {
        span.bold()
    } else {
        span
    }
}
