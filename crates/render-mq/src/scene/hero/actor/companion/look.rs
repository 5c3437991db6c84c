//! Each world's companion, standing on the pen's origin and facing left.

use tricade_core::hero::World;

use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::Face;
use crate::scene::hero::actor::hero::helmet::horn;
use crate::scene::hero::palette::{
    BONE, CLOUD, CREAM, CRYSTAL, FLAME, FOREST, GOLD, INK, IRON, LEATHER, PINK, ROYAL, RUBY, Tones,
    WHITE, WOOD, tones,
};

const SCALES: Tones = tones(0x9ff5dc, 0x3cc9ae, 0x23908a);

pub fn draw(pen: Pen, world: World, face: Face) {
    let pen: Pen = pen.scaled(0.9);
    let wag: f32 = (face.time * 5.0).sin();
    match world {
        World::Meadow => rabbit(pen, face, wag),
        World::Jotunheim => penguin(pen, face, wag),
        World::Ghostville => ghost(pen, face, wag),
        World::Tropics => parrot(pen, face, wag),
        World::Downhill => goat(pen, face, wag),
        World::Underworld => dragon(pen, face, wag),
        _ => pen.at(0.0, 0.5).placeholder(),
    }
}

fn feet(pen: Pen, tones: Tones) {
    for x in [-0.24, 0.24] {
        pen.rounded((x - 0.14, -0.01), (x + 0.14, 0.2), 0.08, tones.dark);
    }
}

fn eyes(pen: Pen, face: Face) {
    for x in [-0.36, 0.22] {
        pen.oval((x, 0.36), (0.09, 0.055), RUBY.light);
    }
    face.eyes(pen.at(-0.07, 0.56).scaled(0.12), 1.55, INK);
}

fn mouth(pen: Pen, face: Face) {
    face.mouth(pen.at(-0.07, 0.32).scaled(0.085));
}

fn rabbit(pen: Pen, face: Face, wag: f32) {
    feet(pen, PINK);
    for side in [-1.0, 1.0] {
        let ear: Pen = pen
            .stretched(side, 1.0)
            .at(0.24, 0.9)
            .turned(-0.2 + wag * 0.1);
        ear.oval((0.0, 0.25), (0.15, 0.36), PINK.mid);
        ear.oval((0.0, 0.27), (0.07, 0.24), PINK.light);
    }
    pen.block((-0.5, 0.07), (0.5, 1.0), 0.32, PINK);
    eyes(pen, face);
    mouth(pen, face);
    let flower: Pen = pen.at(0.32, 0.95);
    flower.star(5, 0.2, 0.12, WHITE);
    flower.disc((0.0, 0.0), 0.06, GOLD.mid);
}

fn penguin(pen: Pen, face: Face, wag: f32) {
    feet(
        pen,
        Tones {
            dark: FLAME.mid,
            ..FLAME
        },
    );
    for side in [-1.0, 1.0] {
        let flipper: Pen = pen
            .stretched(side, 1.0)
            .at(0.44, 0.62)
            .turned(0.6 + wag * 0.25);
        flipper.oval((0.0, -0.22), (0.11, 0.3), IRON.dark);
    }
    pen.block((-0.5, 0.07), (0.5, 1.12), 0.46, IRON);
    pen.oval((-0.07, 0.36), (0.37, 0.28), WHITE);
    for x in [-0.24, 0.1] {
        pen.disc((x, 0.6), 0.22, WHITE);
    }
    eyes(pen, face);
    pen.triangle((-0.19, 0.44), (0.05, 0.44), (-0.09, 0.27), FLAME.mid);
    pen.at(0.0, 0.7).curve(0.48, (0.3, 2.84), 0.06, PINK.dark);
    for x in [-0.48, 0.48] {
        pen.ball((x, 0.82), 0.14, PINK);
    }
}

fn ghost(pen: Pen, face: Face, wag: f32) {
    let pen: Pen = pen.at(0.0, 0.12 + (face.time * 2.2).sin() * 0.05);
    for x in [-0.33, 0.0, 0.33] {
        pen.disc((x, 0.13 + 0.02 * wag * x.signum()), 0.17, CLOUD.mid);
    }
    pen.rect((-0.5, 0.13), (0.5, 0.55), CLOUD.mid);
    pen.dome((0.0, 0.54), (0.5, 0.48), CLOUD.mid);
    eyes(pen, face);
    mouth(pen, face);
    let flame: Pen = pen.at(0.0, 1.2).turned(wag * 0.12);
    pen.line((0.0, 1.0), (0.0, 1.14), 0.05, INK);
    flame.glow((0.0, 0.05), (0.6, 0.6), GOLD.mid.with_alpha(0.6));
    flame.disc((0.0, 0.0), 0.13, FLAME.mid);
    flame.triangle((-0.12, 0.05), (0.12, 0.05), (0.0, 0.34), FLAME.mid);
    flame.disc((0.0, 0.0), 0.07, FLAME.light);
}

fn parrot(pen: Pen, face: Face, wag: f32) {
    feet(pen, WOOD);
    for (lean, plume) in [(0.5, GOLD), (0.0, RUBY), (-0.5, CRYSTAL)] {
        let crest: Pen = pen.at(0.0, 0.92).turned(lean - 0.3 + wag * 0.06);
        crest.oval((0.0, 0.24), (0.09, 0.27), plume.mid);
        let tail: Pen = pen.at(0.35, 0.25).turned(lean * 0.5 - 1.4);
        tail.oval((0.0, 0.32), (0.09, 0.36), plume.dark);
    }
    pen.block(
        (-0.5, 0.07),
        (0.5, 1.0),
        0.42,
        Tones {
            light: GOLD.light,
            ..FLAME
        },
    );
    pen.at(0.4, 0.55)
        .turned(0.4 + wag * 0.15)
        .oval((0.0, -0.18), (0.15, 0.28), FOREST.mid);
    eyes(pen, face);
    pen.polygon(
        &[
            (-0.08, 0.5),
            (0.05, 0.42),
            (-0.02, 0.27),
            (-0.13, 0.15),
            (-0.22, 0.4),
        ],
        IRON.dark,
    );
}

fn goat(pen: Pen, face: Face, wag: f32) {
    feet(pen, LEATHER);
    for side in [-1.0, 1.0] {
        let half: Pen = pen.stretched(side, 1.0);
        half.at(0.36, 0.92)
            .arc(0.22, (3.1, 0.9), (0.2, 0.03), WOOD.dark);
        half.at(0.44, 0.72)
            .turned(-0.4 + wag * 0.12)
            .oval((0.18, 0.0), (0.24, 0.1), CREAM.dark);
    }
    pen.block((-0.5, 0.07), (0.5, 1.0), 0.3, BONE);
    eyes(pen, face);
    pen.oval((-0.07, 0.41), (0.06, 0.04), PINK.dark);
    face.mouth(pen.at(-0.07, 0.29).scaled(0.075));
    pen.rounded((-0.46, 0.1), (0.46, 0.18), 0.04, RUBY.mid);
    pen.dome((-0.07, 0.0), (0.12, 0.18), GOLD.mid);
}

fn dragon(pen: Pen, face: Face, wag: f32) {
    for side in [-1.0, 1.0] {
        wing(
            pen.stretched(side, 1.0)
                .at(0.36, 0.55)
                .turned(wag * 0.2)
                .scaled(0.55),
        );
        horn(
            pen.stretched(side, 1.0)
                .at(0.18, 0.94)
                .turned(0.5)
                .scaled(0.26),
            GOLD,
        );
    }
    pen.at(0.48, 0.42)
        .arc(0.28, (-1.9, 0.1), (0.2, 0.05), SCALES.dark);
    pen.at(0.77, 0.5).star(3, 0.16, 0.08, FLAME.mid);
    feet(pen, SCALES);
    pen.block((-0.5, 0.07), (0.5, 1.0), 0.32, SCALES);
    pen.oval((-0.08, 0.32), (0.25, 0.17), SCALES.light);
    eyes(pen, face);
    face.mouth(pen.at(-0.07, 0.28).scaled(0.075));
    for x in [-0.15, 0.01] {
        pen.disc((x, 0.41), 0.025, SCALES.dark);
    }
}

/// The dragon's wing, which reaches one to the right from the origin.
pub fn wing(pen: Pen) {
    pen.polygon(
        &[
            (0.4, 0.8),
            (0.0, 0.0),
            (0.3, -0.1),
            (0.45, 0.16),
            (0.7, 0.05),
            (0.78, 0.36),
            (1.1, 0.38),
        ],
        ROYAL.light,
    );
    pen.taper((0.0, 0.0), (0.4, 0.8), (0.16, 0.09), SCALES.dark);
    pen.taper((0.4, 0.8), (1.1, 0.38), (0.09, 0.02), SCALES.dark);
}
