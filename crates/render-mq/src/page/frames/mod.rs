//! How each of a view's frames shares out the window.

mod card;
mod dock;
mod editor;
mod keyboard;
mod logo;
mod overlay;
mod sheet;
pub(super) mod title;

use macroquad::color::Color;
use macroquad::math::Rect;
use tricade_host::pages::{Accent, Frame, View};

pub(super) use logo::logo;
pub use overlay::story_part;

use super::block::Block;
use super::layout::{Layout, Place, Scroller};
use super::nodes::Builder;
use super::paint::Paint;
use super::{Layer, Room, game_color};
use crate::kit::Text;
use crate::kit::color::{BERRY, GRAPE, LEAF, SNOW, underside};
use crate::kit::text::Align;
use crate::scene::Pane;

/// What a layout depends on, besides the view. It is kept until one of them changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Circumstances {
    pub room: Room,
    /// False while the page is not yet taking presses.
    pub is_ready: bool,
    /// Which paragraph of a story is being told.
    pub story_part: usize,
    /// Where the game's scene draws nodes, in the page's units.
    pub scene_places: Vec<(String, Rect)>,
    pub scene_pane: Option<Pane>,
}

/// A card keeps its `card_top` as far as it can, so that its buttons stay under the finger when its
/// contents change.
pub fn lay_out(view: &View, given: &Circumstances, card_top: Option<f32>) -> Layout {
    let mut layout = Layout::new(given.room);
    layout.card_top = card_top;
    let builder = Builder {
        room: given.room,
        accent: match view.accent {
            Accent::Plain => GRAPE,
            Accent::Game(kind) => game_color(kind),
            Accent::Good => LEAF,
            Accent::Danger => BERRY,
        },
        align: match view.frame {
            Frame::Dialog => Align::Center,
            _ => Align::Left,
        },
        is_ready: given.is_ready,
        is_on_dark: view.frame == Frame::Dock,
    };
    put_scene(view, given, &mut layout);
    match view.frame {
        Frame::Card => card::lay_out(view, &builder, given.room.bounds(), &mut layout),
        Frame::Dialog => overlay::clear_of_corner(view, &builder, &mut layout, card::lay_out),
        Frame::Sheet => overlay::clear_of_corner(view, &builder, &mut layout, sheet::lay_out),
        Frame::Play => overlay::corner(view, &builder, &mut layout),
        Frame::Sign => overlay::sign(view, &builder, &mut layout),
        Frame::Dock => dock::lay_out(view, &builder, &mut layout),
        Frame::Editor => editor::lay_out(view, &builder, &mut layout),
        Frame::Title => title::lay_out(view, &builder, &mut layout),
        Frame::Story => overlay::story(view, &builder, given.story_part, &mut layout),
    }
    layout
}

/// Adds the nodes that the game's scene draws.
fn put_scene(view: &View, given: &Circumstances, layout: &mut Layout) {
    let fixed = given.scene_places.iter().map(|it| (it, Layer::Fixed));
    let in_pane = given.scene_pane.iter().flat_map(|pane| &pane.places);
    for (&(ref id, rect), layer) in in_pane.map(|it| (it, Layer::Scrolled)).chain(fixed) {
        if let Some(node) = view.node(id) {
            layout.put_node(node, Place { rect, layer });
        }
    }
    layout.scroller = given
        .scene_pane
        .as_ref()
        .and_then(|&Pane { port, height, .. }| {
            let range: f32 = height - port.h;
            (range > 0.5).then_some(Scroller {
                port,
                range,
                bleed: 0.0,
            })
        });
}

/// A title on its ribbon. `scale` is 1 for a card's.
fn ribbon(title: &str, color: Color, size: f32, scale: f32) -> Block {
    let style: Text = Text::new(size, SNOW).shadowed_in(underside(color));
    (Block::row(0.0, [Block::text(title, style)])
        .aligned()
        .justified())
    .padding(36.0 * scale, 4.0)
    .min_height(62.0 * scale.max(0.72))
    .paint(Paint::Ribbon(color, scale))
}
