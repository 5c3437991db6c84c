//! The objects that fit the clue MUSIC.

use super::Drawing;
use crate::scene::escape::paint::{
    BLACK, BRASS, DARK_BRASS, DARK_RED, DARK_WOOD, IVORY, ORANGE, RED, STEEL, WHITE, WOOD, YELLOW,
};
use crate::scene::escape::piece::Piece::{Ball, Bar, Curve, Dot, Oval, Patch, Shape, Stick};

pub const GUITAR: Drawing = Drawing {
    seam: ((-34, 22), 52),
    pieces: &[
        Ball((-9, 26), 26, ORANGE),
        Ball((2, 50), 19, ORANGE),
        Dot((-6, 36), 16, ORANGE),
        Bar((1, 48), (22, 94), 9, DARK_WOOD),
        Stick((23, 95), (27, 104), 13, WOOD),
        Dot((15, 102), 3, WHITE),
        Dot((34, 95), 3, WHITE),
        Dot((-3, 40), 10, YELLOW),
        Dot((-3, 40), 8, BLACK),
        Stick((-21, 22), (-5, 15), 5, DARK_WOOD),
        Bar((-15, 20), (20, 96), 1, WHITE),
        Bar((-11, 18), (24, 95), 1, WHITE),
    ],
};

pub const DRUM: Drawing = Drawing {
    seam: ((-42, 34), 84),
    pieces: &[
        Oval((0, 12), (43, 12), DARK_BRASS),
        Patch((-42, 14), (42, 58), 0, RED),
        Oval((0, 17), (42, 11), RED),
        Patch((28, 14), (42, 58), 0, DARK_RED),
        Stick((-39, 50), (-26, 11), 3, WHITE),
        Stick((-26, 11), (-13, 45), 3, WHITE),
        Stick((-13, 45), (0, 9), 3, WHITE),
        Stick((0, 9), (13, 45), 3, WHITE),
        Stick((13, 45), (26, 11), 3, WHITE),
        Stick((26, 11), (39, 50), 3, WHITE),
        Oval((0, 56), (44, 14), BRASS),
        Oval((0, 59), (39, 10), WHITE),
        Stick((-36, 94), (8, 67), 4, WOOD),
        Stick((36, 94), (-8, 67), 4, DARK_WOOD),
        Ball((10, 66), 6, IVORY),
        Ball((-10, 66), 6, IVORY),
    ],
};

pub const TRUMPET: Drawing = Drawing {
    seam: ((-40, 46), 64),
    pieces: &[
        Patch((-6, 2), (2, 36), 2, BLACK),
        Oval((-2, 4), (22, 6), BLACK),
        Curve((-27, 46), 11, 6, (90, 270), DARK_BRASS),
        Curve((10, 46), 11, 6, (-90, 90), DARK_BRASS),
        Bar((-27, 35), (10, 35), 6, DARK_BRASS),
        Stick((-50, 59), (20, 59), 7, BRASS),
        Shape(
            &[
                (46, 59),
                (46, 84),
                (33, 69),
                (14, 62),
                (14, 56),
                (33, 49),
                (46, 34),
            ],
            BRASS,
        ),
        Oval((47, 59), (8, 26), YELLOW),
        Oval((48, 59), (4, 19), DARK_BRASS),
        Stick((-53, 55), (-53, 63), 5, STEEL),
        Stick((-20, 36), (-20, 72), 6, BRASS),
        Stick((-23, 76), (-17, 76), 4, WHITE),
        Stick((-8, 36), (-8, 72), 6, BRASS),
        Stick((-11, 76), (-5, 76), 4, WHITE),
        Stick((4, 36), (4, 72), 6, BRASS),
        Stick((1, 76), (7, 76), 4, WHITE),
    ],
};
