//! The things that the bosses throw and roll. Each is centred on the origin, has a radius of about
//! one, and is moving left.

use std::f32::consts::{PI, TAU};

use macroquad::math::Vec2;
use tricade_core::hero::Attack;

use crate::kit::ease;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::level::obstacle;
use crate::scene::hero::palette::{
    CLOUD, CRYSTAL, DANGER, FLAME, INK, IRON, LEATHER, RUBY, STEEL, Tones, WHITE, WOOD, tones,
};

const SURF: Tones = tones(0x7fd4ff, 0x2584e0, 0x1857b0);
const STRAW: Tones = tones(0xfbe9a6, 0xe0bd62, 0xa87f35);
const GRANITE: Tones = tones(0xc9c4d9, 0x8a86a8, 0x575278);

/// Only the middle of the hero's body can be hurt, so a thing may be drawn this much larger than
/// its hit box.
const GRACE: f32 = 0.2;

/// Draws a round thing, turned by `spin`.
pub fn ball(pen: Pen, attack: Attack, spin: f32, time: f32) {
    let turned: Pen = pen.turned(spin);
    match attack {
        Attack::Haybale => {
            halo(pen);
            turned.star(13, 1.3, 0.85, STRAW.light);
            turned.block((-0.88, -0.78), (0.88, 0.78), 0.3, STRAW);
            for x in [-0.4, 0.36] {
                turned.line((x, -0.8), (x, 0.8), 0.17, RUBY.dark);
            }
            for y in [-0.35, 0.05, 0.4] {
                turned.line((-0.2, y), (0.18, y), 0.07, STRAW.dark);
            }
        }
        Attack::Acorn => {
            turned.triangle((-0.35, -0.75), (0.35, -0.75), (0.0, -1.25), WOOD.dark);
            turned.ball((0.0, -0.12), 0.85, WOOD);
            turned.line((0.0, 0.8), (0.16, 1.3), 0.2, LEATHER.dark);
            turned.dome((0.0, 0.15), (1.0, 0.8), LEATHER.mid);
            turned.stick((-0.9, 0.18), (0.9, 0.18), 0.26, LEATHER.light);
        }
        Attack::Snowballs => {
            turned.star(9, 1.16, 0.95, CRYSTAL.dark);
            pen.ball((0.0, 0.0), 0.95, CLOUD);
        }
        Attack::Coconuts => {
            turned.star(14, 1.12, 0.92, LEATHER.dark);
            pen.ball((0.0, 0.0), 0.98, LEATHER);
            for eye in [(-0.3, 0.25), (0.2, 0.36), (0.02, -0.14)] {
                turned.disc(eye, 0.15, INK);
            }
        }
        Attack::Meteors => obstacle::fireball(pen.turned(-0.9).scaled(0.9), 0.8, time),
        Attack::Boulders => {
            halo(pen);
            rock(turned);
        }
        Attack::Icicles => icicles(pen),
        Attack::Tide => wave(pen.scaled(2.0), Vec2::new(0.9, 0.5), time),
        Attack::Lash => lash(pen, time),
        _ => pen.scaled(2.0).placeholder(),
    }
}

/// Draws a thing that fills a box of this half size, and has rolled as far as `x`.
pub fn filling(pen: Pen, attack: Attack, half: Vec2, x: f32, time: f32) {
    // Its underside stays where it is.
    let (pen, half): (Pen, Vec2) = (pen.at(0.0, GRACE), half + GRACE);
    if attack == Attack::Tide {
        wave(pen, half, time);
    } else {
        ball(pen.scaled(half.y), attack, -x / half.y, time);
    }
}

/// A halo that makes a thing stand out as it passes the boss, who may have the same colours.
fn halo(pen: Pen) {
    pen.glow((0.2, 0.0), (2.6, 2.4), WHITE);
    pen.disc((0.0, 0.0), 1.22, DANGER);
}

pub fn rock(pen: Pen) {
    let corners = (0..7).map(|corner| {
        let reach: f32 = 0.98 + 0.14 * ease::scatter(corner);
        Point::from(Vec2::from_angle(corner as f32 * TAU / 7.0) * reach)
    });
    pen.outline(corners.clone(), GRANITE.dark);
    pen.at(-0.08, 0.1)
        .scaled(0.8)
        .outline(corners.clone(), GRANITE.mid);
    pen.at(-0.25, 0.3)
        .scaled(0.35)
        .outline(corners, GRANITE.light);
    pen.taper((0.7, -0.4), (0.1, -0.15), (0.12, 0.02), IRON.dark);
}

/// Several icicles, flying point first.
fn icicles(pen: Pen) {
    for (x, y) in [(0.0, -0.55), (0.9, 0.4), (0.4, 1.35), (1.3, 2.3)] {
        let icicle: Pen = pen.at(x, y);
        icicle
            .at(1.4, 0.0)
            .streak((2.6, 0.0), (0.6, 0.1), WHITE.with_alpha(0.7));
        icicle.triangle((1.65, -0.62), (1.65, 0.62), (-1.8, 0.0), INK);
        icicle
            .turned(PI / 2.0)
            .spike((0.0, -1.5), 0.45, (0.0, 1.3), CRYSTAL);
        icicle.triangle((1.5, 0.15), (1.5, 0.45), (-1.3, 0.0), STEEL.light);
    }
}

/// A long breaker, with a row of curling crests.
fn wave(pen: Pen, half: Vec2, time: f32) {
    const STEPS: u8 = 40;
    let top = |along: f32| {
        let shoulder: f32 =
            ease::out(along * half.x * 3.0) * ease::out((1.0 - along) * half.x * 1.2);
        2.0 * half.y * shoulder * (0.94 + 0.06 * (along * half.x * 7.0 + time * 9.0).sin())
    };
    for (share, color) in [
        (1.08, WHITE),
        (0.9, SURF.light),
        (0.68, SURF.mid),
        (0.3, SURF.dark),
    ] {
        let rungs = (0..=STEPS).map(|step| {
            let along = f32::from(step) / f32::from(STEPS);
            let x: f32 = half.x * (2.0 * along - 1.0);
            [(x, -half.y - 0.1), (x, top(along) * share - half.y)]
        });
        pen.ribbon(rungs, color, color);
    }
    for crest in 0..(half.x / 0.7).max(1.0) as u8 {
        let curl: Pen = pen.at(0.45 - half.x + f32::from(crest) * 1.3, half.y - 0.28);
        curl.arc(
            0.32,
            (0.2, 3.9 + 0.3 * (time * 8.0).sin()),
            (0.26, 0.06),
            WHITE,
        );
    }
}

/// A loop of burning whip.
fn lash(pen: Pen, time: f32) {
    let coil: Pen = pen.at(0.3, 0.4).scaled(1.5);
    coil.glow((0.0, 0.0), (1.8, 1.8), FLAME.mid.with_alpha(0.55));
    for (width, color) in [(0.75, INK), (0.5, FLAME.mid), (0.24, WHITE)] {
        coil.arc(
            0.78,
            (1.2 + 0.2 * (time * 14.0).sin(), 5.2),
            (0.0, width),
            color,
        );
        let tail = (0..=10).map(|step| {
            let along: f32 = step as f32 / 10.0;
            let (x, y): Point = (
                0.3 + 2.6 * along,
                -0.7 + along + (along * 7.0 - time * 16.0).sin() * 0.2 * along,
            );
            [-0.5, 0.5].map(|side| (x, y + side * width * (1.0 - along)))
        });
        coil.ribbon(tail, color, color);
    }
}
