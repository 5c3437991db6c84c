//! The objects that fit the clue LIGHT.

use super::Drawing;
use crate::scene::escape::paint::{
    BLACK, BLUE, BRASS, DARK_BLUE, DARK_BRASS, DARK_WOOD, FLAME, IRON, IVORY, ORANGE, TEAL, WHITE,
    YELLOW,
};
use crate::scene::escape::piece::Piece::{
    Ball, Bar, Block, Curve, Dot, Glow, Oval, Patch, Shape, Stick,
};

pub const LAMP: Drawing = Drawing {
    seam: ((-19, 25), 38),
    pieces: &[
        Glow((0, 66), 66, FLAME),
        Patch((-3, 36), (3, 60), 0, DARK_BRASS),
        Ball((0, 24), 20, TEAL),
        Block((-17, 0), (17, 8), 3, BRASS),
        Dot((0, 56), 9, WHITE),
        Bar((20, 58), (20, 42), 2, DARK_WOOD),
        Dot((20, 41), 3, BRASS),
        Shape(&[(-39, 57), (39, 57), (22, 100), (-22, 100)], YELLOW),
        Shape(&[(20, 57), (39, 57), (22, 100), (12, 100)], BRASS),
        Stick((-39, 57), (39, 57), 5, ORANGE),
    ],
};

pub const CANDLE: Drawing = Drawing {
    seam: ((-13, 38), 26),
    pieces: &[
        Glow((0, 82), 50, FLAME),
        Curve((33, 16), 9, 4, (0, 360), DARK_BRASS),
        Oval((0, 7), (34, 8), DARK_BRASS),
        Oval((-1, 10), (31, 6), BRASS),
        Block((-13, 12), (13, 68), 4, WHITE),
        Block((-17, 9), (17, 20), 4, BRASS),
        Stick((-10, 64), (-10, 50), 7, IVORY),
        Stick((-2, 65), (-2, 57), 7, IVORY),
        Bar((0, 67), (0, 76), 2, BLACK),
        Dot((0, 82), 10, ORANGE),
        Shape(&[(-9, 86), (9, 86), (1, 105)], ORANGE),
        Oval((0, 82), (5, 8), FLAME),
    ],
};

pub const LANTERN: Drawing = Drawing {
    seam: ((-25, 40), 50),
    pieces: &[
        Glow((0, 42), 62, FLAME),
        Curve((0, 86), 14, 4, (-30, 210), IRON),
        Shape(&[(-21, 12), (21, 12), (27, 64), (-27, 64)], YELLOW),
        Oval((0, 36), (11, 17), ORANGE),
        Oval((0, 33), (6, 10), WHITE),
        Bar((-22, 12), (-28, 64), 5, DARK_BLUE),
        Bar((22, 12), (28, 64), 5, DARK_BLUE),
        Shape(&[(-35, 62), (35, 62), (11, 84), (-11, 84)], BLUE),
        Shape(&[(15, 62), (35, 62), (11, 84), (4, 84)], DARK_BLUE),
        Block((-28, 0), (28, 14), 4, BLUE),
    ],
};
