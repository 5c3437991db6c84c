//! The hero himself: one hero size square, facing right, standing on the pen's origin.

use tricade_core::Game;
use tricade_core::hero::{Helmet, HeroGame};
use tricade_host::progress::Look;

use super::helmet;
use super::weapon::Arm;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::Face;
use crate::scene::hero::moment::Moment;
use crate::scene::hero::palette::{BLUSH, CREAM, GOLD, INK, LEATHER, RUBY, Tones, WHITE};

#[derive(Clone, Copy)]
pub struct HeroLook {
    pub helmet: Helmet,
    /// What he wears from the shop.
    pub outfit: Option<Look>,
    pub arm: Option<Arm>,
    pub face: Face,
    /// How far through the swing of his weapon he is, from 0 to 1. At 1 the weapon is at rest.
    pub blow: f32,
    /// How the air lifts his cape and plume: -1 rising, 1 falling or dashing.
    pub wind: f32,
    /// How brightly the weapon glints, from 0 to 1. It glints while a dash would do double damage.
    pub glint: f32,
}

impl HeroLook {
    /// Unarmed and at rest.
    pub fn plain(helmet: Helmet, face: Face) -> Self {
        Self {
            helmet,
            outfit: None,
            arm: None,
            face,
            blow: 1.0,
            wind: 0.0,
            glint: 0.0,
        }
    }

    /// The hero as this game has equipped him, at rest.
    pub fn of(moment: &Moment, face: Face) -> Self {
        let game: &HeroGame = moment.game;
        let arm = |weapon| {
            Some(Arm {
                weapon,
                level: game.weapon_level(weapon)?,
            })
        };
        Self {
            outfit: moment.look,
            arm: game.equipped().and_then(arm),
            ..Self::plain(game.options().helmet(), face)
        }
    }

    pub fn draw(&self, pen: Pen) {
        let flutter: f32 = self.wind * 0.45 + (self.face.time * 9.0).sin() * 0.07;
        let is_golden: bool = self.outfit == Some(Look::GoldenHero);
        let nape: Pen = pen.at(-0.38, 0.55).turned(0.35 - flutter);
        if self.outfit == Some(Look::RedCape) {
            royal_cape(nape, self.face.time);
        } else {
            cape(
                nape,
                if is_golden {
                    GOLD
                } else {
                    helmet::cloth(self.helmet)
                },
                self.face.time,
            );
        }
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
        pen.block(
            (-0.5, 0.07),
            (0.5, 1.0),
            0.24,
            if is_golden { GOLD } else { CREAM },
        );
        for x in [-0.2, 0.38] {
            pen.oval((x, 0.33), (0.08, 0.05), BLUSH.with_alpha(0.7));
        }
        self.face.mouth(pen.at(0.11, 0.29).scaled(0.085));
        helmet::draw(
            if is_golden {
                pen.washed(GOLD.mid, 0.7)
            } else {
                pen
            },
            self.helmet,
            flutter,
        );
        self.face.eyes(pen.at(0.1, 0.51).scaled(0.115), 1.55, INK);
        if is_golden {
            let shine: f32 = (self.face.time * 3.0).sin().max(0.0);
            pen.at(-0.36, 0.98)
                .star(4, 0.3 * shine, 0.05 * shine, WHITE);
        }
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

/// The shop's cape, which is three times as long as the usual one and has a gold hem.
fn royal_cape(pen: Pen, time: f32) {
    for (length, girth, color) in [
        (1.5, 1.0, GOLD.mid),
        (1.4, 0.8, RUBY.dark),
        (1.4, 0.45, RUBY.mid),
    ] {
        let rungs = (0..=10).map(|step| {
            let x: f32 = length * step as f32 / 10.0;
            let y: f32 = 0.2 * x + (time * 9.0 - x * 5.0).sin() * 0.08 * x;
            let half: f32 = (0.18 + 0.15 * x) * girth;
            [(-x, y + half), (-x, y - half)]
        });
        pen.ribbon(rungs, color, color);
    }
    pen.oval((-0.12, 0.0), (0.14, 0.26), WHITE);
}
