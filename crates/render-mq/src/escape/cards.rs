//! The cards that found codes become.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::{Notebook, Object, RoomCode};

use super::notebook::share;
use super::object;
use crate::kit::color::{
    BERRY, CREAM, GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, darken, fade, lighten,
};
use crate::kit::layout::{cut_left, cut_right, cut_top, inset};
use crate::kit::{Canvas, Text};

const RADIUS: f32 = 12.0;
const NARROWEST_IN_ONE_LINE: f32 = 220.0;
const NARROWEST_WITH_BADGE: f32 = 268.0;

pub struct Card<'a> {
    pub object: Object,
    pub code: &'a RoomCode,
    /// The notebook as it was before this room's entry.
    pub notebook: Notebook,
    pub focused: bool,
    /// It is the hint's choice, or the code that was entered.
    pub chosen: bool,
}

pub fn empty_slot(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, RADIUS, fade(SNOW, 0.05));
    canvas.rounded_border(rect, RADIUS, 2.0, fade(SNOW, 0.16));
    canvas.label("?", rect, Text::new(30.0, fade(SNOW, 0.55)));
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let face: Color = if self.chosen {
            lighten(GOLD, 0.6)
        } else {
            CREAM
        };
        canvas.rounded(rect.offset(vec2(0.0, 5.0)), RADIUS, darken(face, 0.3));
        if self.focused {
            canvas.rounded_border(inset(rect, -5.0), RADIUS + 5.0, 6.0, GOLD);
        }
        canvas.rounded(rect, RADIUS, face);
        let mut rest: Rect = inset(rect, 8.0);
        if rect.w < NARROWEST_IN_ONE_LINE {
            return self.draw_stacked(canvas, rest);
        }
        if rect.w >= NARROWEST_WITH_BADGE {
            let badge: Rect = cut_left(&mut rest, 44.0, 6.0);
            canvas.rounded(badge, 8.0, SLATE);
            canvas.placed(
                badge.center() + vec2(0.0, 19.0),
                0.0,
                Vec2::splat(0.38),
                |canvas| object::draw(canvas, self.object),
            );
        }
        canvas.label(
            &self.code.to_string(),
            cut_top(&mut rest, 30.0, 2.0),
            Text::new(21.0, INK),
        );

        let (age, color): (&str, Color) = self.word_age();
        canvas.label(
            &format!("{age} word"),
            cut_right(&mut rest, 94.0, 8.0),
            Text::new(18.0, color).right(),
        );
        self.draw_gauge(canvas, rest);
    }

    fn draw_stacked(&self, canvas: &mut Canvas, mut rest: Rect) {
        let lines: [String; 2] = [
            format!("{}-", self.code.clue()),
            format!("{}-{}", self.code.lock(), self.code.clearance()),
        ];
        for line in lines {
            canvas.label(&line, cut_top(&mut rest, 27.0, 0.0), Text::new(21.0, INK));
        }
        let (age, color): (&str, Color) = self.word_age();
        canvas.label(
            age,
            cut_right(&mut rest, 44.0, 4.0),
            Text::new(18.0, color).right(),
        );
        self.draw_gauge(canvas, rest);
    }

    fn word_age(&self) -> (&'static str, Color) {
        match self.notebook.is_ruled_out(self.code.clearance().as_str()) {
            true => ("old", BERRY),
            false => ("new", darken(LEAF, 0.1)),
        }
    }

    /// Where this lock lies among those still possible, with a notch at the middle.
    fn draw_gauge(&self, canvas: &mut Canvas, rect: Rect) {
        let [left, right]: [Vec2; 2] =
            [rect.x + 8.0, rect.right() - 8.0].map(|x| vec2(x, rect.center().y));
        canvas.capsule(left, right, 8.0, darken(SAND, 0.15));
        canvas.capsule(
            rect.center() - vec2(0.0, 8.0),
            rect.center() + vec2(0.0, 8.0),
            2.5,
            SLATE,
        );
        canvas.circle(
            left.lerp(right, share(self.notebook, self.code.lock())),
            7.0,
            GRAPE,
        );
    }
}
