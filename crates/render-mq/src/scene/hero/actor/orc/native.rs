//! The orc that is native to each world. Each one's outline hints at what it does.

use std::f32::consts::{PI, TAU};

use macroquad::math::Vec2;

use super::look::{ears, feet, jaw, trunk};
use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::Face;
use crate::scene::hero::palette::{
    BONE, CRYSTAL, DANGER, FLAME, FOREST, GOLD, INK, IRON, LEATHER, PINK, ROYAL, RUBY, STEEL,
    Tones, WHITE, WOOD,
};

/// The thistle orc: a bulb under a hat of spikes.
pub fn thistle(pen: Pen, skin: Tones, face: Face) {
    feet(pen, skin);
    for side in [-1.0, 1.0] {
        let leaf: Pen = pen
            .stretched(side, 1.0)
            .at(0.42, 0.3)
            .turned(0.3 + (face.time * 3.0).sin() * 0.1);
        leaf.polygon(
            &[(0.0, 0.0), (0.2, -0.12), (0.42, 0.04), (0.16, 0.14)],
            FOREST.dark,
        );
    }
    let head: Pen = pen.at(0.0, 0.98).turned((face.time * 3.0).sin() * 0.06);
    head.star(13, 0.62, 0.32, IRON.dark);
    head.turned(0.24).star(13, 0.54, 0.3, ROYAL.light);
    head.ball((0.0, 0.0), 0.34, ROYAL);
    pen.block((-0.5, 0.07), (0.5, 0.92), 0.36, skin);
    for x in [-0.3, -0.1, 0.1, 0.3] {
        pen.spike((x, 0.8), 0.14, (x * 1.5, 1.04), FOREST);
    }
    face.eyes(pen.at(-0.09, 0.55).scaled(0.1), 1.75, INK);
    jaw(pen.at(-0.09, 0.27).scaled(0.85), face.mood, 0.0);
}

/// The skater, in a bobble hat and a long scarf.
pub fn skater(pen: Pen, skin: Tones, face: Face, menace: f32) {
    let scarf = (0..=6).map(|step| {
        let along: f32 = step as f32 / 6.0;
        let droop: f32 = (1.0 - menace) * 0.3 * along * along;
        let y: f32 = 0.34 - droop + (face.time * 11.0 - along * 6.0).sin() * 0.06 * along;
        [(0.4 + 0.8 * along, y + 0.1), (0.4 + 0.8 * along, y - 0.1)]
    });
    pen.ribbon(scarf, RUBY.dark, RUBY.dark);
    for x in [-0.3, 0.26] {
        let skate: Pen = pen.at(x + (face.time * 9.0 + x * 5.0).sin() * 0.06 * menace, 0.0);
        skate.line((-0.24, 0.03), (0.24, 0.03), 0.06, INK);
        skate
            .at(-0.24, 0.12)
            .curve(0.09, (PI * 0.6, PI * 1.5), 0.06, INK);
        skate.rounded((-0.17, 0.07), (0.17, 0.3), 0.07, RUBY.mid);
    }
    pen.block((-0.5, 0.2), (0.5, 1.0), 0.2, skin);
    pen.rounded((-0.54, 0.19), (0.54, 0.35), 0.08, RUBY.mid);
    face.eyes(pen.at(-0.09, 0.68).scaled(0.1), 1.75, INK);
    jaw(pen.at(-0.09, 0.42).scaled(0.8), face.mood, menace);
    pen.dome((0.0, 0.98), (0.48, 0.36), ROYAL.mid);
    pen.ball((0.0, 1.42), 0.17, PINK);
    pen.rounded((-0.54, 0.87), (0.54, 1.04), 0.08, ROYAL.light);
}

/// The ghost of an orc, with its chain. At a `flare` of 1 it burns, and at 0 it is dim and harmless.
pub fn wraith(pen: Pen, skin: Tones, face: Face, flare: f32) {
    let pen: Pen = pen.at(0.0, 0.06 + (face.time * 2.5).sin() * 0.05);
    if flare > 0.0 {
        let fire: Pen = pen.at(0.0, 0.55);
        fire.glow(
            (0.0, 0.0),
            (1.5 * flare, 1.6 * flare),
            DANGER.with_alpha(0.7),
        );
        for (size, color) in [(1.0, DANGER), (0.8, FLAME.light)] {
            let tongues: Pen = fire
                .scaled(size * (0.5 + 0.5 * flare))
                .turned((face.time * 5.0).sin() * 0.12);
            tongues.star(11, 1.1, 0.7, color);
        }
    }
    let body: Pen = pen.washed(RUBY.dark, 0.8 * flare);
    let tail = (0..=8).map(|step| {
        let along: f32 = step as f32 / 8.0;
        let (x, y): (f32, f32) = (
            0.95 * along,
            0.34 - 0.3 * (along * PI).sin() + (face.time * 6.0 - along * 5.0).sin() * 0.06 * along,
        );
        let half: f32 = 0.32 * (1.0 - along);
        [(x - half, y - half * 0.6), (x + half, y + half)]
    });
    body.ribbon(tail, skin.dark, skin.dark);
    for side in [-1.0, 1.0] {
        let claw: Pen = body.stretched(side, 1.0).at(0.58, 0.62 + 0.25 * flare);
        claw.turned(-1.0).star(3, 0.22, 0.08, skin.light);
    }
    ears(body.at(0.0, 0.22).scaled(0.9), skin, face.time);
    body.ball((0.0, 0.62), 0.5, skin);
    for link in 0..3 {
        let swing: f32 = (face.time * 3.0).sin() * 0.03 * link as f32;
        pen.at(swing - 0.56, 0.44 - 0.15 * link as f32)
            .ring(0.075, 0.04, STEEL.mid);
    }
    face.eyes(pen.at(-0.1, 0.72).scaled(0.1), 1.7, INK);
    jaw(pen.at(-0.1, 0.42).scaled(0.8), face.mood, flare);
}

/// The darter, under a banana leaf. It lowers its blowpipe to the hero's ankles.
pub fn darter(pen: Pen, skin: Tones, face: Face, menace: f32) {
    feet(pen, skin);
    trunk(pen, skin, face, 0.0);
    for x in [-0.36, -0.12, 0.12, 0.36] {
        pen.spike((x, 0.22), 0.15, (x * 1.15, 0.0), FOREST);
    }
    pen.ball(
        (0.12, 0.38),
        0.1 + 0.16 * menace,
        Tones {
            mid: PINK.dark,
            ..skin
        },
    );
    let pipe: Pen = pen
        .at(-0.14, 0.34)
        .turned(-0.55 * (1.0 - (menace * 4.0).min(1.0)) + 0.06);
    pipe.taper((0.0, 0.0), (-1.0, 0.0), (0.11, 0.15), WOOD.light);
    for x in [-0.35, -0.68, -0.98] {
        pipe.rect((x - 0.04, -0.1), (x + 0.04, 0.1), RUBY.mid);
    }
    let leaf: Pen = pen.at(0.15, 0.0).turned((face.time * 2.0).sin() * 0.03);
    leaf.arc(1.08, (2.35, 1.5), (0.0, 0.42), FOREST.mid);
    leaf.arc(1.08, (1.52, 0.55), (0.42, 0.0), FOREST.mid);
    leaf.arc(1.1, (2.3, 0.6), (0.02, 0.06), FOREST.light);
    pen.at(-0.12, 1.27).star(5, 0.2, 0.12, PINK.mid);
}

/// The glider, which wears goggles and hangs from a kite.
pub fn glider(pen: Pen, skin: Tones, face: Face) {
    let kite: Pen = pen.at(0.0, 1.55).turned((face.time * 2.0).sin() * 0.1);
    for side in [-1.0, 1.0] {
        pen.line((side * 0.42, 0.7), (side * 0.6, 1.5), 0.05, LEATHER.dark);
        let wing: Pen = kite.stretched(side, 1.0);
        wing.triangle((0.0, -0.05), (1.15, -0.16), (0.0, 0.5), CRYSTAL.dark);
        wing.triangle((0.3, -0.08), (0.68, -0.11), (0.0, 0.5), WHITE);
    }
    feet(pen.at((face.time * 5.0).sin() * 0.05, -0.04), skin);
    ears(pen, skin, face.time);
    pen.block((-0.5, 0.07), (0.5, 1.0), 0.3, skin);
    pen.rounded((-0.52, 0.56), (0.52, 0.72), 0.04, LEATHER.dark);
    for x in [-0.28, 0.1] {
        pen.disc((x, 0.64), 0.2, GOLD.mid);
    }
    face.eyes(pen.at(-0.09, 0.63).scaled(0.11), 1.75, LEATHER.dark);
    jaw(pen.at(-0.09, 0.27), face.mood, 0.0);
}

/// The imp, with a keg on its head. `burnt` is how much of the fuse has gone.
pub fn imp(pen: Pen, skin: Tones, face: Face, burnt: f32) {
    let tail: Pen = pen.at(0.5, 0.55).turned((face.time * 4.0).sin() * 0.15);
    tail.arc(0.35, (-1.7, 0.2), (0.1, 0.06), skin.dark);
    tail.triangle((0.2, 0.04), (0.48, 0.08), (0.32, 0.34), skin.dark);
    feet(pen, skin);
    ears(pen, skin, face.time);
    trunk(pen, skin, face, burnt);
    let keg: Pen = pen
        .at(0.0, 0.95)
        .scaled(1.0 + 0.25 * burnt)
        .washed(FLAME.light, 0.6 * burnt * burnt);
    let end: f32 = 1.3 + 1.7 * burnt;
    keg.at(0.3, 0.66).curve(0.3, (end, PI), 0.07, BONE.dark);
    keg.block((-0.42, 0.0), (0.42, 0.72), 0.2, RUBY);
    for y in [0.1, 0.54] {
        keg.rounded((-0.44, y), (0.44, y + 0.09), 0.03, IRON.dark);
    }
    keg.at(0.0, 0.36).star(4, 0.18, 0.07, STEEL.light);
    for side in [-1.0, 1.0] {
        pen.ball((side * 0.46, 1.05), 0.12, skin);
    }
    if burnt > 0.0 {
        let spark: Pen = keg.at(0.3, 0.66).to(Vec2::from_angle(end) * 0.3);
        spark.glow((0.0, 0.0), (0.6, 0.6), FLAME.mid.with_alpha(0.7));
        spark
            .turned(face.time * 2.0 * TAU)
            .star(5, 0.24, 0.09, FLAME.light);
    }
}

/// A darter's dart, centred on the origin and heading along x.
pub fn dart(pen: Pen) {
    pen.streak((-1.5, 0.0), (0.3, 0.04), DANGER.with_alpha(0.7));
    pen.taper((-0.4, 0.0), (0.42, 0.0), (0.13, 0.03), INK);
    pen.polygon(
        &[(-0.34, 0.0), (-0.55, 0.2), (-0.05, 0.0), (-0.55, -0.2)],
        DANGER,
    );
}
