//! Draws a Mystery's lock, or a step of a solution, from its nodes, and moves a focus among them.

pub mod art;
mod block;

use std::cell::{Cell, RefCell};

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tricade_host::pages::{Emphasis, Node, Role, TextStyle, View};

use self::block::Block;
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{Surface, row, strong, tinted};

#[derive(Default)]
pub struct Desk {
    focus: Option<String>,
    /// The cell that the focus came to the keypad from, and goes back to.
    origin: Option<String>,
    /// The first row of the body that is in sight.
    scroll: Cell<u16>,
    follows_focus: bool,
    /// Where each control was last drawn, as if nothing had scrolled.
    places: RefCell<Vec<(String, Rect)>>,
}

impl Desk {
    /// The control that a key presses. An arrow moves the focus instead.
    pub fn control_for(&mut self, view: &View, press: Press) -> Option<String> {
        self.focus.take_if(|id| view.node(id).is_none());
        self.follows_focus = !matches!(
            press,
            Press::Previous | Press::Next | Press::Home | Press::End
        );
        match press {
            Press::Enter | Press::Char(' ') => return self.confirm(view),
            Press::Left => self.step(view, -1, 0),
            Press::Right => self.step(view, 1, 0),
            Press::Up => self.step(view, 0, -1),
            Press::Down => self.step(view, 0, 1),
            Press::Previous => self.scroll.set(self.scroll.get().saturating_sub(1)),
            Press::Home => self.scroll.set(0),
            Press::End => self.scroll.set(u16::MAX / 2),
            Press::Next => self.scroll.set(self.scroll.get() + 1),
            _ => {}
        }
        None
    }

    pub fn drop_focus(&mut self) {
        (self.focus, self.origin) = (None, None);
    }

    /// A cell sends the focus on to the keypad, and a key sends it back, so that a mark takes few keys.
    fn confirm(&mut self, view: &View) -> Option<String> {
        let Some(id) = self.focus.clone() else {
            let is_choosing_word: bool =
                view.focus.is_none() && chosen(view).is_some_and(|it| it.id == "word");
            if is_choosing_word {
                self.focus = view
                    .controls()
                    .find(|it| it.id.starts_with("pick-"))
                    .map(|it| it.id.clone());
                return None;
            }
            return Some(view.focus.clone().unwrap_or_else(|| "try".to_owned()));
        };
        if view.node(&id).is_some_and(is_cell) {
            (self.origin, self.focus) = (Some(id.clone()), Some("pick-0".to_owned()));
        } else if id.starts_with("pick-") {
            // Dials move on by themselves, so the focus stays on the keys until the lock is set.
            match chosen(view).map(|it| it.id.as_str()) {
                Some("word") => self.drop_focus(),
                Some(dial) if dial.starts_with("dial-") => {}
                _ => self.focus = self.origin.take().or(Some(id.clone())),
            }
        }
        Some(id)
    }

    /// Moves to the nearest control that way. The first arrow only shows where the focus is.
    fn step(&mut self, view: &View, across: i32, down: i32) {
        let places = self.places.borrow();
        let Some((_, from)) = places
            .iter()
            .find(|(id, _)| Some(id) == self.focus.as_ref())
        else {
            let first: Option<&Node> =
                (view.focus.as_deref().and_then(|id| view.node(id))).or_else(|| chosen(view));
            self.focus = first
                .map(|it| it.id.clone())
                .or_else(|| Some(places.first()?.0.clone()));
            return;
        };
        let middle = |area: &Rect| (i32::from(2 * area.x + area.width), i32::from(area.y));
        let distance = |to: &Rect| {
            let (x, y): (i32, i32) = (middle(to).0 - middle(from).0, middle(to).1 - middle(from).1);
            (x * across > 0 && y == 0 || y * down > 0).then(|| 1000 * y.abs() + x.abs())
        };
        let nearest = places
            .iter()
            .filter_map(|(id, area)| Some((distance(area)?, id)))
            .min();
        self.focus = nearest.map(|(_, id)| id.clone()).or(self.focus.take());
    }

    pub fn draw(&self, view: &View, surface: &mut Surface, area: Rect) {
        let area: Rect = area.centered(Max(100), Max(28)).inner(Margin::new(1, 0));
        surface.line(area, 0, header(view).centered());
        let (body, actions) = (
            Block::column(&view.body, area.width - 2),
            Block::column(&view.actions, area.width),
        );
        let rows: u16 = area.height.saturating_sub(actions.height + 2);
        let mut scroll: u16 = self.scroll.get().min(body.height.saturating_sub(rows));
        let focused = body
            .pieces
            .iter()
            .find(|(.., node)| self.follows_focus && Some(&node.id) == self.focus.as_ref());
        if let Some((place, ..)) = focused {
            scroll = scroll.min(place.y).max((place.y + 1).saturating_sub(rows));
        }
        self.scroll.set(scroll);
        self.places.borrow_mut().clear();
        let port = Rect {
            y: area.y + 1,
            height: rows,
            ..area
        };
        self.put(&body, surface, port, scroll, 0);
        let more: &str = if scroll + rows < body.height {
            "▼ more: Page Down, or the wheel "
        } else {
            ""
        };
        let rule: String = "─".repeat(usize::from(area.width).saturating_sub(more.chars().count()));
        surface.line(
            area,
            rows + 1,
            tinted(more, palette::GOLD) + tinted(rule, palette::EDGE),
        );
        let bottom = Rect {
            y: port.bottom() + 1,
            height: actions.height,
            ..area
        }
        .intersection(area);
        self.put(&actions, surface, bottom, 0, body.height);
    }

    /// `depth` is how far down the whole puzzle this block begins.
    fn put(&self, block: &Block, surface: &mut Surface, port: Rect, scroll: u16, depth: u16) {
        let mut places = self.places.borrow_mut();
        for (place, span, node) in &block.pieces {
            if node.is_control() && places.iter().all(|(id, _)| *id != node.id) {
                places.push((
                    node.id.clone(),
                    Rect {
                        y: place.y + depth,
                        ..*place
                    },
                ));
            }
            let Some(index) = place.y.checked_sub(scroll) else {
                continue;
            };
            let area: Rect = Rect {
                x: port.x + place.x,
                width: place.width,
                ..row(port, index)
            }
            .intersection(port);
            let is_focused: bool = Some(&node.id) == self.focus.as_ref();
            surface.line(
                area,
                0,
                if is_focused {
                    span.clone().reversed()
                } else {
                    span.clone()
                },
            );
            if node.is_control() {
                surface.node_hotspot(area, &node.id);
            }
        }
    }
}

/// The cell that the keypad writes in.
pub fn chosen(view: &View) -> Option<&Node> {
    view.controls()
        .find(|it| it.role == Role::Choice { is_chosen: true } && is_cell(it))
}

/// A pen, or a figure of the LIGHT room, is chosen too, but the keypad does not write in it.
fn is_cell(node: &Node) -> bool {
    matches!(node.role, Role::Choice { .. })
        && !["pen-", "statement-"]
            .iter()
            .any(|it| node.id.starts_with(it))
}

/// The heading, the count and the time.
pub fn header(view: &View) -> Line<'static> {
    let part = |node: &Node| -> Span<'static> {
        let words: String = (node.face().map(|face| face.text.clone()))
            .or_else(|| node.value.as_ref().map(ToString::to_string))
            .unwrap_or_else(|| node.label.clone());
        match (&node.role, node.emphasis) {
            (Role::Text(TextStyle::Heading), _) => strong(words, palette::GOLD),
            (_, Emphasis::Danger) => strong(format!("   {words}"), palette::RED),
            _ => tinted(format!("   {words}"), palette::TEXT),
        }
    };
    view.aside
        .iter()
        .filter(|node| node.role != Role::Tool)
        .map(part)
        .collect()
}

/// The solving time, to follow a heading that a scene writes itself.
pub fn time(view: &View) -> Span<'static> {
    let time: Option<String> = view
        .node("time")
        .and_then(|it| Some(format!("   {}", it.value.as_ref()?)));
    tinted(time.unwrap_or_default(), palette::MUTED)
}
