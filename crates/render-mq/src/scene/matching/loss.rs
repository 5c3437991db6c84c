//! The show for a loss: the wands wilt, it rains, and the audience throws tomatoes.

use std::f32::consts::PI;

use macroquad::prelude::*;

use super::framing::Framing;
use super::painter::{Painter, film};
use super::palette::RAIN;
use super::shape::{place, pose};
use super::stage::Stage;
use crate::kit::ease::{out, out_back, progress, scatter};

/// When each tomato lands, and where, as shares of the view's reach and height.
pub const TOMATOES: [(f32, Vec2); 4] = [
    (1.3, vec2(-0.13, 0.3)),
    (1.8, vec2(0.43, 0.42)),
    (2.2, vec2(-0.42, 0.36)),
    (2.8, vec2(0.14, 0.27)),
];
const TOMATO_FLIGHT: f32 = 0.55;
const SPLAT_Z: f32 = -3.2;

/// How far the wands have sagged. They go a little too far, and spring back.
pub fn wilt(age: f32) -> f32 {
    out_back(progress(age, 0.1, 1.3))
}

/// Letters that drop in with a thud and stay crooked. The last comes loose and dangles.
pub fn letter(index: f32, last: f32, age: f32) -> Mat4 {
    let fall: f32 = progress(age - index * 0.07, 0.15, 0.5);
    let rebound: f32 = progress(age - index * 0.07, 0.5, 0.75);
    let y: f32 = 6.0 * (1.0 - fall * fall) + 0.2 * (rebound * PI).sin();
    let crooked: f32 = (scatter(index as u32 + 3) - 0.5) * 0.32 * rebound;
    let loose: f32 = if index == last {
        (age - 1.5).max(0.0)
    } else {
        0.0
    };
    let dangle: f32 = -0.5 * (1.0 - (loose * 6.0).cos() * (-loose * 1.1).exp());
    let nail = vec3(-0.3, -0.4, 0.0);
    pose(
        Vec3::Y * y + nail,
        Quat::from_rotation_z(crooked + dangle),
        1.0,
    ) * pose(
        -nail,
        Quat::from_euler(EulerRot::YXZ, -0.12, -0.22, 0.0),
        1.0,
    )
}

fn cloud_place(framing: &Framing, side: f32, age: f32) -> Vec3 {
    let x: f32 = (framing.reach() + 2.0).lerp(framing.reach() * 0.66, out(progress(age, 0.2, 1.2)));
    let y: f32 = framing.wand_height - 0.4 + 0.08 * (age * 1.5 + side).sin();
    vec3(side * x, y, -0.8)
}

pub fn draw_solids(painter: &mut Painter, stage: &Stage, age: f32) {
    let Stage { framing, props, .. } = *stage;
    for side in [-1.0, 1.0] {
        let turn = Quat::from_rotation_y(-side * 0.25);
        painter.solid(
            &props.cloud,
            pose(
                cloud_place(&framing, side, age),
                turn,
                (framing.reach() / 6.0).min(1.0),
            ),
        );
    }
    for (lands, share) in TOMATOES {
        let target: Vec3 =
            framing.in_line(share.x * framing.reach(), share.y * framing.top(), SPLAT_Z);
        let flown: f32 = progress(age, lands - TOMATO_FLIGHT, lands);
        if flown == 1.0 {
            let spread: f32 =
                (0.75 + 0.4 * lands.fract()) * out_back(progress(age, lands, lands + 0.14));
            let slid: f32 = 0.3 * out(progress(age, lands + 0.3, lands + 6.0));
            let smear: Mat4 = place(
                target - Vec3::Y * slid,
                vec3(spread, spread + slid * 0.4, 1.0),
            );
            painter.solid(&props.splat, smear);
        } else if flown > 0.0 {
            let hand: Vec3 = framing.in_line(-target.x * 0.3, framing.bottom() - 1.0, 6.0);
            let at: Vec3 = hand.lerp(target, flown) + Vec3::Y * 2.2 * (flown * PI).sin();
            painter.solid(
                &props.tomato,
                pose(at, Quat::from_rotation_z(flown * 9.0), 1.3),
            );
        }
    }
}

pub fn draw_rain(painter: &mut Painter, framing: &Framing, age: f32) {
    let strength: f32 = progress(age, 0.9, 1.4) * 0.8;
    for drop in 0..44 {
        let cloud: Vec3 = cloud_place(framing, if drop % 2 == 0 { -1.0 } else { 1.0 }, age);
        let x: f32 = (scatter(drop) * 2.0 - 1.0) * (framing.reach() / 5.0).min(1.25);
        let fallen: f32 = (age * 1.2 + scatter(drop + 70)).fract();
        let head: Vec3 = (cloud + Vec3::X * x).with_y((cloud.y - 0.9) * (1.0 - fallen));
        painter.streak(head, head + Vec3::Y * 0.42, 0.04, film(RAIN, strength));
    }
}
