//! What rides on the wands: beach balls, or a look that was bought. Each is of radius 1.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;
use tricade_host::progress::Look;

use super::palette::{BLUE, IVORY, LAMP, ORANGE, PARTY, PINK, RAIN, STORM};
use super::shape::{Paint, Shape, glossy, matt, on_sphere};
use crate::kit::color::{lighten, mix, rgb};
use crate::kit::ease::scatter;

pub struct Balls {
    beach: [Shape; 3],
    watermelon: Shape,
    planets: [Shape; 3],
    disco: Shape,
}

impl Balls {
    pub fn make() -> Self {
        Self {
            beach: [0, 1, 2].map(beach_ball),
            watermelon: watermelon(),
            planets: [ORANGE, BLUE, PINK].map(planet),
            disco: disco_ball(),
        }
    }

    pub fn on_wand(&self, index: usize, look: Option<Look>) -> &Shape {
        match look {
            Some(Look::Watermelons) => &self.watermelon,
            Some(Look::Planets) => &self.planets[index % self.planets.len()],
            Some(Look::DiscoBalls) => &self.disco,
            // The other looks are other games'.
            _ => &self.beach[index % self.beach.len()],
        }
    }
}

fn beach_ball(set: usize) -> Shape {
    const CAP: f32 = 0.11;
    let mut ball = Shape::default();
    let point = |paint: Paint, around: f32, down: f32| {
        paint.vertex(on_sphere(around, down), on_sphere(around, down))
    };
    for gore in 0..8_u8 {
        let stripe: Color = PARTY[(2 * set + usize::from(gore / 2)) % PARTY.len()];
        let paint: Paint = glossy(if gore % 2 == 1 { IVORY } else { stripe });
        // The coloured gores are the wider.
        let edge = |gore: u8| (f32::from(gore) + 0.3 * f32::from(gore % 2)) / 8.0;
        ball.sheet(4 - u16::from(gore % 2), 12, |around, down| {
            point(
                paint,
                edge(gore).lerp(edge(gore + 1), around),
                CAP.lerp(1.0 - CAP, down),
            )
        });
    }
    for start in [0.0, 1.0 - CAP - 0.01] {
        ball.sheet(14, 1, |around, down| {
            point(glossy(IVORY), around, start + (CAP + 0.01) * down)
        });
    }
    ball
}

fn watermelon() -> Shape {
    const STRIPES: u8 = 16;
    let mut melon = Shape::default();
    for stripe in 0..STRIPES {
        let paint: Paint = glossy(rgb(if stripe % 2 == 0 { 0x7fd862 } else { 0x1d7b40 }));
        melon.sheet(2, 16, |around, down| {
            let wiggle: f32 = 0.2 * (down * TAU * 4.0).sin();
            let at: Vec3 = on_sphere(
                (f32::from(stripe) + around + wiggle) / f32::from(STRIPES),
                down,
            );
            paint.vertex(at, at)
        });
    }
    melon
}

fn planet(color: Color) -> Shape {
    const BANDS: u8 = 7;
    const RADIUS: f32 = 0.8;
    let mut planet = Shape::default();
    for band in 0..BANDS {
        let paint: Paint = matt(lighten(color, 0.4 * f32::from(band % 2)));
        planet.sheet(20, 2, |around, down| {
            let at: Vec3 = on_sphere(around, (f32::from(band) + down) / f32::from(BANDS));
            paint.vertex(at * RADIUS, at)
        });
    }
    planet.lathe(
        &[(0.9, -0.05), (1.16, -0.05), (1.16, 0.05), (0.9, 0.05)],
        28,
        glossy(LAMP),
    );
    planet
}

fn disco_ball() -> Shape {
    const ROWS: u8 = 9;
    let mut ball = Shape::default();
    ball.blob(Vec3::ZERO, Vec3::splat(0.94), matt(STORM));
    for row in (0..ROWS).map(f32::from) {
        let tiles: f32 = (18.0 * (PI * (row + 0.5) / f32::from(ROWS)).sin()).ceil();
        for tile in (0..tiles as u8).map(f32::from) {
            let point = |across: f32, down: f32| {
                on_sphere((tile + across) / tiles, (row + down) / f32::from(ROWS))
            };
            let glint: f32 = scatter((row * 20.0 + tile) as u32);
            let paint: Paint = glossy(mix(mix(STORM, RAIN, 0.6), WHITE, glint));
            // One normal for each mirror, so that it catches the light all at once.
            ball.sheet(1, 1, |across, down| {
                paint.vertex(
                    point(0.05 + 0.9 * across, 0.05 + 0.9 * down),
                    point(0.5, 0.5),
                )
            });
        }
    }
    ball
}
