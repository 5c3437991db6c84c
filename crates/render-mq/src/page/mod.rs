//! The one renderer of host's pages. It knows the roles of nodes and the frames of views, and no page.
//!
//! A [`Builder`](nodes::Builder) turns nodes into [`Block`](block::Block)s, and the view's frame shares
//! the [`Room`] out among them. The result is a [`Layout`], which is kept until the view or the window
//! changes. Each frame then only paints it, and tests input against it.

mod block;
mod buttons;
mod frames;
mod layout;
mod nodes;
mod paint;
mod pictures;
mod room;
mod rows;
mod widgets;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_host::Setup;
use tricade_host::pages::{Frame, Picture, View};

pub use frames::{Circumstances, lay_out, story_part};
pub use layout::{Act, Layer, Layout, Scroller, Target};
pub use room::{Display, Room};
pub use widgets::{ROW, Widgets};

use crate::kit::color::{GRAPE, LEAF, OCEAN, SAND, SLATE};
use crate::kit::field::TextField;
use crate::kit::layout::inset;
use crate::kit::{Canvas, ease};
use crate::scene::demos::Demos;
use crate::scene::show::Conditions;
use layout::Piece;
use paint::Paint;

/// How long a card takes to slide into place.
pub const SLIDE_SECONDS: f32 = 0.18;
const SLIDE_DISTANCE: f32 = 14.0;
/// Between the parts of a page.
const GAP: f32 = 14.0;

/// All of a page's demos play at first, until their scenes have opened. Then they take turns.
const DEMOS_OPENING_SECONDS: f32 = 1.5;
const DEMO_TURN_SECONDS: f32 = 8.0;

/// What painting a page depends on, besides its layout.
pub struct Moment<'a> {
    pub room: &'a Room,
    /// Seconds since the page came up.
    pub age: f32,
    /// The same for decoration, which stands still at 0 under reduced motion.
    pub time: f32,
    pub scroll: f32,
    pub focus: Option<&'a str>,
    pub field: Option<&'a TextField>,
    /// Whether the platform draws the text of fields and codes itself.
    pub has_native_text: bool,
    pub demos: &'a Demos,
    /// The games whose demos are moving.
    pub live_demos: &'a [GameKind],
    pub conditions: &'a Conditions<'a>,
}

/// The colour that marks a game in the menus.
fn game_color(kind: GameKind) -> Color {
    match kind {
        GameKind::Hero => OCEAN,
        GameKind::Matching => GRAPE,
        GameKind::Escape => LEAF,
        _ => SLATE,
    }
}

/// How much the scene behind a page is darkened, from 0 to 1.
pub fn dimming(view: &View) -> f32 {
    match view.frame {
        // A dialog with tools in the screen's corner is part of the game, which should still show.
        Frame::Dialog if !view.corner.is_empty() => 0.35,
        Frame::Card | Frame::Dialog => 0.55,
        _ => 0.0,
    }
}

/// Whether a page leaves too little of the window for the bot behind it to be worth playing.
pub fn covers_backdrop(view: &View, room: &Room) -> bool {
    view.frame == Frame::Story || (view.frame == Frame::Title && !frames::title::is_wide(room.size))
}

impl Layout {
    /// Paints the page on a canvas whose units are the page's.
    pub fn draw(&self, canvas: &mut Canvas, now: &Moment) {
        let rise: f32 = if now.conditions.reduced_motion {
            0.0
        } else {
            SLIDE_DISTANCE * (1.0 - ease::out(now.age / SLIDE_SECONDS))
        };
        for run in self.pieces.chunk_by(|a, b| a.place.layer == b.place.layer) {
            let layer: Layer = run[0].place.layer;
            let offset: Vec2 = vec2(0.0, if layer == Layer::Fixed { 0.0 } else { rise });
            let paint =
                |canvas: &mut Canvas| run.iter().for_each(|it| self.draw_piece(it, canvas, now));
            canvas.placed(offset, 0.0, Vec2::ONE, |canvas| {
                match self.scroller.filter(|_| layer == Layer::Scrolled) {
                    Some(scroller) => canvas.clipped(scroller.clip(), paint),
                    None => paint(canvas),
                }
            });
        }
        if let Some(scroller) = self.scroller {
            if self
                .covers()
                .iter()
                .any(|card| card.contains(scroller.port.center()))
            {
                scroller.draw_fades(canvas, now.scroll);
            }
            canvas.rounded(scroller.track(), 4.0, SAND);
            canvas.rounded(scroller.thumb(now.scroll), 4.0, GRAPE);
        }
    }

    /// The parts of the window that the page hides wholly, where the scene need not be drawn.
    pub fn covers(&self) -> Vec<Rect> {
        let cover = |piece: &Piece| match (&piece.paint, piece.place.layer) {
            (Paint::Card, Layer::Card) => Some(inset(piece.place.rect, 13.0)),
            _ => None,
        };
        self.pieces.iter().filter_map(cover).collect()
    }

    /// The demos that should play, each with the size of its picture. To spare a battery, only one
    /// does: the one that has the focus, or else each in turn.
    pub fn live_demos(&self, age: f32, focus: Option<&str>) -> Vec<(Setup, Vec2)> {
        let demos: Vec<(&Piece, Setup)> = (self.pieces.iter())
            .filter_map(|piece| match piece.paint {
                Paint::Picture(Picture::Demo(setup), _) => Some((piece, setup)),
                _ => None,
            })
            .collect();
        let is_focused = |piece: &Piece| piece.node.is_some() && piece.node.as_deref() == focus;
        let live: usize = (demos.iter().position(|(piece, _)| is_focused(piece)))
            .filter(|_| !self.room.is_touch)
            .unwrap_or((age / DEMO_TURN_SECONDS) as usize % demos.len().max(1));
        (demos.iter().enumerate())
            .filter(|&(place, _)| place == live || age < DEMOS_OPENING_SECONDS)
            .map(|(_, &(piece, setup))| (setup, piece.place.rect.size()))
            .collect()
    }

    /// The size of the first text inside a rectangle of the page, if there is any.
    #[cfg(any(target_family = "wasm", test))]
    pub fn text_size_in(&self, rect: Rect) -> Option<f32> {
        self.pieces.iter().find_map(|piece| match &piece.paint {
            _ if !rect.contains(piece.place.rect.center()) => None,
            Paint::Text(_, style) | Paint::Code(_, style) => Some(style.size),
            Paint::Field => Some(TextField::text_size(piece.place.rect)),
            _ => None,
        })
    }

    fn draw_piece(&self, piece: &Piece, canvas: &mut Canvas, now: &Moment) {
        if self.visible(piece.place, now.scroll).is_some() {
            let is_focused: bool = piece.node.is_some() && piece.node.as_deref() == now.focus;
            let rect: Rect = self.on_screen(piece.place, now.scroll);
            piece.paint.draw(canvas, rect, is_focused, now);
        }
    }
}
