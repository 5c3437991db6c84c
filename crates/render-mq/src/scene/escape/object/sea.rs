//! The objects that fit the clue SEA.

use super::Drawing;
use crate::scene::escape::paint::{
    DARK_PINK, DARK_RED, GLASS, IVORY, PINK, RED, STEEL, WHITE, WOOD,
};
use crate::scene::escape::piece::Piece::{Ball, Block, Curve, Dot, Shape, Stick};

pub const ANCHOR: Drawing = Drawing {
    seam: ((-8, 48), 16),
    pieces: &[
        Curve((0, 43), 36, 11, (195, 345), STEEL),
        Curve((0, 45), 36, 7, (195, 345), GLASS),
        Shape(&[(-48, 27), (-22, 35), (-41, 53)], GLASS),
        Shape(&[(48, 27), (22, 35), (41, 53)], STEEL),
        Block((-6, 4), (7, 80), 4, GLASS),
        Block((-26, 62), (26, 72), 5, GLASS),
        Ball((-26, 67), 7, GLASS),
        Ball((26, 67), 7, GLASS),
        Curve((0, 89), 10, 6, (0, 360), GLASS),
        Stick((-8, 38), (8, 44), 4, WOOD),
        Stick((-8, 30), (8, 36), 4, WOOD),
    ],
};

pub const SEASHELL: Drawing = Drawing {
    seam: ((-32, 36), 64),
    pieces: &[
        Block((-22, 0), (22, 17), 6, DARK_PINK),
        Dot((42, 52), 12, DARK_PINK),
        Shape(&[(0, 4), (51, 44), (34, 61)], DARK_PINK),
        Dot((-42, 52), 12, PINK),
        Shape(&[(0, 4), (-34, 61), (-51, 44)], PINK),
        Dot((27, 63), 12, PINK),
        Shape(&[(0, 4), (38, 58), (17, 69)], PINK),
        Dot((-27, 63), 12, DARK_PINK),
        Shape(&[(0, 4), (-17, 69), (-38, 58)], DARK_PINK),
        Dot((9, 69), 12, DARK_PINK),
        Shape(&[(0, 4), (21, 67), (-2, 71)], DARK_PINK),
        Dot((-9, 69), 12, PINK),
        Shape(&[(0, 4), (2, 71), (-21, 67)], PINK),
        Ball((30, 9), 9, WHITE),
    ],
};

pub const LIFEBUOY: Drawing = Drawing {
    seam: ((-44, 44), 88),
    pieces: &[
        Curve((0, 47), 46, 3, (0, 360), IVORY),
        Curve((0, 46), 32, 23, (0, 360), IVORY),
        Curve((-1, 47), 32, 18, (0, 360), WHITE),
        Curve((0, 46), 32, 24, (23, 67), RED),
        Curve((0, 46), 32, 24, (113, 157), RED),
        Curve((0, 46), 32, 24, (203, 247), RED),
        Curve((0, 46), 32, 24, (293, 337), DARK_RED),
        Curve((0, 46), 37, 3, (122, 148), PINK),
    ],
};
