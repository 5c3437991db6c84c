//! Short messages that show for a few seconds over whatever is on screen.

use std::collections::VecDeque;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::color::{BERRY, INK, SNOW};
use crate::kit::layout::inset;
use crate::kit::{Canvas, Text, ease};
use crate::trace;

const STYLE: Text = Text::new(24.0, SNOW);
const MOST_AT_ONCE: usize = 3;
const PADDING: f32 = 16.0;

struct Toast {
    message: String,
    color: Color,
    age: f32,
}

impl Toast {
    /// Long enough to read it.
    fn life(&self) -> f32 {
        (1.8 + 0.05 * self.message.chars().count() as f32).min(10.0)
    }
}

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn say(&mut self, message: impl ToString) {
        self.push(message.to_string(), INK);
    }

    pub fn warn(&mut self, message: impl ToString) {
        self.push(message.to_string(), BERRY);
    }

    fn push(&mut self, message: String, color: Color) {
        // Errors start in lower case, to follow "error:" on a command line.
        let message: String = tricade_host::text::capitalised(message);
        trace::line(|| format!("toast {message}"));
        self.0.retain(|toast| toast.message != message);
        self.0.push_front(Toast {
            message,
            color,
            age: 0.0,
        });
        self.0.truncate(MOST_AT_ONCE);
    }

    pub fn animate(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|toast| toast.age += seconds);
        self.0.retain(|toast| toast.age < toast.life());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let bounds: Rect = canvas.bounds();
        let mut bottom: f32 = bounds.bottom() - 24.0;
        for toast in &self.0 {
            let width: f32 = (STYLE.width(&toast.message) + 1.0).min(bounds.w.min(1000.0) - 120.0);
            let size: Vec2 =
                vec2(width + 2.0 * PADDING, STYLE.height(&toast.message, width)) + 2.0 * PADDING;
            let shown: f32 = ease::out(toast.age / 0.2).min((toast.life() - toast.age) / 0.3);
            let top: f32 = bottom - size.y + 16.0 * (1.0 - shown);
            let rect = Rect::new((bounds.w - size.x) / 2.0, top, size.x, size.y);
            canvas.faded(shown, |canvas| {
                canvas.rounded(inset(rect, -3.0), 25.0, SNOW);
                canvas.rounded(rect, 22.0, toast.color);
                canvas.paragraph(
                    &toast.message,
                    Rect::new(rect.x + 2.0 * PADDING, top + PADDING, width, 0.0),
                    STYLE,
                );
            });
            bottom -= (size.y + 12.0) * shown;
        }
    }
}
