//! The objects that fit the clue TIME.

use super::Drawing;
use crate::scene::escape::paint::{
    BLACK, BRASS, DARK_RED, DARK_WOOD, GLASS, IRON, RED, STEEL, WHITE, WOOD,
};
use crate::scene::escape::piece::Piece::{
    Ball, Bar, Block, Curve, Dot, Patch, Shape, Slice, Stick,
};

pub const CLOCK: Drawing = Drawing {
    seam: ((-39, 44), 78),
    pieces: &[
        Stick((-20, 14), (-29, 3), 7, IRON),
        Stick((20, 14), (29, 3), 7, IRON),
        Curve((0, 80), 17, 4, (20, 160), IRON),
        Ball((-26, 81), 15, BRASS),
        Ball((26, 81), 15, BRASS),
        Ball((0, 46), 39, RED),
        Dot((0, 46), 30, WHITE),
        Dot((24, 46), 2, IRON),
        Dot((17, 63), 2, IRON),
        Dot((0, 70), 2, IRON),
        Dot((-17, 63), 2, IRON),
        Dot((-24, 46), 2, IRON),
        Dot((-17, 29), 2, IRON),
        Dot((0, 22), 2, IRON),
        Dot((17, 29), 2, IRON),
        Stick((0, 46), (14, 59), 4, BLACK),
        Stick((0, 46), (-11, 54), 5, BLACK),
        Dot((0, 46), 4, RED),
    ],
};

pub const HOURGLASS: Drawing = Drawing {
    seam: ((-29, 26), 58),
    pieces: &[
        Slice((0, 12), (22, 41), (0, 180), GLASS),
        Slice((0, 88), (22, 41), (180, 360), GLASS),
        Shape(&[(-15, 70), (15, 70), (9, 57), (0, 49), (-9, 57)], BRASS),
        Bar((0, 52), (0, 16), 2, BRASS),
        Shape(&[(-20, 11), (20, 11), (14, 22), (0, 31), (-14, 22)], BRASS),
        Stick((-14, 83), (-12, 75), 3, WHITE),
        Stick((-27, 8), (-27, 92), 5, DARK_WOOD),
        Stick((27, 8), (27, 92), 5, DARK_WOOD),
        Block((-35, 0), (35, 12), 5, WOOD),
        Block((-35, 88), (35, 100), 5, WOOD),
    ],
};

pub const CALENDAR: Drawing = Drawing {
    seam: ((-38, 36), 76),
    pieces: &[
        Shape(&[(36, 84), (47, 0), (30, 0)], IRON),
        Block((-39, 0), (40, 86), 7, WHITE),
        Block((-39, 62), (40, 88), 7, RED),
        Stick((-20, 81), (-20, 96), 6, IRON),
        Stick((20, 81), (20, 96), 6, IRON),
        Patch((-31, 45), (-21, 55), 2, STEEL),
        Patch((-15, 45), (-5, 55), 2, STEEL),
        Patch((1, 45), (11, 55), 2, STEEL),
        Patch((17, 45), (27, 55), 2, STEEL),
        Patch((-31, 29), (-21, 39), 2, STEEL),
        Patch((-15, 29), (-5, 39), 2, STEEL),
        Patch((1, 29), (11, 39), 2, RED),
        Patch((17, 29), (27, 39), 2, STEEL),
        Patch((-31, 13), (-21, 23), 2, STEEL),
        Patch((-15, 13), (-5, 23), 2, STEEL),
        Patch((1, 13), (11, 23), 2, STEEL),
        Patch((17, 13), (27, 23), 2, STEEL),
        Curve((6, 34), 11, 3, (0, 360), DARK_RED),
    ],
};
