//! The sky and the layers that drift behind the islands.

mod skyline;
pub mod weather;

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::Vec2;
use tricade_core::hero::World;

use super::dice::Dice;
use super::level::island::Island;
use super::palette::{Palette, Tones, WHITE, tones};
use crate::kit::color::{mix, rgb};
use crate::kit::layout::is_upright;
use crate::kit::pen::Pen;

const SEA: Tones = tones(0x8ff0e4, 0x3fd0d4, 0x1fa9c9);

/// The backdrop of one frame. Lengths are in hero sizes, from the window's lower left corner.
#[derive(Clone, Copy)]
pub struct Sky {
    pub world: World,
    pub size: Vec2,
    /// How far the camera has travelled, and how far it has lately risen.
    pub scroll: Vec2,
    pub time: f32,
}

impl Sky {
    pub fn draw(&self, pen: Pen) {
        self.draw_around(pen, || {});
    }

    /// Draws the backdrop, and calls `landmark` after the skyline and before the abyss that hides
    /// its foot.
    pub fn draw_around(&self, pen: Pen, landmark: impl FnOnce()) {
        let palette: &Palette = Palette::of(self.world);
        self.sky(pen, palette);
        self.heavens(pen, palette);
        self.skyline(pen, palette);
        if self.world == World::Underworld {
            self.cave_roof(pen, palette);
        } else {
            self.clouds(pen, palette);
        }
        self.flocks(pen, palette);
        self.far_islands(pen, palette);
        landmark();
        self.abyss(pen, palette);
    }

    /// The things of an endless row that are in view, each with its position and its own dice.
    /// `depth` is the fraction of the camera's motion by which the row scrolls.
    fn row(&self, depth: f32, spacing: f32, drift: f32) -> impl Iterator<Item = (f32, Dice)> {
        let offset: f32 = self.scroll.x * depth + self.time * drift;
        let first = (offset / spacing - 0.6).floor() as i32;
        let last = ((offset + self.size.x) / spacing + 0.6).ceil() as i32;
        (first..=last).map(move |slot| {
            (
                slot as f32 * spacing - offset,
                Dice::new(slot, depth.to_bits()),
            )
        })
    }

    /// The height that the skyline stands on.
    pub fn horizon(&self) -> f32 {
        self.size.y * if is_upright(self.size) { 0.22 } else { 0.13 }
    }

    fn sky(&self, pen: Pen, palette: &Palette) {
        let (low, middle): (f32, f32) = (self.horizon(), self.size.y * 0.58);
        // Below this the abyss covers the sky, however far the camera has moved.
        pen.gradient(
            (0.0, low - 0.8),
            (self.size.x, low),
            palette.haze,
            palette.haze,
        );
        pen.gradient((0.0, low), (self.size.x, middle), palette.haze, palette.sky);
        pen.gradient((0.0, middle), self.size.into(), palette.sky, palette.zenith);
    }

    fn heavens(&self, pen: Pen, palette: &Palette) {
        let high: Pen = pen.at(self.size.x * 0.15, self.size.y * 0.8);
        match self.world {
            World::Jotunheim => {
                self.stars(pen);
                self.aurora(pen);
            }
            World::Ghostville => {
                self.stars(pen);
                sun(high.scaled(1.35), palette.sun);
                for (x, y, radius) in [(-0.45, 0.4, 0.24), (0.5, -0.1, 0.32), (-0.2, -0.65, 0.17)] {
                    high.disc((x, y), radius, rgb(0xdcdcc0));
                }
            }
            World::Downhill => sun(
                pen.at(self.size.x * 0.7, self.size.y * 0.4).scaled(1.6),
                palette.sun,
            ),
            World::Underworld => {}
            World::Meadow | World::Tropics => sun(high.scaled(0.85), palette.sun),
            _ => {}
        }
    }

    fn stars(&self, pen: Pen) {
        for (x, mut dice) in self.row(0.01, 0.5, 0.0) {
            let height: f32 = dice.between(0.45, 1.0);
            let twinkle: f32 = 0.7 + 0.3 * (self.time * 1.5 + dice.around(PI)).sin();
            let size: f32 = dice.between(0.025, 0.06);
            pen.at(x, self.size.y * height)
                .turned(0.8)
                .faded(twinkle * height)
                .rect((0.0, 0.0), (size, size), WHITE);
        }
    }

    fn aurora(&self, pen: Pen) {
        for (height, phase, color) in [(0.72, 0.0, rgb(0xb48cff)), (0.64, 2.4, rgb(0x6dffc4))] {
            let hem = |x: f32| {
                let wave: f32 = x * 0.36 + phase + self.time * 0.15;
                self.size.y * height + wave.sin() * 0.8 + (wave * 2.3).sin() * 0.25
            };
            for reach in [1.5, -0.25] {
                let columns = (0..=32).map(|step| self.size.x * step as f32 / 32.0);
                let rungs = columns.map(|x| [(x, hem(x)), (x, hem(x) + reach)]);
                pen.ribbon(rungs, color.with_alpha(0.4), color.with_alpha(0.0));
            }
        }
    }

    fn skyline(&self, pen: Pen, palette: &Palette) {
        for (depth, spacing, scale, haze) in [(0.03, 4.3, 1.15, 0.5), (0.07, 6.1, 0.9, 0.0)] {
            for (x, mut dice) in self.row(depth, spacing, 0.0) {
                let foot: Pen = pen.at(
                    x + dice.around(1.0),
                    self.horizon() - 0.5 - self.scroll.y * depth,
                );
                let pen: Pen = foot
                    .scaled(scale)
                    .washed(mix(palette.haze, palette.sky, 0.45), haze);
                skyline::landmark(pen, self.world, &mut dice);
            }
        }
    }

    fn cave_roof(&self, pen: Pen, palette: &Palette) {
        for (depth, length, shade) in [(0.1, 3.4, 0.45), (0.22, 2.0, 0.9)] {
            let color: Color = mix(palette.skyline.mid, palette.depths, shade);
            for (x, mut dice) in self.row(depth, 1.3, 0.0) {
                let (half, drop): (f32, f32) =
                    (dice.between(0.8, 1.2), dice.between(0.3, 1.0) * length);
                let outline: [(f32, f32); 5] = [
                    (0.0, -drop),
                    (half * 0.35, -drop * 0.4),
                    (half, 0.1),
                    (-half, 0.1),
                    (-half * 0.4, -drop * 0.45),
                ];
                pen.at(x, self.size.y).polygon(&outline, color);
            }
        }
    }

    fn clouds(&self, pen: Pen, palette: &Palette) {
        let night: bool = matches!(self.world, World::Ghostville | World::Jotunheim);
        for (depth, spacing, scale, haze) in [(0.09, 6.0, 0.55, 0.5), (0.17, 10.5, 0.95, 0.1)] {
            for (x, mut dice) in self.row(depth, spacing, depth * 1.2) {
                let y: f32 = self.size.y * dice.between(0.52, 0.78) - self.scroll.y * depth;
                let pen: Pen = pen
                    .at(x + dice.around(1.8), y)
                    .scaled(scale * dice.between(0.8, 1.2));
                let haze: f32 = if night { 0.55 + haze * 0.5 } else { haze };
                cloud(pen.washed(palette.sky, haze), palette.cloud, &mut dice);
            }
        }
    }

    /// Birds by day and bats by night, flying against the hero's way.
    fn flocks(&self, pen: Pen, palette: &Palette) {
        let color: Color = match self.world {
            World::Meadow | World::Tropics => WHITE,
            World::Jotunheim => return,
            World::Ghostville | World::Downhill | World::Underworld => {
                mix(palette.sky, palette.depths, 0.75)
            }
            _ => return,
        };
        for (x, mut dice) in self.row(0.11, 19.0, 0.7) {
            let flock: Pen = pen.at(x, self.size.y * dice.between(0.62, 0.8));
            for bird in 0..4 {
                let flap: f32 = (self.time * 7.0 + dice.around(PI)).sin();
                let bird: Pen = flock.at(bird as f32 * 0.55, dice.around(0.45)).scaled(0.19);
                for side in [-1.0, 1.0] {
                    bird.polygon(
                        &[
                            (side * 0.45, 0.25 + flap * 0.2),
                            (0.0, 0.0),
                            (0.0, -0.22),
                            (side * 0.45, flap * 0.2),
                            (side, flap * 0.6),
                        ],
                        color,
                    );
                }
            }
        }
    }

    fn far_islands(&self, pen: Pen, palette: &Palette) {
        for (depth, spacing, scale, haze) in [(0.13, 9.3, 0.19, 0.8), (0.24, 17.0, 0.3, 0.7)] {
            for (x, mut dice) in self.row(depth, spacing, 0.0) {
                let height: f32 = dice.between(0.52, 0.74);
                let bob: f32 = (self.time * 0.5 + dice.around(PI)).sin() * 0.06;
                let y: f32 = self.size.y * height + bob - self.scroll.y * depth;
                let air: Color = mix(palette.sky, palette.zenith, 0.12);
                let island = Island::adrift(self.world, dice.between(0.0, 9_999.0) as i32);
                let x: f32 = x + dice.around(2.0);
                if (-2.5..self.size.x).contains(&x) {
                    island.draw_distant(pen.at(x, y).scaled(scale).washed(air, haze), self.time);
                }
            }
        }
    }

    /// What lies far below: banks of cloud, the sea, or lava.
    fn abyss(&self, pen: Pen, palette: &Palette) {
        let banks: [Color; 3] = [palette.cloud.dark, palette.cloud.mid, palette.cloud.light];
        let (colors, swell): ([Color; 3], f32) = match self.world {
            World::Tropics => ([SEA.light, SEA.mid, SEA.dark], -0.1),
            World::Underworld => (banks, 0.14),
            World::Meadow | World::Jotunheim | World::Ghostville | World::Downhill => (banks, 0.42),
            _ => (banks, 0.0),
        };
        let banks: [(f32, f32, f32); 3] = [(0.16, 1.3, 1.0), (0.3, 1.9, 0.58), (0.5, 2.6, 0.14)];
        for ((depth, spacing, height), color) in banks.into_iter().zip(colors) {
            let level: f32 = self.horizon() * height - self.scroll.y * depth * 0.3;
            // Blending is slow on software GL, so only the crest of a cloud bank gets smooth edges.
            let crest: f32 = level + (swell * spacing).min(0.0) - 0.05;
            let floor: f32 = level - self.horizon() * 0.45 - 0.6;
            pen.gradient((0.0, floor), (self.size.x, crest + 0.03), color, color);
            let mut from: Option<f32> = None;
            for (x, mut dice) in self.row(depth, spacing, depth * 0.6) {
                let to: f32 = x + dice.around(spacing * 0.28);
                let Some(from) = from.replace(to) else {
                    continue;
                };
                let breath: f32 = 1.0 + 0.12 * (self.time * 0.8 + dice.around(PI)).sin();
                let rise: f32 = (to - from) * swell * 0.62 * breath;
                let rungs = (0..=8).map(|step| {
                    let angle: f32 = step as f32 * PI / 8.0;
                    let x: f32 = from + (to - from) * (0.5 - 0.5 * angle.cos());
                    let bulge: f32 = angle.sin() * (0.5 + 0.5 * angle.sin());
                    [(x, level + rise * bulge), (x, crest)]
                });
                pen.ribbon(rungs, color, color);
            }
        }
    }
}

fn sun(pen: Pen, color: Color) {
    pen.glow((0.0, 0.0), (2.1, 2.1), color.with_alpha(0.6));
    pen.disc((0.0, 0.0), 1.3, color.with_alpha(0.18));
    pen.disc((0.0, 0.0), 1.0, color);
}

fn cloud(pen: Pen, tones: Tones, dice: &mut Dice) {
    let pen: Pen = pen.stretched(dice.pick(&[-1.0, 1.0]), 1.0);
    for (x, radius) in [(-1.2, 0.55), (1.25, 0.48), (0.55, 0.75), (-0.35, 1.0)] {
        let radius: f32 = radius * dice.between(0.85, 1.1);
        pen.dome(
            (x, 0.0),
            (radius, radius),
            if x > 1.0 { tones.mid } else { tones.light },
        );
    }
    pen.rounded((-2.0, -0.2), (2.0, 0.14), 0.2, tones.light);
    pen.rounded((-1.3, -0.22), (2.0, -0.02), 0.2, tones.mid);
}
