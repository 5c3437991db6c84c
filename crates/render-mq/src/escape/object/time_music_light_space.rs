//! Things of TIME, MUSIC, LIGHT and SPACE, each about 100 units high.

use super::Drawing;
use crate::escape::paint::{
    BLACK, BLUE, BRASS, DARK_BLUE, DARK_BRASS, DARK_PINK, DARK_RED, DARK_WOOD, FLAME, GLASS, IRON,
    IVORY, ORANGE, PINK, RED, STEEL, TEAL, VIOLET, WHITE, WOOD, YELLOW,
};
use crate::escape::piece::Piece::{
    Ball, Bar, Block, Curve, Dot, Glow, Oval, Patch, Shape, Slice, Stick,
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
