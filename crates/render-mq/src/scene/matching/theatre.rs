//! The set: backcloth, boards, curtains, lamps and audience. Its light is baked into its colours.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;

use super::framing::Framing;
use super::painter::{CLEAR, Painter, light};
use super::palette::{BACKCLOTH, BOARDS, BRONZE, GOLD, LAMP, NIGHT, PLUM, VELVET};
use super::shape::{Shape, unlit};
use crate::kit::color::{darken, lighten, mix};
use crate::kit::ease::{progress, scatter, smooth};

pub const BACK_Z: f32 = -3.6;
const FRONT_Z: f32 = 2.3;
const DRAPE_Z: f32 = -1.6;
/// The set is built this much larger than the view, so that the camera can sway.
const OVERSCAN: f32 = 0.6;
/// What is furthest back shifts most when the camera follows the wands aside.
const BACK_OVERSCAN: f32 = 1.3;

/// The set, built to fill one view.
pub struct Theatre {
    pub framing: Framing,
    shape: Shape,
}

impl Theatre {
    pub fn build(framing: Framing) -> Self {
        let mut theatre = Self {
            framing,
            shape: Shape::default(),
        };
        theatre.hang_backcloth();
        theatre.lay_boards();
        theatre.hang_drape(-1.0);
        theatre.hang_drape(1.0);
        theatre.hang_pelmet();
        theatre.face_apron();
        theatre
    }

    pub fn draw(&self, painter: &mut Painter, house_lights: Color, clock: f32) {
        painter.scenery(&self.shape, house_lights);
        let framing: &Framing = &self.framing;
        for star in 0..(framing.reach() * framing.top() * 0.7).min(90.0) as u32 {
            let x: f32 =
                (scatter(3 * star) * 2.0 - 1.0) * (framing.reach() - framing.drape_width());
            let y: f32 = 1.6.lerp(
                framing.top() - self.pelmet_depth() - 0.7,
                scatter(3 * star + 1),
            );
            let twinkle: f32 = 0.6 + 0.4 * (clock * 1.3 + star as f32 * 2.1).sin();
            let size: f32 = (0.05 + 0.11 * scatter(3 * star + 2)) * twinkle;
            painter.sparkle(
                framing.in_line(x, y, BACK_Z),
                size,
                light(LAMP, 0.5 * twinkle),
            );
        }
    }

    /// The footlights, and the heads in the front row, which jump by `cheer` from 0 to 1.
    pub fn draw_house(&self, painter: &mut Painter, clock: f32, cheer: f32) {
        let seats: i16 = (self.framing.reach() / 1.15) as i16 + 1;
        for lamp in -seats..=seats {
            let at = vec3(f32::from(lamp) * 1.1, -0.14, FRONT_Z);
            painter.glow(at, 0.42, light(GOLD, 0.55));
            painter.disc(at, [Vec3::X * 0.08, Vec3::Y * 0.08], WHITE, LAMP);
        }
        // A tall window shows more rows.
        for row in 0..((-self.framing.bottom() - 1.0) / 1.3).clamp(1.0, 5.0) as u8 {
            let size: f32 = 1.0 + 0.2 * f32::from(row);
            let coat: Color = mix(PLUM, NIGHT, 0.7 + 0.15 * f32::from(row));
            for (seat, salt) in (-seats..=seats).zip(100 * u32::from(row)..) {
                let jump: f32 = (clock * 6.3 + scatter(salt) * TAU).sin().abs() * 0.35 * cheer;
                let x = f32::from(seat) * 1.3 + scatter(salt + 50) * 0.4 + f32::from(row) * 0.6;
                let y: f32 = -2.0 - 1.2 * f32::from(row) + scatter(salt + 99) * 0.35 + jump;
                let mut blot = |rise: f32, width: f32, height: f32, color: Color| {
                    let axes: [Vec3; 2] = [Vec3::X * width * size, Vec3::Y * height * size];
                    painter.disc(vec3(x * size, y + rise * size, 0.0), axes, color, color);
                };
                blot(0.04, 0.37, 0.41, mix(PLUM, GOLD, 0.3 / size));
                blot(0.0, 0.38, 0.41, coat);
                blot(-1.5, 0.8, 1.2, coat);
            }
        }
    }

    fn pelmet_depth(&self) -> f32 {
        0.3 + (self.framing.headroom() - 2.9) * 0.25
    }

    fn hang_backcloth(&mut self) {
        let framing: Framing = self.framing;
        let corner: Vec3 = framing.in_line(
            framing.reach() + BACK_OVERSCAN,
            framing.top() + OVERSCAN,
            BACK_Z,
        );
        self.shape
            .sheet((corner.x * 8.0).min(300.0) as u16, 5, |across, up| {
                let (x, y): (f32, f32) = (corner.x * (2.0 * across - 1.0), corner.y * up);
                let wave: f32 = x * 5.2 + (x * 1.7).sin() * 1.1 + (up * 3.0 + x).sin() * 0.3;
                let off_centre = vec2(x / corner.x, (up - 0.3) * 1.15);
                let spot: f32 = 1.0 - smooth(off_centre.length());
                let shade: f32 = 0.74 - 0.62 * spot + 0.13 * wave.cos() * (0.5 + spot);
                unlit(
                    vec3(x, y, BACK_Z + 0.15 * wave.sin()),
                    darken(BACKCLOTH, shade),
                )
            });
    }

    fn lay_boards(&mut self) {
        const WIDTH: f32 = 0.8;
        let framing: Framing = self.framing;
        let count: i16 = (framing
            .in_line(framing.reach() + BACK_OVERSCAN, 0.0, BACK_Z)
            .x
            / WIDTH) as i16
            + 1;
        let spot: f32 = framing.row_reach() + 4.5;
        for (board, salt) in (-count..count).zip(0..) {
            let wood: Color = mix(
                BOARDS,
                BRONZE,
                0.32 * scatter(salt) + 0.12 * f32::from(board & 1),
            );
            self.shape.sheet(1, 5, |across, along| {
                let x: f32 = (f32::from(board) + across) * WIDTH;
                let z: f32 = (BACK_Z - 0.3).lerp(FRONT_Z, along);
                let distance: f32 = vec2(x / spot, (z - 0.7) / 4.8).length();
                let shade: f32 = 0.74 * smooth(progress(distance, 0.25, 1.15)) + 0.07 * across;
                unlit(vec3(x, 0.0, z), darken(wood, shade))
            });
        }
    }

    /// A curtain tied back at one side: -1 for the left, 1 for the right.
    fn hang_drape(&mut self, side: f32) {
        const TIE: f32 = 5.0 / 16.0;
        let (framing, width): (Framing, f32) = (self.framing, self.framing.drape_width());
        let top: f32 = framing.in_line(0.0, framing.top() + OVERSCAN, DRAPE_Z).y;
        let edge: f32 = framing.in_line(framing.reach() + 0.2, 0.0, DRAPE_Z).x;
        let point = |inward: f32, up: f32| {
            let above: f32 = (progress(up, TIE, 1.0) * PI / 2.0).sin().powf(0.8);
            let gathered: f32 = 0.5 + 0.75 * above + 0.2 * progress(up, TIE, 0.0).sqrt();
            let hem: f32 = 0.16 * (inward * TAU * 4.5).sin() * (1.0 - up);
            vec3(
                side * (edge - inward * width * gathered),
                top * up,
                DRAPE_Z + hem,
            )
        };
        self.shape.sheet(1, 16, |inward, up| {
            let at: Vec3 = point(1.0, up) - Vec3::X * side * 0.07 * (1.0 - inward);
            unlit(at, darken(GOLD, 0.25 + 0.4 * up))
        });
        self.shape.sheet(27, 16, |inward, up| {
            let fold: f32 = (inward * TAU * 4.5 + side * 0.8).sin();
            let shade: f32 =
                0.36 - 0.24 * fold - 0.2 * inward + 0.5 * (up - 0.4).powi(2) + 0.06 * side;
            unlit(point(inward, up), darken(VELVET, shade))
        });
        self.shape.sheet(8, 4, |inward, round| {
            let sag: f32 = 0.3 * (1.0 - inward).powi(2) + 0.2 * (round - 0.5);
            let color: Color = darken(GOLD, 0.55 - 0.55 * (round * 2.4).sin());
            unlit(point(inward * 1.08, TIE) + Vec3::Y * sag, color)
        });
    }

    fn hang_pelmet(&mut self) {
        let framing: Framing = self.framing;
        let reach: f32 = framing.reach() + OVERSCAN;
        let swags: u16 = (reach * 0.75).max(3.0) as u16 | 1;
        let depth: f32 = self.pelmet_depth();
        let point = |across: f32, down: f32, beyond: f32| {
            let sag: f32 = (across * f32::from(swags) * PI).sin().abs();
            let drop: f32 = (depth + 0.36 * sag) * down + beyond;
            framing.in_line(
                reach * (2.0 * across - 1.0),
                framing.top() + 0.05 - drop,
                DRAPE_Z,
            )
        };
        self.shape.sheet(swags * 8, 1, |across, down| {
            unlit(
                point(across, 1.0, 0.1 * down - 0.01),
                darken(GOLD, 0.1 + 0.35 * down),
            )
        });
        self.shape.sheet(swags * 8, 7, |across, down| {
            let sag: f32 = (across * f32::from(swags) * PI).sin().abs();
            let shade: f32 = 0.62 - 0.22 * down - 0.26 * sag + 0.15 * (down * TAU * 2.0).sin();
            unlit(point(across, down, 0.0), darken(VELVET, shade))
        });
    }

    fn face_apron(&mut self) {
        let framing: Framing = self.framing;
        let foot: Vec3 =
            framing.in_line(framing.reach() + 2.0 * OVERSCAN, framing.bottom(), FRONT_Z);
        let bands: [(f32, f32, Color, Color); 5] = [
            (0.0, -0.05, lighten(GOLD, 0.4), GOLD),
            (-0.05, -0.25, BRONZE, darken(BRONZE, 0.35)),
            (-0.25, -1.3, mix(PLUM, VELVET, 0.3), PLUM),
            (-1.3, -2.8, PLUM, NIGHT),
            (-2.8, foot.y.min(-2.8) - OVERSCAN, NIGHT, NIGHT),
        ];
        for (top, bottom, upper, lower) in bands {
            self.shape.sheet(1, 1, |across, down| {
                let at = vec3(
                    foot.x * (2.0 * across - 1.0),
                    top.lerp(bottom, down),
                    FRONT_Z,
                );
                unlit(at, mix(upper, lower, down))
            });
        }
    }
}

/// A spotlight's cone from above the view to a pool on the floor.
pub fn spotlight(painter: &mut Painter, from: Vec3, pool: Vec3, radius: f32, color: Color) {
    for side in [Vec3::NEG_X, Vec3::X] {
        painter.veil([
            (from, color),
            (from + side * 0.3, CLEAR),
            (pool + side * radius * 1.1, CLEAR),
            (pool, light(color, 0.3)),
        ]);
    }
    painter.pool(pool, radius, 0.75, light(color, 0.7));
}
