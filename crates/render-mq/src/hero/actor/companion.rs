//! The pink companion, and the cage that holds her at the end of the level.

use std::f32::consts::PI;

use super::face::Face;
use crate::hero::palette::{GOLD, INK, IRON, PINK, RUBY, WHITE};
use crate::kit::pen::Pen;

/// Standing on the pen's origin, facing left.
pub fn draw(pen: Pen, face: Face) {
    let pen: Pen = pen.scaled(0.9);
    for side in [-1.0, 1.0] {
        let half: Pen = pen.stretched(side, 1.0);
        half.rounded((0.1, -0.01), (0.38, 0.2), 0.08, PINK.dark);
        let ear: Pen = half
            .at(0.24, 0.9)
            .turned(-0.2 + (face.time * 5.0).sin() * 0.1);
        ear.oval((0.0, 0.25), (0.15, 0.36), PINK.mid);
        ear.oval((0.0, 0.27), (0.07, 0.24), PINK.light);
    }
    pen.block((-0.5, 0.07), (0.5, 1.0), 0.32, PINK);
    for x in [-0.36, 0.22] {
        pen.oval((x, 0.36), (0.09, 0.055), RUBY.light);
    }
    face.eyes(pen.at(-0.07, 0.56).scaled(0.12), 1.55, INK);
    face.mouth(pen.at(-0.07, 0.32).scaled(0.085));
    let flower: Pen = pen.at(0.32, 0.95);
    flower.star(5, 0.2, 0.12, WHITE);
    flower.disc((0.0, 0.0), 0.06, GOLD.mid);
}

/// The cage's bars and roof, which fly off when she is freed.
pub fn cage(pen: Pen) {
    pen.at(0.0, 2.42).ring(0.15, 0.07, GOLD.dark);
    for x in [-0.85, -0.48, 0.48, 0.85] {
        pen.line((x, 0.0), (x, 1.65), 0.07, GOLD.dark);
    }
    pen.dome((0.0, 1.62), (0.95, 0.68), IRON.dark);
    pen.dome((-0.08, 1.62), (0.84, 0.65), IRON.mid);
    pen.block((-1.0, 1.54), (1.0, 1.72), 0.06, GOLD);
    pen.block((-1.0, -0.02), (1.0, 0.14), 0.06, GOLD);
    let lock: Pen = pen.at(-0.87, 0.72);
    lock.at(0.0, 0.12)
        .arc(0.12, (0.0, PI), (0.06, 0.06), IRON.light);
    lock.block((-0.2, -0.18), (0.2, 0.14), 0.06, GOLD);
    lock.disc((-0.01, -0.01), 0.05, INK);
}

/// A heart about one across.
pub fn heart(pen: Pen) {
    pen.triangle((-0.46, 0.02), (0.46, 0.02), (0.0, -0.48), PINK.dark);
    pen.disc((-0.23, 0.16), 0.28, PINK.dark);
    pen.disc((0.23, 0.16), 0.28, PINK.dark);
    pen.disc((-0.27, 0.22), 0.09, PINK.light);
}
