//! The notebook: the range of locks as a shrinking bar, and the word list with its strikes.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::{Lock, Notebook, WORDS};

use super::paint::{IRON, STEEL};
use crate::kit::color::{BERRY, CREAM, GOLD, GRAPE, INK, SAND, SLATE, darken, fade, lighten, rgb};
use crate::kit::layout::{cut_top, grid, inset};
use crate::kit::{Canvas, Text, ease};

/// What is on the page. It follows the game's notebook a moment behind.
pub struct NotebookPage {
    /// The ends of the bar, from 0 to 1.
    ends: Vec2,
    /// How far the line through each word is drawn.
    strikes: Vec<f32>,
}

/// Where a lock lies in a notebook's range, from 0 to 1.
pub fn share(notebook: Notebook, lock: Lock) -> f32 {
    let above = f32::from(lock.number()) - f32::from(notebook.low().number());
    ((above + 0.5) / f32::from(notebook.locks_left())).clamp(0.0, 1.0)
}

impl NotebookPage {
    pub fn new(notebook: Notebook) -> Self {
        let mut page = Self {
            ends: Vec2::ZERO,
            strikes: vec![0.0; WORDS.len()],
        };
        page.animate(notebook, f32::INFINITY);
        page
    }

    pub fn animate(&mut self, notebook: Notebook, seconds: f32) {
        let [low, high]: [f32; 2] =
            [notebook.low(), notebook.high()].map(|lock| share(Notebook::default(), lock));
        self.ends = vec2(
            ease::approach(self.ends.x, low, 5.0, seconds),
            ease::approach(self.ends.y, high, 5.0, seconds),
        );
        for (strike, word) in self.strikes.iter_mut().zip(WORDS) {
            *strike = ease::approach(
                *strike,
                f32::from(notebook.is_ruled_out(word)),
                5.0,
                seconds,
            );
        }
    }

    /// `marked` is the word of the card that has the focus.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, notebook: Notebook, marked: Option<&str>) {
        let mut rest: Rect = paper(canvas, rect);
        let locks = format!("{} possible", notebook.locks_left());
        heading(canvas, cut_top(&mut rest, 28.0, 2.0), "Master lock", &locks);
        let range: String = match notebook.locks_left() {
            1 => notebook.low().to_string(),
            _ => format!("{} to {}", notebook.low(), notebook.high()),
        };
        canvas.label(&range, cut_top(&mut rest, 42.0, 2.0), Text::new(34.0, INK));
        self.draw_bar(canvas, cut_top(&mut rest, 22.0, 16.0));
        let words = format!("{} possible", WORDS.len() - notebook.ruled_out().count());
        heading(canvas, cut_top(&mut rest, 28.0, 4.0), "Master word", &words);
        for ((cell, word), &strike) in grid(rest, 4, 6, 0.0).zip(WORDS).zip(&self.strikes) {
            canvas.rect(Rect::new(cell.x, cell.bottom() - 1.0, cell.w, 1.5), SAND);
            if marked == Some(word) {
                canvas.rounded(inset(cell, 2.0), 7.0, lighten(GOLD, 0.3));
            }
            let style = Text::new(19.0, if strike > 0.5 { SLATE } else { INK });
            canvas.label(word, inset(cell, 3.0), style);
            if strike > 0.01 {
                let start: Vec2 = cell.center() + vec2(-40.0, 3.0);
                canvas.capsule(
                    start,
                    start + vec2(80.0, -6.0) * strike,
                    3.5,
                    fade(BERRY, 0.95),
                );
            }
        }
    }

    fn draw_bar(&self, canvas: &mut Canvas, track: Rect) {
        const NARROWEST: f32 = 8.0;
        canvas.rounded(track, 8.0, darken(SAND, 0.1));
        let Vec2 { x: left, y: right }: Vec2 = self.ends * (track.w - NARROWEST);
        let bar = Rect::new(track.x + left, track.y, right - left + NARROWEST, track.h);
        canvas.rounded_gradient(bar, 8.0, lighten(GRAPE, 0.25), GRAPE);
    }
}

/// Draws the page with its rings, and returns the room to write in.
pub fn paper(canvas: &mut Canvas, rect: Rect) -> Rect {
    canvas.panel(rect, 16.0, CREAM);
    for ring in grid(
        Rect::new(rect.x + 20.0, rect.y, rect.w - 40.0, 10.0),
        11,
        1,
        0.0,
    ) {
        let hole = vec2(ring.center().x, rect.y + 13.0);
        canvas.circle(hole, 5.5, rgb(IRON));
        canvas.capsule(hole, hole - vec2(0.0, 17.0), 5.0, rgb(STEEL));
    }
    let mut rest: Rect = inset(rect, 18.0);
    cut_top(&mut rest, 10.0, 0.0);
    rest
}

fn heading(canvas: &mut Canvas, row: Rect, title: &str, count: &str) {
    canvas.label(title, row, Text::new(21.0, GRAPE).left());
    canvas.label(count, row, Text::new(18.0, SLATE).right());
}
