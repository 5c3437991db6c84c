//! A floating island: a turf slab with a fringe, on rock tiers that narrow and darken downward.

use std::f32::consts::PI;

use macroquad::color::Color;
use tricade_core::hero::World;

use super::scenery;
use crate::kit::color::mix;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::dice::Dice;
use crate::scene::hero::palette::{FLAME, Palette, Tones, WHITE};

/// How far the turf overhangs the rock.
const OVERHANG: f32 = 0.1;

/// Drawn with the left end of its top at the pen's origin.
#[derive(Clone, Copy)]
pub struct Island {
    pub world: World,
    /// Chooses the shape and the scenery.
    pub key: i32,
    pub width: f32,
    /// How much lower the adjoining ground is on the left and on the right, if there is any.
    pub neighbours: [Option<f32>; 2],
}

impl Island {
    /// An island for the backdrop.
    pub fn adrift(world: World, key: i32) -> Self {
        Self {
            world,
            key,
            width: Dice::new(key, 1).between(4.0, 7.0),
            neighbours: [None; 2],
        }
    }

    pub fn draw(&self, pen: Pen, time: f32) {
        let palette: &Palette = Palette::of(self.world);
        self.rock(pen, palette, 4, time);
        self.strata(pen, palette, time);
        self.turf(pen, palette);
    }

    /// The outline alone, for an island too far away to show detail.
    pub fn draw_distant(&self, pen: Pen, time: f32) {
        let palette: &Palette = Palette::of(self.world);
        let mut dice = Dice::new(self.key, 2);
        scenery::landmark(
            pen.at(self.width * dice.between(0.3, 0.7), 0.0),
            self.world,
            &mut dice,
            time,
        );
        self.rock(pen, palette, 3, time);
        pen.rounded(
            (-0.2, -0.45),
            (self.width + 0.2, 0.0),
            0.2,
            palette.turf.mid,
        );
        let falls: Color = match self.world {
            World::Meadow | World::Tropics => WHITE,
            World::Underworld => FLAME.light,
            World::Jotunheim | World::Ghostville | World::Downhill => return,
            _ => return,
        };
        if dice.chance(0.6) {
            pen.at(self.width * 0.22, -0.05)
                .streak((0.0, -9.0), (0.7, 1.1), falls);
        }
    }

    /// The depth of the top tier, which reaches down to any lower ground beside it.
    fn cliff(&self) -> f32 {
        self.neighbours.into_iter().flatten().fold(0.0, f32::max) + 1.35
    }

    fn rock(&self, pen: Pen, palette: &Palette, tiers: usize, time: f32) {
        let mut dice = Dice::new(self.key, 3);
        let step: f32 = (self.width * 0.115).min(1.0);
        let depth: f32 = (0.45 + self.width * 0.035).min(0.78);
        let mut layers: [(Point, Point); 4] = [((0.0, self.width), (-0.2, -self.cliff())); 4];
        for tier in 1..tiers {
            let ((left, right), (_, above)): (Point, Point) = layers[tier - 1];
            let span: Point = (
                left + step * dice.between(0.8, 1.3),
                right - step * dice.between(0.8, 1.3),
            );
            layers[tier] = (
                span,
                (above + 0.25, above - depth * dice.between(0.85, 1.2)),
            );
        }
        for (tier, &(span, heights)) in layers[..tiers].iter().enumerate().rev() {
            let darken = |color: Color| mix(color, palette.depths, tier as f32 * 0.21);
            let Tones { light, mid, dark } = palette.rock;
            let tones = Tones {
                light: darken(light),
                mid: darken(mid),
                dark: darken(dark),
            };
            let joined = |side: usize| tier == 0 && self.neighbours[side].is_some();
            let bevels: Point = [0, 1]
                .map(|side| {
                    if joined(side) {
                        0.0
                    } else {
                        (step * 0.45).min(0.26)
                    }
                })
                .into();
            facets(pen, span, heights, bevels, tones, &mut dice);
        }
        let ((left, right), (_, bottom)): (Point, Point) = layers[tiers - 1];
        for x in [left - step * 1.3, right + step * 0.9] {
            let bob: f32 = (time * 1.1 + dice.around(PI)).sin() * 0.07;
            let shard: Pen = pen
                .at(x, bottom + dice.around(0.3) + bob)
                .scaled(dice.between(0.12, 0.22));
            let color: Color = mix(palette.rock.mid, palette.depths, 0.35);
            shard.polygon(&[(-1.0, 0.5), (0.1, -1.2), (1.0, 0.4), (0.3, 0.8)], color);
        }
    }

    /// Stones in the cliff, and what hangs from under the turf.
    fn strata(&self, pen: Pen, palette: &Palette, time: f32) {
        let mut dice = Dice::new(self.key, 4);
        let count = (self.width / 1.2) as usize;
        for index in 0..count {
            let x = (index as f32 + dice.between(0.3, 0.7)) * self.width / count as f32;
            let floor_at: Pen = pen.at(x, -dice.between(0.85, self.cliff() - 0.25));
            let (size, hangs): (f32, bool) = (dice.between(0.09, 0.17), dice.chance(0.42));
            let length: f32 = dice.between(0.6, 1.3);
            let root: Pen = pen.at(x, -0.3);
            match self.world {
                _ if !hangs => {
                    floor_at.rounded(
                        (-size * 1.4, -size * 0.8),
                        (size * 1.4, size * 0.5),
                        size,
                        palette.rock.dark,
                    );
                    floor_at.rounded(
                        (-size * 1.4, -size * 0.5),
                        (size * 1.2, size * 0.7),
                        size,
                        palette.rock.light,
                    );
                }
                World::Jotunheim => root.spike((0.0, 0.0), 0.14, (0.0, -length), palette.accent),
                World::Underworld => {
                    let heat: Color =
                        mix(FLAME.dark, FLAME.mid, 0.5 + 0.5 * (time * 1.4 + x).sin());
                    root.taper((0.0, 0.0), (0.14, -0.55), (0.12, 0.08), heat);
                    root.taper((0.14, -0.53), (-0.08, -1.0), (0.08, 0.01), heat);
                }
                World::Meadow | World::Ghostville | World::Tropics | World::Downhill => vine(
                    root.turned((time * 1.3 + x).sin() * 0.05),
                    length * 1.2,
                    palette.foliage,
                ),
                _ => {}
            }
        }
    }

    fn turf(&self, pen: Pen, palette: &Palette) {
        let mut dice = Dice::new(self.key, 5);
        let (left, right): (f32, f32) = (-OVERHANG, self.width + OVERHANG);
        let shadow: Color = palette.depths.with_alpha(0.4);
        pen.gradient(
            (0.02, -0.85),
            (self.width - 0.02, -0.3),
            shadow.with_alpha(0.0),
            shadow,
        );
        let count = (self.width / 0.55).ceil() as usize;
        let half: f32 = (right - left) / count as f32 / 2.0;
        for index in 0..count {
            let (x, drop): (f32, f32) = (
                left + half * (2 * index + 1) as f32,
                dice.between(0.14, 0.34),
            );
            match self.world {
                World::Ghostville | World::Underworld | World::Downhill => {
                    let tip: Point = (x + dice.around(0.1), -0.36 - drop);
                    pen.triangle((x - half, -0.28), (x + half, -0.28), tip, palette.turf.dark);
                }
                World::Meadow | World::Jotunheim | World::Tropics => {
                    pen.dome((x, -0.28), (half, -drop), palette.turf.dark)
                }
                _ => {}
            }
        }
        pen.rounded(
            (left - 0.02, -0.32),
            (right + 0.02, 0.0),
            0.14,
            palette.turf.mid,
        );
        pen.rounded(
            (left + 0.03, -0.11),
            (right - 0.06, 0.01),
            0.06,
            palette.turf.light,
        );
    }
}

/// One tier of rock, cut into upright faces: the leftmost lit, the rightmost in shade.
fn facets(
    pen: Pen,
    (left, right): Point,
    (top, bottom): Point,
    bevels: Point,
    tones: Tones,
    dice: &mut Dice,
) {
    let count: usize = (((right - left) / 0.95) as usize).max(3);
    let width = (right - left) / count as f32;
    let mut edge: [Point; 2] = [(left, top), (left + bevels.0, bottom + 0.08)];
    for face in 1..=count {
        let x = left + width * face as f32;
        let next: [Point; 2] = if face == count {
            [(right, top), (right - bevels.1, bottom + 0.08)]
        } else {
            [
                (x + dice.around(width * 0.3), top),
                (
                    x + dice.around(width * 0.2),
                    bottom - dice.between(-0.06, 0.2),
                ),
            ]
        };
        let color: Color = match face {
            1 if bevels.0 > 0.0 => tones.light,
            _ if face == count && bevels.1 > 0.0 => tones.dark,
            _ => mix(
                tones.mid,
                [tones.dark, tones.light][face % 2],
                dice.between(0.05, 0.3),
            ),
        };
        pen.polygon(&[edge[0], edge[1], next[1], next[0]], color);
        edge = next;
    }
}

fn vine(pen: Pen, length: f32, leaves: Tones) {
    pen.line((0.0, 0.0), (0.0, -length), 0.045, leaves.dark);
    for (along, side) in [(0.5, 1.0), (0.74, -1.0), (0.98, 1.0)] {
        let leaf: Pen = pen.at(0.0, -length * along).stretched(side, 1.0);
        leaf.polygon(
            &[(0.0, 0.04), (0.05, -0.1), (0.2, -0.12), (0.15, 0.03)],
            leaves.mid,
        );
    }
}
