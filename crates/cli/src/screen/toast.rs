//! A passing message.

use std::time::Duration;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use tricade_host::pages::{Frame, Notice, Tone};

use super::paint::palette;
use super::widget::{Surface, strong, wrap};

const WIDTH: u16 = 70;
const MAX_ROWS: usize = 6;
const GLANCE: Duration = Duration::from_secs(1);
const PER_CHARACTER: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Toast {
    text: String,
    time_left: Duration,
    is_trouble: bool,
}

impl Toast {
    /// Shows the notices, if there are any, for as long as they take to read.
    pub fn show(&mut self, notices: &[Notice]) {
        if notices.is_empty() {
            return;
        }
        let mut texts: Vec<&str> = notices.iter().map(|notice| notice.text.as_str()).collect();
        texts.dedup();
        self.text = texts.join("\n");
        self.time_left = GLANCE + PER_CHARACTER * self.text.chars().count() as u32;
        self.is_trouble = notices.iter().any(|notice| notice.tone == Tone::Trouble);
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.time_left = self.time_left.saturating_sub(elapsed);
    }

    /// The player has moved on. Word of trouble stays, since a stray key must not take it away.
    pub fn dismiss(&mut self) {
        if !self.is_trouble {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.time_left = Duration::ZERO;
    }

    pub fn draw(&self, frame: Frame, surface: &mut Surface) {
        if self.time_left.is_zero() {
            return;
        }
        let lines = wrap(&self.text, WIDTH).into_iter().take(MAX_ROWS);
        let lines: Vec<Span> = lines.map(|line| strong(line, palette::TEXT)).collect();
        let widest: usize = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        let height: u16 = lines.len() as u16 + 2;
        let y: u16 = match frame {
            // Under the top rows, which hold the score and the game's own prompt.
            Frame::Play | Frame::Sign | Frame::Sheet => 3,
            _ => surface.area().height - 1 - height,
        };
        let strip = Rect {
            y,
            height,
            ..surface.area()
        };
        let inside: Rect = surface.panel(
            strip.centered_horizontally(Constraint::Length(widest as u16 + 4)),
            "",
        );
        for (index, line) in (0..).zip(lines) {
            surface.line(inside, index, line);
        }
    }
}
