//! The two side doors, and the round exit in the back wall.

use std::f32::consts::{PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_core::escape::Door;

use super::decor::Style;
use super::paint::{BRASS, FLAME, GLASS, GREEN, IRON, STEEL, WHITE, YELLOW};
use super::perspective::{
    DOOR_DEPTHS, DOOR_TOP, DOOR_WIDTH, EXIT_CENTER, EXIT_RADIUS, FLOOR, Perspective, side,
};
use super::piece::shaded;
use crate::kit::color::{INK, LEAF, SNOW, Tones, darken, fade, lighten, mix, rgb};
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, ease};

/// The light of the passage behind a door.
pub const PASSAGE: Color = rgb(0xffdf94);

/// Draws a side door, from shut (0) to wide open (1).
pub fn side_door(canvas: &mut Canvas, space: &Perspective, style: &Style, door: Door, open: f32) {
    let (far, near): (f32, f32) = DOOR_DEPTHS;
    let opening = |top: f32, far: f32, near: f32| {
        [(top, far), (top, near), (FLOOR, near), (FLOOR, far)]
            .map(|(y, depth)| space.on_wall(door, y, depth))
    };
    canvas.polygon(
        &opening(DOOR_TOP - 12.0, far + 0.025, near - 0.018),
        darken(style.trim, 0.2),
    );
    let doorway: [Vec2; 4] = opening(DOOR_TOP, far, near);
    if open > 0.0 {
        canvas.shaded_polygon(
            &doorway,
            |corner| if corner.y < 0.0 { rgb(WHITE) } else { PASSAGE },
        );
        let reach = vec2(-side(door) * 190.0 * open, 0.0);
        let spill: [Vec2; 4] = [
            doorway[3],
            doorway[2],
            doorway[2] + reach + vec2(0.0, 50.0),
            doorway[3] + reach,
        ];
        canvas.shaded_polygon(&spill, |corner| {
            fade(PASSAGE, if doorway.contains(&corner) { 0.65 } else { 0.0 })
        });
    }

    // The leaf turns into the room about its far edge. `across` runs from hinge to handle.
    let turn = Vec2::from_angle(open * 1.75);
    let on_leaf = |across: f32, down: f32| {
        let x: f32 = side(door) * (space.half_width - DOOR_WIDTH * across * turn.y);
        vec2(x, DOOR_TOP + (FLOOR - DOOR_TOP) * down) / (far + (near - far) * across * turn.x)
    };
    let paint: Color = darken(style.door, 0.16 * (1.0 - open));
    let mut panel = |(left, right): (f32, f32), (top, bottom): (f32, f32), color: Color| {
        canvas.polygon(
            &[
                on_leaf(left, top),
                on_leaf(right, top),
                on_leaf(right, bottom),
                on_leaf(left, bottom),
            ],
            color,
        );
    };
    panel((0.0, 1.0), (0.0, 1.0), paint);
    for (top, bottom) in [(0.08, 0.46), (0.6, 0.92)] {
        panel((0.16, 0.84), (top, bottom), darken(paint, 0.25));
        panel(
            (0.22, 0.82),
            (top + 0.02, bottom - 0.01),
            lighten(paint, 0.1),
        );
    }
    sketch(canvas, on_leaf(0.86, 0.53), 1.0, |pen| {
        pen.ball((0.0, 0.0), 8.0, shaded(BRASS))
    });

    let sign: Vec2 = space.on_wall(door, DOOR_TOP - 36.0, 0.79);
    let lit: Color = mix(rgb(IRON), rgb(YELLOW), open);
    canvas.glow(sign, Vec2::splat(50.0 * open), fade(rgb(FLAME), 0.7));
    canvas.ellipse(sign, vec2(21.0, 24.0), INK);
    let arrow: [Vec2; 7] = [
        (14.0, 0.0),
        (0.0, 13.0),
        (0.0, 5.0),
        (-12.0, 5.0),
        (-12.0, -5.0),
        (0.0, -5.0),
        (0.0, -13.0),
    ]
    .map(|(x, y)| sign + vec2(side(door) * x, y));
    canvas.polygon(&arrow, lighten(lit, 0.3));
}

/// The state of the exit.
pub struct Exit {
    pub entries: u8,
    pub entries_left: u8,
    /// How far its dial has been turned, in radians.
    pub dial: f32,
    /// From shut (0) to wide open (1).
    pub open: f32,
}

impl Exit {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.placed(EXIT_CENTER, 0.0, Vec2::ONE, |canvas| {
            canvas.glow(
                vec2(8.0, 12.0),
                Vec2::splat(EXIT_RADIUS + 46.0),
                fade(INK, 0.7),
            );
            sketch(canvas, Vec2::ZERO, 1.0, |pen| {
                pen.ball((0.0, 0.0), EXIT_RADIUS + 20.0, shaded(IRON));
                let sign: Pen = pen.at(0.0, EXIT_RADIUS + 39.0);
                sign.block((-42.0, -16.0), (42.0, 16.0), 7.0, Tones::of(LEAF));
            });
            self.entry_lights(canvas);
            exit_lettering(canvas, vec2(-1.0, -EXIT_RADIUS - 39.0));
            if self.open > 0.0 {
                canvas.circle(Vec2::ZERO, EXIT_RADIUS, rgb(GLASS));
                canvas.pie(Vec2::ZERO, Vec2::splat(EXIT_RADIUS), 0.0, PI, rgb(GREEN));
                canvas.glow(
                    Vec2::ZERO,
                    Vec2::splat(EXIT_RADIUS * (1.0 + 2.0 * self.open)),
                    fade(SNOW, self.open),
                );
            }
            let hinge = vec2(-EXIT_RADIUS, 0.0);
            let turned = vec2((ease::smooth(self.open) * 2.2).cos(), 1.0);
            canvas.placed(hinge - hinge * turned, 0.0, turned, |canvas| {
                self.leaf(canvas)
            });
        });
    }

    /// One light around the frame for each entry, lit while that entry is left.
    fn entry_lights(&self, canvas: &mut Canvas) {
        for entry in 0..self.entries {
            let angle: f32 = TAU * (f32::from(entry) + 0.5) / f32::from(self.entries);
            let at = Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * (EXIT_RADIUS + 9.5);
            canvas.circle(at, 6.0, INK);
            if entry < self.entries_left {
                canvas.glow(at, Vec2::splat(14.0), fade(rgb(YELLOW), 0.7));
                canvas.circle(at, 4.5, rgb(FLAME));
            }
        }
    }

    fn leaf(&self, canvas: &mut Canvas) {
        let steel: Color = rgb(STEEL);
        canvas.circle(Vec2::ZERO, EXIT_RADIUS, darken(steel, 0.3));
        canvas.circle(Vec2::splat(-2.0), EXIT_RADIUS - 5.0, steel);
        canvas.arc(
            Vec2::ZERO,
            EXIT_RADIUS - 13.0,
            5.0,
            3.4,
            1.1,
            lighten(steel, 0.5),
        );
        for bolt in 0..4_u8 {
            let way = Vec2::from_angle((f32::from(bolt) + 0.5) * PI / 2.0);
            let tip: f32 = EXIT_RADIUS - 1.0 - 14.0 * self.dial.sin();
            canvas.line(way * 30.0, way * tip, 14.0, darken(steel, 0.4));
            canvas.line(way * 30.0, way * (tip - 2.0), 7.0, lighten(steel, 0.3));
        }
        canvas.circle(Vec2::splat(3.0), 43.0, darken(steel, 0.4));
        canvas.circle(Vec2::ZERO, 42.0, INK);
        for notch in 0..20_u8 {
            let way = Vec2::from_angle(self.dial + f32::from(notch) * TAU / 20.0);
            canvas.line(
                way * if notch % 5 == 0 { 30.0 } else { 34.0 },
                way * 39.0,
                2.0,
                SNOW,
            );
        }
        sketch(canvas, Vec2::ZERO, 1.0, |pen| {
            pen.ball((0.0, 0.0), 27.0, shaded(BRASS));
            for y in [-26.0, 26.0] {
                let hinge: Pen = pen.at(14.0 - EXIT_RADIUS, y);
                hinge.block((-13.0, -8.0), (13.0, 8.0), 4.0, shaded(IRON));
            }
        });
        canvas.circle(vec2(0.0, -5.0), 7.5, INK);
        canvas.triangle(vec2(0.0, -8.0), vec2(7.0, 14.0), vec2(-7.0, 14.0), INK);
    }
}

/// The sign is part of the picture, and shrinks with it, so its letters are strokes and not text.
fn exit_lettering(canvas: &mut Canvas, center: Vec2) {
    const STROKES: [[f32; 4]; 9] = [
        [-24.0, -7.0, -24.0, 7.0],
        [-24.0, -7.0, -16.0, -7.0],
        [-24.0, 0.0, -17.0, 0.0],
        [-24.0, 7.0, -16.0, 7.0],
        [-10.0, -7.0, 0.0, 7.0],
        [0.0, -7.0, -10.0, 7.0],
        [7.0, -7.0, 7.0, 7.0],
        [14.0, -7.0, 25.0, -7.0],
        [19.5, -7.0, 19.5, 7.0],
    ];
    for [from_x, from_y, to_x, to_y] in STROKES {
        canvas.capsule(
            center + vec2(from_x, from_y),
            center + vec2(to_x, to_y),
            3.4,
            SNOW,
        );
    }
}
