//! The objects that fit the clue FOOD.

use super::Drawing;
use crate::scene::escape::paint::{
    BRASS, DARK_BRASS, DARK_GREEN, DARK_WOOD, FLAME, GLASS, GREEN, IVORY, PINK, RED, WHITE, WOOD,
    YELLOW,
};
use crate::scene::escape::piece::Piece::{Ball, Block, Dot, Oval, Patch, Shape, Slice, Stick};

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
