//! A page once it has been laid out: what to paint, where each node is, and what can be pressed.

use std::collections::BTreeMap;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Node, Role};

use super::Room;
use super::block::Block;
use super::paint::Paint;
use super::pictures;
use crate::input::Input;
use crate::kit::Canvas;
use crate::kit::color::CREAM;
use crate::kit::text::LINE_HEIGHT;

/// Room around the part that scrolls, for focus rings and ticks that stick out of their buttons.
pub(super) const BLEED: f32 = 8.0;

/// How a part of a page moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// It stays where it is.
    Fixed,
    /// It slides in as the page opens.
    Card,
    /// It slides in too, and scrolls within [`Layout::scroller`].
    Scrolled,
}

/// What a click or a tap on a target does. Each string is a node's id.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Press(String),
    Focus(String),
    /// Moves a slider by this many steps.
    Step(String, i32),
    /// Moves a slider to where the target was pressed, from its left end to its right.
    Slide(String),
    /// A key drawn on screen.
    Type(Input),
}

impl Act {
    pub(super) fn of(node: &Node) -> Self {
        match node.role {
            Role::Slider { .. } | Role::Field { .. } => Self::Focus(node.id.clone()),
            _ => Self::Press(node.id.clone()),
        }
    }

    /// The node that takes the focus when the pointer is over the target.
    pub fn node(&self) -> Option<&str> {
        match self {
            Self::Press(id) | Self::Focus(id) | Self::Step(id, _) | Self::Slide(id) => Some(id),
            Self::Type(_) => None,
        }
    }
}

/// A rectangle of the page, as it lies before any scrolling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub rect: Rect,
    pub layer: Layer,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub place: Place,
    /// What the trace calls it.
    pub name: String,
    pub act: Act,
}

pub(super) struct Piece {
    pub(super) place: Place,
    pub(super) paint: Paint,
    pub(super) node: Option<String>,
}

/// The part of a page that does not fit.
#[derive(Clone, Copy, Debug)]
pub struct Scroller {
    /// What is in sight.
    pub port: Rect,
    /// How far the contents can move up.
    pub range: f32,
    /// How far the contents show beyond the port. A scene cuts its own at the edge.
    pub bleed: f32,
}

pub struct Layout {
    pub room: Room,
    /// Where the game is drawn behind the page.
    pub stage: Rect,
    /// The top edge of a card in the middle of the window.
    pub card_top: Option<f32>,
    /// From back to front.
    pub targets: Vec<Target>,
    pub scroller: Option<Scroller>,
    /// Each node's place, by its id.
    pub nodes: BTreeMap<String, Place>,
    pub(super) pieces: Vec<Piece>,
}

impl Layout {
    pub fn new(room: Room) -> Self {
        Self {
            room,
            stage: room.bounds(),
            card_top: None,
            targets: Vec::new(),
            scroller: None,
            nodes: BTreeMap::new(),
            pieces: Vec::new(),
        }
    }

    /// Lays a block out to fill a rectangle.
    pub fn put(&mut self, block: &Block, area: Rect, layer: Layer) {
        self.add(block.places(area.w, Some(area.h)), area.point(), layer);
    }

    fn add(&mut self, blocks: Vec<(&Block, Rect)>, origin: Vec2, layer: Layer) {
        let mut chosen: Vec<Place> = Vec::new();
        for (block, rect) in blocks {
            let rect: Rect = rect.offset(origin);
            let place = Place { rect, layer };
            // Where nested blocks stand for one node, the outermost is its place.
            if let Some(id) = &block.node {
                self.nodes.entry(id.clone()).or_insert(place);
            }
            if let Some((name, act)) = block.target.clone() {
                self.targets.push(Target { place, name, act });
            }
            if let Some(paint) = &block.paint {
                self.paint(paint, place, block.node.as_ref());
                chosen.extend(matches!(paint, Paint::Chosen).then_some(place));
            }
        }
        for place in chosen {
            self.paint(&Paint::Tick, place, None);
        }
    }

    /// The same, but the block scrolls if it is too tall. A page can have one such block.
    pub fn put_scrolling(&mut self, block: &Block, port: Rect) {
        let blocks: Vec<(&Block, Rect)> = block.places(port.w, None);
        let range: f32 = blocks[0].1.h - port.h;
        if range <= 0.5 {
            return self.put(block, port, Layer::Card);
        }
        self.scroller = Some(Scroller {
            port,
            range,
            bleed: BLEED,
        });
        self.add(blocks, port.point(), Layer::Scrolled);
    }

    /// Adds a node that a scene or a picture draws.
    pub fn put_node(&mut self, node: &Node, place: Place) {
        self.nodes.insert(node.id.clone(), place);
        if node.is_control() {
            let (name, act): (String, Act) = (node.label.clone(), Act::of(node));
            self.targets.push(Target { place, name, act });
        }
    }

    pub fn place_of(&self, id: &str) -> Option<Place> {
        self.nodes.get(id).copied()
    }

    /// Where something is once the page has been scrolled by `scroll`.
    pub fn on_screen(&self, place: Place, scroll: f32) -> Rect {
        match place.layer {
            Layer::Fixed | Layer::Card => place.rect,
            Layer::Scrolled => place.rect.offset(vec2(0.0, -scroll)),
        }
    }

    /// The part of it that is then in sight.
    pub fn visible(&self, place: Place, scroll: f32) -> Option<Rect> {
        let rect: Rect = self.on_screen(place, scroll);
        match self.scroller.filter(|_| place.layer == Layer::Scrolled) {
            Some(scroller) => scroller.clip().intersect(rect).filter(|it| it.h > 0.0),
            None => Some(rect),
        }
    }

    /// The topmost target under a point.
    pub fn target_at(&self, point: Vec2, scroll: f32) -> Option<&Target> {
        let is_hit = |target: &&Target| {
            (self.visible(target.place, scroll)).is_some_and(|rect| rect.contains(point))
        };
        self.targets.iter().rfind(is_hit)
    }

    /// Text becomes a piece for each line, so that a frame neither wraps it nor draws all of it.
    fn paint(&mut self, paint: &Paint, place: Place, node: Option<&String>) {
        let mut add = |paint: Paint, rect: Rect| {
            let (place, node) = (Place { rect, ..place }, node.cloned());
            self.pieces.push(Piece { place, paint, node });
        };
        let (Paint::Text(words, style) | Paint::Code(words, style)) = paint else {
            add(paint.clone(), place.rect);
            if let Paint::Picture(picture, members) = paint {
                let rects: Vec<Rect> = pictures::places(picture, place.rect, &self.room);
                for (member, rect) in members.iter().zip(rects) {
                    self.put_node(member, Place { rect, ..place });
                }
            }
            return;
        };
        let lines: Vec<&str> = style.wrap(words, place.rect.w);
        let h: f32 = style.size * LINE_HEIGHT;
        let top: f32 = place.rect.center().y - h * lines.len() as f32 / 2.0;
        for (row, line) in lines.into_iter().enumerate() {
            let line: Paint = match paint {
                Paint::Code(..) => Paint::Code(line.to_owned(), *style),
                _ => Paint::Text(line.to_owned(), *style),
            };
            let y: f32 = top + h * row as f32;
            add(line, Rect { y, h, ..place.rect });
        }
    }
}

impl Scroller {
    const BAR_WIDTH: f32 = 8.0;
    const MIN_THUMB: f32 = 36.0;

    /// What the scrolled contents are cut to.
    pub(super) fn clip(&self) -> Rect {
        let Rect { x, y, w, h } = self.port;
        let bleed: f32 = self.bleed;
        Rect::new(x - 2.0 * bleed, y - bleed, w + 4.0 * bleed, h + 2.0 * bleed)
    }

    /// Fades the contents into their card at each edge beyond which there are more.
    pub(super) fn draw_fades(&self, canvas: &mut Canvas, scroll: f32) {
        let (clip, clear): (Rect, Color) = (self.clip(), CREAM.with_alpha(0.0));
        let (x, w, h): (f32, f32, f32) =
            (self.port.x - BLEED, self.port.w + 2.0 * BLEED, 2.5 * BLEED);
        if scroll > 0.0 {
            canvas.gradient(Rect::new(x, clip.y - 1.0, w, h), CREAM, clear);
        }
        if scroll < self.range {
            canvas.gradient(Rect::new(x, clip.bottom() + 1.0 - h, w, h), clear, CREAM);
        }
    }

    /// The scroll bar, which lies in the card's padding.
    pub fn track(&self) -> Rect {
        let x: f32 = self.port.right() + BLEED - 1.0;
        Rect::new(x, self.port.y, Self::BAR_WIDTH, self.port.h)
    }

    pub(super) fn thumb(&self, scroll: f32) -> Rect {
        let track: Rect = self.track();
        let h: f32 = (track.h * track.h / (track.h + self.range)).max(Self::MIN_THUMB);
        let y: f32 = track.y + (track.h - h) * scroll / self.range;
        Rect { y, h, ..track }
    }

    /// The scroll that puts the middle of the bar's thumb at this height.
    pub fn scroll_at(&self, y: f32) -> f32 {
        let thumb: Rect = self.thumb(0.0);
        self.range * (y - thumb.center().y) / (self.port.h - thumb.h).max(1.0)
    }
}
