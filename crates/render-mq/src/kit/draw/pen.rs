//! Draws on the canvas as an illustrator would: in a thing's own frame, with y up, in toy shapes.

use std::cell::RefCell;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::color::{SLATE, SNOW, Tones, mix};
use super::text::Text;

/// A point in a pen's frame.
pub type Point = (f32, f32);

/// A frame and a tint. Moving, turning or fading a pen gives a new one and leaves the old as it was.
#[derive(Clone, Copy)]
pub struct Pen<'a, 'canvas> {
    canvas: &'a RefCell<&'canvas mut Canvas>,
    frame: Affine2,
    opacity: f32,
    /// Mixed into every colour, as strongly as its alpha says.
    wash: Color,
}

/// Lends `draw` a pen whose origin is at `origin` on the canvas, and whose unit is `unit` long.
pub fn sketch(canvas: &mut Canvas, origin: Vec2, unit: f32, draw: impl FnOnce(Pen)) {
    draw(Pen {
        canvas: &RefCell::new(canvas),
        frame: Affine2::from_scale_angle_translation(vec2(unit, -unit), 0.0, origin),
        opacity: 1.0,
        wash: Color::new(0.0, 0.0, 0.0, 0.0),
    });
}

impl Pen<'_, '_> {
    pub fn at(self, x: f32, y: f32) -> Self {
        self.within(Affine2::from_translation(vec2(x, y)))
    }

    pub fn to(self, place: Vec2) -> Self {
        self.at(place.x, place.y)
    }

    /// Turns anticlockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        self.within(Affine2::from_angle(angle))
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    pub fn stretched(self, x: f32, y: f32) -> Self {
        self.within(Affine2::from_scale(vec2(x, y)))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity.clamp(0.0, 1.0),
            ..self
        }
    }

    /// Pulls every colour towards `color`: haze for what is far, a flash for what is hit.
    pub fn washed(self, color: Color, amount: f32) -> Self {
        if amount <= 0.0 {
            return self;
        }
        Self {
            wash: color.with_alpha(amount.min(1.0)),
            ..self
        }
    }

    fn within(self, inner: Affine2) -> Self {
        Self {
            frame: self.frame * inner,
            ..self
        }
    }

    fn ink(&self, color: Color) -> Color {
        mix(color, self.wash, self.wash.a).with_alpha(color.a * self.opacity)
    }

    fn paint(&self, draw: impl FnOnce(&mut Canvas)) {
        if self.opacity > 0.0 {
            self.canvas.borrow_mut().transformed(self.frame, draw);
        }
    }

    /// A polygon. Every corner must be in sight of the first.
    pub fn polygon(&self, corners: &[Point], color: Color) {
        self.outline(corners.iter().copied(), color);
    }

    /// A polygon whose corners are worked out as it is drawn.
    pub fn outline(&self, corners: impl Iterator<Item = Point>, color: Color) {
        let ink: Color = self.ink(color);
        self.paint(|canvas| {
            canvas.fill(|outline| outline.extend(corners.map(Vec2::from)), |_| ink)
        });
    }

    /// A polygon whose colour at each corner is `shade(corner)`.
    pub fn shaded(&self, corners: &[Point], shade: impl Fn(Vec2) -> Color) {
        let corners = corners.iter().copied().map(Vec2::from);
        self.paint(|canvas| {
            canvas.fill(|outline| outline.extend(corners), |at| self.ink(shade(at)))
        });
    }

    pub fn triangle(&self, a: Point, b: Point, c: Point, color: Color) {
        self.polygon(&[a, b, c], color);
    }

    pub fn rect(&self, (left, bottom): Point, (right, top): Point, color: Color) {
        self.polygon(
            &[(left, bottom), (right, bottom), (right, top), (left, top)],
            color,
        );
    }

    /// An upright gradient with hard edges, so that two of them meet without a seam.
    pub fn gradient(&self, low: Point, high: Point, below: Color, above: Color) {
        self.paint(|canvas| canvas.gradient(between(low, high), self.ink(below), self.ink(above)));
    }

    pub fn rounded(&self, low: Point, high: Point, radius: f32, color: Color) {
        self.paint(|canvas| canvas.rounded(between(low, high), radius, self.ink(color)));
    }

    pub fn disc(&self, centre: Point, radius: f32, color: Color) {
        self.oval(centre, (radius, radius), color);
    }

    pub fn oval(&self, centre: Point, radii: Point, color: Color) {
        self.paint(|canvas| canvas.ellipse(centre.into(), radii.into(), self.ink(color)));
    }

    /// The upper half of an oval, or the lower half if its height is negative.
    pub fn dome(&self, centre: Point, radii: Point, color: Color) {
        self.slice(centre, radii, (0.0, PI), color);
    }

    /// A slice of an oval between two angles.
    pub fn slice(&self, centre: Point, radii: Point, (from, to): Point, color: Color) {
        self.paint(|canvas| {
            canvas.pie(
                centre.into(),
                radii.into(),
                from,
                to - from,
                self.ink(color),
            )
        });
    }

    /// A line with round ends.
    pub fn stick(&self, from: Point, to: Point, width: f32, color: Color) {
        self.paint(|canvas| canvas.capsule(from.into(), to.into(), width, self.ink(color)));
    }

    pub fn line(&self, from: Point, to: Point, width: f32, color: Color) {
        self.taper(from, to, (width, width), color);
    }

    /// A line whose width changes from one end to the other.
    pub fn taper(&self, from: Point, to: Point, widths: Point, color: Color) {
        let (from, to): (Vec2, Vec2) = (from.into(), to.into());
        let side: Vec2 = (to - from).perp().normalize_or_zero() * 0.5;
        let corners: [Vec2; 4] = [
            from + side * widths.0,
            from - side * widths.0,
            to - side * widths.1,
            to + side * widths.1,
        ];
        self.polygon(&corners.map(Point::from), color);
    }

    /// A curved stroke around the origin between two angles, with its width at each end.
    pub fn arc(&self, radius: f32, angles: Point, widths: Point, color: Color) {
        let sweep: f32 = angles.1 - angles.0;
        let pieces = (sweep.abs() * (2.5 + 2.0 * radius)).clamp(4.0, 48.0) as u8;
        let rungs = (0..=pieces).map(|piece| {
            let along = f32::from(piece) / f32::from(pieces);
            let towards = Vec2::from_angle(angles.0 + sweep * along);
            let half: f32 = (widths.0 + (widths.1 - widths.0) * along) / 2.0;
            [radius + half, radius - half].map(|reach| (towards * reach).into())
        });
        self.ribbon(rungs, color, color);
    }

    pub fn ring(&self, radius: f32, width: f32, color: Color) {
        self.curve(radius, (0.0, TAU), width, color);
    }

    /// A part of a ring around the origin, between two angles.
    pub fn curve(&self, radius: f32, (from, to): Point, width: f32, color: Color) {
        self.paint(|canvas| {
            canvas.arc(Vec2::ZERO, radius, width, from, to - from, self.ink(color))
        });
    }

    /// A band through pairs of points, shading from each pair's first point to its second.
    pub fn ribbon(&self, rungs: impl Iterator<Item = [Point; 2]>, first: Color, second: Color) {
        let rungs = rungs.map(|[from, to]| (from.into(), to.into()));
        self.paint(|canvas| canvas.band(rungs, self.ink(first), self.ink(second)));
    }

    /// A streak from the origin that thins and fades towards `tip`, or widens if `widths` say so.
    pub fn streak(&self, tip: Point, widths: Point, color: Color) {
        let length: f32 = Vec2::from(tip).length();
        let (near, far): Point = (widths.0 / 2.0, widths.1 / 2.0);
        let outline: [Point; 4] = [(0.0, -near), (length, -far), (length, far), (0.0, near)];
        let shade = |at: Vec2| {
            if at.x > 0.0 {
                color.with_alpha(0.0)
            } else {
                color
            }
        };
        self.turned(Vec2::from(tip).to_angle())
            .shaded(&outline, shade);
    }

    /// A soft spot that fades to nothing at its edge: a light or a shadow.
    pub fn glow(&self, centre: Point, radii: Point, color: Color) {
        const PIECES: u8 = 16;
        let rungs = (0..=PIECES).map(|piece| {
            let towards = Vec2::from_angle(f32::from(piece) * TAU / f32::from(PIECES));
            [
                centre,
                (
                    centre.0 + towards.x * radii.0,
                    centre.1 + towards.y * radii.1,
                ),
            ]
        });
        self.ribbon(rungs, color, color.with_alpha(0.0));
    }

    /// A star around the origin with one point upward.
    pub fn star(&self, points: u8, outer: f32, inner: f32, color: Color) {
        self.paint(|canvas| {
            canvas.star(
                Vec2::ZERO,
                points.into(),
                outer,
                inner,
                FRAC_PI_2,
                self.ink(color),
            )
        });
    }

    /// A line of shadowed text centred on the origin.
    pub fn text(&self, line: &str, size: f32, color: Color) {
        // The kit's shadows are sized for text of about this many units.
        const EM: f32 = 36.0;
        self.stretched(size / EM, -size / EM).paint(|canvas| {
            canvas.faded(self.opacity, |canvas| {
                canvas.text(line, Vec2::ZERO, Text::new(EM, color).shadowed())
            });
        });
    }

    /// A question mark, one across, for a thing that a later core adds and that has no look yet.
    pub fn placeholder(&self) {
        self.disc((0.0, 0.0), 0.5, SLATE);
        self.text("?", 0.7, SNOW);
    }

    /// A rounded box lit from the upper left.
    pub fn block(&self, (left, bottom): Point, (right, top): Point, radius: f32, tones: Tones) {
        let edge: f32 = (right - left).min(top - bottom) * 0.12;
        self.rounded((left, bottom), (right, top), radius, tones.dark);
        self.rounded(
            (left, bottom + edge),
            (right - edge, top),
            radius,
            tones.mid,
        );
        // The gleam starts inside the round corner.
        let inset: f32 = edge.max(0.6 * radius.min((right - left).min(top - bottom) / 2.0));
        let gleam: f32 = left + (right - left) * 0.6;
        self.rounded(
            (left + inset, top - edge * 1.5),
            (gleam, top - edge * 0.6),
            radius,
            tones.light,
        );
    }

    /// A ball lit from the upper left.
    pub fn ball(&self, (x, y): Point, radius: f32, tones: Tones) {
        self.disc((x, y), radius, tones.dark);
        self.disc(
            (x - radius * 0.09, y + radius * 0.11),
            radius * 0.86,
            tones.mid,
        );
        self.disc(
            (x - radius * 0.3, y + radius * 0.38),
            radius * 0.36,
            tones.light,
        );
    }

    /// A cone lit from the left, standing on `base`.
    pub fn spike(&self, (x, y): Point, half_width: f32, tip: Point, tones: Tones) {
        self.triangle((x - half_width, y), (x + half_width, y), tip, tones.mid);
        self.triangle(
            (x + half_width * 0.15, y),
            (x + half_width, y),
            tip,
            tones.dark,
        );
    }
}

fn between((left, bottom): Point, (right, top): Point) -> Rect {
    Rect::new(left, bottom, right - left, top - bottom)
}
