//! The things that a page is painted with. None of them knows where it goes.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Icon, Mark, Node, Picture};

use super::pictures::{self, marks};
use super::{Moment, frames};
use crate::kit::button::{Button, corner_radius};
use crate::kit::color::{GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, darken};
use crate::kit::field::TextField;
use crate::kit::layout::{centered, grid, inset};
use crate::kit::{Canvas, Text};
use crate::scene::hero::portrait;

#[derive(Clone)]
pub enum Paint {
    Text(String, Text),
    /// Text that a browser draws itself, so that it can be selected.
    Code(String, Text),
    Icon(Icon, Color),
    Coin,
    Marks(Vec<Mark>),
    /// With the nodes that the picture places.
    Picture(Picture, Vec<Node>),
    /// A flat backing, with the radius of its corners.
    Well(Color, f32),
    /// A panel with a shadow.
    Slab(Color),
    Card,
    /// The ribbon behind a card's title, with the size of its folded ends.
    Ribbon(Color, f32),
    Button(Color),
    /// A button that is not taking presses.
    Disabled,
    /// The chosen one of a group's choices.
    Chosen,
    /// The mark on its corner, which lies over whatever the choice holds.
    Tick,
    KeyCap,
    Switch(bool, Text),
    /// Ten notches, of which this share is lit.
    Notches(f32),
    /// A track, of which this share has been played.
    Timeline(f32),
    Field,
    Logo,
}

impl Paint {
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, is_focused: bool, now: &Moment) {
        match *self {
            Self::Code(..) if now.has_native_text => {}
            Self::Text(ref line, style) | Self::Code(ref line, style) => {
                let x: f32 = rect.x + rect.w * style.anchor();
                canvas.text(line, vec2(x, rect.center().y), style);
            }
            Self::Icon(icon, color) => canvas.icon(icon, rect.center(), rect.w, color),
            Self::Coin => {
                canvas.circle(rect.center(), rect.w / 2.0, INK);
                portrait::coin(canvas, rect.center(), 0.43 * rect.w);
            }
            Self::Marks(ref all) => marks::draw(canvas, rect, all, now.time),
            Self::Picture(ref picture, ref members) => {
                pictures::draw(canvas, rect, picture, members, is_focused, now);
            }
            Self::Well(color, radius) => {
                let radius: f32 = radius.min(rect.size().min_element() / 2.0);
                canvas.rounded(rect, radius, color);
                if is_focused {
                    canvas.focus_ring(inset(rect, 2.0), radius - 2.0);
                }
            }
            Self::Slab(color) => canvas.slab(rect, 24.0, color),
            Self::Card => {
                canvas.card(rect);
                if is_focused {
                    let h: f32 = rect.h + 7.0;
                    canvas.focus_ring(Rect { h, ..rect }, 28.0);
                }
            }
            Self::Ribbon(color, scale) => canvas.ribbon(rect, color, scale),
            Self::Button(color) => {
                canvas.button(rect, Button::new("").color(color).focused(is_focused));
            }
            Self::Disabled => canvas.button(rect, Button::new("").enabled(false)),
            Self::Chosen => canvas.button(rect, Button::new("").color(GOLD).focused(is_focused)),
            Self::Tick => {
                let corner: Vec2 = vec2(rect.right() - 0.45 * corner_radius(rect), rect.y + 6.0);
                canvas.circle(corner, 13.0, INK);
                canvas.icon(Icon::Tick, corner, 15.0, SNOW);
            }
            Self::KeyCap => {
                canvas.rounded(rect.offset(vec2(0.0, 4.0)), 9.0, darken(SAND, 0.3));
                canvas.rounded(rect, 9.0, SNOW);
            }
            Self::Switch(is_on, style) => switch(canvas, rect, is_on, style),
            Self::Notches(share) => notches(canvas, rect, share),
            Self::Timeline(share) => timeline(canvas, rect, share),
            Self::Field => match now.field.filter(|_| !now.has_native_text) {
                Some(field) => field.draw(canvas, rect, "", Some(now.age)),
                None => TextField::draw_box(canvas, rect, is_focused),
            },
            Self::Logo => frames::logo(canvas, rect, now.time),
        }
    }
}

fn switch(canvas: &mut Canvas, track: Rect, is_on: bool, style: Text) {
    let (side, color, word): (Vec2, Color, &str) = if is_on {
        (Vec2::X, LEAF, "On")
    } else {
        (Vec2::NEG_X, SLATE, "Off")
    };
    canvas.rounded(track, track.h / 2.0, color);
    let knob: Vec2 = track.center() + side * (track.w - track.h) / 2.0;
    canvas.circle(knob, track.h / 2.0 - 5.0, SNOW);
    canvas.text(word, track.center() - side * 16.0, style);
}

fn notches(canvas: &mut Canvas, rect: Rect, share: f32) {
    const NOTCHES: usize = 10;
    for (index, notch) in grid(rect, NOTCHES, 1, 3.0).enumerate() {
        let is_lit: bool = index as f32 + 0.5 < share * NOTCHES as f32;
        canvas.rounded(notch, 3.0, if is_lit { GRAPE } else { darken(SAND, 0.16) });
    }
}

fn timeline(canvas: &mut Canvas, rect: Rect, share: f32) {
    let track: Rect = centered(rect.center(), vec2(rect.w - 10.0, 10.0));
    let w: f32 = track.w * share;
    canvas.rounded(track, 5.0, SLATE);
    canvas.rounded(Rect { w, ..track }, 5.0, GOLD);
    canvas.circle(vec2(track.x + w, track.center().y), 10.0, SNOW);
}
