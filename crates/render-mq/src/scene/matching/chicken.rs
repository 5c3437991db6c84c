//! The chicken who lives in the top hat, and its dance.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;

use super::painter::Painter;
use super::palette::{BLUE, EBONY, IVORY, ORANGE, PINK, RED};
use super::props::made;
use super::shape::{Shape, glossy, matt, place, pose};
use crate::kit::ease::{progress, smooth};

/// The height of the middle of the body, at rest.
const BODY_HEIGHT: f32 = 1.15;
const BEATS_PER_SECOND: f32 = 2.4;

/// A puppet about 2.7 units tall that faces the audience, with its feet at the origin.
pub struct Chicken {
    body: Shape,
    head: Shape,
    jaw: Shape,
    eyes: Shape,
    wing: Shape,
    shin: Shape,
    foot: Shape,
}

/// How the puppet is held. The default stands still. Pairs are left and right.
#[derive(Clone, Copy, Default)]
pub struct Posture {
    pub hips: Vec3,
    pub turn: f32,
    pub lean: f32,
    /// Radians to the right, downwards, and of tilt.
    pub gaze: Vec3,
    pub wings: [f32; 2],
    pub feet: [Vec3; 2],
    pub beak: f32,
    pub blink: f32,
}

impl Chicken {
    pub fn new() -> Self {
        Self {
            body: made(body),
            head: made(head),
            jaw: made(|jaw| jaw.rod(Vec3::ZERO, Vec3::Z * 0.36, (0.12, 0.0), matt(ORANGE))),
            eyes: made(|eyes| {
                for x in [-0.19, 0.19] {
                    eyes.blob(vec3(x, 0.0, 0.0), vec3(0.085, 0.11, 0.06), matt(EBONY));
                    eyes.blob(vec3(x - 0.025, 0.045, 0.05), Vec3::splat(0.03), matt(WHITE));
                }
            }),
            wing: made(|wing| {
                for (angle, length) in [(-0.4, 0.36), (0.0, 0.46), (0.4, 0.38)] {
                    let feather: Shape = made(|feather| {
                        feather.blob(Vec3::NEG_Y * length, vec3(0.16, length, 0.13), matt(IVORY));
                    });
                    wing.add(&feather, Mat4::from_rotation_z(angle));
                }
            }),
            shin: made(|shin| shin.rod(Vec3::ZERO, Vec3::Y, (0.055, 0.07), matt(ORANGE))),
            foot: made(|foot| {
                for x in [-0.2, 0.0, 0.2] {
                    foot.rod(
                        Vec3::Y * 0.05,
                        vec3(x, 0.03, 0.32),
                        (0.08, 0.035),
                        matt(ORANGE),
                    );
                }
            }),
        }
    }

    pub fn draw(&self, painter: &mut Painter, stand: Mat4, posture: Posture, plumage: Color) {
        let stand: Mat4 = stand * Mat4::from_rotation_y(posture.turn);
        let hips: Vec3 = posture.hips + Vec3::Y * BODY_HEIGHT;
        let trunk: Mat4 = stand * pose(hips, Quat::from_rotation_z(posture.lean), 1.0);
        painter.tinted(&self.body, trunk, plumage);
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let raised = Quat::from_rotation_z(side * (0.35 + posture.wings[index]));
            painter.tinted(
                &self.wing,
                trunk * pose(vec3(side * 0.56, 0.3, 0.05), raised, 1.0),
                plumage,
            );

            let ankle: Vec3 = posture.feet[index] + Vec3::X * side * 0.28;
            let leg: Vec3 = hips + vec3(side * 0.22, -0.35, 0.0) - ankle;
            let slant: Mat4 = pose(
                ankle,
                Quat::from_rotation_arc(Vec3::Y, leg.normalize()),
                1.0,
            );
            painter.solid(
                &self.shin,
                stand * slant * Mat4::from_scale(Vec3::ONE.with_y(leg.length())),
            );
            let toes = Quat::from_rotation_y(side * 0.4)
                * Quat::from_rotation_x(-posture.feet[index].y * 2.0);
            painter.solid(&self.foot, stand * pose(ankle, toes, 1.0));
        }
        self.draw_head(
            painter,
            trunk * Mat4::from_translation(vec3(0.0, 0.92, 0.14)),
            posture,
            plumage,
        );
    }

    pub fn draw_head(&self, painter: &mut Painter, neck: Mat4, posture: Posture, plumage: Color) {
        let Vec3 {
            x: right,
            y: down,
            z: tilt,
        } = posture.gaze;
        let head: Mat4 = neck * Mat4::from_euler(EulerRot::YXZ, right, down - 0.15, tilt);
        painter.tinted(&self.head, head, plumage);
        let open = Quat::from_rotation_x(0.2 + 0.6 * posture.beak);
        painter.solid(&self.jaw, head * pose(vec3(0.0, -0.1, 0.36), open, 1.0));
        let lids = Vec3::ONE.with_y(1.0 - 0.85 * posture.blink);
        painter.solid(&self.eyes, head * place(vec3(0.0, 0.12, 0.39), lids));
    }
}

fn body(shape: &mut Shape) {
    shape.blob(Vec3::ZERO, vec3(0.68, 0.64, 0.72), matt(IVORY));
    shape.blob(vec3(0.0, 0.45, 0.12), vec3(0.4, 0.45, 0.4), matt(IVORY));
    let feather: Shape =
        made(|feather| feather.blob(Vec3::Y * 0.4, vec3(0.17, 0.45, 0.12), matt(ORANGE)));
    for fan in [-0.6, 0.0, 0.6] {
        let way = Quat::from_rotation_x(-0.7) * Quat::from_rotation_z(fan);
        shape.add(&feather, pose(vec3(0.0, 0.1, -0.55), way, 1.0));
    }
    // A bow tie.
    let knot = vec3(0.0, 0.33, 0.66);
    shape.blob(knot, Vec3::splat(0.08), glossy(BLUE));
    for x in [-0.28, 0.28] {
        shape.rod(knot, knot + vec3(x, 0.0, -0.05), (0.03, 0.15), glossy(BLUE));
    }
}

fn head(shape: &mut Shape) {
    shape.blob(Vec3::ZERO, vec3(0.48, 0.46, 0.45), matt(IVORY));
    for (x, y, z) in [(-0.17, 0.5, 0.12), (0.0, 0.6, 0.03), (0.17, 0.5, -0.06)] {
        shape.blob(vec3(x, y, z), vec3(0.13, 0.2, 0.13), matt(RED));
    }
    shape.rod(
        vec3(0.0, -0.02, 0.38),
        vec3(0.0, -0.02, 0.8),
        (0.16, 0.0),
        glossy(ORANGE),
    );
    for side in [-1.0, 1.0] {
        shape.blob(
            vec3(side * 0.06, -0.33, 0.38),
            vec3(0.08, 0.14, 0.07),
            matt(RED),
        );
        shape.blob(
            vec3(side * 0.31, -0.07, 0.31),
            vec3(0.09, 0.07, 0.05),
            matt(PINK),
        );
    }
}

impl Posture {
    /// Wings beating and feet tucked up.
    pub fn flying(seconds: f32) -> Self {
        Self {
            wings: [1.3 + 0.8 * (seconds * 26.0).sin(); 2],
            feet: [Vec3::Y * 0.3; 2],
            beak: 1.0,
            ..Self::default()
        }
    }

    /// Sixteen beats: flaps, kicks, a disco point, and a wiggle with its back turned.
    pub fn dancing(seconds: f32) -> Self {
        let beat: f32 = (seconds * BEATS_PER_SECOND).rem_euclid(16.0);
        let (swing, bounce): (f32, f32) = ((beat * PI).sin(), (beat * PI).sin().abs());
        // Each step fades in and out, so that the limbs never jump between them.
        let during = |first: f32| {
            smooth(progress(beat, first, first + 0.4))
                * smooth(progress(beat, first + 4.0, first + 3.6))
        };
        let [flap, kick, point, wiggle]: [f32; 4] = [0.0, 4.0, 8.0, 12.0].map(during);
        let limb = |side: f32| (swing * side).max(0.0);
        let wing = |side: f32| {
            flap * (0.3 + 1.3 * bounce) + kick * 1.2 + point * 2.3 * limb(side) + wiggle * 0.7
        };
        let foot = |side: f32| {
            vec3(side * 0.55, 0.6, 0.35) * limb(side) * (kick + 0.3 * point)
                + Vec3::Y * 0.3 * bounce * flap
        };
        let shimmy: f32 = (beat * TAU).sin() * wiggle;
        let about_turn = |first: f32| PI * smooth(progress(beat, first, first + 0.8));
        Self {
            hips: vec3(
                0.2 * (shimmy - swing * point),
                (0.16 + 0.34 * flap) * bounce - 0.12,
                0.0,
            ),
            turn: 0.45 * swing * (point + 0.5 * flap) + about_turn(12.0) + about_turn(15.2),
            lean: 0.25 * swing * (kick + point) + 0.25 * shimmy,
            gaze: vec3(0.3 * swing * kick, 0.2 - 0.4 * bounce, -0.3 * swing),
            wings: [wing(-1.0), wing(1.0)],
            feet: [foot(-1.0), foot(1.0)],
            beak: bounce,
            blink: 0.0,
        }
    }
}
