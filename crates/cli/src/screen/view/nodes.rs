//! How each kind of node looks.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use tricade_host::pages::{Arrangement, Emphasis, Mark, Node, Role, TextStyle, Value};

use super::column::{Cell, Chip, Column, Density, MARKER_COLUMNS, Stop, blank};
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{Field, stars, strong, tinted};

/// The room for the name of a group of choices, so that the groups of a page line up.
const NAME_COLUMNS: usize = 8;
const BUTTON: Rgb = Rgb::hex(0x34_365a);

/// Neighbours of one kind are set together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Facts,
    Rows,
    Notes,
    Other,
}

impl Column {
    pub fn nodes(&mut self, nodes: &[Node]) {
        self.sections(nodes, true);
    }

    /// Adds buttons, facts and short texts side by side.
    pub fn strip(&mut self, nodes: &[Node]) {
        let spacing: u16 = if nodes.iter().any(is_button) { 1 } else { 3 };
        self.flow(chips(nodes), 0, spacing);
    }

    fn sections(&mut self, nodes: &[Node], has_gaps: bool) {
        let mut follows_menu: bool = false;
        for section in nodes.chunk_by(|a, b| kind(a) == kind(b) && kind(a) != Kind::Other) {
            let is_menu: bool = is_menu(&section[0]);
            if has_gaps && !(is_menu && follows_menu) {
                self.gap();
            }
            follows_menu = is_menu;
            match kind(&section[0]) {
                Kind::Facts => self.strip(section),
                Kind::Rows => self.rows(section),
                Kind::Notes if self.density > Density::Roomy => {
                    let notes: Vec<&str> = section.iter().map(|it| it.label.as_str()).collect();
                    self.paragraph(blank(0), &notes.join(" "), text_style(&section[0]));
                }
                Kind::Notes | Kind::Other => section.iter().for_each(|node| self.node(node)),
            }
        }
    }

    fn node(&mut self, node: &Node) {
        match &node.role {
            Role::Group(arrangement) => self.group(node, *arrangement),
            Role::Field { text, max_chars } => {
                let shown: String = Field::new(text, max_chars + 1).shown(self.width - 2);
                let line: Line = tinted("> ", palette::MUTED) + strong(shown, palette::TEXT);
                self.lines(vec![line], Stop::at(node, &node.notes));
                self.used_width = self.width;
            }
            Role::Picture if self.density == Density::Packed => {}
            _ => self.paragraph(blank(0), &node.label, text_style(node)),
        }
    }

    fn group(&mut self, group: &Node, arrangement: Arrangement) {
        let members: &[Node] = &group.children;
        let is_flat: bool = !(members.iter()).any(|it| matches!(it.role, Role::Group(_)));
        if !group.label.is_empty() && arrangement != Arrangement::Choices {
            self.paragraph(blank(0), &group.label, Color::from(palette::MUTED).into());
        }
        match arrangement {
            _ if !is_flat => self.sections(members, arrangement == Arrangement::Column),
            Arrangement::Column => self.sections(members, true),
            Arrangement::Panel => self.sections(members, false),
            Arrangement::Row => self.strip(members),
            Arrangement::List => self.rows(members),
            Arrangement::Choices => self.choices(group),
            Arrangement::Grid(length) if is_table(members) => self.table(group, length),
            Arrangement::Grid(_) => self.sections(members, false),
            Arrangement::Steps => {
                for (number, step) in (1..).zip(members) {
                    let number: Span = tinted(format!("{number}. "), palette::GOLD);
                    self.paragraph(number, &step.label, text_style(step));
                }
            }
        }
        // What explains a choice is said while that choice has the focus.
        let is_new = |note: &&String| !members.iter().any(|it| it.about == **note);
        for note in group.notes.iter().filter(is_new) {
            self.gap();
            self.paragraph(blank(0), note, Color::from(palette::MUTED).into());
        }
    }

    fn choices(&mut self, group: &Node) {
        let name: Option<Chip> = (!group.label.is_empty()).then(|| Chip {
            line: tinted(format!("{:NAME_COLUMNS$}", group.label), palette::MUTED).into(),
            stop: None,
        });
        let indent = name.as_ref().map_or(0, |name| name.line.width()) as u16;
        let chips = name.into_iter().chain(chips(&group.children));
        self.flow(chips.collect(), indent, 0);
    }

    fn table(&mut self, group: &Node, length: usize) {
        let chips = group.children.iter().map(|node| {
            let color: Rgb = match node.emphasis {
                _ if !node.is_enabled => palette::EDGE,
                Emphasis::Primary => palette::GOLD,
                _ if node.is_control() => palette::TEXT,
                _ => palette::MUTED,
            };
            let mut line = Line::from(tinted(format!(" {:>2} ", node.label), color));
            line.extend(marks(node).into_iter().chain([blank(1)]));
            let stop: Option<Stop> = Stop::at(node, &node.details()).map(|it| it.in_run(&group.id));
            Chip { line, stop }
        });
        let chips: Vec<Chip> = chips.collect();
        let widest = chips.iter().map(|it| it.line.width()).max().unwrap_or(0) as u16;
        let pitch: u16 = (widest + 1).min(self.width / length.max(1) as u16);
        let row_pitch: u16 = if self.density == Density::Roomy { 2 } else { 1 };
        let top: u16 = self.height;
        for (place, Chip { line, stop }) in chips.into_iter().enumerate() {
            let (column, row) = ((place % length) as u16, (place / length) as u16);
            let area = Rect::new(column * pitch, top + row * row_pitch, widest.min(pitch), 1);
            let lines: Vec<Line> = vec![line];
            self.put(Cell { area, lines, stop });
        }
        self.used_width = self.used_width.max(pitch * length as u16);
    }
}

fn kind(node: &Node) -> Kind {
    match node.role {
        Role::Fact if node.notes.is_empty() => Kind::Facts,
        Role::Text(TextStyle::Note) if node.emphasis == Emphasis::Normal => Kind::Notes,
        Role::Text(_) | Role::Picture | Role::Field { .. } | Role::Group(_) => Kind::Other,
        _ => Kind::Rows,
    }
}

/// Whether a node is nothing but lines to choose from, which run on without a gap.
fn is_menu(node: &Node) -> bool {
    match node.role {
        Role::Group(Arrangement::Choices) => true,
        Role::Group(Arrangement::Grid(_)) => node.children.iter().all(is_button),
        _ => kind(node) == Kind::Rows,
    }
}

/// A grid with headings is a table. Any other is only a way to save room in a window.
fn is_table(cells: &[Node]) -> bool {
    (cells.first()).is_some_and(|cell| matches!(cell.role, Role::Text(_)))
}

pub fn is_button(node: &Node) -> bool {
    matches!(node.role, Role::Button | Role::Tool)
}

fn chips(nodes: &[Node]) -> Vec<Chip> {
    let chip = |node: &Node| {
        let stop: Option<Stop> = Stop::at(node, &node.details()).map(|mut stop| {
            stop.is_entrance |= is_button(node) && node.emphasis == Emphasis::Primary;
            stop.in_run(&nodes[0].id)
        });
        let line: Line = match node.role {
            Role::Text(_) | Role::Picture => {
                Span::styled(node.label.clone(), text_style(node)).into()
            }
            Role::Fact => fact(node),
            Role::Choice { is_chosen } => choice(node, is_chosen),
            _ => button(node),
        };
        Chip { line, stop }
    };
    nodes.iter().map(chip).collect()
}

fn button(node: &Node) -> Line<'static> {
    let color: Rgb = match node.emphasis {
        _ if !node.is_enabled => palette::EDGE,
        Emphasis::Quiet => palette::TEXT,
        _ => color(node, palette::TEXT),
    };
    let mut line: Line = blank(MARKER_COLUMNS.into()) + tinted(format!("{} ", node.label), color);
    line.extend(state(node).into_iter().filter(|_| !is_button(node)));
    line.bg(Color::from(BUTTON))
}

fn choice(node: &Node, is_chosen: bool) -> Line<'static> {
    let name: String = format!("{}{}", node.label, Line::from(marks(node)));
    if is_chosen {
        return strong(format!("[{name}]"), palette::CYAN).into();
    }
    // A choice with a price is still in the shop.
    let is_out_of_reach: bool = node.value.is_some() || !node.is_enabled;
    let color: Rgb = if is_out_of_reach {
        palette::EDGE
    } else {
        palette::TEXT
    };
    tinted(format!(" {name} "), color).into()
}

fn fact(node: &Node) -> Line<'static> {
    let name = |color: Rgb| tinted(node.label.clone(), color);
    match (&node.value, &node.marks[..]) {
        (Some(Value::Key(key)), _) => {
            strong(format!("{key} "), palette::GOLD) + name(palette::TEXT)
        }
        (_, &[Mark::Medal { is_new, .. }]) => {
            let is_earned: bool = node.marks[0].is_earned();
            let color: Rgb = if is_earned {
                palette::GOLD
            } else {
                palette::MUTED
            };
            let new: &str = if is_new { " (new)" } else { "" };
            tinted(format!("{} {}{new}", stars([is_earned]), node.label), color).into()
        }
        (None, []) => name(color(node, palette::TEXT)).into(),
        _ => {
            let mut line = Line::from(tinted(format!("{}: ", node.label), palette::MUTED));
            line.extend(state(node));
            line
        }
    }
}

/// What stands after a node's label: its position or value, and its marks.
pub fn state(node: &Node) -> Vec<Span<'static>> {
    let value: String = (node.value.as_ref()).map_or_else(String::new, Value::to_string);
    let mut spans: Vec<Span> = match node.role {
        Role::Slider { .. } => ["◄ ".to_owned(), format!("{value:>4}"), " ►".to_owned()]
            .map(|part| tinted(part, palette::CYAN))
            .into(),
        Role::Switch { is_on: true } => vec![strong("● on ", palette::GREEN)],
        Role::Switch { is_on: false } => vec![tinted("○ off", palette::MUTED)],
        Role::Choice { is_chosen: true } => vec![tinted(format!("● {value}"), palette::CYAN)],
        _ if value.is_empty() => Vec::new(),
        _ => vec![tinted(value, color(node, palette::CYAN))],
    };
    if !spans.is_empty() && !node.marks.is_empty() {
        spans.push(blank(1));
    }
    spans.extend(marks(node));
    spans
}

pub fn marks(node: &Node) -> Vec<Span<'static>> {
    let mark = |mark: &Mark| match mark {
        Mark::Won => tinted("+", palette::GREEN),
        Mark::Lost => tinted("x", palette::RED),
        Mark::Unplayed => tinted("·", palette::MUTED),
        Mark::Star { .. } | Mark::Medal { .. } => tinted(stars([mark.is_earned()]), palette::GOLD),
    };
    node.marks.iter().map(mark).collect()
}

fn color(node: &Node, normal: Rgb) -> Rgb {
    match node.emphasis {
        Emphasis::Normal => normal,
        Emphasis::Primary => palette::GOLD,
        Emphasis::Quiet => palette::MUTED,
        Emphasis::Good => palette::GREEN,
        Emphasis::Danger => palette::RED,
    }
}

fn text_style(node: &Node) -> Style {
    let tinted = |normal: Rgb| Style::from(Color::from(color(node, normal)));
    match node.role {
        Role::Text(TextStyle::Heading) => tinted(palette::WHITE).bold(),
        Role::Text(TextStyle::Code) => tinted(palette::CYAN),
        Role::Text(TextStyle::Note) | Role::Picture => tinted(palette::MUTED),
        _ => tinted(palette::TEXT),
    }
}
