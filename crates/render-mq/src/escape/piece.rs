//! The toy shapes that objects and furniture are put together from, lit from the upper left.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::Canvas;
use crate::kit::color::{darken, lighten, rgb};

/// Whole units, with y up from where the thing stands.
pub type Point = (i16, i16);

/// One shape of a drawing. Its last field is its colour, as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub enum Piece {
    /// A shaded sphere: centre and radius.
    Ball(Point, i16, u32),
    /// A shaded box: lower left, upper right and corner radius.
    Block(Point, Point, i16, u32),
    /// A flat box: lower left, upper right and corner radius.
    Patch(Point, Point, i16, u32),
    /// A flat disc: centre and radius.
    Dot(Point, i16, u32),
    /// A flat ellipse: centre and radii.
    Oval(Point, Point, u32),
    /// A slice of an ellipse: centre, radii, and degrees anticlockwise from and to.
    Slice(Point, Point, (i16, i16), u32),
    /// A curved stroke: centre, radius, width, and degrees anticlockwise from and to.
    Curve(Point, i16, i16, (i16, i16), u32),
    /// A stroke with round ends: from, to and width.
    Stick(Point, Point, i16, u32),
    /// A stroke with square ends: from, to and width.
    Bar(Point, Point, i16, u32),
    /// A polygon of up to eight corners, all in sight of the first.
    Shape(&'static [Point], u32),
    /// A soft light: centre and radius.
    Glow(Point, i16, u32),
}

pub fn draw(canvas: &mut Canvas, pieces: &[Piece]) {
    for &piece in pieces {
        piece.draw(canvas);
    }
}

impl Piece {
    pub fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::Ball(center, radius, hex) => ball(canvas, at(center), radius.into(), rgb(hex)),
            Self::Block(low, high, radius, hex) => {
                block(canvas, between(low, high), radius.into(), rgb(hex))
            }
            Self::Patch(low, high, radius, hex) => {
                canvas.rounded(between(low, high), radius.into(), rgb(hex))
            }
            Self::Dot(center, radius, hex) => canvas.circle(at(center), radius.into(), rgb(hex)),
            Self::Oval(center, radii, hex) => canvas.ellipse(at(center), at(radii).abs(), rgb(hex)),
            Self::Slice(center, radii, degrees, hex) => {
                let (start, sweep): (f32, f32) = clockwise(degrees);
                canvas.pie(at(center), at(radii).abs(), start, sweep, rgb(hex));
            }
            Self::Curve(center, radius, width, degrees, hex) => {
                let (start, sweep): (f32, f32) = clockwise(degrees);
                canvas.arc(
                    at(center),
                    radius.into(),
                    width.into(),
                    start,
                    sweep,
                    rgb(hex),
                );
            }
            Self::Stick(from, to, width, hex) => {
                canvas.capsule(at(from), at(to), width.into(), rgb(hex))
            }
            Self::Bar(from, to, width, hex) => {
                canvas.line(at(from), at(to), width.into(), rgb(hex))
            }
            Self::Shape(points, hex) => {
                let mut corners: [Vec2; 8] = [Vec2::ZERO; 8];
                for (corner, &point) in corners.iter_mut().zip(points) {
                    *corner = at(point);
                }
                canvas.polygon(&corners[..points.len()], rgb(hex));
            }
            Self::Glow(center, radius, hex) => {
                canvas.glow(
                    at(center),
                    Vec2::splat(radius.into()),
                    rgb(hex).with_alpha(0.6),
                );
            }
        }
    }
}

pub fn ball(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.circle(center, radius, darken(color, 0.2));
    canvas.circle(center - radius * 0.085, radius * 0.87, color);
    canvas.circle(center - radius * 0.4, radius * 0.22, lighten(color, 0.4));
}

pub fn block(canvas: &mut Canvas, rect: Rect, radius: f32, color: Color) {
    let edge: f32 = (rect.size().min_element() * 0.16).min(7.0);
    canvas.rounded(rect, radius, darken(color, 0.22));
    canvas.rounded(
        Rect::new(rect.x, rect.y, rect.w - edge, rect.h - edge),
        radius,
        color,
    );
    let inset: f32 = edge.max(radius.min(rect.w / 2.0) * 0.6);
    let gleam = Rect::new(
        rect.x + inset,
        rect.y + edge * 0.6,
        (rect.w - 2.0 * inset) * 0.6,
        edge * 0.6,
    );
    canvas.rounded(gleam, edge, lighten(color, 0.35));
}

/// A card with a lip. On the dark desk a shadow would cost pixels and not show.
pub fn panel(canvas: &mut Canvas, rect: Rect, color: Color) {
    canvas.rounded(
        Rect::new(rect.x, rect.bottom() - 32.0, rect.w, 39.0),
        16.0,
        darken(color, 0.24),
    );
    canvas.rounded(rect, 16.0, color);
}

fn at((x, y): Point) -> Vec2 {
    vec2(x.into(), -f32::from(y))
}

fn between(low: Point, high: Point) -> Rect {
    let (low, high): (Vec2, Vec2) = (at(low), at(high));
    Rect::new(low.x, high.y, high.x - low.x, low.y - high.y)
}

fn clockwise((from, to): (i16, i16)) -> (f32, f32) {
    (
        -f32::from(to).to_radians(),
        f32::from(to - from).to_radians(),
    )
}
