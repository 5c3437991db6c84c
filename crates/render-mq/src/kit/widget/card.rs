//! Cards, and the banners that head them.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::color::{CREAM, INK, SNOW, darken, fade, lighten, underside};
use crate::kit::layout::{centered, inset};
use crate::kit::{Canvas, Text};

impl Canvas {
    /// The menus' cream card, with its lip and shadow.
    pub fn card(&mut self, rect: Rect) {
        self.slab(rect, 28.0, CREAM);
    }

    /// A panel that casts a shadow.
    pub fn slab(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shadow(rect.offset(vec2(2.0, 12.0)), radius, 22.0, fade(INK, 0.4));
        self.panel(rect, radius, color);
    }

    /// A rounded face with a lip. On a dark ground a shadow would cost pixels and not show.
    pub fn panel(&mut self, rect: Rect, radius: f32, color: Color) {
        let lip = Rect::new(
            rect.x,
            rect.bottom() - 2.0 * radius,
            rect.w,
            2.0 * radius + 7.0,
        );
        self.rounded(lip, radius, underside(color));
        self.rounded(rect, radius, color);
    }

    /// A heading on a ribbon with folded ends.
    pub fn banner(&mut self, heading: &str, color: Color, center: Vec2, most_width: f32) {
        let style = Text::new(38.0, SNOW).shadowed_in(underside(color));
        let face: Rect = centered(
            center,
            vec2((style.width(heading) + 80.0).min(most_width), 62.0),
        );
        for side in [-1.0, 1.0] {
            let end: Vec2 = center + vec2(side * face.w / 2.0, 12.0);
            let tail: [Vec2; 5] = [
                (20.0, 0.0),
                (36.0, -22.0),
                (-20.0, -22.0),
                (-20.0, 24.0),
                (36.0, 24.0),
            ]
            .map(|(x, y)| end + vec2(side * x, y));
            self.polygon(&tail, darken(color, 0.52));
        }
        self.rounded(face.offset(vec2(0.0, 5.0)), 16.0, underside(color));
        self.rounded_gradient(face, 16.0, lighten(color, 0.1), color);
        self.label(heading, inset(face, 14.0), style);
    }
}
