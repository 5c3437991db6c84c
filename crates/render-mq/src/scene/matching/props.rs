//! The solid things on the stage, each made once.

use std::cell::LazyCell;
use std::f32::consts::FRAC_PI_2;

use macroquad::prelude::*;

use super::balls::Balls;
use super::chicken::Chicken;
use super::lettering::{Lettering, extrude};
use super::painter::Shaders;
use super::palette::{BLUE, BRONZE, EBONY, GOLD, GREEN, IVORY, PLUM, RED, STORM, TOMATO, VELVET};
use super::shape::{Paint, Shape, glossy, matt, on_sphere, pose};
use crate::kit::color::lighten;
use crate::kit::ease::scatter;

pub const STAND_HEIGHT: f32 = 0.62;
pub const HAT_HEIGHT: f32 = 1.35;
pub const DRUM_HEIGHT: f32 = 1.0;
pub const BOARD_SIZE: Vec2 = vec2(4.5, 1.62);

pub struct Props {
    pub shaders: Shaders,
    pub lettering: Lettering,
    pub chicken: Chicken,
    pub balls: Balls,
    pub stand: Shape,
    pub hat: Shape,
    pub drum: Shape,
    pub die: Shape,
    pub board: Shape,
    /// One unit long, upwards.
    pub rope: Shape,
    /// White, of radius 1.
    pub star: Shape,
    /// White, and a little smaller than the star.
    pub bead: Shape,
    pub cloud: Shape,
    pub tomato: Shape,
    pub splat: Shape,
}

impl Props {
    /// The props that every scene shares. The first call needs the window to be open.
    pub fn shared() -> &'static Self {
        thread_local! {
            // Never dropped: macroquad cannot free a material once the window has closed.
            static PROPS: LazyCell<&'static Props> = LazyCell::new(|| Box::leak(Box::new(Props::make())));
        }
        PROPS.with(|props| **props)
    }

    fn make() -> Self {
        Self {
            shaders: Shaders::load(),
            lettering: Lettering::new(crate::window::platform::lettering_font()),
            chicken: Chicken::new(),
            balls: Balls::make(),
            stand: made(stand),
            hat: made(top_hat),
            drum: made(drum),
            die: made(die),
            board: made(board),
            rope: made(|rope| rope.rod(Vec3::ZERO, Vec3::Y, (0.03, 0.03), matt(BRONZE))),
            star: made(|star| star.star(Mat4::IDENTITY, matt(WHITE))),
            bead: made(|bead| bead.blob(Vec3::ZERO, Vec3::splat(0.75), glossy(WHITE))),
            cloud: made(cloud),
            tomato: made(tomato),
            splat: made(splat),
        }
    }
}

pub fn made(build: impl FnOnce(&mut Shape)) -> Shape {
    let mut shape = Shape::default();
    build(&mut shape);
    shape
}

fn stand(shape: &mut Shape) {
    shape.lathe(&[(0.66, 0.0), (0.66, 0.07), (0.6, 0.1)], 20, glossy(GOLD));
    shape.lathe(&[(0.6, 0.1), (0.54, 0.54)], 20, matt(lighten(PLUM, 0.06)));
    shape.lathe(
        &[(0.59, 0.53), (0.59, 0.59), (0.54, STAND_HEIGHT)],
        20,
        glossy(GOLD),
    );
    shape.lathe(
        &[(0.54, STAND_HEIGHT), (0.0, STAND_HEIGHT)],
        20,
        matt(VELVET),
    );
}

/// Upside down, ready for something to come out of it.
fn top_hat(shape: &mut Shape) {
    let silk: Paint = glossy(lighten(EBONY, 0.08));
    shape.lathe(&[(0.82, 0.0), (0.74, 0.5), (0.72, 0.85)], 24, silk);
    shape.lathe(&[(0.74, 0.8), (0.75, 1.22)], 24, glossy(RED));
    shape.lathe(
        &[(0.72, 1.2), (1.12, 1.24), (1.12, 1.3), (0.68, HAT_HEIGHT)],
        24,
        silk,
    );
    shape.lathe(&[(0.68, HAT_HEIGHT), (0.66, 0.3)], 24, matt(VELVET));
    shape.star(
        pose(vec3(0.0, 0.42, 0.79), Quat::IDENTITY, 0.24),
        glossy(GOLD),
    );
}

/// A circus podium, painted with triangles.
fn drum(shape: &mut Shape) {
    const POINTS: u8 = 24;
    shape.lathe(&[(1.2, 0.0), (1.2, 0.12), (1.1, 0.16)], 24, glossy(GOLD));
    shape.lathe(
        &[(1.08, 0.84), (1.08, 0.95), (1.0, DRUM_HEIGHT)],
        24,
        glossy(GOLD),
    );
    shape.lathe(&[(1.0, DRUM_HEIGHT), (0.0, DRUM_HEIGHT)], 24, matt(BLUE));
    for point in 0..POINTS {
        let paint: Paint = matt(if point % 2 == 0 { RED } else { IVORY });
        let corner = |step: u8| {
            let outward: Vec3 = on_sphere(f32::from(point + step) / f32::from(POINTS), 0.5);
            let (radius, y): (f32, f32) =
                [(1.15, 0.14), (1.03, 0.86)][usize::from(point + step) % 2];
            paint.vertex(outward * radius + Vec3::Y * y, outward)
        };
        shape.triangles(&[0, 1, 2].map(corner), &[0, 1, 2]);
    }
}

/// A rounded cube of side 1, with pips on the three faces that can be seen.
fn die(shape: &mut Shape) {
    shape.sheet(20, 10, |around, down| {
        let direction: Vec3 = on_sphere(around, down);
        let cubed: Vec3 = direction * direction * direction;
        let length: f32 = cubed.length_squared().powf(1.0 / 6.0);
        glossy(IVORY).vertex(direction / length * 0.5, cubed * direction * direction)
    });
    let faces: [(Quat, &[(f32, f32)]); 3] = [
        (
            Quat::IDENTITY,
            &[
                (-1.0, -1.0),
                (-1.0, 1.0),
                (0.0, 0.0),
                (1.0, -1.0),
                (1.0, 1.0),
            ],
        ),
        (
            Quat::from_rotation_y(-FRAC_PI_2),
            &[(-1.0, -1.0), (0.0, 0.0), (1.0, 1.0)],
        ),
        (Quat::from_rotation_x(-FRAC_PI_2), &[(0.0, 0.0)]),
    ];
    let pip: Shape = made(|pip| pip.blob(Vec3::ZERO, vec3(0.09, 0.09, 0.025), matt(PLUM)));
    for (face, pips) in faces {
        for &(x, y) in pips {
            shape.add(
                &pip,
                pose(face * vec3(x * 0.22, y * 0.22, 0.495), face, 1.0),
            );
        }
    }
}

/// The sign behind a counter.
fn board(shape: &mut Shape) {
    let outline = |margin: f32| -> Vec<Vec2> {
        let inner: Vec2 = BOARD_SIZE / 2.0 - 0.4;
        let corner = |quarter: u8| {
            let way = move |step: f32| Vec2::from_angle(-(f32::from(quarter) + step) * FRAC_PI_2);
            (0..=5_u8).map(move |step| {
                way(0.5).signum() * inner + way(f32::from(step) / 5.0) * (0.4 - margin)
            })
        };
        (0..4).flat_map(corner).collect()
    };
    let hole: Vec<Vec2> = outline(0.07).into_iter().rev().collect();
    shape.add(
        &extrude(&[outline(0.0), hole], glossy(GOLD), matt(BRONZE)),
        Mat4::IDENTITY,
    );
    let panel: Shape = extrude(&[outline(0.05)], matt(PLUM), matt(PLUM));
    shape.add(&panel, Mat4::from_translation(Vec3::NEG_Z * 0.12));
}

/// A storm cloud with a miserable face.
fn cloud(shape: &mut Shape) {
    let puffs: [(f32, f32, f32); 5] = [
        (0.0, 0.1, 0.75),
        (-0.75, -0.08, 0.55),
        (0.8, -0.05, 0.58),
        (-1.25, -0.22, 0.35),
        (1.3, -0.22, 0.36),
    ];
    for (x, y, radius) in puffs {
        shape.blob(
            vec3(x, y, 0.0),
            vec3(1.05, 0.9, 0.7) * radius,
            matt(lighten(STORM, 0.2)),
        );
    }
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32, z: f32| vec3(side * x, y, z);
        shape.blob(at(0.24, 0.24, 0.48), vec3(0.15, 0.17, 0.08), matt(IVORY));
        shape.blob(at(0.22, 0.2, 0.55), vec3(0.08, 0.09, 0.04), matt(EBONY));
        shape.rod(
            at(0.1, 0.53, 0.52),
            at(0.42, 0.4, 0.5),
            (0.035, 0.035),
            matt(EBONY),
        );
        shape.rod(
            at(-0.01, -0.02, 0.56),
            at(0.12, -0.05, 0.56),
            (0.03, 0.03),
            matt(EBONY),
        );
        shape.rod(
            at(0.11, -0.04, 0.56),
            at(0.2, -0.15, 0.54),
            (0.03, 0.03),
            matt(EBONY),
        );
    }
}

fn tomato(shape: &mut Shape) {
    shape.blob(Vec3::ZERO, vec3(0.27, 0.23, 0.27), glossy(TOMATO));
    shape.star(
        pose(Vec3::Y * 0.21, Quat::from_rotation_x(-FRAC_PI_2), 0.19),
        matt(GREEN),
    );
}

/// What a tomato becomes: a wet blot with drips and flung drops.
fn splat(shape: &mut Shape) {
    let mut blot = |x: f32, y: f32, width: f32, height: f32| {
        shape.blob(
            vec3(x, y, 0.0),
            vec3(width, height, 0.5 * width.min(0.24)),
            glossy(TOMATO),
        );
    };
    blot(0.0, 0.0, 0.42, 0.34);
    for lobe in 0..7 {
        let way = Vec2::from_angle(lobe as f32 * 0.9 + scatter(lobe) * 0.5);
        let (size, flung): (f32, Vec2) = (
            0.1 + 0.08 * scatter(lobe + 7),
            way * (0.6 + 0.25 * scatter(lobe + 14)),
        );
        blot(way.x * 0.38, way.y * 0.3, size, size);
        blot(flung.x, flung.y * 0.85, size * 0.4, size * 0.4);
    }
    for (x, length) in [(-0.16, 0.3), (0.2, 0.38)] {
        blot(x, -length, 0.055, length);
        blot(x, -1.85 * length, 0.075, 0.1);
    }
    for seed in [
        vec3(-0.22, 0.04, 0.11),
        vec3(-0.08, -0.16, 0.11),
        vec3(0.17, -0.17, 0.1),
    ] {
        shape.blob(seed, vec3(0.04, 0.06, 0.02), matt(GOLD));
    }
    shape.star(
        pose(vec3(0.1, 0.1, 0.13), Quat::from_rotation_z(0.4), 0.19),
        matt(GREEN),
    );
}
