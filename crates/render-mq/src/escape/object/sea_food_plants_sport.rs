//! Things of SEA, FOOD, PLANTS and SPORT, each about 100 units high.

use super::Drawing;
use crate::escape::paint::{
    BLACK, BLUE, BRASS, CLAY, DARK_BLUE, DARK_BRASS, DARK_GREEN, DARK_PINK, DARK_RED, DARK_WOOD,
    FLAME, GLASS, GREEN, IRON, IVORY, ORANGE, PINK, RED, STEEL, WHITE, WOOD, YELLOW,
};
use crate::escape::piece::Piece::{Ball, Bar, Block, Curve, Dot, Oval, Patch, Shape, Slice, Stick};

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

pub const CAKE: Drawing = Drawing {
    seam: ((-39, 26), 78),
    pieces: &[
        Oval((0, 6), (50, 8), GLASS),
        Block((-40, 6), (40, 44), 7, DARK_WOOD),
        Patch((-40, 34), (40, 48), 7, PINK),
        Dot((-32, 35), 8, PINK),
        Dot((-16, 35), 8, PINK),
        Dot((0, 35), 8, PINK),
        Dot((16, 35), 8, PINK),
        Dot((32, 35), 8, PINK),
        Block((-27, 46), (27, 74), 6, IVORY),
        Patch((-27, 66), (27, 78), 6, WHITE),
        Dot((-20, 67), 7, WHITE),
        Dot((-7, 67), 7, WHITE),
        Dot((7, 67), 7, WHITE),
        Dot((20, 67), 7, WHITE),
        Stick((1, 90), (7, 100), 2, DARK_GREEN),
        Ball((0, 85), 9, RED),
    ],
};

pub const CHEESE: Drawing = Drawing {
    seam: ((-45, 28), 90),
    pieces: &[
        Block((-52, 0), (52, 9), 4, WOOD),
        Shape(&[(-45, 44), (45, 52), (36, 68), (16, 78)], FLAME),
        Shape(&[(-45, 8), (45, 8), (45, 52), (-45, 44)], YELLOW),
        Dot((-24, 28), 9, DARK_BRASS),
        Dot((6, 18), 6, DARK_BRASS),
        Dot((25, 35), 10, DARK_BRASS),
        Dot((-2, 38), 4, DARK_BRASS),
        Dot((36, 16), 4, DARK_BRASS),
        Oval((14, 62), (9, 4), BRASS),
        Oval((-10, 54), (5, 2), BRASS),
    ],
};

pub const BURGER: Drawing = Drawing {
    seam: ((-44, 35), 88),
    pieces: &[
        Block((-41, 0), (41, 19), 9, WOOD),
        Block((-45, 16), (45, 32), 8, DARK_WOOD),
        Shape(&[(-42, 35), (42, 35), (10, 19)], YELLOW),
        Patch((-42, 33), (42, 42), 4, RED),
        Oval((-36, 44), (11, 6), GREEN),
        Oval((-18, 44), (11, 6), GREEN),
        Oval((0, 44), (11, 6), GREEN),
        Oval((18, 44), (11, 6), GREEN),
        Oval((36, 44), (11, 6), GREEN),
        Slice((0, 46), (44, 38), (0, 180), DARK_BRASS),
        Slice((-3, 48), (40, 36), (0, 180), BRASS),
        Oval((-22, 62), (3, 2), WHITE),
        Oval((-6, 73), (3, 2), WHITE),
        Oval((2, 60), (3, 2), WHITE),
        Oval((17, 68), (3, 2), WHITE),
        Oval((24, 56), (3, 2), WHITE),
    ],
};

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
