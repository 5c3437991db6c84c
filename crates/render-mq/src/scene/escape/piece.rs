//! The toy shapes that objects and furniture are put together from, lit from the upper left.

use macroquad::math::Vec2;

use crate::kit::Canvas;
use crate::kit::color::{Tones, rgb};
use crate::kit::pen::{Pen, Point, sketch};

/// A point in whole units, with y up from where the thing stands.
pub type Peg = (i16, i16);

/// One shape of a drawing. Its last field is its colour, as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    /// A shaded sphere: centre and radius.
    Ball(Peg, i16, u32),
    /// A shaded box: lower left, upper right and corner radius.
    Block(Peg, Peg, i16, u32),
    /// A flat box: lower left, upper right and corner radius.
    Patch(Peg, Peg, i16, u32),
    /// A flat disc: centre and radius.
    Dot(Peg, i16, u32),
    /// A flat ellipse: centre and radii.
    Oval(Peg, Peg, u32),
    /// A slice of an ellipse: centre, radii, and degrees anticlockwise from and to.
    Slice(Peg, Peg, (i16, i16), u32),
    /// A curved stroke: centre, radius, width, and degrees anticlockwise from and to.
    Curve(Peg, i16, i16, (i16, i16), u32),
    /// A stroke with round ends: from, to and width.
    Stick(Peg, Peg, i16, u32),
    /// A stroke with square ends: from, to and width.
    Bar(Peg, Peg, i16, u32),
    /// A polygon whose corners are all in sight of the first.
    Shape(&'static [Peg], u32),
    /// A soft light: centre and radius.
    Glow(Peg, i16, u32),
}

/// Draws pieces around the canvas's origin.
pub fn draw(canvas: &mut Canvas, pieces: &[Piece]) {
    sketch(canvas, Vec2::ZERO, 1.0, |pen| {
        pieces.iter().for_each(|piece| piece.draw(pen));
    });
}

impl Piece {
    fn draw(self, pen: Pen) {
        match self {
            Self::Ball(centre, radius, hex) => pen.ball(at(centre), radius.into(), shaded(hex)),
            Self::Block(low, high, radius, hex) => {
                pen.block(at(low), at(high), radius.into(), shaded(hex))
            }
            Self::Patch(low, high, radius, hex) => {
                pen.rounded(at(low), at(high), radius.into(), rgb(hex))
            }
            Self::Dot(centre, radius, hex) => pen.disc(at(centre), radius.into(), rgb(hex)),
            Self::Oval(centre, radii, hex) => pen.oval(at(centre), at(radii), rgb(hex)),
            Self::Slice(centre, radii, degrees, hex) => {
                pen.slice(at(centre), at(radii), radians(degrees), rgb(hex))
            }
            Self::Curve(centre, radius, width, degrees, hex) => {
                let pen: Pen = pen.to(at(centre).into());
                pen.curve(radius.into(), radians(degrees), width.into(), rgb(hex));
            }
            Self::Stick(from, to, width, hex) => {
                pen.stick(at(from), at(to), width.into(), rgb(hex))
            }
            Self::Bar(from, to, width, hex) => pen.line(at(from), at(to), width.into(), rgb(hex)),
            Self::Shape(pegs, hex) => pen.outline(pegs.iter().copied().map(at), rgb(hex)),
            Self::Glow(centre, radius, hex) => {
                pen.glow(at(centre), at((radius, radius)), rgb(hex).with_alpha(0.65))
            }
        }
    }
}

/// The three tones of a paint.
pub fn shaded(hex: u32) -> Tones {
    Tones::of(rgb(hex))
}

fn at((x, y): Peg) -> Point {
    (x.into(), y.into())
}

fn radians(degrees: (i16, i16)) -> Point {
    let (from, to): Point = at(degrees);
    (from.to_radians(), to.to_radians())
}
