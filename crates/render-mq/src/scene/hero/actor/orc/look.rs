//! The kinds of orc, each with its own silhouette. An orc is drawn in a square of side one, facing
//! left and standing on the pen's origin.

use tricade_core::hero::OrcKind;

use super::native;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::actor::hero::helmet::horn;
use crate::scene::hero::palette::{
    BONE, DANGER, FLAME, GOLD, INK, IRON, LEATHER, SMOKE, STEEL, Tones, WHITE, WOOD, tones,
};

pub fn skin(kind: OrcKind) -> Tones {
    match kind {
        OrcKind::Red => tones(0xff8f70, 0xe8483c, 0xab2b38),
        OrcKind::Shield => tones(0x8fd0e8, 0x4f94c4, 0x366398),
        OrcKind::Thrower => tones(0xd5a3f5, 0xa164d8, 0x7040a8),
        OrcKind::Green => tones(0xd4f56e, 0x8cc92b, 0x4f8c24),
        OrcKind::Thistle => tones(0x9be3a8, 0x4fb377, 0x2f7d5c),
        OrcKind::Skater => tones(0xffe49a, 0xf2b441, 0xbd7a2c),
        OrcKind::Wraith => tones(0xd8f4ff, 0x8fc4f0, 0x5f86cf),
        OrcKind::Darter => tones(0xffc08a, 0xf0843c, 0xb5542c),
        OrcKind::Glider => tones(0x9af0dc, 0x3cc2ab, 0x23857f),
        OrcKind::Imp => tones(0xfff08a, 0xf5cc3a, 0xc48f24),
        _ => SMOKE,
    }
}

/// `menace` is how far it is through winding up its attack, from 0 to 1.
pub fn draw(pen: Pen, kind: OrcKind, face: Face, menace: f32) {
    let skin: Tones = skin(kind);
    match kind {
        OrcKind::Green => green(pen, skin, face),
        OrcKind::Red => red(pen, skin, face, menace),
        OrcKind::Shield => shield(pen, skin, face),
        OrcKind::Thrower => thrower(pen, skin, face, menace),
        OrcKind::Thistle => native::thistle(pen, skin, face),
        OrcKind::Skater => native::skater(pen, skin, face, menace),
        OrcKind::Wraith => native::wraith(pen, skin, face, menace),
        OrcKind::Darter => native::darter(pen, skin, face, menace),
        OrcKind::Glider => native::glider(pen, skin, face),
        OrcKind::Imp => native::imp(pen, skin, face, menace),
        _ => pen.at(0.0, 0.5).placeholder(),
    }
}

pub fn feet(pen: Pen, skin: Tones) {
    for x in [-0.25, 0.25] {
        pen.rounded((x - 0.15, -0.01), (x + 0.15, 0.2), 0.07, skin.dark);
    }
}

pub fn ears(pen: Pen, skin: Tones, time: f32) {
    for side in [-1.0, 1.0] {
        let ear: Pen = pen
            .stretched(side, 1.0)
            .at(0.45, 0.6)
            .turned((time * 5.0).sin() * 0.1);
        ear.triangle((0.0, -0.16), (0.0, 0.16), (0.32, 0.26), skin.dark);
    }
}

/// The belted body and the face that most kinds share.
pub fn trunk(pen: Pen, skin: Tones, face: Face, gape: f32) {
    pen.block((-0.5, 0.07), (0.5, 1.0), 0.2, skin);
    pen.rounded((-0.5, 0.06), (0.5, 0.2), 0.06, LEATHER.mid);
    pen.rect((-0.17, 0.06), (-0.01, 0.2), GOLD.mid);
    face.eyes(pen.at(-0.09, 0.63).scaled(0.11), 1.75, INK);
    jaw(pen.at(-0.09, 0.32), face.mood, gape);
}

fn green(pen: Pen, skin: Tones, face: Face) {
    feet(pen, skin);
    ears(pen, skin, face.time);
    trunk(pen, skin, face, 0.0);
    pen.polygon(
        &[
            (0.0, 0.98),
            (-0.16, 0.98),
            (-0.14, 1.14),
            (-0.02, 1.06),
            (0.1, 1.2),
            (0.16, 0.98),
        ],
        INK,
    );
}

fn red(pen: Pen, skin: Tones, face: Face, menace: f32) {
    feet(pen, skin);
    for side in [-1.0, 1.0] {
        horn(pen.stretched(side, 1.0).at(0.3, 0.88).scaled(0.45), BONE);
    }
    trunk(pen, skin, face, menace);
    pen.line((0.24, 0.86), (0.33, 0.5), 0.04, skin.light);
}

fn shield(pen: Pen, skin: Tones, face: Face) {
    feet(pen, skin);
    ears(pen, skin, face.time);
    trunk(pen, skin, face, 0.0);
    armour(pen);
}

fn thrower(pen: Pen, skin: Tones, face: Face, menace: f32) {
    feet(pen, skin);
    ears(pen, skin, face.time);
    for (lean, color) in [(-0.6, FLAME.dark), (-0.15, FLAME.mid), (0.3, FLAME.dark)] {
        let feather: Pen = pen.at(0.0, 0.85).turned(lean);
        feather.polygon(
            &[(0.0, 0.0), (0.12, 0.35), (0.0, 0.64), (-0.12, 0.35)],
            color,
        );
    }
    trunk(pen, skin, face, menace);
    pen.rounded((-0.52, 0.82), (0.52, 0.93), 0.04, GOLD.mid);
    let hand: Pen = pen
        .at(0.52, 0.35 + 0.7 * menace)
        .turned(-0.3 - 0.8 * menace);
    axe(hand.at(0.0, 0.26));
    hand.ball((0.0, 0.0), 0.12, skin);
}

/// An underbite with two tusks, which opens by `gape`.
pub fn jaw(pen: Pen, mood: Mood, gape: f32) {
    let gape: f32 = if matches!(mood, Mood::Scared | Mood::Dazed) {
        0.8
    } else {
        gape
    };
    let lip: f32 = -0.03 - 0.08 * gape;
    pen.rounded((-0.25, lip), (0.25, 0.04 + 0.05 * gape), 0.07, INK);
    for x in [-0.18, 0.18] {
        pen.triangle(
            (x - 0.06, lip),
            (x + 0.06, lip),
            (x * 1.15, lip + 0.19),
            BONE.light,
        );
    }
}

fn armour(pen: Pen) {
    pen.spike((0.0, 1.1), 0.1, (0.0, 1.42), STEEL);
    pen.dome((0.0, 0.84), (0.55, 0.32), IRON.mid);
    pen.rounded((-0.6, 0.8), (0.6, 0.9), 0.04, IRON.light);
    let shield: Pen = pen.at(-0.58, 0.0);
    shield.triangle((-0.15, 0.44), (-0.15, 0.7), (-0.36, 0.57), STEEL.mid);
    shield.block((-0.2, 0.0), (0.17, 1.14), 0.15, STEEL);
    shield.rounded((-0.13, 0.1), (0.08, 1.04), 0.09, WOOD.mid);
    shield.ball((-0.03, 0.57), 0.11, GOLD);
}

/// A thrower's axe, centred on the origin.
pub fn axe(pen: Pen) {
    pen.line((0.0, -0.36), (0.0, 0.36), 0.09, LEATHER.mid);
    pen.polygon(
        &[(0.1, 0.12), (0.1, 0.28), (-0.28, 0.42), (-0.28, -0.02)],
        IRON.dark,
    );
    pen.polygon(&[(-0.26, 0.42), (-0.38, 0.2), (-0.26, -0.02)], STEEL.light);
}

/// The warning mark over an orc that is about to attack. It pops up as `menace` rises from zero.
pub fn alarm(pen: Pen, menace: f32) {
    let pen: Pen = pen.scaled((menace * 6.0).min(1.0) * (1.0 + 0.25 * menace));
    pen.polygon(
        &[(0.0, -0.36), (0.36, 0.0), (0.0, 0.36), (-0.36, 0.0)],
        WHITE,
    );
    pen.polygon(&[(0.0, -0.3), (0.3, 0.0), (0.0, 0.3), (-0.3, 0.0)], DANGER);
    pen.taper((0.0, 0.18), (0.0, -0.04), (0.1, 0.06), WHITE);
    pen.disc((0.0, -0.13), 0.045, WHITE);
}
