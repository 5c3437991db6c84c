//! What the window remembers about one open page: the focus, the scroll and the text being typed.

use macroquad::math::{Rect, vec2};
use tricade_host::pages::{Frame, Node, Role, View};

use super::layout::{Layer, Layout, Place};
use crate::input::Key;
use crate::kit::field::TextField;
use crate::kit::focus;

/// How far one notch of a wheel or one arrow scrolls.
pub const ROW: f32 = 84.0;
/// A flung page slows by this many e-folds a second, and stops below this many units a second.
const FRICTION: f32 = 4.0;
const MIN_SPEED: f32 = 30.0;

#[derive(Default)]
pub struct Widgets {
    /// The id of the control that has the focus.
    pub focus: Option<String>,
    /// How far the page has been scrolled, in its units.
    pub scroll: f32,
    /// How fast it is scrolling by itself after a swipe, in units a second.
    pub speed: f32,
    /// The page's text field, with its node's id.
    pub field: Option<(String, TextField)>,
    /// The focus that the view last asked for.
    asked_focus: Option<String>,
}

impl Widgets {
    /// Catches up with a view that has changed. It says whether the focus has moved.
    pub fn follow(&mut self, view: &View) -> bool {
        let is_control = |id: &String| view.node(id).is_some_and(Node::is_control);
        // A game's cursor can move by itself. A menu's focus moves only if its control has gone.
        let is_led: bool = view.frame == Frame::Play && view.focus != self.asked_focus;
        let has_moved: bool = is_led || !self.focus.as_ref().is_some_and(is_control);
        if has_moved {
            self.focus = view.focus.clone();
        }
        self.asked_focus = view.focus.clone();
        self.follow_field(view);
        has_moved
    }

    /// A scene draws and edits its own fields.
    fn follow_field(&mut self, view: &View) {
        let fields = view.controls().filter(|_| view.frame != Frame::Play);
        let mut fields = fields.filter_map(|node| match &node.role {
            Role::Field { text, max_chars } => Some((&node.id, text, *max_chars)),
            _ => None,
        });
        self.field = fields.next().map(|(id, text, max_chars)| {
            let mut field: TextField = match self.field.take() {
                Some((old, field)) if old == *id => field,
                _ => {
                    // One character too many is let in, so that the page can refuse the text.
                    let mut field = TextField::new(max_chars + 1);
                    field.suggest(text);
                    field
                }
            };
            if field.text() != text {
                field.set(text);
            }
            (id.clone(), field)
        });
    }

    /// It says whether the page has moved.
    pub fn scroll_to(&mut self, scroll: f32, layout: &Layout) -> bool {
        let range: f32 = layout.scroller.map_or(0.0, |scroller| scroller.range);
        let before: f32 = std::mem::replace(&mut self.scroll, scroll.clamp(0.0, range));
        self.scroll != before
    }

    pub fn scroll_by(&mut self, distance: f32, layout: &Layout) -> bool {
        self.scroll_to(self.scroll + distance, layout)
    }

    /// Lets a page that was flung scroll on.
    pub fn glide(&mut self, seconds: f32, layout: &Layout) {
        self.speed *= (-FRICTION * seconds).exp();
        if self.speed.abs() < MIN_SPEED || !self.scroll_by(self.speed * seconds, layout) {
            self.speed = 0.0;
        }
    }

    /// Scrolls no further than it takes to show the control that has the focus.
    pub fn show_focus(&mut self, layout: &Layout) {
        let place: Option<Place> = self.focus.as_ref().and_then(|id| layout.place_of(id));
        if let (
            Some(Place {
                rect,
                layer: Layer::Scrolled,
            }),
            Some(scroller),
        ) = (place, layout.scroller)
        {
            let scroll: f32 = self.scroll.max(rect.bottom() - scroller.port.bottom());
            self.scroll_to(scroll.min(rect.y - scroller.port.y), layout);
        }
    }

    /// Moves the focus or the page by an arrow or Tab. It says whether either has moved.
    pub fn step(&mut self, key: Key, view: &View, layout: &Layout) -> bool {
        let is_stop = |node: &&Node| view.frame != Frame::Play || !view.corner.contains(node);
        let stops: Vec<(&Node, Place)> = (view.controls().filter(is_stop))
            .filter_map(|node| Some((node, layout.place_of(&node.id)?)))
            .collect();
        let rects: Vec<Rect> = stops.iter().map(|&(_, it)| unrolled(it, layout)).collect();
        let from: Option<usize> =
            (stops.iter()).position(|(it, _)| Some(&it.id) == self.focus.as_ref());
        let to: Option<usize> = match from {
            Some(from) => focus::step(&rects, from, key),
            None => (!stops.is_empty()).then_some(0),
        };
        // An arrow scrolls to the end of the page before it leaves the part that scrolls.
        let scrolls = |stop: usize| stops[stop].1.layer == Layer::Scrolled;
        let is_leaving: bool = from.is_some_and(scrolls) && !to.is_some_and(scrolls);
        let way: f32 = f32::from(key == Key::Down) - f32::from(key == Key::Up);
        if (is_leaving || !(0..stops.len()).any(scrolls)) && self.scroll_by(way * ROW, layout) {
            return true;
        }
        if let Some(to) = to {
            self.focus = Some(stops[to].0.id.clone());
            self.show_focus(layout);
        }
        to.is_some()
    }
}

/// Where something would be on a page that was tall enough not to scroll.
fn unrolled(place: Place, layout: &Layout) -> Rect {
    match layout.scroller {
        Some(it) if place.layer != Layer::Scrolled && place.rect.y >= it.port.bottom() => {
            place.rect.offset(vec2(0.0, it.range))
        }
        // A column of actions beside what scrolls keeps Up and Down to itself.
        Some(it) if place.layer == Layer::Card && place.rect.x >= it.port.right() => {
            place.rect.offset(vec2(10.0 * layout.room.size.x, 0.0))
        }
        _ => place.rect,
    }
}
