//! The frame being drawn, and what a click on each part of it means.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use tricade_host::Settings;
use tricade_host::games::coach::Tip;
use tricade_host::play::Ghost;
use tricade_host::progress::Look;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::output;
use crate::screen::input::Press;
use crate::screen::paint::{Abilities, Canvas, Rgb, palette};

/// What a click on a part of the screen stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Key(Press),
    /// The control with this id.
    Node(String),
    /// A position of the slider with this id.
    Slide(String, u32),
}

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub abilities: Abilities,
    pub settings: &'a Settings,
    /// Whether the player is new to the game being drawn, so that its scene should teach it.
    pub is_teaching: bool,
    /// The lesson that Island Hero's coach has for the player.
    pub tip: Option<Tip>,
    /// What the player has bought for that game, and is wearing.
    pub look: Option<Look>,
    pub ghost: Option<&'a Ghost>,
    /// Later ones lie over earlier ones.
    pub hotspots: Vec<(Rect, Target)>,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, abilities: Abilities, settings: &'a Settings) -> Self {
        Self {
            buffer,
            abilities,
            settings,
            is_teaching: false,
            tip: None,
            look: None,
            ghost: None,
            hotspots: Vec::new(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn canvas(&self, area: Rect, min_size: (u16, u16)) -> Canvas {
        let mut canvas = Canvas::new(area.intersection(self.area()), self.abilities, min_size);
        canvas.is_calm = self.settings.reduced_motion;
        canvas
    }

    pub fn hotspot(&mut self, area: Rect, key: Press) {
        self.hotspots.push((area, Target::Key(key)));
    }

    pub fn node_hotspot(&mut self, area: Rect, id: &str) {
        self.hotspots.push((area, Target::Node(id.to_owned())));
    }

    pub fn clear(&mut self, area: Rect, color: Rgb) {
        Clear.render(area.intersection(self.area()), self.buffer);
        self.buffer
            .set_style(area, Style::new().fg(palette::TEXT.into()).bg(color.into()));
    }

    /// Writes one line on a row of `area`, if it has that row.
    pub fn line<'t>(&mut self, area: Rect, index: u16, line: impl Into<Line<'t>>) {
        line.into().render(row(area, index), self.buffer);
    }

    /// Writes wrapped text from row `first` on, and returns the row after it.
    pub fn paragraph(&mut self, area: Rect, first: u16, text: &str, color: Rgb) -> u16 {
        wrap(text, area.width)
            .into_iter()
            .fold(first, |index, line| {
                self.line(area, index, tinted(line, color));
                index + 1
            })
    }

    /// Draws a titled frame and returns the room inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area, palette::PANEL);
        let mut frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(Color::from(palette::EDGE));
        if !title.is_empty() {
            frame = frame.title(strong(format!(" {title} "), palette::GOLD));
        }
        frame.render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// Dims what is drawn so far and takes its clicks away, for something to stand over it.
    pub fn dim(&mut self) {
        self.hotspots.clear();
        if !self.abilities.has_backdrops() {
            return;
        }
        for cell in &mut self.buffer.content {
            for color in [&mut cell.fg, &mut cell.bg] {
                if let Color::Rgb(red, green, blue) = *color {
                    *color = Rgb(red, green, blue).darker(0.45).into();
                }
            }
        }
    }
}

/// One row of `area`, which is empty if there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y.saturating_add(index),
        height: 1,
        ..area
    }
    .intersection(area)
}

pub fn tinted<'a>(text: impl Into<Cow<'a, str>>, color: Rgb) -> Span<'a> {
    Span::styled(text, Color::from(color))
}

pub fn strong<'a>(text: impl Into<Cow<'a, str>>, color: Rgb) -> Span<'a> {
    tinted(text, color).bold()
}

/// A full star for each that is earned, and a hollow one for each that is not.
pub fn stars(earned: impl IntoIterator<Item = bool>) -> String {
    earned
        .into_iter()
        .map(|is_earned| if is_earned { '★' } else { '☆' })
        .collect()
}

/// Exactly `columns` columns of `text`: padded, or cut short with an ellipsis.
pub fn clip(text: &str, columns: u16) -> String {
    let columns: usize = columns.into();
    let mut clipped: String = text.to_owned();
    if text.width() > columns {
        clipped = format!(
            "{}…",
            &text[..fitting_bytes(text, columns.saturating_sub(1))]
        );
    }
    let padding: String = " ".repeat(columns.saturating_sub(clipped.width()));
    clipped + &padding
}

/// Breaks `text` into lines at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, columns: u16) -> Vec<Cow<'_, str>> {
    if text.is_empty() {
        return Vec::new();
    }
    textwrap::wrap(text, output::wrapping(columns.into()))
}

fn fitting_bytes(text: &str, columns: usize) -> usize {
    let mut used: usize = 0;
    text.find(|character: char| {
        used += character.width().unwrap_or(0).min(2);
        used > columns
    })
    .unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_columns_in_any_script() {
        assert_eq!(clip("abc", 5), "abc  ");
        assert_eq!(clip("abcdef", 5), "abcd…");
        assert_eq!(clip("冒険の書", 6), "冒険… ");
    }

    #[test]
    fn wrapping_prefers_spaces_and_loses_nothing() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("a abcdefgh\nb", 5), ["a", "abcde", "fgh", "b"]);
        assert_eq!(wrap("冒険の書", 5), ["冒険", "の書"]);
    }
}
