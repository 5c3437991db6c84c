//! The six bosses. Each is drawn in a square of side one, facing left and standing on the pen's
//! origin.

use std::f32::consts::PI;

use macroquad::color::Color;
use tricade_core::hero::{OrcKind, World};

use super::costume;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::Face;
use crate::scene::hero::actor::orc;
use crate::scene::hero::palette::{
    BONE, CRYSTAL, DANGER, FLAME, FOREST, GOLD, INK, IRON, LEATHER, PINK, ROYAL, RUBY, SMOKE,
    STEEL, Tones, WHITE, WOOD, tones,
};

#[derive(Clone, Copy)]
pub struct BossLook {
    pub world: World,
    pub face: Face,
    /// The club's angle from upright: negative behind his head, positive down in front.
    pub club: f32,
    /// How wide his mouth is open, from 0 to 1.
    pub gape: f32,
    /// How far his spikes stand out, from 0 to 1.
    pub spikes: f32,
    /// How far the mane of his second phase has grown, from 0 to 1.
    pub fury: f32,
}

pub fn skin(world: World) -> Tones {
    match world {
        World::Jotunheim => tones(0xa8dcff, 0x5c9ee6, 0x3b68b8),
        World::Ghostville => tones(0xffc46b, 0xf58a2a, 0xbf5424),
        World::Tropics => tones(0xcf9256, 0x9c6038, 0x6b3d2c),
        World::Downhill => tones(0xb9b4cc, 0x837fa3, 0x575278),
        World::Underworld => tones(0xff7d62, 0xdc3238, 0x941f38),
        World::Meadow => orc::skin(OrcKind::Green),
        _ => SMOKE,
    }
}

/// The colours of a boss's attacks.
pub fn element(world: World) -> Tones {
    match world {
        World::Jotunheim => CRYSTAL,
        World::Ghostville => ROYAL,
        World::Tropics => FOREST,
        World::Downhill => skin(world),
        World::Underworld => FLAME,
        World::Meadow => IRON,
        _ => SMOKE,
    }
}

impl BossLook {
    pub fn at_rest(world: World, face: Face) -> Self {
        Self {
            world,
            face,
            club: 0.2,
            gape: 0.0,
            spikes: 0.0,
            fury: 0.0,
        }
    }

    pub fn draw(&self, pen: Pen) {
        let skin: Tones = skin(self.world);
        if self.fury > 0.0 {
            costume::fury(pen, self.world, self.fury, self.face.time);
        }
        self.back(pen);
        self.bristle(pen);
        for x in [-0.27, 0.25] {
            pen.block(
                (x - 0.19, -0.005),
                (x + 0.16, 0.17),
                0.07,
                Tones {
                    mid: skin.dark,
                    light: skin.mid,
                    ..skin
                },
            );
        }
        pen.block(
            (-0.5, 0.07),
            (0.5, 1.0),
            if self.world == World::Ghostville {
                0.34
            } else {
                0.17
            },
            skin,
        );
        match self.world {
            World::Jotunheim => costume::giant(pen),
            World::Ghostville => costume::baron(pen, skin),
            World::Tropics => costume::mask(pen),
            World::Downhill => costume::golem(pen, skin),
            World::Underworld => costume::demon(pen, self.face.time),
            World::Meadow => costume::king(pen, skin),
            _ => pen.at(0.0, 1.3).scaled(0.6).placeholder(),
        }
        let brows: Color = if self.world == World::Jotunheim {
            WHITE
        } else {
            INK
        };
        self.face
            .eyes(pen.at(-0.08, 0.66).scaled(0.085), 2.1, brows);
        self.mouth(pen.at(-0.08, 0.39));
        let hand: Pen = pen
            .at(-0.52, 0.4 + (0.2 - self.club).max(0.0))
            .turned(self.club);
        self.weapon(hand);
        hand.ball((0.0, 0.0), 0.115, skin);
        pen.ball(
            (0.5, 0.36 + 0.015 * (self.face.time * 3.0).sin()),
            0.115,
            skin,
        );
    }

    fn mouth(&self, pen: Pen) {
        match self.world {
            World::Ghostville | World::Tropics => {
                let half: f32 = 0.06 + 0.06 * self.gape;
                let inside: Color = if self.world == World::Tropics {
                    INK
                } else {
                    FLAME.light
                };
                pen.rounded((-0.27, -half), (0.27, half), 0.06, inside);
                for x in [-0.17, -0.055, 0.055, 0.17] {
                    let tooth: Color = if self.world == World::Tropics {
                        BONE.light
                    } else {
                        skin(self.world).dark
                    };
                    pen.triangle((x - 0.05, half), (x + 0.05, half), (x, half - 0.085), tooth);
                }
            }
            World::Meadow | World::Jotunheim | World::Downhill | World::Underworld => {
                orc::jaw(pen.scaled(0.9), self.face.mood, self.gape * 1.3)
            }
            _ => self.face.mouth(pen.scaled(0.1)),
        }
    }

    /// What shows behind him: a cloak, feathers or wings.
    #[rustfmt::skip]
    fn back(&self, pen: Pen) {
        let sway: f32 = (self.face.time * 2.4).sin();
        let cloak = |cloth: Tones| pen.polygon(&[(0.2, 0.8), (0.55, 0.72), (0.76 + sway * 0.03, 0.04), (0.2, 0.02)], cloth.dark);
        match self.world {
            World::Jotunheim => cloak(LEATHER),
            World::Ghostville => {
                cloak(ROYAL);
                pen.polygon(&[(0.0, 0.15), (0.7, 0.85), (0.0, 0.6), (-0.68, 0.85)], ROYAL.mid);
            }
            World::Tropics => for (index, plume) in [FOREST, PINK, GOLD, RUBY, GOLD, PINK, FOREST].into_iter().enumerate() {
                let feather: Pen = pen.at(0.0, 0.72).turned((index as f32 - 3.0) * (0.36 + sway * 0.012));
                feather.polygon(&[(0.0, 0.0), (0.13, 0.55), (0.0, 0.8), (-0.13, 0.55)], plume.mid);
                feather.triangle((0.0, 0.0), (0.13, 0.55), (0.0, 0.8), plume.dark);
            },
            World::Downhill => {}
            World::Underworld => for side in [-0.8, 1.0] {
                let wing: Pen = pen.stretched(side, 1.0).at(0.4, 0.65).turned(sway * 0.12);
                wing.polygon(&[(0.25, 0.5), (0.0, 0.0), (0.1, -0.25), (0.24, -0.02), (0.4, -0.14), (0.45, 0.12), (0.66, 0.1)], INK);
                wing.taper((0.0, 0.0), (0.25, 0.5), (0.08, 0.04), RUBY.dark);
                wing.taper((0.25, 0.5), (0.66, 0.1), (0.05, 0.01), RUBY.dark);
            },
            World::Meadow => cloak(RUBY),
            _ => {}
        }
    }

    fn bristle(&self, pen: Pen) {
        if self.spikes > 0.0 {
            let tip: f32 = 0.48 + 0.32 * self.spikes;
            for quarter in [0.0, 1.0, -1.0] {
                let side: Pen = pen.at(0.0, 0.52).turned(quarter * PI / 2.0);
                for x in [-0.33, -0.11, 0.11, 0.33] {
                    side.spike(
                        (x, 0.42),
                        0.12,
                        (x * 1.2, tip),
                        Tones {
                            mid: STEEL.light,
                            dark: DANGER,
                            ..STEEL
                        },
                    );
                }
            }
        }
    }

    /// The boss's club, with its grip at the origin and pointing up.
    fn weapon(&self, pen: Pen) {
        pen.taper((0.0, -0.16), (0.0, 0.5), (0.06, 0.08), LEATHER.mid);
        let head: Pen = pen.at(0.0, 0.55);
        match self.world {
            World::Jotunheim => head.block((-0.2, -0.13), (0.2, 0.14), 0.04, CRYSTAL),
            World::Ghostville => {
                head.at(0.0, -0.36)
                    .arc(0.38, (1.4, 2.9), (0.16, 0.0), STEEL.light);
                head.ball((0.0, 0.0), 0.07, ROYAL);
            }
            World::Tropics => {
                head.star(7, 0.23, 0.13, BONE.mid);
                head.ball((0.0, 0.0), 0.14, FOREST);
            }
            World::Downhill => head
                .turned(0.3)
                .block((-0.18, -0.16), (0.18, 0.18), 0.09, IRON),
            World::Underworld => {
                head.at(0.0, 0.06)
                    .arc(0.14, (PI, 2.0 * PI), (0.06, 0.06), GOLD.dark);
                for x in [-0.14, 0.0, 0.14] {
                    head.spike((x, 0.04 - (0.14 - f32::abs(x))), 0.05, (x, 0.3), GOLD);
                }
            }
            World::Meadow => {
                head.taper((0.0, -0.4), (0.0, 0.0), (0.08, 0.26), WOOD.mid);
                head.star(5, 0.22, 0.1, STEEL.light);
                head.ball((0.0, 0.0), 0.145, WOOD);
            }
            _ => {}
        }
    }
}
