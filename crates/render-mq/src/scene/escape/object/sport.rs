//! The objects that fit the clue SPORT.

use super::Drawing;
use crate::scene::escape::paint::{
    BLACK, DARK_BRASS, GLASS, IRON, ORANGE, RED, STEEL, WHITE, YELLOW,
};
use crate::scene::escape::piece::Piece::{Ball, Bar, Block, Curve, Dot, Patch, Shape, Stick};

pub const FOOTBALL: Drawing = Drawing {
    seam: ((-41, 40), 82),
    pieces: &[
        Dot((0, 42), 42, STEEL),
        Dot((-2, 44), 38, WHITE),
        Shape(&[(0, 57), (-14, 47), (-9, 30), (9, 30), (14, 47)], BLACK),
        Bar((0, 56), (0, 71), 2, BLACK),
        Shape(
            &[(0, 69), (11, 75), (9, 82), (0, 84), (-9, 82), (-11, 75)],
            BLACK,
        ),
        Bar((-11, 75), (-28, 63), 2, BLACK),
        Bar((-13, 46), (-28, 51), 2, BLACK),
        Shape(
            &[
                (-26, 50),
                (-28, 63),
                (-35, 63),
                (-40, 55),
                (-41, 46),
                (-35, 42),
            ],
            BLACK,
        ),
        Bar((-35, 42), (-28, 21), 2, BLACK),
        Bar((-8, 31), (-17, 19), 2, BLACK),
        Shape(
            &[
                (-16, 20),
                (-28, 21),
                (-31, 15),
                (-25, 8),
                (-16, 4),
                (-11, 9),
            ],
            BLACK,
        ),
        Bar((-11, 9), (11, 9), 2, BLACK),
        Bar((8, 31), (17, 19), 2, BLACK),
        Shape(
            &[(16, 20), (11, 9), (16, 4), (25, 8), (31, 15), (28, 21)],
            BLACK,
        ),
        Bar((28, 21), (35, 42), 2, BLACK),
        Bar((13, 46), (28, 51), 2, BLACK),
        Shape(
            &[(26, 50), (35, 42), (41, 46), (40, 55), (35, 63), (28, 63)],
            BLACK,
        ),
        Bar((28, 63), (11, 75), 2, BLACK),
    ],
};

pub const RACKET: Drawing = Drawing {
    seam: ((-33, 62), 56),
    pieces: &[
        Dot((-5, 74), 27, GLASS),
        Bar((-23, 54), (-23, 94), 1, IRON),
        Bar((-25, 56), (15, 56), 1, IRON),
        Bar((-11, 48), (-11, 100), 1, IRON),
        Bar((-31, 68), (21, 68), 1, IRON),
        Bar((1, 48), (1, 100), 1, IRON),
        Bar((-31, 80), (21, 80), 1, IRON),
        Bar((13, 54), (13, 94), 1, IRON),
        Bar((-25, 92), (15, 92), 1, IRON),
        Stick((-5, 30), (-19, 52), 4, RED),
        Stick((-5, 30), (9, 52), 4, RED),
        Curve((-5, 74), 28, 6, (0, 360), RED),
        Block((-10, 0), (1, 33), 3, BLACK),
        Ball((25, 13), 13, YELLOW),
        Curve((13, 20), 13, 2, (-75, 20), WHITE),
    ],
};

pub const DUMBBELL: Drawing = Drawing {
    seam: ((-48, 16), 96),
    pieces: &[
        Block((-56, 22), (56, 33), 5, WHITE),
        Patch((-13, 21), (13, 34), 3, STEEL),
        Block((-51, 9), (-38, 46), 5, DARK_BRASS),
        Block((38, 9), (51, 46), 5, DARK_BRASS),
        Block((-41, 0), (-25, 55), 6, ORANGE),
        Block((25, 0), (41, 55), 6, ORANGE),
    ],
};
