//! Flat shapes, gradients and soft shadows. Curves get as many sides as their size on screen
//! needs, and a shape that is out of view costs no triangles.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::mem;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Batch, Canvas};
use super::color::{fade, mix};
use super::layout::inset;

/// The most corners that one polygon has.
const MOST_CORNERS: usize = 128;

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
        let corners: [Vec2; 4] = [
            rect.point(),
            vec2(rect.right(), rect.y),
            vec2(rect.right(), rect.bottom()),
            vec2(rect.x, rect.bottom()),
        ];
        // Upright edges need no smoothing.
        let feathered: bool = self.feathered;
        self.feathered &= self.transform.matrix2.x_axis.y != 0.0;
        self.shaded_polygon(
            &corners,
            |corner| if corner.y == rect.y { top } else { bottom },
        );
        self.feathered = feathered;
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

    /// A strip through pairs of points, shading from each pair's first point to its second.
    pub fn band(&mut self, rungs: impl Iterator<Item = (Vec2, Vec2)>, first: Color, second: Color) {
        // A band with a gradient is already soft.
        let feathered: bool = self.feathered && first == second;
        let (first, second): ([u8; 4], [u8; 4]) = (self.bytes(first), self.bytes(second));
        let across: u16 = if feathered { 4 } else { 2 };
        let mut base: u16 = self.begin_shape(Batch::Shapes);
        for (index, (a, b)) in rungs.take(MOST_CORNERS / 2 + 8).enumerate() {
            let a: Vec2 = self.transform.transform_point2(a);
            let b: Vec2 = self.transform.transform_point2(b);
            if feathered {
                let out: Vec2 = (b - a).normalize_or_zero() * 0.5;
                self.push_vertex(a - out, Vec2::ZERO, clear(first));
                self.push_vertex(a + out * 0.5, Vec2::ZERO, first);
                self.push_vertex(b - out * 0.5, Vec2::ZERO, second);
                self.push_vertex(b + out, Vec2::ZERO, clear(second));
            } else {
                self.push_vertex(a, Vec2::ZERO, first);
                self.push_vertex(b, Vec2::ZERO, second);
            }
            if index > 0 {
                for at in base..base + across - 1 {
                    self.push_quad([at, at + 1, at + 1 + across, at + across]);
                }
                base += across;
            }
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

    /// Fills the outline that `trace` writes, as a fan from its first corner.
    fn fill(&mut self, trace: impl FnOnce(&mut Vec<Vec2>), shade: impl Fn(Vec2) -> Color) {
        let mut outline: Vec<Vec2> = mem::take(&mut self.outline);
        outline.clear();
        trace(&mut outline);
        outline.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-5));
        outline.truncate(MOST_CORNERS);
        let count: usize = outline.len();
        let (mut low, mut high): (Vec2, Vec2) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        for index in 0..count {
            let pixel: Vec2 = self.transform.transform_point2(outline[index]);
            (low, high) = (low.min(pixel), high.max(pixel));
            outline.push(pixel);
        }
        if count >= 3 && self.shows(low, high) {
            let (corners, pixels): (&[Vec2], &[Vec2]) = outline.split_at(count);
            let is_opaque = || corners.iter().all(|&corner| shade(corner).a >= 1.0);
            let batch: Batch = self.batch_for((high - low).x * (high - low).y, is_opaque);
            let push_corners = |canvas: &mut Self, batch: Batch| {
                let base: u16 = canvas.begin_shape(batch);
                for (&corner, &pixel) in corners.iter().zip(pixels) {
                    canvas.push_vertex(pixel, Vec2::ZERO, canvas.bytes(shade(corner)));
                }
                base
            };
            let mut base: u16 = push_corners(self, batch);
            for at in base + 1..base + count as u16 - 1 {
                self.push_triangle([base, at, at + 1]);
            }
            if self.feathered {
                if batch == Batch::Solids {
                    base = push_corners(self, Batch::Shapes);
                }
                self.feather(base, pixels, |index| shade(corners[index]));
            }
        }
        self.outline = outline;
    }

    /// Adds a fringe outside a filled outline. Outside only, so that neighbours leave no seam.
    fn feather(&mut self, base: u16, pixels: &[Vec2], shade: impl Fn(usize) -> Color) {
        let count: usize = pixels.len();
        let next = |index: usize| if index + 1 == count { 0 } else { index + 1 };
        let area: f32 = (0..count)
            .map(|index| (pixels[index] - pixels[0]).perp_dot(pixels[next(index)] - pixels[0]))
            .sum();
        let normal = |index: usize| {
            (pixels[index] - pixels[next(index)])
                .normalize_or_zero()
                .perp()
                * area.signum()
        };
        let fringe: u16 = base + count as u16;
        let mut before: Vec2 = normal(count - 1);
        for (index, &pixel) in pixels.iter().enumerate() {
            let after: Vec2 = normal(index);
            let mitre: Vec2 = (before + after) / (1.0 + before.dot(after)).max(0.5);
            self.push_vertex(pixel + mitre, Vec2::ZERO, clear(self.bytes(shade(index))));
            let (here, there): (u16, u16) = (index as u16, next(index) as u16);
            self.push_quad([base + here, fringe + here, fringe + there, base + there]);
            before = after;
        }
    }
}

fn clear([red, green, blue, _]: [u8; 4]) -> [u8; 4] {
    [red, green, blue, 0]
}

/// Unit vectors at both ends of an arc and evenly between them, `sides + 1` in all.
fn directions(start: f32, sweep: f32, sides: usize) -> impl Iterator<Item = Vec2> + Clone {
    let step: Vec2 = Vec2::from_angle(sweep / sides as f32);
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
