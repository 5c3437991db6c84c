//! A line of text on a rounded backing, such as the time or the coins.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::BACKING;
use crate::kit::{Canvas, Text};
use crate::scene::hero::palette::WHITE;

/// Lengths, in ems.
const HEIGHT: f32 = 1.7;
const PADDING: f32 = 0.65;
const EMBLEM: f32 = 1.35;

pub struct Chip {
    words: String,
    style: Text,
    color: Color,
    /// The room that is left for a picture before the words.
    indent: f32,
    text_width: f32,
}

impl Chip {
    pub fn new(words: String, em: f32) -> Self {
        let style: Text = Text::new(em, WHITE);
        Self {
            text_width: style.width(&words),
            words,
            style,
            color: BACKING,
            indent: 0.0,
        }
    }

    pub fn with_emblem(self) -> Self {
        let indent: f32 = EMBLEM * self.style.size;
        Self { indent, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Keeps room for other words too, so that nothing moves about when they change.
    pub fn with_room_for(self, words: &str) -> Self {
        let text_width: f32 = self.text_width.max(self.style.width(words));
        Self { text_width, ..self }
    }

    pub fn size(&self) -> Vec2 {
        let em: f32 = self.style.size;
        vec2(
            self.indent + self.text_width + 2.0 * PADDING * em,
            HEIGHT * em,
        )
    }

    /// The middle of the emblem, in a chip that is drawn in `rect`.
    pub fn emblem(rect: Rect) -> Vec2 {
        rect.point() + vec2(0.56, 0.5) * rect.h
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.rounded(rect, rect.h / 2.0, self.color);
        canvas.text(
            &self.words,
            rect.center() + Vec2::X * self.indent / 2.0,
            self.style,
        );
    }
}
