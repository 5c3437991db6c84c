//! The signs above the wands: the click counter and, in Skill, how many balls are right.

use macroquad::prelude::*;
use tricade_core::Game;
use tricade_core::matching::MatchingGame;

use super::framing::Framing;
use super::painter::Painter;
use super::palette::{BACKCLOTH, GOLD, GREEN, IVORY, RED};
use super::props::{BOARD_SIZE, Props};
use super::shape::{Shape, place, pose};
use crate::kit::color::{darken, lighten};
use crate::kit::ease::{out_back, progress};

const GAP: f32 = 0.35;

/// A label, a number, and a row of stars of which some are lit.
struct Sign<'a> {
    token: &'a Shape,
    label: &'static str,
    number: u32,
    color: Color,
    stars: u32,
    lit_stars: u32,
}

/// How the signs move.
#[derive(Clone, Copy)]
pub struct Hanging {
    pub clock: f32,
    pub since_click: f32,
    /// From 0, in place, to 1, hauled up out of sight.
    pub flown: f32,
}

pub fn draw(
    painter: &mut Painter,
    props: &Props,
    framing: &Framing,
    game: &MatchingGame,
    hanging: Hanging,
) {
    // A riddle is scored in stars, so its sign has beads, and counts down.
    let (label, number, token) = match game.options().grade() {
        Some(_) => ("CLICKS LEFT", game.clicks_left(), &props.bead),
        None => ("CLICKS", game.clicks(), &props.star),
    };
    let clicks = Sign {
        label,
        number,
        token,
        color: if game.clicks_left() > 0 {
            GOLD
        } else {
            lighten(RED, 0.25)
        },
        stars: game.options().click_budget(),
        lit_stars: game.clicks_left(),
    };
    let right: Option<Sign> = game.balls_right().map(|right| Sign {
        label: "CORRECT",
        token: &props.star,
        number: right.into(),
        color: GREEN,
        stars: game.options().poles().into(),
        lit_stars: right.into(),
    });
    let count: f32 = if right.is_some() { 2.0 } else { 1.0 };
    let pitch: f32 = BOARD_SIZE.x + GAP;
    let headroom: f32 = framing.headroom() / 2.8;
    let scale: f32 = headroom
        .min(2.0 * framing.sign_reach() / (count * pitch))
        .min(1.6);
    let y: f32 = framing
        .sign_height()
        .lerp(framing.top() + 1.5 * scale, hanging.flown);
    for (sign, slot) in [Some(clicks), right].into_iter().flatten().zip([0.0, 1.0]) {
        let x: f32 = framing.aside() + (slot - (count - 1.0) / 2.0) * pitch * scale;
        let knock: f32 = (hanging.since_click * 11.0).sin() * (-hanging.since_click * 4.0).exp();
        let swing: f32 = 0.1 * (hanging.clock * 0.8 + slot).sin();
        let turn = Quat::from_euler(EulerRot::YXZ, swing, 0.1 + 0.2 * knock, 0.0);
        sign.draw(
            painter,
            props,
            framing,
            pose(vec3(x, y, 0.0), turn, scale),
            hanging,
        );
    }
}

impl Sign<'_> {
    fn draw(
        &self,
        painter: &mut Painter,
        props: &Props,
        framing: &Framing,
        board: Mat4,
        hanging: Hanging,
    ) {
        painter.solid(&props.board, board);
        for x in [-1.6, 1.6] {
            painter.solid(
                &props.rope,
                board * place(vec3(x, BOARD_SIZE.y / 2.0, -0.15), vec3(1.0, 12.0, 1.0)),
            );
        }
        let height: f32 = 2.3 / painter.lettering.width(self.label);
        painter.text(
            self.label,
            board * pose(vec3(-0.78, 0.3, 0.05), Quat::IDENTITY, height),
            IVORY,
        );

        let columns: u32 = if self.stars > 8 {
            self.stars.div_ceil(2)
        } else {
            self.stars
        };
        let rows = self.stars.div_ceil(columns) as f32;
        let pitch: f32 = (2.4 / columns as f32).min(0.56 / rows.sqrt() - 0.08 * (rows - 1.0));
        for star in 0..self.stars {
            let cell = vec2((star % columns) as f32, (star / columns) as f32);
            let offset: Vec2 = (cell - vec2(columns as f32 - 1.0, rows - 1.0) / 2.0) * pitch;
            // A spent star is smaller as well as darker.
            let (size, color): (f32, Color) = if star < self.lit_stars {
                (0.48, self.color)
            } else {
                (0.28, darken(BACKCLOTH, 0.1))
            };
            let at = vec3(-0.78 + offset.x, -0.33 - offset.y, -0.05);
            painter.tinted(
                self.token,
                board * pose(at, Quat::IDENTITY, size * pitch),
                color,
            );
        }

        let digits = self.number.to_string();
        let pop: f32 = out_back(progress(hanging.since_click, 0.0, 0.35));
        let size: f32 = (1.5 / painter.lettering.width(&digits)).min(1.05) * (1.45 - 0.45 * pop);
        let rock: f32 = -0.3 + 0.14 * (hanging.clock * 1.1).sin() - 0.9 * (1.0 - pop);
        // It stands well out from the board, but is seen against the same spot from anywhere.
        let (scale, _, _): (Vec3, Quat, Vec3) = board.to_scale_rotation_translation();
        let spot: Vec3 = board.transform_point3(Vec3::X * 1.3);
        let turn = Quat::from_rotation_x(-0.15) * Quat::from_rotation_y(rock);
        let at: Vec3 = framing.in_line(spot.x, spot.y + 0.02, 0.9 * scale.x);
        painter.text(&digits, pose(at, turn, size * scale.x), self.color);
    }
}
