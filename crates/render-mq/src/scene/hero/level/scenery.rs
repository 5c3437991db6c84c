//! What grows and stands on the islands. It is soft, still and faceless, so that none of it is
//! taken for a hazard. Each piece stands on the pen's origin.

use std::f32::consts::PI;

use macroquad::color::Color;
use tricade_core::hero::World;

use crate::kit::color::mix;
use crate::kit::pen::Pen;
use crate::scene::hero::dice::Dice;
use crate::scene::hero::palette::{FLAME, FOREST, GOLD, LEATHER, Palette, Tones, WHITE, WOOD};

/// A tree, a ruin or the like, two or three heroes high.
pub fn landmark(pen: Pen, world: World, dice: &mut Dice, time: f32) {
    let palette: &Palette = Palette::of(world);
    let pen: Pen = pen.scaled(dice.between(0.85, 1.15));
    let swaying: Pen = pen.turned((time * 1.1 + dice.around(PI)).sin() * 0.018);
    match (world, dice.pick(&[0, 0, 0, 1, 1, 2])) {
        (World::Jotunheim, 2) => runestone(pen, palette),
        (World::Jotunheim, _) => pine(swaying, palette.foliage, Some(palette.turf)),
        (World::Ghostville, 0) => bare_tree(swaying, palette.trunk),
        (World::Ghostville, 1) => lamp_post(pen, palette),
        (World::Tropics, 2) => columns(pen, palette),
        (World::Tropics, _) => palm(
            swaying.stretched(dice.pick(&[-1.0, 1.0]), 1.0),
            palette,
            time,
        ),
        (World::Downhill, 0) => {
            round_tree(swaying.stretched(0.8, 1.1), palette.trunk, palette.foliage)
        }
        (World::Downhill, 1) => {
            round_tree(swaying.stretched(0.75, 1.0), palette.trunk, palette.accent)
        }
        (World::Downhill, _) => pine(swaying, FOREST, None),
        (World::Underworld, 0) => toadstool(pen.scaled(2.1), palette.trunk, palette.foliage),
        (World::Underworld, 1) => crystals(pen.scaled(2.0), palette.accent),
        (World::Meadow, 0) => round_tree(swaying, palette.trunk, palette.foliage),
        (World::Meadow, 1) => round_tree(swaying.scaled(0.9), palette.trunk, palette.accent),
        (World::Meadow | World::Ghostville | World::Underworld, _) => columns(pen, palette),
        _ => {}
    }
}

/// A bush, a stone or the like, lower than the hero.
pub fn ornament(pen: Pen, world: World, dice: &mut Dice, time: f32) {
    let palette: &Palette = Palette::of(world);
    let pen: Pen = pen.scaled(dice.between(0.8, 1.1));
    let swaying: Pen = pen.turned((time * 1.8 + dice.around(PI)).sin() * 0.08);
    match (world, dice.pick(&[0, 1, 2, 3])) {
        (World::Jotunheim, 0) => crystals(pen.scaled(0.7), palette.accent),
        (World::Jotunheim, 1) => bush(pen, palette.turf),
        (World::Jotunheim, 2) => pine(pen.scaled(0.32), palette.foliage, None),
        (World::Ghostville, 0 | 3) => gravestone(pen.turned(dice.around(0.15)), palette.stone),
        (World::Ghostville, 1) => pumpkin(pen, palette),
        (World::Ghostville, _) => fence(pen, palette.trunk),
        (World::Tropics, 0 | 1) => fern(swaying, palette.foliage),
        (World::Underworld, 0) => crystals(pen.scaled(0.6), palette.accent),
        (World::Underworld, 1 | 2) => toadstool(pen.scaled(0.45), palette.trunk, palette.foliage),
        (World::Downhill, 2) => toadstool(pen.scaled(0.4), palette.trunk, palette.foliage),
        (World::Meadow | World::Downhill, 3) => fence(pen, WOOD),
        (World::Meadow | World::Downhill, 0 | 1) => bush(pen, palette.foliage),
        (World::Meadow | World::Tropics, 2) => flowers(swaying, palette),
        (World::Jotunheim | World::Tropics | World::Underworld, _) => boulder(pen, palette.stone),
        _ => {}
    }
}

/// A tuft on the turf's edge.
pub fn tuft(pen: Pen, palette: &Palette) {
    for (x, tip) in [
        (-0.07, (-0.15, 0.15)),
        (0.0, (0.01, 0.23)),
        (0.07, (0.16, 0.13)),
    ] {
        pen.triangle((x - 0.05, 0.0), (x + 0.05, 0.0), tip, palette.turf.mid);
    }
}

fn round_tree(pen: Pen, trunk: Tones, crown: Tones) {
    pen.taper((0.0, -0.1), (0.0, 1.6), (0.36, 0.2), trunk.mid);
    pen.taper((0.11, -0.1), (0.06, 1.6), (0.14, 0.08), trunk.dark);
    pen.taper((0.0, 0.8), (0.5, 1.45), (0.14, 0.08), trunk.dark);
    pen.disc((0.6, 1.8), 0.58, crown.dark);
    pen.disc((-0.05, 1.75), 0.55, crown.dark);
    pen.disc((-0.62, 1.85), 0.54, crown.mid);
    pen.disc((0.08, 2.3), 0.76, crown.mid);
    pen.disc((-0.2, 2.56), 0.36, crown.light);
    pen.disc((-0.76, 2.02), 0.22, crown.light);
}

fn pine(pen: Pen, needles: Tones, snow: Option<Tones>) {
    pen.rect((-0.12, -0.1), (0.12, 0.6), LEATHER.mid);
    for (y, half) in [(0.45, 0.9), (1.15, 0.7), (1.8, 0.5)] {
        pen.spike((0.0, y), half, (0.0, y + 1.2), needles);
        if let Some(snow) = snow {
            let bough: Pen = pen.at(0.0, y).stretched(half, 1.2);
            bough.polygon(
                &[
                    (0.0, 1.02),
                    (-0.68, 0.34),
                    (-0.3, 0.44),
                    (-0.08, 0.3),
                    (0.2, 0.48),
                    (0.56, 0.45),
                ],
                snow.mid,
            );
        }
    }
}

fn palm(pen: Pen, palette: &Palette, time: f32) {
    let joint = |index: u8| {
        (
            f32::from(index).powi(2) * 0.022,
            f32::from(index) * 0.52 - 0.1,
        )
    };
    for index in 0..5 {
        let color: Color = if index % 2 == 0 {
            palette.trunk.mid
        } else {
            palette.trunk.light
        };
        pen.taper(joint(index), joint(index + 1), (0.2, 0.28), color);
    }
    let crown: Pen = pen.at(joint(5).0, joint(5).1);
    let Tones { light, mid, dark } = palette.foliage;
    for (side, lift, color) in [
        (1.0, -0.6, dark),
        (-1.0, -0.55, dark),
        (1.0, 0.05, mid),
        (-1.0, 0.1, mid),
        (1.0, 0.8, mid),
        (-1.0, 0.75, light),
    ] {
        let frond: Pen = crown
            .stretched(side, 1.0)
            .turned(lift + (time * 1.5 + lift * 3.0).sin() * 0.05);
        frond.polygon(
            &[
                (0.6, 0.26),
                (0.22, 0.18),
                (0.0, 0.0),
                (0.5, -0.06),
                (0.9, -0.1),
                (1.35, -0.28),
                (1.02, 0.12),
            ],
            color,
        );
    }
    crown.disc((-0.12, -0.12), 0.13, palette.trunk.dark);
    crown.disc((0.13, -0.15), 0.13, palette.trunk.dark);
}

#[rustfmt::skip]
fn bare_tree(pen: Pen, bark: Tones) {
    pen.taper((0.0, -0.1), (0.12, 1.3), (0.5, 0.26), bark.mid);
    pen.taper((0.12, 1.25), (-0.15, 2.3), (0.26, 0.12), bark.mid);
    pen.taper((-0.18, -0.1), (0.03, 1.3), (0.12, 0.05), bark.light);
    for (x, y, side, size) in [(0.1, 1.05, 1.0, 1.0), (0.02, 1.5, -1.0, 0.85), (-0.15, 2.2, 1.0, 0.7)] {
        let bough: Pen = pen.at(x, y).stretched(side * size, size);
        bough.taper((0.0, 0.0), (0.72, 0.42), (0.2, 0.11), bark.mid);
        bough.at(0.6, 0.66).arc(0.26, (-1.2, 3.2), (0.11, 0.02), bark.mid);
    }
}

fn lamp_post(pen: Pen, palette: &Palette) {
    pen.glow((0.0, 2.05), (1.1, 1.1), FLAME.light.with_alpha(0.4));
    pen.taper((0.0, -0.1), (0.0, 0.5), (0.3, 0.12), palette.trunk.mid);
    pen.line((0.0, 0.4), (0.0, 1.85), 0.09, palette.trunk.mid);
    pen.taper((0.0, 1.85), (0.0, 2.25), (0.24, 0.38), FLAME.light);
    pen.rect((-0.17, 1.78), (0.17, 1.86), palette.trunk.mid);
    pen.triangle((-0.3, 2.24), (0.3, 2.24), (0.0, 2.52), palette.trunk.mid);
}

fn columns(pen: Pen, palette: &Palette) {
    let stone: Tones = palette.stone;
    for (x, height, break_off) in [(-0.45, 2.0, 0.0), (0.55, 1.1, 0.28)] {
        let shaft: Pen = pen.at(x, 0.0);
        shaft.polygon(
            &[
                (-0.23, 0.0),
                (0.23, 0.0),
                (0.21, height - break_off),
                (-0.21, height),
            ],
            stone.mid,
        );
        shaft.rect((0.1, 0.0), (0.22, height - break_off), stone.dark);
        shaft.rect((-0.16, 0.0), (-0.08, height - break_off * 0.4), stone.light);
        shaft.block((-0.33, -0.05), (0.33, 0.2), 0.04, stone);
    }
    pen.block((-0.82, 1.95), (-0.02, 2.22), 0.05, stone);
    pen.dome((-0.55, 2.2), (0.28, 0.13), palette.foliage.mid);
}

fn runestone(pen: Pen, palette: &Palette) {
    pen.polygon(
        &[
            (-0.5, 0.0),
            (0.5, 0.0),
            (0.4, 1.5),
            (0.0, 1.85),
            (-0.38, 1.6),
        ],
        palette.stone.mid,
    );
    pen.polygon(
        &[(0.25, 0.0), (0.5, 0.0), (0.4, 1.5), (0.2, 1.66)],
        palette.stone.dark,
    );
    pen.polygon(
        &[(0.0, 1.9), (-0.42, 1.62), (-0.1, 1.55), (0.44, 1.5)],
        palette.turf.mid,
    );
    for (from, to) in [
        ((-0.15, 0.45), (-0.15, 1.3)),
        ((-0.15, 1.25), (0.1, 1.0)),
        ((0.1, 1.0), (-0.15, 0.8)),
    ] {
        pen.line(from, to, 0.06, palette.accent.mid);
    }
}

fn crystals(pen: Pen, tones: Tones) {
    pen.glow((0.0, 0.4), (0.7, 0.7), tones.mid.with_alpha(0.3));
    for (lean, size) in [(0.55, 0.6), (-0.5, 0.7), (0.05, 1.0)] {
        let shard: Pen = pen.at(-lean * 0.2, -0.04).turned(lean).scaled(size);
        shard.polygon(
            &[(-0.1, 0.0), (0.1, 0.0), (0.2, 0.8), (0.0, 0.9), (-0.2, 0.8)],
            tones.mid,
        );
        shard.polygon(
            &[(0.02, 0.0), (0.1, 0.0), (0.2, 0.8), (0.0, 0.9)],
            tones.dark,
        );
        shard.triangle((-0.2, 0.8), (0.0, 0.72), (0.0, 0.9), tones.light);
    }
}

fn toadstool(pen: Pen, stalk: Tones, cap: Tones) {
    pen.taper((0.0, -0.04), (0.04, 0.75), (0.2, 0.12), stalk.mid);
    pen.oval((0.04, 0.72), (0.46, 0.08), cap.dark);
    pen.dome((0.04, 0.73), (0.48, 0.4), cap.mid);
    for (x, y, radius) in [(-0.2, 0.88, 0.07), (0.05, 1.0, 0.055), (0.26, 0.85, 0.045)] {
        pen.disc((x, y), radius, cap.light);
    }
}

fn bush(pen: Pen, leaves: Tones) {
    pen.dome((0.32, -0.02), (0.34, 0.36), leaves.dark);
    pen.dome((-0.05, -0.02), (0.4, 0.52), leaves.mid);
    pen.dome(
        (-0.4, -0.02),
        (0.24, 0.27),
        mix(leaves.mid, leaves.light, 0.7),
    );
}

fn boulder(pen: Pen, stone: Tones) {
    pen.polygon(
        &[
            (-0.36, 0.0),
            (0.38, 0.0),
            (0.27, 0.27),
            (-0.02, 0.38),
            (-0.28, 0.24),
        ],
        stone.mid,
    );
    pen.polygon(
        &[(0.1, 0.0), (0.38, 0.0), (0.27, 0.27), (0.03, 0.35)],
        stone.dark,
    );
}

fn flowers(pen: Pen, palette: &Palette) {
    for (head, petals) in [((-0.18, 0.3), WHITE), ((0.14, 0.44), palette.accent.mid)] {
        pen.line((head.0 * 0.4, 0.0), head, 0.035, palette.foliage.dark);
        pen.disc(head, 0.11, petals);
        pen.disc(head, 0.045, GOLD.mid);
    }
}

fn fern(pen: Pen, leaves: Tones) {
    for (lean, color) in [
        (-1.0, leaves.dark),
        (1.0, leaves.mid),
        (-0.35, leaves.mid),
        (0.35, leaves.light),
    ] {
        pen.turned(lean)
            .polygon(&[(0.0, 0.0), (0.11, 0.4), (0.0, 0.72), (-0.11, 0.4)], color);
    }
}

fn fence(pen: Pen, wood: Tones) {
    for y in [0.17, 0.38] {
        pen.line((-0.55, y), (0.55, y + 0.02), 0.07, wood.dark);
    }
    for x in [-0.38, 0.0, 0.38] {
        pen.rounded((x - 0.06, -0.05), (x + 0.06, 0.55), 0.04, wood.mid);
    }
}

fn gravestone(pen: Pen, stone: Tones) {
    pen.rounded((-0.25, -0.2), (0.29, 0.68), 0.26, stone.dark);
    pen.rounded((-0.27, -0.2), (0.2, 0.68), 0.24, stone.mid);
    for y in [0.26, 0.4] {
        pen.line((-0.15, y), (0.08, y), 0.045, stone.dark);
    }
}

fn pumpkin(pen: Pen, palette: &Palette) {
    pen.line((0.0, 0.35), (0.05, 0.5), 0.07, palette.turf.dark);
    pen.oval((0.0, 0.19), (0.3, 0.21), palette.accent.dark);
    pen.oval((-0.04, 0.2), (0.17, 0.2), palette.accent.mid);
}
