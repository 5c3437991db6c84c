//! The helmets, each with its own silhouette, drawn over a body one hero size square.

use tricade_core::hero::Helmet;

use crate::kit::pen::Pen;
use crate::scene::hero::palette::{
    BONE, CRYSTAL, FLAME, FOREST, GOLD, IRON, LEATHER, ROYAL, RUBY, SMOKE, STEEL, Tones, tones,
};

const TEAL: Tones = tones(0x5fe0d2, 0x1c9aa3, 0x146780);

/// `flutter` is the angle by which the air lifts its plume or ribbons.
pub fn draw(pen: Pen, helmet: Helmet, flutter: f32) {
    match helmet {
        Helmet::Viking => viking(pen),
        Helmet::Ninja => ninja(pen, flutter),
        Helmet::Ranger => ranger(pen, flutter),
        Helmet::Pirate => pirate(pen, flutter),
        Helmet::Miner => miner(pen),
        Helmet::Knight => knight(pen, flutter),
        _ => pen.at(0.0, 1.2).scaled(0.6).placeholder(),
    }
}

/// The cape that goes with a helmet.
pub fn cloth(helmet: Helmet) -> Tones {
    match helmet {
        Helmet::Viking => Tones {
            mid: CRYSTAL.dark,
            dark: TEAL.dark,
            ..CRYSTAL
        },
        Helmet::Ninja => TEAL,
        Helmet::Ranger => FOREST,
        Helmet::Knight => RUBY,
        Helmet::Pirate => ROYAL,
        Helmet::Miner => FLAME,
        _ => SMOKE,
    }
}

/// A horn that grows to the right from the origin and curves upward, one long.
pub fn horn(pen: Pen, tones: Tones) {
    let bend: Pen = pen.at(0.0, 0.7);
    bend.arc(0.7, (-1.6, 0.45), (0.5, 0.0), tones.dark);
    bend.arc(0.64, (-1.6, 0.4), (0.36, 0.0), tones.mid);
}

fn skullcap(pen: Pen, metal: Tones) {
    pen.dome((0.0, 0.78), (0.56, 0.47), metal.dark);
    pen.dome((-0.06, 0.78), (0.49, 0.45), metal.mid);
    pen.at(-0.22, 1.05)
        .turned(0.5)
        .oval((0.0, 0.0), (0.17, 0.07), metal.light);
}

fn knight(pen: Pen, flutter: f32) {
    let plume: Pen = pen.at(0.0, 1.22).turned(-flutter * 0.6);
    plume
        .at(-0.3, -0.1)
        .arc(0.34, (0.3, 3.3), (0.3, 0.04), RUBY.dark);
    plume
        .at(-0.3, 0.0)
        .arc(0.33, (0.0, 2.9), (0.24, 0.05), RUBY.mid);
    pen.rounded((-0.08, 1.15), (0.14, 1.31), 0.04, GOLD.mid);
    pen.rounded((-0.57, 0.26), (-0.26, 0.85), 0.12, STEEL.dark);
    skullcap(pen, STEEL);
    pen.polygon(
        &[(-0.42, 0.72), (0.66, 0.7), (0.56, 0.98), (-0.42, 0.86)],
        STEEL.light,
    );
    for x in [0.1, 0.25, 0.4] {
        pen.line((x, 0.76), (x, 0.88), 0.055, IRON.mid);
    }
    pen.disc((-0.4, 0.77), 0.1, GOLD.mid);
}

fn viking(pen: Pen) {
    for side in [-1.0, 1.0] {
        horn(pen.stretched(side, 1.0).at(0.42, 0.95).scaled(0.55), BONE);
    }
    for y in [0.6, 0.46, 0.33] {
        pen.disc(
            (-0.48, y),
            0.1,
            if y < 0.4 { FLAME.dark } else { FLAME.mid },
        );
    }
    skullcap(pen, IRON);
    pen.taper((0.1, 1.25), (0.1, 0.56), (0.16, 0.09), GOLD.dark);
    pen.rounded((-0.59, 0.7), (0.59, 0.87), 0.06, GOLD.mid);
    for x in [-0.42, -0.16, 0.1, 0.38] {
        pen.disc((x, 0.785), 0.035, LEATHER.light);
    }
}

fn ninja(pen: Pen, flutter: f32) {
    for (lift, color) in [(0.35, RUBY.dark), (-0.25, RUBY.mid)] {
        let ribbon: Pen = pen.at(-0.5, 0.84).turned(lift - flutter);
        ribbon.polygon(
            &[(0.0, 0.0), (-0.35, 0.11), (-0.66, 0.0), (-0.35, -0.08)],
            color,
        );
    }
    pen.ball((-0.14, 1.17), 0.16, TEAL);
    pen.block((-0.54, 0.06), (0.54, 1.1), 0.3, TEAL);
    pen.rounded((-0.28, 0.35), (0.48, 0.68), 0.15, BONE.mid);
    pen.rounded((-0.56, 0.74), (0.56, 0.91), 0.04, RUBY.mid);
    pen.rounded((-0.08, 0.72), (0.3, 0.93), 0.04, STEEL.light);
}

fn ranger(pen: Pen, flutter: f32) {
    let feather: Pen = pen.at(-0.18, 0.95).turned(0.55 - flutter * 0.5);
    feather.polygon(
        &[(0.0, 0.0), (0.14, 0.45), (0.0, 0.86), (-0.14, 0.5)],
        FLAME.dark,
    );
    feather.triangle((0.0, 0.0), (0.0, 0.86), (-0.14, 0.5), FLAME.mid);
    pen.polygon(
        &[
            (-0.55, 0.78),
            (0.6, 0.78),
            (0.2, 1.2),
            (-0.12, 1.38),
            (-0.36, 1.2),
        ],
        FOREST.mid,
    );
    pen.triangle((-0.36, 1.2), (-0.1, 1.1), (-0.12, 1.38), FOREST.light);
    pen.polygon(
        &[(-0.58, 0.68), (0.85, 0.72), (0.3, 0.9), (-0.7, 1.04)],
        FOREST.dark,
    );
    pen.disc((-0.22, 0.87), 0.07, GOLD.mid);
}

fn pirate(pen: Pen, flutter: f32) {
    let knot: Pen = pen.at(-0.48, 0.76).turned(0.5 - flutter);
    knot.polygon(
        &[(0.0, 0.0), (-0.25, 0.1), (-0.48, 0.0), (-0.25, -0.08)],
        RUBY.dark,
    );
    pen.at(-0.48, 0.36).ring(0.1, 0.045, GOLD.mid);
    pen.rounded((-0.53, 0.7), (0.53, 0.9), 0.06, RUBY.mid);
    for (rise, color) in [(0.07, GOLD.mid), (0.0, IRON.dark)] {
        pen.dome((0.03, 0.84), (0.46 + rise, 0.54 + rise), color);
        let tip: f32 = 1.16 + 1.4 * rise;
        pen.polygon(
            &[
                (0.0, 0.8),
                (0.62, 0.82),
                (0.86, tip),
                (0.0, 0.95),
                (-0.8, tip),
                (-0.56, 0.82),
            ],
            color,
        );
    }
    pen.disc((0.06, 1.13), 0.13, BONE.light);
    pen.rect((-0.01, 0.94), (0.13, 1.05), BONE.light);
    for x in [0.01, 0.11] {
        pen.disc((x, 1.12), 0.035, IRON.dark);
    }
}

fn miner(pen: Pen) {
    pen.at(0.6, 1.02)
        .streak((1.2, -0.1), (0.24, 0.8), GOLD.light.with_alpha(0.6));
    skullcap(pen, GOLD);
    pen.rounded((-0.16, 1.1), (0.14, 1.31), 0.07, GOLD.dark);
    pen.rect((-0.53, 0.88), (0.5, 0.98), LEATHER.dark);
    pen.rounded((-0.66, 0.72), (0.8, 0.84), 0.06, GOLD.dark);
    pen.block((0.32, 0.86), (0.6, 1.18), 0.07, IRON);
    pen.oval((0.6, 1.02), (0.08, 0.16), BONE.light);
}
