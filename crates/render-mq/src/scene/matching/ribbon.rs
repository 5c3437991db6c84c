//! A ribbon: from a bow on one wand's tip, overhead, and down to the ball that it pulls.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::matching::{Ball, Ribbon};

use crate::kit::color::{INK, darken, lighten};
use crate::kit::layout::centered;
use crate::kit::{Canvas, Text};
use crate::scene::matching::framing::Framing;
use crate::scene::matching::palette::{GOLD, GREEN, ORANGE, PINK, RAIN};
use crate::scene::matching::wand::{BALL_RADIUS, Wand, resting_place};

pub const COLORS: [Color; 5] = [PINK, GREEN, GOLD, RAIN, ORANGE];
const SEGMENTS: u8 = 14;

pub struct Tied<'a> {
    pub ribbon: Ribbon,
    pub color: Color,
    pub pulled: &'a Wand,
    pub framing: &'a Framing,
}

impl Tied<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (framing, unit) = (self.framing, self.framing.scale());
        let path: Vec<Vec2> = self.path().map(|point| framing.on_canvas(point)).collect();
        let (bow, end) = (path[0], path[path.len() - 1]);
        for (width, color) in [(0.17, darken(self.color, 0.55)), (0.11, self.color)] {
            for pair in path.windows(2) {
                canvas.capsule(pair[0], pair[1], width * unit, color);
            }
            let corner = |x: f32, y: f32| end + vec2(x, y) * (width + 0.1) * unit;
            canvas.triangle(
                corner(-0.85, -0.5),
                corner(0.85, -0.5),
                corner(0.0, 1.0),
                color,
            );
        }
        for side in [-unit, unit] {
            let wing = |y: f32| bow + vec2(0.27 * side, y * unit);
            canvas.triangle(bow, wing(-0.17), wing(0.17), self.color);
        }
        canvas.circle(bow, 0.1 * unit, lighten(self.color, 0.45));
    }

    /// Names the pulled ball on the wand that pulls it, so that nobody has to follow the ribbon.
    pub fn draw_tag(&self, canvas: &mut Canvas, size: f32) {
        let [up, down] = [Ball::Up, Ball::Down].map(|ball| resting_place(self.framing, ball));
        let place = vec2(
            self.framing.pole_x(self.ribbon.from.index()),
            (up + down) / 2.0,
        );
        let mut tag: Rect = centered(self.framing.on_canvas(place), vec2(3.45, 1.3) * size);
        // Where wands stand closer than a tag is wide, neighbours' tags go high and low in turn.
        let spacing: f32 = (self.framing.pole_x(1) - self.framing.pole_x(0)) * self.framing.scale();
        if tag.w > spacing {
            tag.y += tag.h * (f32::from(self.ribbon.from.number() % 2) - 0.5);
        }
        canvas.rounded(tag.offset(Vec2::Y * 3.0), 9.0, darken(self.color, 0.55));
        canvas.rounded(tag, 9.0, lighten(self.color, 0.25));
        canvas.text(
            &format!("also {}", self.ribbon.to),
            tag.center(),
            Text::new(size, INK),
        );
    }

    /// In the stage's units. A longer ribbon flies higher and ends higher and nearer the wand, so no two points meet.
    fn path(&self) -> impl Iterator<Item = Vec2> {
        let Ribbon { from, to, .. } = self.ribbon;
        let length = f32::from(from.number().abs_diff(to.number()));
        let (start, target) = (
            self.framing.pole_x(from.index()),
            self.framing.pole_x(to.index()),
        );
        let aside: f32 = 0.78 - 0.2 * length;
        let end: f32 = target + aside * (start - target).signum();
        let tip: f32 = self.framing.wand_height;
        let arch = (0..=SEGMENTS).map(move |segment| {
            let (sin, cos) = (PI * f32::from(segment) / f32::from(SEGMENTS)).sin_cos();
            vec2(
                start + (end - start) * (1.0 - cos) / 2.0,
                tip + sin * (0.22 + 0.27 * length),
            )
        });
        let skin: f32 = (BALL_RADIUS.powi(2) - aside.powi(2)).max(0.0).sqrt();
        let ball: f32 = self.pulled.ball_height(self.framing);
        arch.chain([vec2(end, (ball + skin + 0.2 * length).min(tip))])
    }
}
