//! The card under the hero, which holds a lesson, a sign or "Ready?".

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::Answer;
use tricade_host::games::coach::{Lesson, Order, Sign};

use crate::input::Control;
use crate::kit::color::{CREAM, GRAPE, LEAF, SLATE};
use crate::kit::layout::cut_left;
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, Text};
use crate::scene::Frame;
use crate::scene::hero::actor::boss;
use crate::scene::hero::palette::{DANGER, GOLD, INK, WHITE};

/// Lengths, in ems.
const PADDING: Vec2 = vec2(0.8, 0.4);
const SYMBOL: f32 = 2.9;
const MAX_WIDTH: f32 = 36.0;
/// Every sign is this wide, so that it stays still when its order changes.
const SIGN_WIDTH: f32 = 22.0;

pub struct Card {
    title: (String, Text),
    advice: (String, Text),
    color: Color,
    sign: Option<Sign>,
    em: f32,
}

impl Card {
    pub fn lesson(lesson: Lesson, frame: &Frame, em: f32) -> Self {
        let title: String = lesson.title(&frame.bindings.to_press(Control::Dash));
        Self {
            title: (title, Text::new(1.2 * em, INK)),
            advice: (lesson.advice().to_owned(), Text::new(em, SLATE)),
            color: CREAM,
            sign: None,
            em,
        }
    }

    pub fn sign(sign: Sign, em: f32) -> Self {
        Self {
            title: (sign.title().to_owned(), Text::new(1.4 * em, GOLD.mid)),
            advice: (sign.advice().to_owned(), Text::new(em, WHITE)),
            color: INK,
            sign: Some(sign),
            em,
        }
    }

    pub fn ready(title: &str, how_to_start: &str, em: f32) -> Self {
        Self {
            title: (title.to_owned(), Text::new(1.7 * em, GOLD.mid).shadowed()),
            advice: (how_to_start.to_owned(), Text::new(1.1 * em, WHITE)),
            color: GRAPE,
            sign: None,
            em,
        }
    }

    /// How many hero sizes of the level it leaves in view under the ground. A fight needs few.
    pub fn depth(&self) -> f32 {
        if self.sign.is_some() { 1.2 } else { 5.0 }
    }

    /// Makes its title as small as its advice, for a short window.
    pub fn shrink_title(&mut self) {
        self.title.1.size = self.em;
    }

    /// Makes it no wider than `room`, and returns its size. A title shrinks before it wraps.
    pub fn fit(&mut self, room: f32) -> Vec2 {
        let around: Vec2 = 2.0 * PADDING * self.em + Vec2::X * self.symbol_width();
        let wanted: f32 = match self.sign {
            Some(_) => SIGN_WIDTH * self.em - around.x,
            None => (self.parts().map(|(words, style)| style.width(words) + 1.0))
                .fold(0.0, f32::max)
                .min(MAX_WIDTH * self.em),
        };
        let width: f32 = wanted.min(room - around.x);
        let (title, style): &mut (String, Text) = &mut self.title;
        style.size = (style.size * (width - 1.0) / style.width(title)).clamp(self.em, style.size);
        let heights = self
            .parts()
            .map(|(words, style)| style.height(words, width));
        vec2(width, heights.sum()) + around
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.slab(rect, self.em, self.color);
        let padding: Vec2 = PADDING * self.em;
        let size: Vec2 = rect.size() - 2.0 * padding;
        let mut room = Rect::new(rect.x + padding.x, rect.y + padding.y, size.x, size.y);
        let square: Rect = cut_left(&mut room, self.symbol_width(), 0.0);
        if let Some(sign) = self.sign {
            let middle: Vec2 = square.center() - Vec2::X * 0.25 * self.em;
            sketch(canvas, middle, 1.25 * self.em, |pen| symbol(pen, sign));
        }
        for (words, style) in self.parts() {
            room.y += canvas.paragraph(words, room, *style);
        }
    }

    fn parts(&self) -> impl Iterator<Item = &(String, Text)> {
        [&self.title, &self.advice].into_iter()
    }

    fn symbol_width(&self) -> f32 {
        self.sign.map_or(0.0, |_| SYMBOL * self.em)
    }
}

/// A stop sign, or an arrow that points where to go. It is one in radius.
fn symbol(pen: Pen, sign: Sign) {
    if sign.order == Order::Hold {
        pen.disc((0.0, 0.0), 1.0, DANGER);
        return pen.rounded((-0.64, -0.18), (0.64, 0.18), 0.09, WHITE);
    }
    let heading: f32 = match sign.attack.answer() {
        Answer::High => FRAC_PI_2,
        Answer::Low => -FRAC_PI_2,
        Answer::StrikeHigh | Answer::Parry => FRAC_PI_4,
        Answer::StrikeLow => -FRAC_PI_4,
        _ => 0.0,
    };
    pen.disc((0.0, 0.0), 1.0, LEAF);
    boss::arrow(pen.scaled(0.61).turned(heading), WHITE);
}
