//! Flat shapes, gradients and soft shadows. Curves get as many sides as their size on screen
//! needs, and a shape that is out of view costs no triangles.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::mem;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, transformed_rect};
use super::color::{fade, mix};
use crate::kit::layout::{around, corners, inset};

impl Canvas {
    /// A convex polygon, in either winding. A concave one works if its first corner sees all others.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        self.fill(|outline| outline.extend(corners), |_| color);
    }

    /// A convex polygon whose colour at each corner is `shade(corner)`.
    pub fn shaded_polygon(&mut self, corners: &[Vec2], shade: impl Fn(Vec2) -> Color) {
        self.fill(|outline| outline.extend(corners), shade);
    }

    pub fn triangle(&mut self, a: Vec2, b: Vec2, c: Vec2, color: Color) {
        self.polygon(&[a, b, c], color);
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    /// A rectangle that shades from `top` to `bottom`.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        let shade = |corner: Vec2| mix(top, bottom, (corner.y - rect.y) / rect.h);
        if self.transform.matrix2.x_axis.y != 0.0 {
            return self.shaded_polygon(&corners(rect), shade);
        }
        // Upright edges need no smoothing.
        let feathered: bool = mem::replace(&mut self.feathered, false);
        self.uncovered_parts(rect, 0, &shade);
        self.feathered = feathered;
    }

    /// Fills an upright rectangle but for what the covers from number `first` on will hide.
    fn uncovered_parts(&mut self, rect: Rect, first: usize, shade: &impl Fn(Vec2) -> Color) {
        let Some(&cover) = self.hidden.get(first) else {
            return self.shaded_polygon(&corners(rect), shade);
        };
        match rect.intersect(transformed_rect(self.transform.inverse(), cover)) {
            Some(hole) => {
                around(rect, hole).for_each(|part| self.uncovered_parts(part, first + 1, shade))
            }
            None => self.uncovered_parts(rect, first + 1, shade),
        }
    }

    /// A rectangle with round corners. A radius of half its height makes a pill.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        let sides: usize = self
            .sides(radius.min(rect.size().min_element() / 2.0))
            .div_ceil(4);
        self.fill(
            |outline| outline.extend(rounded_outline(rect, radius, sides)),
            |_| color,
        );
    }

    pub fn rounded_gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        let sides: usize = self.sides(radius).div_ceil(4);
        self.fill(
            |outline| outline.extend(rounded_outline(rect, radius, sides)),
            |corner| mix(top, bottom, (corner.y - rect.y) / rect.h),
        );
    }

    /// A band of this width just inside a rounded rectangle.
    pub fn rounded_border(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        let radius: f32 = radius.min(rect.size().min_element() / 2.0);
        let sides: usize = self.sides(radius).div_ceil(4);
        let outer = rounded_outline(rect, radius, sides);
        let inner = rounded_outline(inset(rect, width), radius - width, sides);
        let rungs = outer.zip(inner);
        self.band(rungs.clone().chain(rungs.take(1)), color, color);
    }

    /// Rounds off a picture in `rect` by painting its corners in the colour around it.
    pub fn round_corners(&mut self, rect: Rect, radius: f32, around: Color) {
        let width: f32 = 0.55 * radius;
        self.rounded_border(inset(rect, 1.0 - width), radius + width, width, around);
    }

    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.ellipse(center, Vec2::splat(radius), color);
    }

    pub fn ellipse(&mut self, center: Vec2, radii: Vec2, color: Color) {
        let sides: usize = self.sides(radii.abs().max_element());
        let rim = directions(0.0, TAU, sides)
            .take(sides)
            .map(|way| center + way * radii);
        self.fill(|outline| outline.extend(rim), |_| color);
    }

    /// A slice of an ellipse, `sweep` radians clockwise from `start`. Angle 0 points right.
    pub fn pie(&mut self, center: Vec2, radii: Vec2, start: f32, sweep: f32, color: Color) {
        let sides: usize = self.arc_sides(radii.abs().max_element(), sweep);
        let rim = directions(start, sweep, sides).map(|way| center + way * radii);
        self.fill(
            |outline| outline.extend([center].into_iter().chain(rim)),
            |_| color,
        );
    }

    /// A curved stroke along a circle, `sweep` radians clockwise from `start`.
    pub fn arc(
        &mut self,
        center: Vec2,
        radius: f32,
        width: f32,
        start: f32,
        sweep: f32,
        color: Color,
    ) {
        let (outer, inner): (f32, f32) = (radius + width / 2.0, radius - width / 2.0);
        let ways = directions(start, sweep, self.arc_sides(outer, sweep));
        self.band(
            ways.map(|way| (center + way * outer, center + way * inner)),
            color,
            color,
        );
    }

    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.arc(center, radius, width, 0.0, TAU, color);
    }

    /// A straight stroke with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side: Vec2 = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.polygon(&[from + side, to + side, to - side, from - side], color);
    }

    /// A straight stroke with round ends.
    pub fn capsule(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let radius: f32 = width / 2.0;
        let sides: usize = self.arc_sides(radius, PI);
        let start: f32 = (to - from).to_angle() - FRAC_PI_2;
        let front = directions(start, PI, sides).map(|way| to + way * radius);
        let back = directions(start + PI, PI, sides).map(|way| from + way * radius);
        self.fill(|outline| outline.extend(front.chain(back)), |_| color);
    }

    /// A star whose first point is at `angle`, with its notches at `inner` from the centre.
    pub fn star(
        &mut self,
        center: Vec2,
        points: usize,
        outer: f32,
        inner: f32,
        angle: f32,
        color: Color,
    ) {
        let rim = directions(angle, TAU, 2 * points).zip([outer, inner].into_iter().cycle());
        let rim = rim.map(|(way, radius)| center + way * radius);
        self.fill(
            |outline| outline.extend([center].into_iter().chain(rim)),
            |_| color,
        );
    }

    /// An ellipse that fades out from its centre: a light, or the shadow under a thing.
    pub fn glow(&mut self, center: Vec2, radii: Vec2, color: Color) {
        let sides: usize = self.sides(radii.abs().max_element()).min(24);
        let rings: [(f32, f32); 3] = [(0.0, 1.0), (0.55, 0.55), (1.0, 0.0)];
        for pair in rings.windows(2) {
            let ((near, strong), (far, weak)) = (pair[0], pair[1]);
            let ways = directions(0.0, TAU, sides).map(|way| way * radii);
            let rungs = ways.map(|way| (center + way * near, center + way * far));
            self.band(rungs, fade(color, strong), fade(color, weak));
        }
    }

    /// The soft edge of a rounded rectangle's shadow, `blur` wide. The middle is left to whatever
    /// casts it, which must cover `rect` but for a few units.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        let rings: [(f32, f32); 3] = [(-0.6, 1.0), (0.3, 0.35), (1.0, 0.0)];
        let ring = |out: f32| rounded_outline(inset(rect, -out * blur), radius + out * blur, 5);
        for pair in rings.windows(2) {
            let ((near, strong), (far, weak)) = (pair[0], pair[1]);
            let rungs = ring(near).zip(ring(far));
            self.band(
                rungs.clone().chain(rungs.take(1)),
                fade(color, strong),
                fade(color, weak),
            );
        }
    }

    /// Enough sides to keep a circle within a third of a pixel of round.
    fn sides(&self, radius: f32) -> usize {
        ((3.8 * (radius.abs() * self.pixels_per_unit()).sqrt()) as usize).clamp(6, 64)
    }

    fn arc_sides(&self, radius: f32, sweep: f32) -> usize {
        (self.sides(radius) as f32 * (sweep.abs() / TAU).min(1.0))
            .ceil()
            .max(2.0) as usize
    }
}

/// Unit vectors at both ends of an arc and evenly between them, `sides + 1` in all.
fn directions(start: f32, sweep: f32, sides: usize) -> impl Iterator<Item = Vec2> + Clone {
    let step = Vec2::from_angle(sweep / sides as f32);
    std::iter::successors(Some(Vec2::from_angle(start)), move |way| {
        Some(way.rotate(step))
    })
    .take(sides + 1)
}

fn rounded_outline(rect: Rect, radius: f32, sides: usize) -> impl Iterator<Item = Vec2> + Clone {
    let radius: f32 = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let core: Rect = inset(rect, radius);
    let centers: [Vec2; 4] = [
        vec2(core.right(), core.bottom()),
        vec2(core.x, core.bottom()),
        core.point(),
        vec2(core.right(), core.y),
    ];
    centers
        .into_iter()
        .enumerate()
        .flat_map(move |(quarter, center)| {
            directions(quarter as f32 * FRAC_PI_2, FRAC_PI_2, sides)
                .map(move |way| center + way * radius)
        })
}
