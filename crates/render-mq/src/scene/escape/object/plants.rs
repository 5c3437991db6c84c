//! The objects that fit the clue PLANTS.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::Drawing;
use crate::kit::color::{lighten, rgb};
use crate::kit::pen::Pen;
use crate::scene::escape::paint::{
    BLUE, CLAY, DARK_BLUE, DARK_GREEN, DARK_RED, GREEN, IVORY, PINK, RED, WHITE,
};
use crate::scene::escape::piece::Piece::{Ball, Bar, Block, Shape, Slice, Stick};

pub const CACTUS: Drawing = Drawing {
    seam: ((-22, 20), 44),
    pieces: &[
        Stick((-27, 74), (-27, 57), 14, GREEN),
        Stick((-27, 55), (0, 53), 13, GREEN),
        Stick((27, 84), (27, 66), 14, DARK_GREEN),
        Stick((27, 64), (0, 62), 13, DARK_GREEN),
        Stick((0, 34), (0, 86), 26, DARK_GREEN),
        Stick((-3, 34), (-3, 87), 20, GREEN),
        Bar((-8, 44), (-5, 48), 1, WHITE),
        Bar((2, 56), (5, 60), 1, WHITE),
        Bar((-8, 68), (-5, 72), 1, WHITE),
        Bar((1, 80), (4, 84), 1, WHITE),
        Bar((-29, 66), (-26, 70), 1, WHITE),
        Bar((25, 76), (28, 80), 1, WHITE),
        Ball((3, 100), 6, PINK),
        Shape(&[(-17, 0), (17, 0), (23, 26), (-23, 26)], CLAY),
        Shape(&[(9, 0), (17, 0), (23, 26), (13, 26)], DARK_RED),
        Block((-26, 23), (26, 33), 3, CLAY),
    ],
};

pub const FERN: Drawing = Drawing {
    seam: ((-22, 20), 44),
    pieces: &[
        Shape(&[(-17, 0), (17, 0), (23, 26), (-23, 26)], BLUE),
        Shape(&[(9, 0), (17, 0), (23, 26), (13, 26)], DARK_BLUE),
        Block((-26, 23), (26, 33), 3, BLUE),
    ],
};

pub const TULIP: Drawing = Drawing {
    seam: ((-22, 20), 44),
    pieces: &[
        Stick((0, 30), (0, 72), 5, DARK_GREEN),
        Shape(&[(-2, 32), (-21, 43), (-31, 70), (-11, 55)], GREEN),
        Shape(&[(2, 32), (22, 41), (31, 64), (11, 53)], DARK_GREEN),
        Shape(&[(-13, 88), (13, 88), (0, 106)], DARK_RED),
        Slice((0, 85), (19, 20), (180, 360), RED),
        Shape(&[(-19, 84), (6, 80), (-18, 104)], RED),
        Shape(&[(19, 84), (-6, 80), (18, 104)], RED),
        Stick((-12, 82), (-13, 90), 3, PINK),
        Shape(&[(-17, 0), (17, 0), (23, 26), (-23, 26)], WHITE),
        Shape(&[(9, 0), (17, 0), (23, 26), (13, 26)], IVORY),
        Block((-26, 23), (26, 33), 3, WHITE),
    ],
};

/// The fern's arching stems, each with pairs of leaflets that shorten towards its tip.
pub fn fronds(pen: Pen) {
    for (lean, paint) in [
        (0.75, DARK_GREEN),
        (-0.75, DARK_GREEN),
        (0.36, GREEN),
        (-0.36, GREEN),
        (-0.02, DARK_GREEN),
    ] {
        let color: Color = lighten(rgb(paint), 0.14);
        let mut at = vec2(0.0, 30.0);
        for joint in 0..8_u8 {
            let along = f32::from(joint) / 8.0;
            let way = Vec2::from_angle(lean * (0.6 + 1.9 * along)).rotate(Vec2::Y);
            let next: Vec2 = at + way * (9.5 - 2.5 * f32::abs(lean));
            let leaflet: Vec2 = way.perp() * (13.0 - 11.0 * along);
            let corners = [
                at,
                next + leaflet + way * 2.0,
                next,
                next - leaflet + way * 2.0,
            ];
            pen.polygon(&corners.map(Into::into), color);
            at = next;
        }
    }
}
