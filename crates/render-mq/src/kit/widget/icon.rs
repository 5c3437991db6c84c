//! Small pictograms for buttons and lists.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
pub use tricade_host::pages::Icon;

use crate::kit::Canvas;

/// Icons are drawn in a square from -10 to 10, with strokes this wide.
const STROKE: f32 = 3.6;

impl Canvas {
    /// An icon in a square of side `size`.
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {
        let angle: f32 = match icon {
            Icon::Left => PI,
            Icon::Up => -FRAC_PI_2,
            Icon::Down => FRAC_PI_2,
            _ => 0.0,
        };
        self.placed(center, angle, Vec2::splat(size / 20.0), |canvas| {
            canvas.pictogram(icon, color)
        });
    }

    fn pictogram(&mut self, icon: Icon, color: Color) {
        match icon {
            Icon::Play => {
                let corners: [(f32, f32); 4] =
                    [(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0), (-5.0, -7.0)];
                self.polygon(&corners.map(Vec2::from)[..3], color);
                self.strokes(&corners, color);
            }
            Icon::Pause => {
                self.rounded(Rect::new(-7.5, -8.5, 5.5, 17.0), 2.0, color);
                self.rounded(Rect::new(2.0, -8.5, 5.5, 17.0), 2.0, color);
            }
            Icon::Retry => {
                self.arc(Vec2::ZERO, 7.0, STROKE, 0.4, 4.9, color);
                self.triangle(vec2(7.5, -10.5), vec2(10.0, -1.0), vec2(0.5, -2.0), color);
            }
            Icon::Left | Icon::Right | Icon::Up | Icon::Down => {
                self.strokes(&[(-3.0, -7.0), (4.0, 0.0), (-3.0, 7.0)], color);
            }
            Icon::Cross => {
                self.strokes(&[(-6.0, -6.0), (6.0, 6.0)], color);
                self.strokes(&[(6.0, -6.0), (-6.0, 6.0)], color);
            }
            Icon::Tick => self.strokes(&[(-7.0, 0.5), (-2.5, 5.5), (7.0, -6.0)], color),
            Icon::Star => self.star(vec2(0.0, 0.8), 5, 11.0, 5.4, -FRAC_PI_2, color),
            Icon::Gear => {
                self.ring(Vec2::ZERO, 5.4, 4.6, color);
                for tooth in 0..8 {
                    let way = Vec2::from_angle(tooth as f32 * TAU / 8.0);
                    self.line(way * 6.5, way * 10.0, 3.6, color);
                }
            }
            Icon::Folder => {
                self.rounded(Rect::new(-10.0, -8.0, 9.5, 8.0), 2.0, color);
                self.rounded(Rect::new(-10.0, -5.0, 20.0, 13.5), 2.5, color);
            }
            Icon::Save => {
                self.strokes(&[(0.0, -8.0), (0.0, 0.0)], color);
                self.triangle(vec2(-6.0, -2.5), vec2(6.0, -2.5), vec2(0.0, 4.5), color);
                self.strokes(&[(-8.0, 4.0), (-8.0, 8.0), (8.0, 8.0), (8.0, 4.0)], color);
            }
            Icon::Pencil => {
                self.line(vec2(-4.0, 4.0), vec2(7.0, -7.0), 6.0, color);
                self.triangle(vec2(-7.0, 2.6), vec2(-2.6, 7.0), vec2(-9.0, 9.0), color);
            }
            Icon::Bin => {
                self.rounded(Rect::new(-6.5, -3.0, 13.0, 12.5), 2.5, color);
                self.rounded(Rect::new(-8.5, -7.5, 17.0, 3.0), 1.5, color);
                self.rounded(Rect::new(-3.0, -10.0, 6.0, 4.0), 1.5, color);
            }
            Icon::Flag => {
                self.capsule(vec2(-6.5, -8.0), vec2(-6.5, 9.0), 3.0, color);
                self.triangle(vec2(-6.0, -9.0), vec2(10.0, -3.0), vec2(-6.0, 3.0), color);
            }
            Icon::Home => {
                self.triangle(vec2(-10.5, 0.0), vec2(0.0, -10.0), vec2(10.5, 0.0), color);
                self.rect(Rect::new(-7.0, -0.5, 14.0, 3.5), color);
                self.rect(Rect::new(-7.0, 2.0, 4.8, 7.0), color);
                self.rect(Rect::new(2.2, 2.0, 4.8, 7.0), color);
            }
            Icon::Bot => {
                self.rounded_border(Rect::new(-10.0, -5.0, 20.0, 14.5), 5.0, 2.8, color);
                self.line(vec2(0.0, -4.0), vec2(0.0, -8.0), 2.0, color);
                for (x, y) in [(0.0, -8.8), (-3.5, 2.2), (3.5, 2.2)] {
                    self.circle(vec2(x, y), 2.1, color);
                }
            }
            Icon::Eye => {
                self.arc(vec2(0.0, 5.5), 11.0, 2.6, PI + 0.48, PI - 0.96, color);
                self.arc(vec2(0.0, -5.5), 11.0, 2.6, 0.48, PI - 0.96, color);
                self.circle(Vec2::ZERO, 3.3, color);
            }
            Icon::Undo | Icon::Redo => {
                let way: f32 = if icon == Icon::Undo { 1.0 } else { -1.0 };
                self.placed(Vec2::ZERO, 0.0, vec2(way, 1.0), |canvas| {
                    canvas.arc(vec2(2.0, 2.0), 6.0, STROKE, -FRAC_PI_2, PI, color);
                    canvas.strokes(&[(-3.0, -4.0), (2.0, -4.0)], color);
                    canvas.strokes(&[(-3.0, 8.0), (2.0, 8.0)], color);
                    canvas.triangle(vec2(-11.0, -4.0), vec2(-3.0, -10.5), vec2(-3.0, 2.5), color);
                });
            }
            Icon::Erase => {
                self.triangle(vec2(-11.0, 0.0), vec2(-2.0, -7.5), vec2(-2.0, 7.5), color);
                self.strokes(&[(-2.0, 0.0), (9.0, 0.0)], color);
            }
            Icon::Keys => {
                for (x, y) in [(-3.3, -7.5), (-11.0, 0.5), (-3.3, 0.5), (4.4, 0.5)] {
                    self.rounded(Rect::new(x, y, 6.6, 6.8), 1.6, color);
                }
            }
            Icon::Help => self.text("?", Vec2::ZERO, crate::kit::Text::new(25.0, color)),
        }
    }

    fn strokes(&mut self, path: &[(f32, f32)], color: Color) {
        for pair in path.windows(2) {
            self.capsule(pair[0].into(), pair[1].into(), STROKE, color);
        }
    }
}
