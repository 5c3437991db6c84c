//! Chunky lettering: measuring, fitting, wrapping and drawing. Measuring needs no canvas.

use std::borrow::Cow;
use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use textwrap::WordSeparator;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::canvas::{Batch, Canvas};
use super::color::INK;
use super::glyphs::{self, Weight};

/// From one line to the next, in ems.
pub const LINE_HEIGHT: f32 = 1.32;

/// Half the height of a capital, in ems.
const HALF_CAPITAL: f32 = 0.365;

/// Text that is too long shrinks to this much of its size before it is cut.
const MIN_SHRUNK_SIZE: f32 = 0.75;

/// Which part of a line is at the point that it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How text looks. Sizes under 20 are hard to read in the smallest window.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    pub size: f32,
    pub color: Color,
    pub align: Align,
    shadow: Option<Color>,
    weight: Weight,
}

impl Text {
    /// Centred text, `size` units to the em.
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            align: Align::Center,
            shadow: None,
            weight: Weight::Usual,
        }
    }

    pub const fn left(self) -> Self {
        Self {
            align: Align::Left,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// With a dark edge and drop, for light text that has no backing.
    pub const fn shadowed(self) -> Self {
        self.shadowed_in(INK)
    }

    pub const fn shadowed_in(self, color: Color) -> Self {
        Self {
            shadow: Some(color),
            ..self
        }
    }

    /// Swollen letters, to lie behind the usual ones as a thick edge.
    pub const fn outline(self) -> Self {
        Self {
            weight: Weight::Outline,
            ..self
        }
    }

    pub fn width(&self, line: &str) -> f32 {
        pen_stops(line).last().map_or(0.0, |stop| stop.end) * self.size
    }

    /// The line, cut and ended with an ellipsis if it is wider than `width`.
    pub fn shorten<'a>(&self, line: &'a str, width: f32) -> Cow<'a, str> {
        if self.width(line) <= width + 0.01 {
            return line.into();
        }
        format!(
            "{}…",
            line[..self.fitting(line, width - self.width("…"))].trim_end()
        )
        .into()
    }

    /// Breaks text at spaces and newlines, and inside a word that is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        // Text that was measured to fit exactly must not wrap over a rounding error.
        let width: f32 = width + 0.05;
        let wrap_line = |line: &'a str| {
            let pieces: Vec<Piece> = self.pieces(line, width);
            let span = |row: &[Piece]| match row {
                [first, .., last] | [first @ last] => &line[first.bytes.start..last.bytes.end],
                [] => "",
            };
            let rows: Vec<&[Piece]> = wrap_first_fit(&pieces, &[width.into()]);
            rows.into_iter().map(span).collect::<Vec<&str>>()
        };
        text.lines().flat_map(wrap_line).collect()
    }

    /// The words of a line. One that is wider than `width` is split into its characters.
    fn pieces(&self, line: &str, width: f32) -> Vec<Piece> {
        let (mut pieces, mut start): (Vec<Piece>, usize) = (Vec::new(), 0);
        for word in WordSeparator::AsciiSpace.find_words(line) {
            let parts: Vec<&str> = if self.width(&word) <= width {
                vec![word.word]
            } else {
                word.word.split_inclusive(|_| true).collect()
            };
            for part in parts {
                let (bytes, width) = (start..start + part.len(), self.width(part));
                pieces.push(Piece {
                    bytes,
                    width,
                    space: 0.0,
                });
                start += part.len();
            }
            if let Some(last) = pieces.last_mut() {
                last.space = self.width(word.whitespace);
            }
            start += word.whitespace.len();
        }
        pieces
    }

    /// The height of text wrapped to `width`.
    pub fn height(&self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.size * LINE_HEIGHT
    }

    /// How many bytes of the line fit in `width`.
    fn fitting(&self, line: &str, width: f32) -> usize {
        pen_stops(line)
            .find(|stop| stop.end * self.size > width)
            .map_or(line.len(), |stop| stop.byte)
    }

    /// The share of a line's width that lies left of the point that it is drawn at.
    pub fn anchor(&self) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        }
    }
}

/// A part of a line that wrapping keeps whole.
#[derive(Debug)]
struct Piece {
    bytes: Range<usize>,
    width: f32,
    /// The width of the spaces after it.
    space: f32,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Where one character lies along its line, in ems.
struct PenStop {
    byte: usize,
    glyph: u16,
    start: f32,
    end: f32,
}

fn pen_stops(line: &str) -> impl Iterator<Item = PenStop> {
    let (mut pen, mut previous): (f32, u16) = (0.0, 0);
    line.char_indices().map(move |(byte, character)| {
        let glyph: u16 = glyphs::index(character);
        let start: f32 = pen + glyphs::kerning(previous, glyph);
        (pen, previous) = (start + glyphs::advance(glyph), glyph);
        PenStop {
            byte,
            glyph,
            start,
            end: pen,
        }
    })
}

impl Canvas {
    /// One line, with the middle of its capitals at `at.y`.
    pub fn text(&mut self, line: &str, at: Vec2, style: Text) {
        let origin: Vec2 = at
            + vec2(
                -style.width(line) * style.anchor(),
                style.size * HALF_CAPITAL,
            );
        #[cfg(test)]
        self.note_written(line, origin, style);
        if let Some(shadow) = style.shadow {
            let edge: f32 = (style.size * 0.045).max(1.3);
            for offset in [
                (-0.8, -0.7),
                (0.8, -0.7),
                (-1.0, 0.9),
                (1.0, 0.9),
                (0.2, 2.1),
            ] {
                self.letters(line, origin + Vec2::from(offset) * edge, style, shadow);
            }
        }
        self.letters(line, origin, style, style.color);
    }

    /// One line that stays inside `rect`: shrunk a little if it is too long, and then cut.
    pub fn label(&mut self, line: &str, rect: Rect, style: Text) {
        let shrink: f32 = (rect.w / style.width(line).max(1.0)).clamp(MIN_SHRUNK_SIZE, 1.0);
        let style: Text = Text {
            size: style.size * shrink,
            ..style
        };
        let at = vec2(rect.x + rect.w * style.anchor(), rect.center().y);
        self.text(&style.shorten(line, rect.w), at, style);
    }

    /// Wrapped text from the top of `rect` down. Returns the height that it took.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Text) -> f32 {
        let step: f32 = style.size * LINE_HEIGHT;
        let lines: Vec<&str> = style.wrap(text, rect.w);
        for (row, line) in lines.iter().enumerate() {
            let at: Vec2 = rect.point() + vec2(rect.w * style.anchor(), (row as f32 + 0.5) * step);
            self.text(line, at, style);
        }
        lines.len() as f32 * step
    }

    #[cfg(test)]
    fn note_written(&mut self, line: &str, origin: Vec2, style: Text) {
        let size =
            vec2(style.width(line), 2.0 * HALF_CAPITAL * style.size) * self.pixels_per_unit();
        let foot = self.transform.transform_point2(origin);
        let letters = Rect::new(foot.x, foot.y - size.y, size.x, size.y);
        if !self.clips_away(letters) {
            self.written.push((line.to_owned(), letters));
        }
    }

    fn letters(&mut self, line: &str, origin: Vec2, style: Text, color: Color) {
        let size: f32 = style.size;
        let pixels: f32 = size * self.pixels_per_unit();
        let color: [u8; 4] = self.bytes(color);
        for stop in pen_stops(line) {
            let Some(sprite) = self.glyphs.sprite(stop.glyph, pixels, style.weight) else {
                continue;
            };
            let base: u16 = self.begin_shape(Batch::Glyphs);
            for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                let ems: Vec2 =
                    sprite.shape.point() + sprite.shape.size() * corner + vec2(stop.start, 0.0);
                let pixel: Vec2 = self.transform.transform_point2(origin + ems * size);
                self.push_vertex(pixel, sprite.uv.point() + sprite.uv.size() * corner, color);
            }
            self.push_quad([base, base + 1, base + 2, base + 3]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Text = Text::new(24.0, INK);

    #[test]
    fn wrapping_keeps_every_letter_and_overflows_no_line() {
        let text = format!("Hop, dash and {} win\n\n再见 ✓", "W".repeat(40));
        let lines = STYLE.wrap(&text, 200.0);
        assert_eq!(lines[0], "Hop, dash and");
        assert!(lines.iter().all(|line| STYLE.width(line) <= 200.0));
        assert_eq!(
            lines.concat().replace(' ', ""),
            text.replace([' ', '\n'], "")
        );
    }

    #[test]
    fn only_text_that_is_too_long_is_cut() {
        assert_eq!(STYLE.shorten("Meadow", 200.0), "Meadow");
        let cut = STYLE.shorten("Ещё одно очень длинное имя", 200.0);
        assert!(cut.ends_with('…') && STYLE.width(&cut) <= 200.0);
    }
}
