//! Short messages that show for a few seconds over whatever is on screen.

use std::collections::VecDeque;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::color::{BERRY, INK, SNOW};
use crate::kit::layout::inset;
use crate::kit::{Canvas, Text, ease};
use crate::trace;

const TEXT_SIZE: f32 = 24.0;
const MAX_WIDTH: f32 = 940.0;
const PADDING: f32 = 16.0;
const MARGIN: f32 = 24.0;
const GAP: f32 = 12.0;
const MAX_NEWS: usize = 2;
/// The warning that shows, and those that wait for it.
const MAX_WARNINGS: usize = 3;

struct Toast {
    message: String,
    color: Color,
    age: f32,
    /// Whether a screen reader has been given it.
    #[cfg(any(target_family = "wasm", test))]
    is_announced: bool,
}

impl Toast {
    fn new(message: impl ToString, color: Color) -> Self {
        // Errors start in lower case, to follow "error:" on a command line.
        let message: String = tricade_host::text::capitalised(message.to_string());
        trace::line(|| format!("toast {message}"));
        Self {
            message,
            color,
            age: 0.0,
            #[cfg(any(target_family = "wasm", test))]
            is_announced: false,
        }
    }

    /// Long enough to read it.
    fn life(&self) -> f32 {
        (1.8 + 0.05 * self.message.chars().count() as f32).min(10.0)
    }
}

/// News shows at once. Warnings take turns, so that several of them cannot bury the page.
#[derive(Default)]
pub struct Toasts {
    news: VecDeque<Toast>,
    warnings: VecDeque<Toast>,
}

impl Toasts {
    pub fn say(&mut self, message: impl ToString) {
        let toast = Toast::new(message, INK);
        self.news.retain(|old| old.message != toast.message);
        self.news.push_front(toast);
        self.news.truncate(MAX_NEWS);
    }

    pub fn warn(&mut self, message: impl ToString) {
        let toast = Toast::new(message, BERRY);
        if self.warnings.iter().all(|old| old.message != toast.message) {
            self.warnings.truncate(MAX_WARNINGS - 1);
            self.warnings.push_back(toast);
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        let shown = self.warnings.front_mut().into_iter().chain(&mut self.news);
        shown.for_each(|toast| toast.age += seconds);
        self.news.retain(|toast| toast.age < toast.life());
        self.warnings.retain(|toast| toast.age < toast.life());
    }

    /// The messages that are on screen.
    #[cfg(test)]
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.shown().map(|toast| toast.message.as_str())
    }

    /// The messages that have come since the last call.
    #[cfg(any(target_family = "wasm", test))]
    pub fn take_unannounced(&mut self) -> impl Iterator<Item = String> {
        let toasts = self.warnings.iter_mut().chain(self.news.iter_mut().rev());
        toasts.filter_map(|toast| {
            let was_announced: bool = std::mem::replace(&mut toast.is_announced, true);
            (!was_announced).then(|| toast.message.clone())
        })
    }

    /// Draws along the bottom of `bounds`, or along its top if that hides less of `targets`.
    pub fn draw(&self, canvas: &mut Canvas, bounds: Rect, min_text: f32, targets: &[Rect]) {
        let style = Text::new(TEXT_SIZE.max(min_text), SNOW);
        let max_width: f32 = bounds.w.min(MAX_WIDTH) - 2.0 * MARGIN - 3.0 * PADDING;
        let size = |toast: &Toast| {
            let width: f32 = (style.width(&toast.message) + 1.0).min(max_width);
            vec2(width + PADDING, style.height(&toast.message, width)) + 2.0 * PADDING
        };
        let stack = |all: Vec2, one: Vec2| vec2(all.x.max(one.x), all.y + one.y + GAP);
        let whole: Vec2 = self.shown().map(size).fold(Vec2::ZERO, stack);
        let hidden = |top: f32| {
            let area = Rect::new((bounds.w - whole.x) / 2.0, top, whole.x, whole.y);
            let parts = targets.iter().filter_map(|target| target.intersect(area));
            parts.map(|part| part.w * part.h).sum::<f32>()
        };
        let low: f32 = bounds.bottom() - MARGIN + GAP - whole.y;
        let high: f32 = bounds.y + GAP;
        let mut top: f32 = if hidden(high) + 1.0 < hidden(low) {
            high
        } else {
            low
        };
        for toast in self.shown() {
            let size: Vec2 = size(toast);
            let shown: f32 = ease::out(toast.age / 0.2).min((toast.life() - toast.age) / 0.3);
            let y: f32 = top + GAP * (1.0 - shown);
            let rect = Rect::new((bounds.w - size.x) / 2.0, y, size.x, size.y);
            let words = Rect::new(
                rect.x + 1.5 * PADDING,
                y + PADDING,
                size.x - 3.0 * PADDING,
                0.0,
            );
            canvas.faded(shown, |canvas| {
                canvas.rounded(inset(rect, -3.0), 25.0, SNOW);
                canvas.rounded(rect, 22.0, toast.color);
                canvas.paragraph(&toast.message, words, style);
            });
            top += size.y + GAP;
        }
    }

    fn shown(&self) -> impl Iterator<Item = &Toast> {
        self.warnings
            .front()
            .into_iter()
            .chain(self.news.iter().rev())
    }
}
