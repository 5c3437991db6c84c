//! The six bosses. Each is drawn one square, facing left, standing on the pen's origin.

use std::f32::consts::PI;

use macroquad::color::Color;
use tricade_core::hero::{OrcKind, World};

use crate::hero::actor::face::Face;
use crate::hero::actor::hero::helmet::horn;
use crate::hero::actor::orc;
use crate::hero::palette::{
    BONE, CLOUD, CRYSTAL, DANGER, FLAME, FOREST, GOLD, INK, IRON, LEATHER, PINK, ROYAL, RUBY,
    SMOKE, STEEL, Tones, WHITE, WOOD, tones,
};
use crate::kit::pen::Pen;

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
}

pub fn name(world: World) -> &'static str {
    match world {
        World::Jotunheim => "Rimebeard the Giant",
        World::Ghostville => "Baron Gourd",
        World::Tropics => "The Great Mask",
        World::Downhill => "Old Landslide",
        World::Underworld => "The Cinder Lord",
        World::Meadow => "King Grumble",
        _ => "The boss",
    }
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

/// What his attacks are made of.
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
        }
    }

    pub fn draw(&self, pen: Pen) {
        let skin: Tones = skin(self.world);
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
            World::Jotunheim => giant(pen),
            World::Ghostville => baron(pen, skin),
            World::Tropics => mask(pen),
            World::Downhill => golem(pen, skin),
            World::Underworld => demon(pen, self.face.time),
            World::Meadow => king(pen, skin),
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

    /// Gripped at the origin, pointing up.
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

fn belt(pen: Pen, strap: Tones, buckle: Tones) {
    pen.rounded((-0.51, 0.1), (0.51, 0.22), 0.04, strap.mid);
    pen.block((-0.17, 0.075), (0.01, 0.245), 0.04, buckle);
}

fn king(pen: Pen, skin: Tones) {
    pen.triangle((0.46, 0.58), (0.46, 0.8), (0.72, 0.9), skin.dark);
    belt(pen, LEATHER, GOLD);
    pen.oval((-0.08, 0.53), (0.075, 0.045), skin.dark);
    let crown: Pen = pen.at(0.03, 0.95).turned(-0.1);
    for x in [-0.22, 0.0, 0.22] {
        crown.spike((x, 0.08), 0.12, (x * 1.25, 0.33), GOLD);
        crown.disc((x * 1.25, 0.33), 0.035, GOLD.light);
    }
    crown.block((-0.35, 0.0), (0.35, 0.12), 0.03, GOLD);
    crown.ball((0.0, 0.07), 0.055, RUBY);
}

fn giant(pen: Pen) {
    for side in [-1.0, 1.0] {
        horn(pen.stretched(side, 1.0).at(0.4, 0.98).scaled(0.42), BONE);
    }
    for (x, tip) in [
        (-0.38, 0.14),
        (0.24, 0.14),
        (-0.23, 0.04),
        (0.08, 0.05),
        (-0.08, -0.01),
    ] {
        pen.spike((x, 0.42), 0.13, (x, tip), CLOUD);
    }
    pen.rounded((-0.51, 0.33), (0.37, 0.54), 0.1, CLOUD.mid);
    pen.oval((-0.08, 0.55), (0.07, 0.055), CRYSTAL.dark);
    pen.dome((0.0, 0.88), (0.52, 0.28), IRON.mid);
    pen.block((-0.55, 0.82), (0.55, 0.94), 0.04, STEEL);
    pen.spike((0.0, 1.12), 0.08, (0.0, 1.38), CRYSTAL);
}

fn baron(pen: Pen, skin: Tones) {
    for side in [-1.0, 1.0] {
        let rib: Pen = pen.at(-0.06, 0.53).stretched(side * 0.8, 1.0);
        rib.arc(0.43, (-1.1, 1.1), (0.025, 0.025), skin.dark);
        pen.at(-0.08, 0.14).triangle(
            (0.0, 0.0),
            (side * 0.19, 0.09),
            (side * 0.19, -0.09),
            ROYAL.mid,
        );
    }
    pen.triangle((-0.13, 0.5), (-0.03, 0.5), (-0.08, 0.59), FLAME.light);
    pen.at(0.1, 0.66).ring(0.125, 0.025, GOLD.light);
    let hat: Pen = pen.at(0.04, 0.95).turned(-0.13);
    hat.taper((0.0, 0.0), (0.0, 0.42), (0.44, 0.54), INK);
    hat.taper((-0.15, 0.15), (-0.19, 0.4), (0.04, 0.05), IRON.mid);
    hat.taper((0.0, 0.04), (0.0, 0.14), (0.46, 0.48), ROYAL.light);
    hat.rounded((-0.42, -0.03), (0.42, 0.05), 0.04, INK);
}

fn mask(pen: Pen) {
    for x in [-0.26, 0.1] {
        pen.rounded((x - 0.15, 0.53), (x + 0.15, 0.8), 0.1, CRYSTAL.dark);
    }
    pen.rounded((-0.4, 0.24), (0.24, 0.52), 0.12, RUBY.mid);
    pen.spike((-0.08, 0.5), 0.07, (-0.08, 0.76), GOLD);
    pen.rounded((-0.53, 0.85), (0.53, 0.98), 0.04, GOLD.mid);
    for index in 0..7 {
        let x: f32 = (index as f32 - 3.0) * 0.145;
        pen.triangle((x - 0.06, 0.86), (x + 0.06, 0.86), (x, 0.96), RUBY.dark);
        pen.spike((x, 0.21), 0.085, (x * 1.1, 0.02), FOREST);
    }
}

fn golem(pen: Pen, skin: Tones) {
    pen.taper((0.3, 0.55), (0.2, 0.3), (0.015, 0.035), FLAME.mid);
    pen.taper((0.2, 0.31), (0.3, 0.12), (0.035, 0.01), FLAME.mid);
    pen.taper((-0.3, 0.1), (-0.2, 0.26), (0.03, 0.01), skin.dark);
    pen.block((-0.42, 0.76), (0.28, 0.87), 0.03, skin);
    for (x, radius) in [(-0.24, 0.18), (0.16, 0.17), (-0.03, 0.22)] {
        pen.dome((x, 0.96), (radius, radius * 0.75), FOREST.mid);
    }
    for side in [-1.0, 1.0] {
        let curl: Pen = pen.stretched(side, 1.0).at(0.5, 0.88);
        curl.arc(0.17, (2.9, -2.2), (0.22, 0.05), BONE.dark);
        curl.arc(0.2, (2.9, -1.6), (0.12, 0.02), BONE.mid);
    }
}

fn demon(pen: Pen, time: f32) {
    for (x, phase) in [(-0.15, 0.0), (0.15, 2.0), (0.0, 4.0)] {
        let lick: f32 = (time * 7.0 + phase).sin();
        let fire = Tones {
            mid: FLAME.light,
            dark: FLAME.mid,
            ..FLAME
        };
        pen.spike(
            (x, 0.98),
            0.12,
            (x + lick * 0.03, 1.3 - f32::abs(x) * 0.7 + lick * 0.03),
            fire,
        );
    }
    for side in [-1.0, 1.0] {
        horn(
            pen.stretched(side, 1.0)
                .at(0.27, 0.93)
                .turned(0.25)
                .scaled(0.45),
            BONE,
        );
    }
    belt(pen, IRON, GOLD);
    pen.at(-0.08, 0.5)
        .arc(0.05, (PI * 0.9, PI * 2.1), (0.022, 0.022), GOLD.mid);
}
