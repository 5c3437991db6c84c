//! Each boss's lair, which stands behind his arena. The origin is at the height of the floor.

use std::f32::consts::PI;

use tricade_core::hero::World;

use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::palette::{
    BONE, CRYSTAL, FLAME, GOLD, IRON, LEATHER, Palette, ROYAL, Tones, WOOD,
};

/// Lairs reach this far down, out of the picture.
const FOOT: f32 = -20.0;

pub fn draw(pen: Pen, world: World, time: f32) {
    let palette: &Palette = Palette::of(world);
    match world {
        World::Meadow => oak(pen, palette, time),
        World::Jotunheim => ice_hall(pen, palette),
        World::Ghostville => manor(pen, palette),
        World::Tropics => temple(pen, palette),
        World::Downhill => crag(pen, palette),
        World::Underworld => forge(pen, palette, time),
        _ => {}
    }
}

/// The king's oak, where his acorns come from.
fn oak(pen: Pen, palette: &Palette, time: f32) {
    pen.taper((0.0, FOOT), (0.0, 5.0), (4.2, 2.2), palette.trunk.mid);
    pen.taper((1.6, FOOT), (0.8, 5.0), (1.0, 0.6), palette.trunk.dark);
    for side in [-1.0, 1.0] {
        pen.taper((0.0, 2.8), (side * 4.2, 5.6), (1.2, 0.5), palette.trunk.mid);
    }
    for (x, y, radius) in [
        (-5.0, 6.1, 1.7),
        (5.0, 6.1, 1.7),
        (-2.5, 6.8, 2.1),
        (2.5, 6.8, 2.1),
        (0.0, 7.0, 2.2),
    ] {
        pen.ball((x, y + (time + x).sin() * 0.04), radius, palette.foliage);
        pen.oval((x + 0.5, y - radius), (0.16, 0.22), WOOD.mid);
        pen.dome((x + 0.5, y - radius + 0.05), (0.21, 0.2), LEATHER.mid);
    }
}

fn ice_hall(pen: Pen, palette: &Palette) {
    // The hall is in shadow, so that the giant and his ice stand out from it.
    let pen: Pen = pen.washed(palette.zenith, 0.68);
    for column in [-4_i8, 4, -3, 3, -2, 2, -1, 1, 0] {
        let x = f32::from(column) * 1.35;
        let top: f32 = 5.2 - 0.5 * x.abs() + 1.2 * ease::scatter(column.cast_unsigned().into());
        let tones: Tones = if column % 2 == 0 {
            palette.accent
        } else {
            palette.rock
        };
        pen.polygon(
            &[
                (x, top + 0.9),
                (x - 0.75, top),
                (x - 0.5, FOOT),
                (x + 0.5, FOOT),
                (x + 0.75, top),
            ],
            tones.mid,
        );
        pen.polygon(
            &[
                (x, top + 0.9),
                (x + 0.15, FOOT),
                (x + 0.5, FOOT),
                (x + 0.75, top),
            ],
            tones.dark,
        );
    }
    pen.at(0.0, 4.2).ring(0.5, 0.12, CRYSTAL.light);
    pen.at(0.0, 4.2).star(6, 0.75, 0.14, CRYSTAL.light);
}

fn manor(pen: Pen, palette: &Palette) {
    let walls: Tones = palette.trunk;
    pen.rect((-4.0, FOOT), (4.0, 3.0), walls.mid);
    pen.polygon(
        &[(-4.4, 3.0), (4.4, 3.0), (3.2, 4.2), (-3.2, 4.2)],
        walls.dark,
    );
    for (x, top, lean) in [(-4.4, 3.6, 0.05), (4.4, 4.0, -0.06), (0.0, 4.8, 0.02)] {
        let tower: Pen = pen.at(x, 0.0).turned(lean);
        tower.rect((-0.95, FOOT), (0.95, top), walls.light);
        tower.spike((0.0, top), 1.3, (lean * -6.0, top + 2.0), ROYAL);
        tower.rounded((-0.3, top - 1.3), (0.3, top - 0.35), 0.3, GOLD.light);
    }
    for x in [-2.7, -1.7, 1.7, 2.7] {
        pen.rounded((x - 0.22, 1.6), (x + 0.22, 2.5), 0.22, GOLD.dark);
    }
}

fn temple(pen: Pen, palette: &Palette) {
    pen.rect((-6.2, FOOT), (6.2, -2.2), palette.stone.dark);
    for step in 0..5 {
        let (half, y): (f32, f32) = (6.0 - 0.9 * step as f32, 1.25 * step as f32 - 2.3);
        pen.block((-half, y), (half, y + 1.3), 0.1, palette.stone);
        pen.dome(
            (half - 1.0, y + 1.3),
            (0.7, -0.5 - 0.5 * ease::scatter(step)),
            palette.foliage.mid,
        );
        pen.dome(
            (0.7 - half, y + 1.3),
            (0.5, -0.4 - 0.6 * ease::scatter(step + 7)),
            palette.foliage.dark,
        );
    }
    pen.at(0.0, 5.0).star(12, 1.45, 1.0, GOLD.dark);
    pen.ball((0.0, 5.0), 0.9, GOLD);
}

/// A mountainside of balanced rocks.
fn crag(pen: Pen, palette: &Palette) {
    let rock: Tones = palette.rock;
    pen.polygon(
        &[
            (0.0, FOOT),
            (-8.0, FOOT),
            (-5.0, 2.0),
            (-2.4, 3.0),
            (1.0, 6.4),
            (3.6, 3.4),
            (5.4, 2.6),
            (8.0, FOOT),
        ],
        rock.light,
    );
    pen.polygon(
        &[(2.0, FOOT), (1.0, 6.4), (3.6, 3.4), (5.4, 2.6), (8.0, FOOT)],
        rock.mid,
    );
    pen.polygon(
        &[(1.0, 6.4), (-0.6, 4.8), (0.4, 5.1), (1.1, 4.5), (2.2, 5.0)],
        BONE.mid,
    );
    for (x, y) in [(-4.0, 2.3), (4.6, 2.8)] {
        for (lift, half) in [(0.3, 0.85), (0.95, 0.6), (1.45, 0.38)] {
            pen.oval((x + 0.1 * lift, y + lift), (half, 0.36), palette.stone.mid);
        }
    }
}

/// An iron gate with the fire behind it.
fn forge(pen: Pen, palette: &Palette, time: f32) {
    pen.rounded((-3.2, FOOT), (3.2, 5.2), 3.2, palette.zenith);
    pen.glow(
        (0.0, -3.0),
        (3.2, 4.6 + 0.3 * (time * 2.0).sin()),
        FLAME.dark,
    );
    for bar in -2..=2 {
        pen.line(
            (bar as f32 * 1.05, FOOT),
            (bar as f32 * 1.05, 4.6),
            0.2,
            IRON.dark,
        );
    }
    pen.at(0.0, 2.0)
        .curve(3.5, (0.0, PI), 1.3, palette.stone.dark);
    for side in [-1.0, 1.0] {
        let half: Pen = pen.stretched(side, 1.0);
        half.rect((2.85, FOOT), (4.15, 2.05), palette.stone.dark);
        for angle in [-0.25, -0.75, -1.25] {
            half.at(0.0, 2.0)
                .turned(angle)
                .spike((0.0, 4.0), 0.4, (0.0, 5.1), IRON);
        }
    }
}
