//! The companions, and the cage that holds one at the end of a level.

mod look;

use std::f32::consts::PI;

use tricade_core::hero::{HeroGame, World};
use tricade_core::{Game, Rules};

pub use self::look::{draw, wing};
use crate::kit::pen::Pen;
use crate::scene::hero::palette::{GOLD, INK, IRON, PINK};

/// The world whose companion waits in this game. The first rules have only the rabbit.
pub fn caged_in(game: &HeroGame) -> World {
    if game.options().rules() == Rules::V1 {
        World::Meadow
    } else {
        game.world()
    }
}

/// The cage's bars and roof, which fly off at the rescue.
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
