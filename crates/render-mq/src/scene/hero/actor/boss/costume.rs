//! Each boss's costume, and the mane that flares behind him in the second phase.

use std::f32::consts::PI;

use tricade_core::hero::World;

use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::hero::helmet::horn;
use crate::scene::hero::palette::{
    BONE, CLOUD, CRYSTAL, FLAME, FOREST, GOLD, INK, IRON, LEATHER, ROYAL, RUBY, STEEL, Tones, tones,
};

/// A mane made of the same stuff as his attacks. `grown` runs from 0 to 1.
pub fn fury(pen: Pen, world: World, grown: f32, time: f32) {
    let (stuff, flicker): (Tones, f32) = match world {
        World::Meadow => (FOREST, 0.01),
        World::Jotunheim => (CRYSTAL, 0.0),
        World::Ghostville => (tones(0xeafff8, 0x6bf5b8, 0x2fbf9a), 0.07),
        World::Tropics => (RUBY, 0.03),
        World::Downhill => (IRON, 0.0),
        World::Underworld => (FLAME, 0.08),
        _ => return,
    };
    let mane: Pen = pen.at(0.05, 0.55).scaled(grown);
    mane.glow((0.0, 0.1), (1.15, 1.15), stuff.mid.with_alpha(0.55));
    for tuft in 0..8 {
        let length: f32 =
            0.84 + 0.2 * ease::scatter(tuft) + (time * 8.0 + tuft as f32 * 2.1).sin() * flicker;
        let tuft: Pen = mane.turned(0.6 - tuft as f32 * 0.33);
        tuft.spike((0.0, 0.3), 0.2, (0.0, length), stuff);
    }
}

fn belt(pen: Pen, strap: Tones, buckle: Tones) {
    pen.rounded((-0.51, 0.1), (0.51, 0.22), 0.04, strap.mid);
    pen.block((-0.17, 0.075), (0.01, 0.245), 0.04, buckle);
}

pub fn king(pen: Pen, skin: Tones) {
    pen.triangle((0.46, 0.58), (0.46, 0.8), (0.72, 0.9), skin.dark);
    belt(pen, LEATHER, GOLD);
    pen.oval((-0.08, 0.53), (0.075, 0.045), skin.dark);
    let crown: Pen = pen.at(0.03, 0.95).turned(-0.1);
    for x in [-0.22, 0.0, 0.22] {
        crown.spike((x, 0.08), 0.12, (x * 1.25, 0.33), GOLD);
        crown.disc((x * 1.25, 0.33), 0.035, GOLD.light);
    }
    crown.block((-0.35, 0.0), (0.35, 0.12), 0.03, GOLD);
    crown.ball((0.0, 0.07), 0.055, RUBY);
}

pub fn giant(pen: Pen) {
    for side in [-1.0, 1.0] {
        horn(pen.stretched(side, 1.0).at(0.4, 0.98).scaled(0.42), BONE);
    }
    for (x, tip) in [
        (-0.38, 0.14),
        (0.24, 0.14),
        (-0.23, 0.04),
        (0.08, 0.05),
        (-0.08, -0.01),
    ] {
        pen.spike((x, 0.42), 0.13, (x, tip), CLOUD);
    }
    pen.rounded((-0.51, 0.33), (0.37, 0.54), 0.1, CLOUD.mid);
    pen.oval((-0.08, 0.55), (0.07, 0.055), CRYSTAL.dark);
    pen.dome((0.0, 0.88), (0.52, 0.28), IRON.mid);
    pen.block((-0.55, 0.82), (0.55, 0.94), 0.04, STEEL);
    pen.spike((0.0, 1.12), 0.08, (0.0, 1.38), CRYSTAL);
}

pub fn baron(pen: Pen, skin: Tones) {
    for side in [-1.0, 1.0] {
        let rib: Pen = pen.at(-0.06, 0.53).stretched(side * 0.8, 1.0);
        rib.arc(0.43, (-1.1, 1.1), (0.025, 0.025), skin.dark);
        pen.at(-0.08, 0.14).triangle(
            (0.0, 0.0),
            (side * 0.19, 0.09),
            (side * 0.19, -0.09),
            ROYAL.mid,
        );
    }
    pen.triangle((-0.13, 0.5), (-0.03, 0.5), (-0.08, 0.59), FLAME.light);
    pen.at(0.1, 0.66).ring(0.125, 0.025, GOLD.light);
    let hat: Pen = pen.at(0.04, 0.95).turned(-0.13);
    hat.taper((0.0, 0.0), (0.0, 0.42), (0.44, 0.54), INK);
    hat.taper((-0.15, 0.15), (-0.19, 0.4), (0.04, 0.05), IRON.mid);
    hat.taper((0.0, 0.04), (0.0, 0.14), (0.46, 0.48), ROYAL.light);
    hat.rounded((-0.42, -0.03), (0.42, 0.05), 0.04, INK);
}

pub fn mask(pen: Pen) {
    for x in [-0.26, 0.1] {
        pen.rounded((x - 0.15, 0.53), (x + 0.15, 0.8), 0.1, CRYSTAL.dark);
    }
    pen.rounded((-0.4, 0.24), (0.24, 0.52), 0.12, RUBY.mid);
    pen.spike((-0.08, 0.5), 0.07, (-0.08, 0.76), GOLD);
    pen.rounded((-0.53, 0.85), (0.53, 0.98), 0.04, GOLD.mid);
    for index in 0..7 {
        let x: f32 = (index as f32 - 3.0) * 0.145;
        pen.triangle((x - 0.06, 0.86), (x + 0.06, 0.86), (x, 0.96), RUBY.dark);
        pen.spike((x, 0.21), 0.085, (x * 1.1, 0.02), FOREST);
    }
}

pub fn golem(pen: Pen, skin: Tones) {
    pen.taper((0.3, 0.55), (0.2, 0.3), (0.015, 0.035), FLAME.mid);
    pen.taper((0.2, 0.31), (0.3, 0.12), (0.035, 0.01), FLAME.mid);
    pen.taper((-0.3, 0.1), (-0.2, 0.26), (0.03, 0.01), skin.dark);
    pen.block((-0.42, 0.76), (0.28, 0.87), 0.03, skin);
    for (x, radius) in [(-0.24, 0.18), (0.16, 0.17), (-0.03, 0.22)] {
        pen.dome((x, 0.96), (radius, radius * 0.75), FOREST.mid);
    }
    for side in [-1.0, 1.0] {
        let curl: Pen = pen.stretched(side, 1.0).at(0.5, 0.88);
        curl.arc(0.17, (2.9, -2.2), (0.22, 0.05), BONE.dark);
        curl.arc(0.2, (2.9, -1.6), (0.12, 0.02), BONE.mid);
    }
}

pub fn demon(pen: Pen, time: f32) {
    for (x, phase) in [(-0.15, 0.0), (0.15, 2.0), (0.0, 4.0)] {
        let lick: f32 = (time * 7.0 + phase).sin();
        let fire = Tones {
            mid: FLAME.light,
            dark: FLAME.mid,
            ..FLAME
        };
        pen.spike(
            (x, 0.98),
            0.12,
            (x + lick * 0.03, 1.3 - f32::abs(x) * 0.7 + lick * 0.03),
            fire,
        );
    }
    for side in [-1.0, 1.0] {
        horn(
            pen.stretched(side, 1.0)
                .at(0.27, 0.93)
                .turned(0.25)
                .scaled(0.45),
            BONE,
        );
    }
    belt(pen, IRON, GOLD);
    pen.at(-0.08, 0.5)
        .arc(0.05, (PI * 0.9, PI * 2.1), (0.022, 0.022), GOLD.mid);
}
