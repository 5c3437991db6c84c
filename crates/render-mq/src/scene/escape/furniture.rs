//! What the objects stand on, and what hangs on the walls. None of it fits any clue.

use super::paint::{
    BLUE, BRASS, DARK_BLUE, DARK_BRASS, DARK_GREEN, DARK_RED, DARK_WOOD, GLASS, GREEN, IRON, IVORY,
    ORANGE, RED, STEEL, TEAL, VIOLET, WHITE, WOOD, YELLOW,
};
use super::piece::Piece::{self, Ball, Bar, Block, Dot, Oval, Patch, Shape, Stick};

/// Every stand has its top this far above the floor.
pub const STAND_HEIGHT: f32 = 76.0;

const PALE_WOOD: u32 = 0xe3a868;

pub const STANDS: [&[Piece]; 6] = [TABLE, CRATE, PLINTH, DRESSER, BARREL, BOOKS];

const TABLE: &[Piece] = &[
    Stick((-34, 64), (-38, 12), 7, DARK_WOOD),
    Stick((34, 64), (38, 12), 7, DARK_WOOD),
    Block((-52, -2), (-41, 64), 4, WOOD),
    Block((41, -2), (52, 64), 4, WOOD),
    Patch((-50, 48), (50, 64), 2, DARK_WOOD),
    Shape(&[(-60, 68), (60, 68), (48, 85), (-48, 85)], PALE_WOOD),
    Block((-61, 59), (61, 69), 3, WOOD),
];

const CRATE: &[Piece] = &[
    Shape(&[(-52, 68), (52, 68), (42, 85), (-42, 85)], PALE_WOOD),
    Block((-52, -2), (52, 68), 3, WOOD),
    Patch((-41, 10), (39, 57), 2, DARK_WOOD),
    Bar((-40, 12), (38, 55), 10, WOOD),
    Bar((-40, 55), (38, 12), 10, PALE_WOOD),
    Dot((-46, 62), 2, IRON),
    Dot((43, 62), 2, IRON),
];

const PLINTH: &[Piece] = &[
    Block((-34, 8), (34, 62), 2, WHITE),
    Stick((-20, 18), (-20, 50), 5, IVORY),
    Stick((-3, 18), (-3, 50), 5, IVORY),
    Stick((14, 18), (14, 50), 5, IVORY),
    Block((-46, -2), (46, 12), 3, IVORY),
    Shape(&[(-52, 68), (52, 68), (42, 85), (-42, 85)], WHITE),
    Block((-52, 57), (52, 69), 3, IVORY),
];

const DRESSER: &[Piece] = &[
    Stick((-40, 10), (-43, 0), 9, DARK_WOOD),
    Stick((40, 10), (43, 0), 9, DARK_WOOD),
    Block((-52, 6), (52, 66), 5, TEAL),
    Block((-43, 38), (39, 57), 3, GLASS),
    Block((-43, 15), (39, 34), 3, GLASS),
    Ball((-2, 48), 4, BRASS),
    Ball((-2, 25), 4, BRASS),
    Shape(&[(-56, 68), (56, 68), (45, 85), (-45, 85)], PALE_WOOD),
    Block((-57, 61), (57, 69), 3, WOOD),
];

const BARREL: &[Piece] = &[
    Oval((0, 6), (44, 10), DARK_WOOD),
    Shape(
        &[
            (-44, 6),
            (44, 6),
            (52, 28),
            (52, 52),
            (46, 76),
            (-46, 76),
            (-52, 52),
            (-52, 28),
        ],
        WOOD,
    ),
    Shape(
        &[
            (28, 2),
            (44, 6),
            (52, 28),
            (52, 52),
            (46, 76),
            (30, 76),
            (34, 40),
        ],
        DARK_WOOD,
    ),
    Bar((-22, 4), (-23, 72), 2, DARK_WOOD),
    Bar((4, 2), (4, 72), 2, DARK_WOOD),
    Stick((-48, 19), (48, 19), 7, IRON),
    Stick((-50, 54), (50, 54), 7, IRON),
    Oval((0, 76), (46, 10), PALE_WOOD),
];

const BOOKS: &[Piece] = &[
    Block((-56, -2), (52, 22), 5, DARK_BLUE),
    Patch((-44, 4), (52, 17), 2, WHITE),
    Block((-48, 22), (58, 45), 5, DARK_GREEN),
    Bar((-34, 24), (-34, 44), 5, BRASS),
    Bar((40, 24), (40, 44), 5, BRASS),
    Shape(&[(-52, 68), (50, 68), (42, 85), (-43, 85)], RED),
    Block((-53, 45), (51, 69), 5, DARK_RED),
    Patch((-53, 51), (40, 63), 2, WHITE),
];

/// Its top is at the origin.
pub const SHELF: &[Piece] = &[
    Shape(&[(-42, -6), (-32, -6), (-32, -14), (-42, -28)], DARK_WOOD),
    Shape(&[(42, -6), (32, -6), (32, -14), (42, -28)], DARK_WOOD),
    Block((-60, -11), (60, 1), 3, WOOD),
];

/// Each is centred on the origin.
pub const HANGINGS: [&[Piece]; 4] = [LANDSCAPE, SHIELD, MIRROR, MODERN_ART];

const LANDSCAPE: &[Piece] = &[
    Block((-42, -28), (42, 28), 3, DARK_BRASS),
    Patch((-35, -20), (33, 22), 1, GLASS),
    Shape(&[(-10, -20), (33, -20), (33, -10), (14, 8)], STEEL),
    Shape(&[(-35, -20), (18, -20), (-11, 16)], IRON),
    Shape(&[(-19, 4), (-1, 4), (-11, 16)], WHITE),
];

const SHIELD: &[Piece] = &[
    Shape(&[(-27, 28), (27, 28), (25, -8), (0, -32), (-25, -8)], STEEL),
    Shape(&[(-21, 23), (0, 23), (0, -25), (-20, -6)], RED),
    Shape(&[(21, 23), (0, 23), (0, -25), (20, -6)], DARK_RED),
    Bar((-20, 5), (20, 5), 7, YELLOW),
];

const MIRROR: &[Piece] = &[
    Oval((0, 0), (40, 28), DARK_BRASS),
    Oval((-1, 1), (33, 22), GLASS),
    Stick((-18, -4), (-4, 12), 5, WHITE),
    Stick((-6, -8), (8, 8), 2, WHITE),
];

const MODERN_ART: &[Piece] = &[
    Block((-40, -28), (40, 28), 3, DARK_WOOD),
    Patch((-34, -20), (32, 22), 1, WHITE),
    Shape(&[(-29, -15), (-3, -15), (-16, 16)], ORANGE),
    Patch((2, -2), (26, 17), 1, BLUE),
    Patch((-4, -15), (16, 5), 1, VIOLET),
    Bar((20, -15), (27, -7), 4, GREEN),
];
