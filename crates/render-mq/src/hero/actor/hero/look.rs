//! The hero himself: one hero size square, facing right, standing on the pen's origin.

use tricade_core::Game;
use tricade_core::hero::{Helmet, HeroGame};

use super::helmet;
use super::weapon::Arm;
use crate::hero::actor::face::Face;
use crate::hero::palette::{BLUSH, CREAM, GOLD, INK, LEATHER, Tones, WHITE};
use crate::kit::pen::Pen;

#[derive(Clone, Copy)]
pub struct HeroLook {
    pub helmet: Helmet,
    pub arm: Option<Arm>,
    pub face: Face,
    /// How far through a blow he is, from 0 to 1. At 1 the weapon rests.
    pub blow: f32,
    /// How the air lifts his cape and plume: -1 rising, 1 falling or dashing.
    pub draught: f32,
    /// How brightly the weapon glints, from 0 to 1, because a dash now would be keen.
    pub glint: f32,
}

impl HeroLook {
    /// The hero as this game has equipped him, at rest.
    pub fn of(game: &HeroGame, face: Face) -> Self {
        let arm = |weapon| {
            Some(Arm {
                weapon,
                level: game.weapon_level(weapon)?,
            })
        };
        Self {
            helmet: game.options().helmet(),
            arm: game.equipped().and_then(arm),
            face,
            blow: 1.0,
            draught: 0.0,
            glint: 0.0,
        }
    }

    pub fn draw(&self, pen: Pen) {
        let flutter: f32 = self.draught * 0.45 + (self.face.time * 9.0).sin() * 0.07;
        cape(
            pen.at(-0.38, 0.55).turned(0.35 - flutter),
            helmet::cloth(self.helmet),
            self.face.time,
        );
        // Behind him, so that no weapon hides his face.
        if let Some(arm) = self.arm {
            if self.glint > 0.05 {
                let tip: Pen = pen.at(1.0, 0.8).scaled(self.glint);
                tip.glow((0.0, 0.0), (1.0, 1.0), GOLD.mid.with_alpha(0.8));
                tip.at(0.3, 0.35)
                    .turned(self.face.time * 2.0)
                    .star(4, 0.42, 0.09, WHITE);
            }
            arm.wield(pen.at(0.68, 0.3), self.blow, self.face.time);
        }
        for x in [-0.24, 0.24] {
            pen.rounded((x - 0.15, -0.01), (x + 0.18, 0.2), 0.08, LEATHER.mid);
        }
        pen.block((-0.5, 0.07), (0.5, 1.0), 0.24, CREAM);
        for x in [-0.2, 0.38] {
            pen.oval((x, 0.33), (0.08, 0.05), BLUSH.with_alpha(0.7));
        }
        self.face.mouth(pen.at(0.11, 0.29).scaled(0.085));
        helmet::draw(pen, self.helmet, flutter);
        self.face.eyes(pen.at(0.1, 0.51).scaled(0.115), 1.55, INK);
    }
}

fn cape(pen: Pen, cloth: Tones, time: f32) {
    let rungs = (0..=5).map(|step| {
        let along: f32 = step as f32 / 5.0;
        let (x, y): (f32, f32) = (
            -0.62 * along,
            (time * 10.0 - along * 5.0).sin() * 0.05 * along,
        );
        let half: f32 = 0.09 + 0.12 * along;
        [(x, y + half), (x, y - half)]
    });
    pen.ribbon(rungs, cloth.mid, cloth.mid);
}
