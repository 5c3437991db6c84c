//! A grid of square pixels, two to a character cell, with `y` growing downward.
//!
//! Where half blocks or colours are missing, the same drawing comes out in letters: every ink
//! names the character that stands for it.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::{Abilities, Colors, Rgb, palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    color: Rgb,
    /// `None` for a backdrop.
    letter: Option<char>,
}

impl Ink {
    const BLANK: Self = Self::backdrop(palette::NIGHT);

    pub const fn new(color: Rgb, letter: char) -> Self {
        Self {
            color,
            letter: Some(letter),
        }
    }

    pub const fn solid(color: Rgb) -> Self {
        Self::new(color, '█')
    }

    /// Decoration, which is left out where it could be taken for something that matters.
    pub const fn backdrop(color: Rgb) -> Self {
        Self {
            color,
            letter: None,
        }
    }
}

pub struct Canvas {
    /// Whether the player has asked for reduced motion: nothing should shake, flash or fly about.
    pub is_calm: bool,
    area: Rect,
    abilities: Abilities,
    /// Screen pixels to one of ours, each way.
    zoom: u16,
    width: i32,
    height: i32,
    pixels: Vec<Ink>,
    /// Text laid over the pixels: column and row in the area, character, colour.
    writing: Vec<(i32, i32, char, Rgb)>,
}

impl Canvas {
    /// Covers `area`, enlarged as far as leaves it `least_width` by `least_height` pixels.
    pub fn new(area: Rect, abilities: Abilities, (least_width, least_height): (u16, u16)) -> Self {
        let rows: u16 = area.height.saturating_mul(2);
        let zoom: u16 = if abilities.has_pixels() {
            (area.width / least_width).min(rows / least_height).max(1)
        } else {
            1
        };
        let width: u16 = area.width.div_ceil(zoom);
        let height: u16 = rows.div_ceil(zoom);
        Self {
            is_calm: false,
            area,
            abilities,
            zoom,
            width: width.into(),
            height: height.into(),
            pixels: vec![Ink::BLANK; usize::from(width) * usize::from(height)],
            writing: Vec::new(),
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn has_pixels(&self) -> bool {
        self.abilities.has_pixels()
    }

    pub fn has_backdrops(&self) -> bool {
        self.abilities.has_backdrops()
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        let shown: bool = ink.letter.is_some() || self.has_backdrops();
        if shown && (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.pixels[(y * self.width + x) as usize] = ink;
        }
    }

    pub fn fill(&mut self, left: i32, top: i32, width: i32, height: i32, ink: Ink) {
        for y in top.max(0)..(top + height).min(self.height) {
            for x in left.max(0)..(left + width).min(self.width) {
                self.dot(x, y, ink);
            }
        }
    }

    pub fn disc(&mut self, x: i32, y: i32, radius: i32, ink: Ink) {
        for down in -radius..=radius {
            let half: i32 = (radius * radius + radius - down * down).isqrt();
            self.fill(x - half, y + down, 2 * half + 1, 1, ink);
        }
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), ink: Ink) {
        let steps: i32 = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            self.dot(along(from.0, to.0), along(from.1, to.1), ink);
        }
    }

    /// Fills the canvas with a backdrop that shades from `top` to `bottom`.
    pub fn gradient(&mut self, top: Rgb, bottom: Rgb) {
        // By whole cells, which then need one colour each and are cheap to send.
        for y in (0..self.height).step_by(2) {
            // With 256 colours the steps would be stripes, so there it is flat.
            let smooth: bool = self.abilities.colors == Colors::True;
            let share: f32 = if smooth {
                y as f32 / self.height as f32
            } else {
                0.5
            };
            let color: Rgb = top.mix(bottom, share);
            self.fill(0, y, self.width, 2, Ink::backdrop(color));
        }
    }

    /// Writes one-column characters centred on a pixel, over whatever is drawn before or after.
    pub fn label(&mut self, x: i32, y: i32, text: &str, color: Rgb) {
        self.label_row(x, (y * i32::from(self.zoom)).div_euclid(2), text, color);
    }

    /// The same on a row of cells, for lines that follow one another at any zoom.
    pub fn label_row(&mut self, x: i32, row: i32, text: &str, color: Rgb) {
        let left: i32 = x * i32::from(self.zoom) - text.chars().count() as i32 / 2;
        let letters = (left..).zip(text.chars());
        self.writing
            .extend(letters.map(|(column, letter)| (column, row, letter, color)));
    }

    /// Rubs out the labels so far that lie over these pixels.
    pub fn erase_labels(&mut self, left: i32, top: i32, width: i32, height: i32) {
        let zoom = i32::from(self.zoom);
        let columns: Range<i32> = left * zoom..(left + width) * zoom;
        let rows: Range<i32> =
            (top * zoom).div_euclid(2)..((top + height) * zoom + 1).div_euclid(2);
        (self.writing).retain(|(column, row, ..)| !columns.contains(column) || !rows.contains(row));
    }

    /// The cells that show these pixels, for making them clickable.
    pub fn cells(&self, left: i32, top: i32, width: i32, height: i32) -> Rect {
        let scale = |length: i32| (length.max(0) as u16).saturating_mul(self.zoom);
        let x: u16 = self.area.x.saturating_add(scale(left));
        let y: u16 = self.area.y.saturating_add(scale(top) / 2);
        Rect::new(x, y, scale(width), scale(height).div_ceil(2)).intersection(self.area)
    }

    pub fn show(&self, buffer: &mut Buffer) {
        for row in 0..self.area.height {
            for column in 0..self.area.width {
                let (upper, lower): (Ink, Ink) = self.halves(column, row);
                let cell: &mut Cell = &mut buffer[(self.area.x + column, self.area.y + row)];
                cell.reset();
                if !self.has_pixels() {
                    let (letter, color): (char, Rgb) = letter_for(upper, lower);
                    cell.set_char(letter)
                        .set_fg(color.into())
                        .set_bg(palette::NIGHT.into());
                } else if upper.color == lower.color {
                    cell.set_bg(upper.color.into());
                } else {
                    // The lower half block: fonts leave fewer gaps around it than the upper one.
                    cell.set_char('▄')
                        .set_fg(lower.color.into())
                        .set_bg(upper.color.into());
                }
            }
        }
        for &(column, row, letter, color) in &self.writing {
            if (0..self.area.width.into()).contains(&column)
                && (0..self.area.height.into()).contains(&row)
            {
                buffer[(self.area.x + column as u16, self.area.y + row as u16)]
                    .set_char(letter)
                    .set_fg(color.into())
                    .set_bg(palette::NIGHT.into());
            }
        }
    }

    fn halves(&self, column: u16, row: u16) -> (Ink, Ink) {
        let pixel = |y: u16| {
            let start = usize::from(y / self.zoom) * self.width as usize;
            self.pixels[start + usize::from(column / self.zoom)]
        };
        (pixel(2 * row), pixel(2 * row + 1))
    }
}

fn letter_for(upper: Ink, lower: Ink) -> (char, Rgb) {
    match (upper.letter, lower.letter) {
        (Some('█'), None) => ('▀', upper.color),
        (None, Some('█')) => ('▄', lower.color),
        (Some(letter), _) => (letter, upper.color),
        (None, letter) => (letter.unwrap_or(' '), lower.color),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Charset;
    use super::*;

    fn draw(colors: Colors, paint: impl Fn(&mut Canvas)) -> Buffer {
        let area = Rect::new(0, 0, 3, 1);
        let mut canvas = Canvas::new(
            area,
            Abilities {
                colors,
                charset: Charset::Unicode,
            },
            (3, 2),
        );
        paint(&mut canvas);
        let mut buffer = Buffer::empty(area);
        canvas.show(&mut buffer);
        buffer
    }

    #[test]
    fn a_cell_shows_two_pixels() {
        let buffer = draw(Colors::True, |canvas| {
            canvas.dot(1, 0, Ink::solid(palette::RED));
            canvas.dot(1, 1, Ink::solid(palette::BLUE));
        });
        let cell = &buffer[(1, 0)];
        assert_eq!(
            (cell.symbol(), cell.bg, cell.fg),
            ("▄", palette::RED.into(), palette::BLUE.into())
        );
    }

    #[test]
    fn without_colour_inks_are_letters_and_what_is_outside_is_clipped() {
        let buffer = draw(Colors::None, |canvas| {
            canvas.gradient(palette::BLUE, palette::WHITE);
            canvas.fill(-5, -5, 7, 50, Ink::new(palette::GREEN, '='));
            canvas.label(9, -9, "far", palette::RED);
        });
        let row: String = buffer.content.iter().map(Cell::symbol).collect();
        assert_eq!(row, "== ");
    }
}
