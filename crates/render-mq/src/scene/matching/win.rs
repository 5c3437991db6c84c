//! The show for a win: fireworks, confetti, and a chicken that dances.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;

use super::chicken::Posture;
use super::painter::{Painter, film, light};
use super::palette::{GOLD, IVORY, LAMP, PARTY};
use super::props::{DRUM_HEIGHT, HAT_HEIGHT, Props};
use super::shape::pose;
use super::stage::{Stage, WING_DRUM_SCALE};
use super::theatre::{BACK_Z, spotlight};
use crate::kit::color::{darken, mix};
use crate::kit::ease::{out, out_back, progress, scatter, smooth};

/// Seconds between rockets: fewer than three flashes a second.
pub const ROCKET_INTERVAL: f32 = 0.45;
pub const ROCKET_CLIMB: f32 = 0.45;
const BURST_SECONDS: f32 = 1.6;
/// When the chicken leaves the hat, and when it lands on the podium.
pub const LEAP: (f32, f32) = (0.25, 1.15);
const PODIUM: Vec3 = vec3(0.0, 0.0, 1.3);

/// Fireworks and coloured beams, behind everything solid.
pub fn draw_under(painter: &mut Painter, stage: &Stage, age: f32) {
    let newest = (age / ROCKET_INTERVAL) as u32;
    for rocket in newest.saturating_sub(4)..=newest {
        firework(
            painter,
            stage,
            rocket,
            age - rocket as f32 * ROCKET_INTERVAL,
        );
    }
    for (side, color) in [(-1.0, PARTY[3]), (1.0, PARTY[2])] {
        let lamp = vec3(
            side * stage.framing.reach() * 0.8,
            stage.framing.top() + 0.3,
            0.0,
        );
        let sweep: f32 = side * (stage.sway_clock * 1.3).cos() * 2.6;
        spotlight(
            painter,
            lamp,
            vec3(sweep, 0.0, 0.6),
            1.5,
            light(color, 0.55 * out(age)),
        );
    }
    painter.shadow(PODIUM, out(age * 2.0));
}

fn firework(painter: &mut Painter, stage: &Stage, rocket: u32, age: f32) {
    const SPARKS: u32 = 44;
    let side: f32 = if rocket.is_multiple_of(2) { -1.0 } else { 1.0 };
    let x: f32 = side * stage.framing.reach() * (0.36 + 0.36 * scatter(rocket * 2));
    let y: f32 = stage.framing.top() * (0.45 + 0.22 * scatter(rocket * 2 + 1));
    let centre: Vec3 = stage.framing.in_line(x, y, BACK_Z + 0.6);
    let color: Color = PARTY[rocket as usize % PARTY.len()];
    if age < ROCKET_CLIMB {
        let climbed = |age: f32| {
            vec3(centre.x * 0.8, 0.0, centre.z).lerp(centre, out(age / ROCKET_CLIMB * 0.9))
        };
        painter.streak(climbed(age), climbed(age - 0.12), 0.07, light(LAMP, 1.0));
        return;
    }
    let spent: f32 = progress(age - ROCKET_CLIMB, 0.0, BURST_SECONDS);
    if !stage.reduced_motion && spent < 0.4 {
        painter.glow(centre, 1.9, light(color, 1.5 * (0.4 - spent)));
    }
    for spark in 0..SPARKS {
        let speed: f32 =
            [2.5, 1.7, 2.4, 1.0][spark as usize % 4] * (0.9 + 0.2 * scatter(spark + rocket));
        let way: Vec3 = Vec2::from_angle(spark as f32 * TAU / SPARKS as f32).extend(0.0) * speed;
        let flown = |spent: f32| centre + way * out(spent * 1.4) - Vec3::Y * 1.1 * spent * spent;
        let heat: Color = mix(WHITE, if spark % 4 < 3 { color } else { LAMP }, spent * 7.0);
        let strength: f32 = smooth(progress(spent, 1.0, 0.55));
        painter.streak(
            flown(spent),
            flown(spent * 0.62 - 0.02),
            0.06 * strength,
            film(heat, strength),
        );
    }
}

/// A wand right behind the podium vanishes, or it would seem to skewer the chicken.
pub fn wand_size(x: f32, age: f32) -> f32 {
    if x.abs() < 0.5 {
        out_back(progress(age, LEAP.1 - 0.2, LEAP.1 - 0.6))
    } else {
        1.0
    }
}

/// The podium, the chicken and two chicks.
pub fn draw_dancers(painter: &mut Painter, stage: &Stage, age: f32) {
    let props: &Props = stage.props;
    // Where the wands are longer the star is larger, as far as the width allows.
    let stature: f32 = (stage.framing.wand_height * 0.2)
        .min(stage.framing.reach() * 0.3)
        .min(1.15);
    let risen: f32 = out_back(progress(age, 0.1, 0.6));
    painter.solid(
        &props.drum,
        pose(PODIUM, Quat::from_rotation_y(age * 0.4), stature * risen),
    );

    let leap: f32 = progress(age, LEAP.0, LEAP.1);
    let posture: Posture = if leap < 1.0 {
        Posture::flying(age)
    } else {
        Posture::dancing(age - LEAP.1)
    };
    let offstage = vec3(-stage.framing.reach() - 1.5, 1.0, 0.5);
    let start: Vec3 = stage
        .hat()
        .map_or(offstage, |hat| hat + Vec3::Y * (HAT_HEIGHT - 1.2));
    let end: Vec3 = PODIUM + Vec3::Y * DRUM_HEIGHT * stature;
    let feet: Vec3 = start.lerp(end, smooth(leap)) + Vec3::Y * 2.4 * (leap * PI).sin();
    let somersault = Quat::from_rotation_z(-TAU * smooth(leap));
    let about_middle: Mat4 =
        pose(feet + Vec3::Y * 1.2, somersault, 1.0) * Mat4::from_translation(Vec3::NEG_Y * 1.2);
    let size = Mat4::from_scale(Vec3::splat(0.8.lerp(1.3 * stature, leap)));
    if leap > 0.0 {
        props
            .chicken
            .draw(painter, about_middle * size, posture, WHITE);
    }

    let hatched: f32 = out_back(progress(age, LEAP.1, LEAP.1 + 0.4));
    if let Some(hat) = stage.hat().filter(|_| hatched > 0.0) {
        let drum = vec3(-hat.x, DRUM_HEIGHT * WING_DRUM_SCALE, hat.z);
        for perch in [hat + Vec3::Y * (HAT_HEIGHT - 0.3), drum] {
            let stand: Mat4 = pose(perch, Quat::IDENTITY, 0.72 * hatched);
            props
                .chicken
                .draw(painter, stand, posture, mix(GOLD, IVORY, 0.2));
        }
    }
}

/// Letters that pop in one by one and then ride a wave.
pub fn letter(index: f32, age: f32, clock: f32) -> Mat4 {
    let pop: f32 = out_back(progress(age - index * 0.06, 0.15, 0.55));
    let wave: f32 = clock * 4.0 - index * 0.7;
    let turn = Quat::from_euler(
        EulerRot::YXZ,
        0.22 * wave.cos() + (1.0 - pop) * 2.0,
        -0.22,
        0.0,
    );
    pose(Vec3::Y * 0.06 * wave.sin(), turn, pop)
}

/// Shot from both corners, and then falling for as long as anyone watches.
pub fn draw_confetti(painter: &mut Painter, stage: &Stage, age: f32) {
    let (reach, top): (f32, f32) = (stage.framing.reach(), stage.framing.top() + 0.4);
    let drop: f32 = top + 1.0;
    for piece in 0..if stage.reduced_motion { 70 } else { 200 } {
        let draw = |salt: u32| scatter(piece * 5 + salt);
        let flutter: f32 = age * (3.0 + 4.0 * draw(0)) + draw(1) * TAU;
        let fallen: f32 = (age - 0.4).max(0.0) * (0.9 + 0.8 * draw(2));
        let y: f32 = top - (draw(3) * drop * 0.8 + fallen) % drop;
        let aloft = vec3(
            (draw(4) * 2.0 - 1.0) * reach + 0.2 * (flutter * 0.5).sin(),
            y,
            0.0,
        );
        let cannon = vec3(aloft.x.signum() * (reach + 0.3), -0.5, 0.0);
        let at: Vec3 = cannon.lerp(aloft, out(age / (0.6 + 0.6 * draw(0))));
        let turn = Quat::from_euler(EulerRot::ZXY, flutter * 0.4, flutter, 0.0);
        let size: f32 = progress(y, -1.0, -0.6);
        let (long, short): (Vec3, Vec3) =
            (turn * Vec3::Y * 0.11 * size, turn * Vec3::X * 0.06 * size);
        let color: Color = darken(
            PARTY[piece as usize % PARTY.len()],
            0.3 * flutter.sin().abs(),
        );
        painter.veil(
            [long + short, long - short, -long - short, short - long]
                .map(|corner| (at + corner, color)),
        );
    }
}
