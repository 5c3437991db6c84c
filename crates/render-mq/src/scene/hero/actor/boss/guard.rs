//! The guards that a boss hides behind. Each stands on the floor with the boss's front at the
//! origin, so the hero is to its left. Any part that eliminates the hero at a touch has red and
//! white points.

use std::f32::consts::PI;

use macroquad::color::Color;

use super::SIZE;
use super::thing;
use crate::kit::ease;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::palette::{
    BONE, CRYSTAL, DANGER, FLAME, FOREST, GOLD, INK, IRON, ROYAL, STEEL, Tones, WHITE,
};

const BARB: Tones = Tones {
    mid: STEEL.light,
    dark: DANGER,
    ..STEEL
};

/// A row of points towards the hero, between two heights.
fn barbs(pen: Pen, low: f32, high: f32) {
    let count: f32 = ((high - low) / 0.42).round().max(1.0);
    let middle: f32 = (low + high) / 2.0;
    pen.glow(
        (-0.1, middle),
        (1.1, (high - low) * 0.75),
        DANGER.with_alpha(0.7),
    );
    for index in 0..count as u8 {
        let y: f32 = low + (high - low) * (f32::from(index) + 0.5) / count;
        pen.at(0.0, y)
            .turned(PI / 2.0)
            .spike((0.0, -0.05), 0.2, (0.0, 0.6), BARB);
    }
}

/// Brambles around his legs, up to `top`.
pub fn thicket(pen: Pen, top: f32, time: f32) {
    barbs(pen.at(-0.1, 0.0), 0.0, top);
    pen.rounded((-0.2, -0.05), (SIZE + 0.2, top - 0.12), 0.35, FOREST.dark);
    for coil in 0..5 {
        let x: f32 = 0.25 + coil as f32 * 0.55;
        let stem: Pen = pen
            .at(x, top * (0.4 + 0.25 * ease::scatter(coil)))
            .turned(coil as f32 * 2.0 + (time * 3.0).sin() * 0.08);
        stem.star(7, 0.6, 0.3, INK);
        stem.curve(0.36, (0.0, 5.2), 0.16, FOREST.mid);
        stem.ball((0.1, 0.05), 0.12, ROYAL);
    }
}

/// A stove of iron bars around his legs, up to `top`.
pub fn furnace(pen: Pen, top: f32, time: f32) {
    barbs(pen.at(-0.15, 0.0), 0.0, top);
    pen.block((-0.2, -0.05), (SIZE + 0.2, top), 0.15, IRON);
    pen.rounded((0.05, 0.18), (SIZE - 0.05, top - 0.22), 0.12, FLAME.dark);
    for bay in 0..5 {
        let x: f32 = 0.3 + bay as f32 * 0.5;
        let height: f32 = (top - 0.3) * (0.85 + 0.15 * (time * 9.0 + bay as f32 * 2.0).sin());
        pen.triangle((x - 0.22, 0.18), (x + 0.22, 0.18), (x, height), FLAME.light);
        pen.line((x + 0.25, 0.1), (x + 0.25, top - 0.1), 0.11, IRON.dark);
    }
}

/// A turtle's shell, pulled down over him as far as `bottom`.
pub fn shell(pen: Pen, bottom: f32) {
    let (half, height): Point = (SIZE / 2.0 + 0.35, SIZE + 0.9 - bottom);
    barbs(pen.at(-0.1, 0.0), bottom + 0.1, SIZE + 0.3);
    let dome: Pen = pen.at(SIZE / 2.0, bottom);
    dome.rounded((-half + 0.1, 0.0), (half - 0.1, height), 1.0, FOREST.dark);
    dome.rect((-half + 0.1, 0.0), (half - 0.1, height / 2.0), FOREST.dark);
    for (x, y) in [
        (-0.95, 0.3),
        (0.0, 0.3),
        (0.95, 0.3),
        (-0.5, 0.7),
        (0.5, 0.7),
    ] {
        let plate: Pen = dome.at(x, y * height).stretched(0.5, height * 0.24);
        plate.star(3, 1.0, 1.0, FOREST.mid);
        plate.at(-0.1, 0.1).star(3, 0.5, 0.5, FOREST.light);
    }
    dome.block((-half, -0.02), (half, 0.28), 0.14, BONE);
}

/// A veil that hangs over him as far as `bottom`.
pub fn shroud(pen: Pen, bottom: f32, time: f32) {
    barbs(pen.at(-0.1, 0.0), bottom + 0.1, SIZE + 0.5);
    let (middle, crown): Point = (SIZE / 2.0, SIZE + 0.2);
    let cloth: Color = STEEL.light;
    pen.dome((middle, crown), (middle + 0.15, 1.2), cloth);
    let folds = (0..=24).map(|step| {
        let along: f32 = step as f32 / 24.0;
        let x: f32 = (SIZE + 0.3) * along - 0.15;
        [
            (x, crown + 0.02),
            (x, bottom + 0.12 + (along * 19.0 + time * 5.0).sin() * 0.12),
        ]
    });
    pen.ribbon(folds, cloth, ROYAL.light);
    for x in [0.55, 1.45] {
        pen.oval((x, crown - 0.2), (0.24, 0.36), INK);
        pen.disc((x - 0.05, crown - 0.25), 0.1, DANGER);
    }
}

/// A slab of ice in front of him, with a crack for each hit that it has taken.
pub fn ice_wall(pen: Pen, cracks: u8) {
    let height: f32 = SIZE + 1.0;
    let pane: Pen = pen.faded(0.92);
    pane.polygon(
        &[
            (-0.35, 0.0),
            (0.65, 0.0),
            (0.65, height - 0.4),
            (0.25, height),
            (-0.35, height - 0.25),
        ],
        CRYSTAL.mid,
    );
    pane.polygon(
        &[
            (0.35, 0.0),
            (0.65, 0.0),
            (0.65, height - 0.4),
            (0.35, height - 0.1),
        ],
        CRYSTAL.dark,
    );
    pane.line((-0.2, 0.3), (-0.2, height - 0.5), 0.12, CRYSTAL.light);
    for crack in 0..u32::from(cracks) {
        let y: f32 = 0.4 + (crack as f32 * 1.13) % SIZE;
        pen.taper((-0.35, y), (0.15, y + 0.3), (0.14, 0.09), INK);
        pen.taper((0.13, y + 0.3), (0.6, y + 0.05), (0.09, 0.02), INK);
    }
}

/// A heap of rocks over his head, one for each hit that it still takes.
pub fn avalanche(pen: Pen, rocks: u8, time: f32) {
    const HEAP: [Point; 6] = [
        (0.0, 0.0),
        (-1.0, 0.05),
        (1.0, 0.05),
        (-0.5, 0.85),
        (0.5, 0.85),
        (0.0, 1.65),
    ];
    for (index, &(x, y)) in HEAP.iter().take(rocks.into()).enumerate() {
        let tremble: f32 = (time * 24.0 + index as f32 * 2.0).sin() * 0.03;
        thing::rock(pen.at(x + tremble, y).scaled(0.56).turned(index as f32));
    }
}

/// One great eye that covers his face. Shut, it has barbs for lashes.
pub fn eye(pen: Pen, open: f32) {
    if open < 1.0 {
        barbs(pen.at(-0.05, 0.0), 0.1, SIZE);
    }
    let ball: Pen = pen.at(0.9, SIZE * 0.55);
    ball.ball((0.0, 0.0), 1.08, ROYAL);
    if open > 0.0 {
        let white: Pen = ball.stretched(1.0, open);
        white.oval((0.0, 0.0), (0.95, 0.75), WHITE);
        white.disc((-0.25, 0.0), 0.52, GOLD.mid);
        white.oval((-0.3, 0.0), (0.16, 0.42), INK);
    } else {
        ball.at(0.0, 0.9)
            .curve(1.2, (PI + 0.75, 2.0 * PI - 0.75), 0.14, INK);
    }
}

/// Two horns levelled at the hero, which lift as he rears.
pub fn horns(pen: Pen, reared: f32) {
    if reared == 0.0 {
        barbs(pen, 0.8, SIZE - 0.8);
    }
    let pen: Pen = pen.at(0.35, SIZE / 2.0).turned(-1.3 * reared);
    pen.glow(
        (-0.6, 0.0),
        (1.4, 1.8),
        DANGER.with_alpha(0.7 * (1.0 - reared)),
    );
    for side in [-1.0, 1.0] {
        let horn: Pen = pen.at(0.0, side * 0.95).turned(PI / 2.0 - side * 0.12);
        horn.spike((0.0, -0.2), 0.46, (0.0, 1.35), BONE);
        horn.triangle((-0.17, 0.8), (0.17, 0.8), (0.0, 1.38), DANGER);
        horn.block((-0.5, -0.35), (0.5, -0.05), 0.1, IRON);
    }
}
