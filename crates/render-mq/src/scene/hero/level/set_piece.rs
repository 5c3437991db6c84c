//! The great landmark that rises behind each world's set piece. It is far off and hazy, so that it
//! is never taken for ground or for a hazard.

use std::f32::consts::PI;
use std::ops::Range;

use macroquad::color::Color;
use tricade_core::hero::World;

use crate::kit::ease;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::camera::Sight;
use crate::scene::hero::moment::{Moment, STRIDE};
use crate::scene::hero::palette::{
    BONE, CLOUD, CRYSTAL, FLAME, FOREST, GOLD, INK, PINK, Palette, ROYAL, RUBY, Tones, WHITE, tones,
};

/// Half the width of the widest landmark.
const REACH: f32 = 9.0;
/// The height of the ground above a landmark's foot.
const USUAL_GROUND: f32 = 4.3;
/// A landmark scrolls at this fraction of the ground's speed.
const PARALLAX: f32 = 0.42;

/// Draws on the window, whose lower left corner is the pen's origin.
pub fn draw(window: Pen, moment: &Moment, sight: &Sight, horizon: f32) {
    let Some(Range { start, end }) = moment.game.set_piece() else {
        return;
    };
    let middle: f32 = (f32::from(start) + f32::from(end)) / 2.0 * STRIDE;
    let offset: f32 = (middle - sight.corner.x - sight.behind) * PARALLAX;
    // In a tall window it grows a little, and rises as far as the abyss still hides its foot.
    let spare: f32 = sight.ground() - USUAL_GROUND;
    let scale: f32 = (1.0 + spare / 9.0).clamp(1.0, 1.4);
    if offset.abs() < sight.size.x / 2.0 + REACH * scale {
        let pen: Pen = window
            .at(sight.size.x / 2.0 + offset, spare.min(0.8 * horizon))
            .scaled(scale);
        landmark(
            pen.washed(moment.palette().sky, 0.42),
            moment.world(),
            moment.time,
        );
    }
}

/// About ten high, standing on the pen's origin.
pub fn landmark(pen: Pen, world: World, time: f32) {
    let palette: &Palette = Palette::of(world);
    match world {
        World::Meadow => rainbow(pen),
        World::Jotunheim => skittles(pen),
        World::Ghostville => viaduct(pen, palette, time),
        World::Tropics => whale(pen, time),
        World::Downhill => waterfall(pen, palette, time),
        World::Underworld => skull(pen, palette, time),
        _ => {}
    }
}

fn mist(pen: Pen, color: Color, time: f32) {
    for (x, radius) in [(-1.5, 0.9), (1.5, 0.85), (-0.55, 1.3), (0.6, 1.1)] {
        pen.disc(
            (x, 0.0),
            radius + 0.06 * (time * 2.0 + x * 3.0).sin(),
            color,
        );
    }
}

fn rainbow(pen: Pen) {
    for (band, tones) in [RUBY, FLAME, GOLD, FOREST, CRYSTAL, ROYAL]
        .into_iter()
        .enumerate()
    {
        pen.at(0.0, 1.2)
            .curve(7.9 - 0.4 * band as f32, (0.0, PI), 0.42, tones.mid);
    }
    for x in [-6.9, 6.9] {
        mist(pen.at(x, 1.0), WHITE, 0.0);
    }
}

/// A giant's bowling pins and ball.
fn skittles(pen: Pen) {
    for (x, size) in [(-1.4, 0.8), (4.6, 0.8), (0.0, 0.9), (3.2, 0.9), (1.6, 1.0)] {
        let pin: Pen = pen.at(x, -0.5).scaled(size);
        pin.oval((0.0, 3.2), (1.45, 3.6), CLOUD.dark);
        pin.oval((-0.2, 3.3), (1.2, 3.4), CLOUD.light);
        pin.taper((0.0, 5.6), (0.0, 8.2), (1.5, 0.8), CLOUD.light);
        pin.ball((0.0, 8.7), 0.85, CLOUD);
        for y in [6.9, 7.45] {
            pin.rect((-0.56, y), (0.56, y + 0.28), CRYSTAL.dark);
        }
    }
    pen.ball((-5.6, 3.2), 3.2, ROYAL);
    for hole in [(-5.4, 5.3), (-4.3, 4.9), (-4.9, 4.1)] {
        pen.disc(hole, 0.34, ROYAL.dark);
    }
}

/// A ruined viaduct, which a procession of ghosts still crosses.
fn viaduct(pen: Pen, palette: &Palette, time: f32) {
    for pier in -2..=2 {
        let x: f32 = pier as f32 * 4.0;
        pen.taper((x, -1.0), (x, 7.4), (1.3, 0.9), palette.stone.dark);
        if pier < 2 && pier != 0 {
            pen.at(x + 2.0, 5.2)
                .curve(1.95, (0.0, PI), 0.8, palette.stone.dark);
            pen.rect((x - 0.6, 7.1), (x + 4.6, 7.7), palette.stone.mid);
        }
    }
    for ghost in 0..6 {
        let along: f32 = (ghost as f32 / 6.0 + time * 0.03).fract();
        let bob: f32 = (time * 2.0 + ghost as f32).sin() * 0.12;
        let sheet: Pen = pen
            .at(16.0 * along - 8.0, 7.9 + bob)
            .scaled(ease::out((0.5 - (along - 0.5).abs()) * 12.0));
        sheet.rounded((-0.35, 0.0), (0.35, 1.0), 0.33, WHITE);
        sheet.triangle((-0.3, 0.5), (0.2, 0.0), (-0.7, -0.05), WHITE);
        sheet.glow((0.6, 0.35), (0.8, 0.8), GOLD.light);
        sheet.disc((0.6, 0.35), 0.15, GOLD.light);
    }
}

/// A whale.
fn whale(pen: Pen, time: f32) {
    const HIDE: Tones = tones(0x8fb8f5, 0x4f7fd9, 0x3a5cb0);
    let pen: Pen = pen.at(0.0, (time * 1.3).sin() * 0.35);
    let spout: Pen = pen.at(-2.4, 6.6).scaled(0.9 + 0.1 * (time * 2.6).sin());
    for side in [-1.0, 1.0] {
        spout
            .stretched(side, 1.6)
            .at(1.2, 0.3)
            .arc(1.2, (PI + 0.3, 0.4), (0.15, 0.55), WHITE);
        let fluke: Pen = pen
            .at(6.9, 6.6)
            .turned(side * 0.9 + (time * 1.3).cos() * 0.12);
        fluke.oval((0.0, 1.0), (0.65, 1.35), HIDE.dark);
    }
    pen.at(3.2, 6.2)
        .arc(3.7, (-1.6, 0.2), (3.6, 0.6), HIDE.dark);
    pen.block((-6.6, -1.0), (4.2, 6.9), 3.6, HIDE);
    pen.at(-5.6, 6.6).curve(2.2, (-1.9, -0.7), 0.14, INK);
    Face::new(Mood::Happy, time).eyes(pen.at(-2.9, 5.7).scaled(0.36), 0.0, INK);
    pen.oval((-2.2, 4.9), (0.55, 0.3), PINK.mid);
}

fn waterfall(pen: Pen, palette: &Palette, time: f32) {
    let rock: Tones = palette.rock;
    let cliff: [Point; 8] = [
        (0.0, -1.0),
        (-7.5, -1.0),
        (-6.0, 6.0),
        (-4.6, 9.4),
        (0.0, 8.8),
        (4.2, 9.8),
        (5.8, 5.0),
        (7.5, -1.0),
    ];
    pen.polygon(&cliff, rock.light);
    pen.polygon(
        &[(3.0, -1.0), (2.8, 9.4), (4.2, 9.8), (5.8, 5.0), (7.5, -1.0)],
        rock.mid,
    );
    pen.rounded((-2.0, -1.0), (2.0, 9.1), 0.5, CRYSTAL.mid);
    for streak in 0..12 {
        let fallen: f32 = (ease::scatter(streak) + time * 0.45).fract();
        let (x, y): Point = (streak as f32 * 0.3 - 1.65, 8.9 - 8.5 * fallen * fallen);
        pen.stick((x, y), (x, y - 0.3 - 1.4 * fallen), 0.16, WHITE);
    }
    mist(pen.at(0.0, 0.8).scaled(1.4), WHITE, time);
}

/// The skull of something vast, with the fire still in its eyes.
fn skull(pen: Pen, palette: &Palette, time: f32) {
    let bone: Tones = Tones {
        light: BONE.dark,
        ..palette.trunk
    };
    for side in [-1.0, 1.0] {
        pen.stretched(side, 1.0)
            .at(3.6, 9.4)
            .arc(2.6, (-1.7, 0.3), (1.7, 0.0), bone.dark);
    }
    pen.rounded((-2.9, -1.0), (2.9, 5.0), 0.9, bone.dark);
    pen.block((-4.3, 3.4), (4.3, 9.4), 2.7, bone);
    for side in [-1.0, 1.0] {
        let socket: Pen = pen.at(side * 1.9 - 0.2, 6.4);
        socket.oval((0.0, 0.0), (1.2, 1.05), palette.depths);
        socket.disc((0.0, -0.2), 0.42 + 0.05 * (time * 2.0).sin(), FLAME.mid);
    }
    pen.triangle((-0.8, 4.2), (0.4, 4.2), (-0.2, 5.4), palette.depths);
    pen.rect((-2.2, -1.0), (2.2, 3.4), FLAME.dark);
    for tooth in -2..=2 {
        let x: f32 = tooth as f32 * 0.92;
        pen.rounded((x - 0.4, 2.2), (x + 0.4, 3.7), 0.3, bone.mid);
    }
}
