//! Where a page's parts go on a screen of some size.

use ratatui::layout::{Constraint, Margin, Rect};
use tricade_host::pages::{Frame, Node, Role, TextStyle, View};
use unicode_width::UnicodeWidthStr;

use super::column::{Cell, Column, Density, Stop};
use super::nodes::is_button;
use super::{journey, title};
use crate::screen::widget::wrap;

/// Longer lines are hard to read.
const MAX_CARD_COLUMNS: u16 = 90;
const MAX_DIALOG_COLUMNS: u16 = 50;
const FIELD_COLUMNS: u16 = 64;
const MIN_CARD_COLUMNS: u16 = 46;
const MIN_DIALOG_COLUMNS: u16 = 22;
/// A panel's border and the room inside it.
pub const BORDER: Margin = Margin::new(2, 1);
const PADDED_BORDER: Margin = Margin::new(3, 2);

#[derive(Default)]
pub struct Layout {
    pub panel: Rect,
    pub heading: String,
    /// Whether the page has the screen to itself, with no border and no scene behind it.
    pub is_bare: bool,
    /// The room for the title's, the map's or a story's picture.
    pub picture: Rect,
    /// The part of the screen that shows the body.
    pub window: Rect,
    /// The body, in its place before any scrolling.
    pub body: Vec<Cell>,
    /// The rows of the body that do not fit in the window.
    pub max_scroll: u16,
    /// What does not scroll.
    pub fixed: Vec<Cell>,
    /// The room for the words about the control that has the focus.
    pub about: Rect,
    /// The run of controls that lie on a map.
    pub map: Option<String>,
}

/// What goes into a panel, and how much room it may take.
pub struct Panel<'v> {
    pub heading: &'v str,
    pub sections: Vec<&'v [Node]>,
    pub actions: &'v [Node],
    pub min_width: u16,
    pub max_width: u16,
    pub margin: Margin,
    pub is_centred: bool,
}

/// A panel's contents at one width and density.
struct Contents {
    body: Column,
    actions: Column,
    about_rows: u16,
}

impl Layout {
    /// Lays a page out above the bottom row of `screen`.
    pub fn of(view: &View, screen: Rect) -> Self {
        let room = Rect {
            height: screen.height.saturating_sub(1),
            ..screen
        };
        let card = Panel {
            heading: &view.title,
            sections: vec![&view.aside, &view.body],
            actions: &view.actions,
            min_width: MIN_CARD_COLUMNS,
            max_width: MAX_CARD_COLUMNS,
            margin: PADDED_BORDER,
            is_centred: true,
        };
        if let Some(map) = journey::map_of(view) {
            return journey::lay_out(view, map, room);
        }
        match view.frame {
            Frame::Play | Frame::Sign | Frame::Dock => Self::default(),
            Frame::Title => title::lay_out(view, room),
            Frame::Dialog => dialog(view, card, room),
            Frame::Sheet => card.along_the_bottom().lay_out(room),
            Frame::Story => {
                let sections: Vec<&[Node]> = vec![&view.body];
                let mut layout: Self = Panel { sections, ..card }.along_the_bottom().lay_out(room);
                layout.picture = Rect {
                    height: layout.panel.y,
                    ..room
                };
                layout
            }
            _ if view.nodes().any(|node| is_long_code(node, room)) => bare(card, room),
            _ => card.lay_out(room),
        }
    }

    /// Every place for the focus, with its area as if the screen were tall enough for the whole body.
    pub fn stops(&self) -> Vec<(Rect, &Stop)> {
        let fixed = self.fixed.iter().map(|cell| {
            let is_below: bool = cell.area.y >= self.window.bottom();
            let y: u16 = (cell.area.y).saturating_add(self.max_scroll * u16::from(is_below));
            (Rect { y, ..cell.area }, cell)
        });
        let body = self.body.iter().map(|cell| (cell.area, cell));
        let mut stops: Vec<(Rect, &Stop)> = (body.chain(fixed))
            .filter_map(|(area, cell)| Some((area, cell.stop.as_ref()?)))
            .collect();
        stops.sort_by_key(|(area, _)| (area.y, area.x));
        stops
    }

    /// The scroll position nearest to `scroll` at which a control is in sight.
    pub fn scroll_to(&self, id: &str, scroll: u16) -> u16 {
        let mut controls = self.body.iter().filter(|cell| cell.stop.is_some());
        let is_it = |cell: &&Cell| cell.stop.as_ref().is_some_and(|stop| stop.id == id);
        // The text above the first control and below the last comes into sight with them.
        let scroll: u16 = match (controls.clone().next(), controls.clone().next_back()) {
            (Some(first), _) if is_it(&first) => 0,
            (_, Some(last)) if is_it(&last) => self.max_scroll,
            _ => scroll.min(self.max_scroll),
        };
        controls.find(is_it).map_or(scroll, |cell| {
            let lowest: u16 = cell.area.bottom().saturating_sub(self.window.bottom());
            scroll.max(lowest).min(cell.area.y - self.window.y)
        })
    }

    /// Gives the body its window.
    pub fn with_body(mut self, body: Column, window: Rect) -> Self {
        self.max_scroll = body.height.saturating_sub(window.height);
        self.body = body.placed_at(window).collect();
        self.window = window;
        self
    }
}

impl Panel<'_> {
    pub fn lay_out(&self, room: Rect) -> Layout {
        let fits = |contents: &Contents| contents.height() <= room.inner(self.margin).height;
        let mut densities = [Density::Roomy, Density::Tight, Density::Packed].into_iter();
        let contents: Contents = densities
            .find_map(|density| Some(self.fill(room, density)).filter(fits))
            .unwrap_or_else(|| self.fill(room, Density::Tight));

        let width: u16 = contents.body.width + 2 * self.margin.horizontal;
        let height: u16 =
            (contents.height().saturating_add(2 * self.margin.vertical)).min(room.height);
        let mut panel: Rect = room.centered(Constraint::Length(width), Constraint::Length(height));
        if !self.is_centred {
            panel.y = room.bottom() - height;
        }
        let inside: Rect = panel.inner(self.margin);
        let from_bottom = |rows: u16, height: u16| Rect {
            y: inside.bottom().saturating_sub(rows),
            height,
            ..inside
        };
        let about: Rect = from_bottom(contents.about_rows, contents.about_rows);
        let actions: Rect = from_bottom(contents.actions.height + contents.about_height(), 0);
        let window = Rect {
            height: inside.height.saturating_sub(contents.foot_height()),
            ..inside
        };
        let layout = Layout {
            panel,
            heading: self.heading.to_owned(),
            fixed: contents.actions.placed_at(actions).collect(),
            about,
            ..Layout::default()
        };
        layout.with_body(contents.body, window)
    }

    /// It hides as little of the scene as it can.
    pub fn along_the_bottom(self) -> Self {
        Self {
            min_width: self.max_width,
            margin: BORDER,
            is_centred: false,
            ..self
        }
    }

    /// Sets the contents at the widest that is allowed, and then no wider than they need.
    fn fill(&self, room: Rect, density: Density) -> Contents {
        let max_width: u16 = room.inner(self.margin).width.min(self.max_width);
        let wide: Contents = self.fill_width(max_width, density);
        let used: u16 = wide.body.used_width.max(wide.actions.used_width);
        let width: u16 = used.max(self.min_width).max(self.heading.width() as u16);
        if width < max_width {
            self.fill_width(width, density)
        } else {
            wide
        }
    }

    fn fill_width(&self, width: u16, density: Density) -> Contents {
        let (mut body, mut actions) = (Column::new(width, density), Column::new(width, density));
        if !self.is_centred {
            body.density = Density::Packed;
        }
        self.sections.iter().for_each(|nodes| body.nodes(nodes));
        actions.strip(self.actions);
        let about_rows: u16 = about_rows(body.cells.iter().chain(&actions.cells), width);
        Contents {
            body,
            actions,
            about_rows,
        }
    }
}

impl Contents {
    fn height(&self) -> u16 {
        self.body.height.saturating_add(self.foot_height())
    }

    fn foot_height(&self) -> u16 {
        self.spaced(self.actions.height) + self.about_height()
    }

    fn about_height(&self) -> u16 {
        self.spaced(self.about_rows)
    }

    /// Some rows, and the blank one above them.
    fn spaced(&self, rows: u16) -> u16 {
        rows + u16::from(rows > 0 && self.actions.density < Density::Packed)
    }
}

/// The rows that the longest of the controls' explanations needs, so that nothing moves with the focus.
pub fn about_rows<'c>(cells: impl Iterator<Item = &'c Cell>, width: u16) -> u16 {
    let abouts = cells.filter_map(|cell| Some(&cell.stop.as_ref()?.about));
    let rows = (abouts.filter(|about| !about.is_empty())).map(|about| wrap(about, width).len());
    rows.max().unwrap_or(0) as u16
}

fn dialog<'v>(view: &'v View, card: Panel<'v>, room: Rect) -> Layout {
    let has_field: bool = (view.nodes()).any(|node| matches!(node.role, Role::Field { .. }));
    let mut dialog = Panel {
        min_width: MIN_DIALOG_COLUMNS,
        max_width: if has_field {
            FIELD_COLUMNS
        } else {
            MAX_DIALOG_COLUMNS
        },
        ..card
    };
    // A menu's actions go on down its list.
    if view.body.iter().any(is_button) {
        dialog.sections.push(std::mem::take(&mut dialog.actions));
    }
    // A prompt keeps to the upper half if it can, since what is to be typed may be written below.
    let upper_half = Rect {
        height: room.height / 2 - 1,
        ..room
    };
    (has_field.then(|| dialog.lay_out(upper_half)))
        .filter(|layout| layout.max_scroll == 0)
        .unwrap_or_else(|| dialog.lay_out(room))
}

fn is_long_code(node: &Node, room: Rect) -> bool {
    let columns: u16 = (room.width - 2 * PADDED_BORDER.horizontal).min(MAX_CARD_COLUMNS);
    node.role == Role::Text(TextStyle::Code) && node.label.width() > columns.into()
}

/// A code of several lines has no border, which a selection would take in with it.
fn bare(card: Panel, room: Rect) -> Layout {
    let panel = Panel {
        min_width: room.width,
        max_width: room.width,
        margin: Margin::new(0, 1),
        ..card
    };
    Layout {
        is_bare: true,
        ..panel.lay_out(room)
    }
}
