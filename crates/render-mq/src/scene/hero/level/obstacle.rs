//! TNT, windmills and fireballs. Every part that hurts is either red and white or on fire.

use std::f32::consts::TAU;

use macroquad::color::Color;
use tricade_core::hero::BLAST_RADIUS;

use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::moment::sizes;
use crate::scene::hero::palette::{
    BONE, DANGER, FLAME, GOLD, INK, IRON, LEATHER, Palette, RUBY, STEEL, Tones, WHITE, WOOD,
};

/// A crate one square, standing on the origin. `burnt` is how much of a lit fuse has gone.
pub fn tnt(pen: Pen, burnt: Option<f32>, time: f32) {
    let heat: f32 = burnt.unwrap_or(0.0);
    let swell: f32 = 1.0 + heat * (0.15 + 0.05 * (time * 17.0).sin());
    let pen: Pen = pen.scaled(swell).washed(FLAME.light, heat * heat * 0.6);
    let fuse: Pen = pen.at(0.28, 0.92);
    let end: f32 = 3.1 - 1.9 * (1.0 - heat);
    fuse.arc(0.3, (3.2, end), (0.06, 0.06), INK);
    for x in [-0.32, 0.32, 0.0] {
        pen.block((x - 0.18, 0.0), (x + 0.18, 0.95), 0.08, RUBY);
    }
    pen.rounded((-0.52, 0.27), (0.52, 0.67), 0.04, BONE.mid);
    for x in [-0.3, 0.3] {
        pen.line((x - 0.12, 0.56), (x + 0.12, 0.56), 0.07, INK);
        pen.line((x, 0.56), (x, 0.34), 0.075, INK);
    }
    for (from, to) in [
        ((-0.09, 0.34), (-0.09, 0.595)),
        ((-0.085, 0.58), (0.085, 0.355)),
        ((0.09, 0.34), (0.09, 0.595)),
    ] {
        pen.line(from, to, 0.068, INK);
    }
    if burnt.is_some() {
        let spark: Pen = fuse
            .at(end.cos() * 0.3, end.sin() * 0.3)
            .turned(time * 11.0);
        spark.glow((0.0, 0.0), (0.6, 0.6), FLAME.mid.with_alpha(0.7));
        spark.star(5, 0.22, 0.08, FLAME.light);
    }
}

/// The ring that a blast will reach, which fills as the fuse burns.
pub fn blast_zone(pen: Pen, burnt: f32, palette: &Palette) {
    pen.ring(sizes(BLAST_RADIUS), 0.07, palette.warning);
    pen.disc(
        (0.0, 0.0),
        sizes(BLAST_RADIUS) * burnt,
        palette.warning.with_alpha(0.2),
    );
}

/// The harmless tower of a windmill, standing on the origin.
pub fn tower(pen: Pen, hub: f32, palette: &Palette) {
    let walls: Tones = palette.stone;
    pen.taper((0.0, -0.05), (0.0, hub), (1.6, 0.95), walls.mid);
    pen.taper((0.58, -0.05), (0.34, hub), (0.44, 0.27), walls.dark);
    pen.taper((-0.66, -0.05), (-0.39, hub), (0.2, 0.12), walls.light);
    for (x, y) in [(-0.3, 1.25), (0.15, 1.5), (-0.12, 2.75)] {
        pen.rounded((x - 0.16, y), (x + 0.16, y + 0.13), 0.04, walls.dark);
    }
    pen.rounded((-0.3, -0.2), (0.2, 0.85), 0.24, LEATHER.mid);
    pen.rounded((-0.18, 1.95), (0.08, 2.38), 0.12, LEATHER.dark);
    pen.spike((0.0, hub - 0.15), 0.75, (0.0, hub + 1.0), WOOD);
}

/// Three sails about the origin, the first at `angle`.
pub fn sails(pen: Pen, angle: f32, length: f32) {
    pen.ring(length, 0.035, WHITE.with_alpha(0.22));
    for sail in 0..3 {
        let pen: Pen = pen.turned(angle + sail as f32 * TAU / 3.0);
        let (root, stripes): (f32, u8) = (0.7, 5);
        let pitch: f32 = (length - 0.3 - root) / f32::from(stripes);
        for stripe in 0..stripes {
            let from: f32 = root + pitch * f32::from(stripe);
            let width = |along: f32| 0.3 + 0.15 * along;
            let color: Color = if stripe % 2 == 0 { DANGER } else { WHITE };
            pen.taper(
                (from, 0.0),
                (from + pitch, 0.0),
                (width(from), width(from + pitch)),
                color,
            );
        }
        pen.triangle(
            (length - 0.3, -0.38),
            (length - 0.3, 0.38),
            (length, 0.0),
            STEEL.light,
        );
        pen.taper((0.0, 0.0), (length - 0.3, 0.0), (0.17, 0.06), LEATHER.dark);
    }
    pen.ball((0.0, 0.0), 0.3, IRON);
    pen.disc((0.0, 0.0), 0.11, GOLD.mid);
}

/// A ball of fire of radius one, its tail trailing up or down as `tail` goes from 1 to -1.
pub fn fireball(pen: Pen, tail: f32, time: f32) {
    pen.glow((0.0, 0.0), (2.8, 2.8), FLAME.mid.with_alpha(0.55));
    for (size, color) in [(1.1, FLAME.dark), (0.88, FLAME.mid), (0.6, FLAME.light)] {
        for (x, length) in [(-0.55, 1.9), (0.0, 2.9), (0.55, 2.1)] {
            let lick: f32 = (time * 13.0 + x * 5.0).sin() * 0.22;
            pen.scaled(size).triangle(
                (x - 0.45, 0.0),
                (x + 0.45, 0.0),
                (x + lick, tail * (length + lick)),
                color,
            );
        }
        pen.disc((0.0, 0.0), size, color);
    }
    Face::new(Mood::Fierce, time).eyes(pen.at(-0.12, 0.0).scaled(0.22), 1.6, RUBY.dark);
}
