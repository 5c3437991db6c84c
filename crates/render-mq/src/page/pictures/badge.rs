//! The small picture that stands for a game in a list.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use crate::kit::Canvas;
use crate::kit::color::{BERRY, GOLD, INK, SNOW, lighten, rgb};
use crate::page::game_color;
use crate::scene::hero::portrait;

pub fn draw(canvas: &mut Canvas, rect: Rect, kind: GameKind) {
    let color: Color = game_color(kind);
    canvas.placed(rect.center(), 0.0, rect.size() / 60.0, |canvas| {
        let tile = Rect::new(-30.0, -30.0, 60.0, 60.0);
        canvas.rounded_gradient(tile, 15.0, lighten(color, 0.25), color);
        match kind {
            GameKind::Hero => {
                let frame = Rect::new(-24.0, -23.0, 48.0, 48.0);
                portrait::helmet(canvas, frame, Helmet::Knight, 1.0);
            }
            GameKind::Matching => ball_on_a_wand(canvas),
            GameKind::Escape => key(canvas),
            _ => {}
        }
    });
}

fn ball_on_a_wand(canvas: &mut Canvas) {
    canvas.capsule(vec2(0.0, -23.0), vec2(0.0, 23.0), 6.0, SNOW);
    canvas.line(vec2(0.0, -18.0), vec2(0.0, 18.0), 6.0, INK);
    canvas.circle(vec2(0.0, -2.0), 15.0, SNOW);
    for (third, color) in [BERRY, GOLD, rgb(0x55c8ff)].into_iter().enumerate() {
        canvas.pie(
            vec2(0.0, -2.0),
            Vec2::splat(15.0),
            third as f32 * TAU / 3.0,
            TAU / 5.0,
            color,
        );
    }
}

fn key(canvas: &mut Canvas) {
    canvas.placed(Vec2::ZERO, TAU / 8.0, Vec2::ONE, |canvas| {
        canvas.ring(vec2(-13.0, 0.0), 8.5, 6.0, GOLD);
        canvas.capsule(vec2(-4.0, 0.0), vec2(22.0, 0.0), 6.0, GOLD);
        for x in [11.0, 20.0] {
            canvas.capsule(vec2(x, 0.0), vec2(x, 8.0), 5.0, GOLD);
        }
    });
}
