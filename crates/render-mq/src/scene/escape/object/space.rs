//! The objects that fit the clue SPACE.

use super::Drawing;
use crate::scene::escape::paint::{
    BLUE, BRASS, DARK_BLUE, DARK_BRASS, DARK_PINK, DARK_RED, DARK_WOOD, GLASS, IRON, PINK, RED,
    STEEL, TEAL, VIOLET, WHITE, WOOD, YELLOW,
};
use crate::scene::escape::piece::Piece::{Ball, Bar, Dot, Oval, Patch, Shape, Stick};

pub const TELESCOPE: Drawing = Drawing {
    seam: ((-12, 38), 24),
    pieces: &[
        Stick((0, 50), (-26, 2), 5, WOOD),
        Stick((0, 50), (26, 2), 5, DARK_WOOD),
        Stick((0, 50), (2, 4), 5, WOOD),
        Ball((0, 51), 8, IRON),
        Bar((-48, 47), (-30, 55), 9, BRASS),
        Bar((-34, 53), (0, 68), 17, WHITE),
        Bar((-8, 65), (38, 85), 25, BLUE),
        Bar((-5, 57), (41, 77), 7, DARK_BLUE),
        Bar((34, 83), (43, 87), 31, BRASS),
        Bar((43, 87), (46, 88), 22, GLASS),
    ],
};

pub const ROCKET: Drawing = Drawing {
    seam: ((-21, 40), 42),
    pieces: &[
        Shape(&[(-16, 46), (-35, 20), (-35, 0), (-12, 17)], RED),
        Shape(&[(16, 46), (35, 20), (35, 0), (12, 17)], DARK_RED),
        Shape(&[(-9, 18), (9, 18), (14, 5), (-14, 5)], IRON),
        Oval((0, 52), (22, 42), STEEL),
        Oval((-3, 53), (19, 39), WHITE),
        Shape(&[(0, 106), (-11, 94), (-18, 78), (18, 78), (11, 94)], RED),
        Shape(&[(0, 106), (7, 78), (18, 78), (11, 94)], DARK_RED),
        Dot((0, 59), 12, IRON),
        Ball((0, 59), 9, TEAL),
        Stick((0, 30), (0, 4), 5, RED),
    ],
};

pub const PLANET: Drawing = Drawing {
    seam: ((-29, 46), 58),
    pieces: &[
        Patch((-3, 4), (3, 32), 0, DARK_BRASS),
        Oval((0, 5), (22, 6), BRASS),
        Shape(
            &[
                (-54, 47),
                (-40, 59),
                (36, 76),
                (54, 71),
                (40, 64),
                (-34, 50),
            ],
            DARK_BRASS,
        ),
        Ball((0, 59), 33, VIOLET),
        Stick((-2, 80), (16, 82), 5, PINK),
        Stick((-12, 37), (18, 41), 4, DARK_PINK),
        Stick((-53, 47), (-30, 46), 6, YELLOW),
        Stick((-30, 46), (2, 51), 7, YELLOW),
        Stick((2, 51), (34, 60), 7, YELLOW),
        Stick((34, 60), (53, 71), 6, YELLOW),
        Ball((-38, 90), 6, GLASS),
    ],
};
