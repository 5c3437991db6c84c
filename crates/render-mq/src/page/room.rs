//! How large a page is drawn, and so how much room it has.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::kit::canvas::SHORT_SIDE;
use crate::kit::{MIN_TARGET_PIXELS, MIN_TEXT_PIXELS, Text};

/// CSS pixels in a page's unit on a phone, where ordinary text then has about 14 of them.
const MIN_SCALE: f32 = 0.56;
/// No page is enlarged so far that the window's shorter side has fewer units than this.
const MIN_SHORT_SIDE: f32 = 380.0;

/// What the size of a page depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// In device pixels.
    pub window: Vec2,
    /// Device pixels in a CSS pixel.
    pub pixel_ratio: f32,
    /// The player's text size, from 1 to 1.5.
    pub text_scale: f32,
    /// Whether a unit is never less than a CSS pixel, so that a browser's zoom enlarges the page.
    pub follows_zoom: bool,
    pub is_touch: bool,
}

/// The window as a page sees it. Every length is in the page's units.
///
/// A page grows with the window as a scene does, but it stops shrinking before its text gets too
/// small. A small window therefore has fewer units, and the page wraps or scrolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Vec2,
    /// The smallest side of anything that can be pressed.
    pub finger: f32,
    pub min_text: f32,
    /// The length of one of a scene's units.
    pub scene_unit: f32,
    /// The length of a CSS pixel.
    pub css_pixel: f32,
    pub is_touch: bool,
}

impl Room {
    pub fn new(display: Display) -> Self {
        let pixels: Vec2 = display.window.max(Vec2::ONE) / display.pixel_ratio;
        let short_side: f32 = pixels.min_element();
        let min_scale: f32 = if display.follows_zoom { 1.0 } else { MIN_SCALE };
        let wanted: f32 = (short_side / SHORT_SIDE).max(min_scale) * display.text_scale;
        let scale: f32 = wanted.min(short_side / MIN_SHORT_SIDE);
        // Below the smallest window that we support, the whole page shrinks with the window.
        let css_pixel: f32 = 1.0 / scale.max(MIN_SCALE * display.text_scale);
        Self {
            size: pixels / scale,
            finger: MIN_TARGET_PIXELS * css_pixel,
            min_text: MIN_TEXT_PIXELS * display.text_scale * css_pixel,
            scene_unit: short_side / SHORT_SIDE / scale,
            css_pixel: 1.0 / scale,
            is_touch: display.is_touch,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Text of this size, or of the smallest that can be read here.
    pub fn text(&self, size: f32, color: Color) -> Text {
        Text::new(size.max(self.min_text), color)
    }

    /// A target's length, which is at least a finger's.
    pub fn target(&self, length: f32) -> f32 {
        length.max(self.finger)
    }
}
