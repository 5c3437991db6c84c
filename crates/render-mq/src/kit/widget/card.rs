//! Cards, and the ribbons that head them.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::Canvas;
use crate::kit::color::{CREAM, INK, darken, fade, lighten, underside};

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

    /// A ribbon for a heading. `scale` is the size of its folded ends, which lie outside `face`.
    pub fn ribbon(&mut self, face: Rect, color: Color, scale: f32) {
        for side in [-1.0, 1.0] {
            let end: Vec2 = face.center() + vec2(side * face.w / 2.0, face.h / 2.0 - 19.0 * scale);
            let tail: [Vec2; 5] = [
                (20.0, 0.0),
                (36.0, -22.0),
                (-20.0, -22.0),
                (-20.0, 24.0),
                (36.0, 24.0),
            ]
            .map(|(x, y)| end + scale * vec2(side * x, y));
            self.polygon(&tail, darken(color, 0.52));
        }
        let radius: f32 = 16.0 * scale;
        self.rounded(
            face.offset(vec2(0.0, 5.0 * scale)),
            radius,
            underside(color),
        );
        self.rounded_gradient(face, radius, lighten(color, 0.1), color);
    }
}
