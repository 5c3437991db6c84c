//! The eight weapons at their three levels: steel, then larger in gold, then blazing crystal.
//! Each is drawn with its grip at the origin, pointing along x.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::color::Color;
use tricade_core::hero::Weapon;

use crate::kit::pen::Pen;
use crate::scene::hero::palette::{
    BONE, CREAM, CRYSTAL, FLAME, GOLD, IRON, LEATHER, ROYAL, RUBY, STEEL, Tones, WHITE, WOOD,
};

/// A weapon at a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arm {
    pub weapon: Weapon,
    pub level: u8,
}

impl Arm {
    pub fn metal(self) -> Tones {
        match self.level {
            0 | 1 => STEEL,
            2 => GOLD,
            _ => CRYSTAL,
        }
    }

    fn trim(self) -> Tones {
        match self.level {
            0 | 1 => WOOD,
            2 => RUBY,
            _ => ROYAL,
        }
    }

    fn size(self) -> f32 {
        0.84 + 0.16 * f32::from(self.level)
    }

    /// Draws it in the hero's hand. `blow` is how far through the swing it is, from 0 to 1.
    pub fn wield(self, pen: Pen, blow: f32, time: f32) {
        // It swings out quickly and returns slowly.
        let reach: f32 = if blow < 0.25 {
            blow / 0.25
        } else {
            ((1.0 - blow) / 0.75).powi(2)
        };
        let rest: f32 = (time * 3.0).sin() * 0.05;
        let hand: Pen = match self.weapon {
            Weapon::Sword | Weapon::Hammer => {
                self.sweep(pen, blow);
                pen.at(0.15 * reach, 0.0).turned(1.05 + rest - 1.6 * reach)
            }
            Weapon::Lance => {
                let streak: Color = self.metal().light.with_alpha(0.6 * reach);
                pen.triangle((0.4, 0.34), (0.4, -0.34), (2.9 * self.size(), 0.0), streak);
                pen.at(0.7 * reach - 0.1, 0.0)
                    .turned((0.5 + rest) * (1.0 - reach))
            }
            Weapon::Bow => pen.at(0.1 - 0.15 * reach, 0.1).turned(rest),
            Weapon::Knives | Weapon::Shuriken | Weapon::Axe | Weapon::Bomb => pen
                .at(0.25 * reach, 0.25 * reach)
                .turned(0.85 + rest - reach),
            _ => pen,
        };
        let thrown: bool = matches!(
            self.weapon,
            Weapon::Knives | Weapon::Shuriken | Weapon::Axe | Weapon::Bomb
        );
        let held: f32 = if thrown {
            (blow * 2.0 - 1.0).max(0.0)
        } else {
            1.0
        };
        self.draw(hand.scaled(self.size() * held), time);
        hand.ball((0.0, 0.0), 0.11, CREAM);
    }

    /// The crescent that a swing leaves in the air.
    fn sweep(self, pen: Pen, blow: f32) {
        if blow < 0.7 {
            let lead: f32 = 1.5 - 2.2 * (blow / 0.25).min(1.0);
            let crescent: Pen = pen.scaled(self.size()).faded((0.7 - blow) * 2.5);
            crescent.arc(
                1.05,
                (1.6, lead),
                (0.0, 0.7),
                self.metal().mid.with_alpha(0.55),
            );
            crescent.arc(1.35, (1.6, lead), (0.0, 0.2), WHITE);
        }
    }

    /// Centred on the origin and about one across, for a badge or a prize.
    pub fn emblem(self, pen: Pen, time: f32) {
        let (middle, scale): (f32, f32) = match self.weapon {
            Weapon::Sword => (0.45, 0.9),
            Weapon::Lance => (0.6, 0.68),
            Weapon::Hammer | Weapon::Axe => (0.42, 0.92),
            Weapon::Knives => (0.3, 1.25),
            Weapon::Bow => (0.05, 0.9),
            Weapon::Shuriken | Weapon::Bomb => (0.24, 1.35),
            _ => (0.0, 1.0),
        };
        self.draw(pen.turned(PI / 4.0).scaled(scale).at(-middle, 0.0), time);
    }

    /// In flight, centred on the origin and heading along x.
    pub fn missile(self, pen: Pen, time: f32) {
        let pen: Pen = pen.scaled(self.size());
        let wake: Color = self.metal().light.with_alpha(0.6);
        pen.streak((-1.3, 0.0), (0.2, 0.02), wake);
        match self.weapon {
            Weapon::Knives => self.knife(pen.at(-0.3, 0.0)),
            Weapon::Bow => self.arrow(pen),
            Weapon::Axe => self.draw(pen.turned(-time * 20.0).at(-0.45, 0.0), time),
            Weapon::Bomb => self.draw(pen.turned(-time * 7.0).at(-0.24, 0.0), time),
            Weapon::Shuriken => self.draw(pen.turned(-time * 24.0).at(-0.24, 0.0), time),
            Weapon::Sword | Weapon::Lance | Weapon::Hammer => {}
            _ => pen.placeholder(),
        }
    }

    pub fn draw(self, pen: Pen, time: f32) {
        if self.level >= 3 {
            pen.glow((0.45, 0.0), (0.95, 0.65), CRYSTAL.mid.with_alpha(0.55));
        }
        match self.weapon {
            Weapon::Lance => self.lance(pen),
            Weapon::Hammer => self.hammer(pen),
            Weapon::Knives => {
                for knife in 0..self.level {
                    self.knife(
                        pen.turned((f32::from(knife) - f32::from(self.level - 1) / 2.0) * 0.5),
                    );
                }
            }
            Weapon::Shuriken => self.shuriken(pen.at(0.24, 0.0)),
            Weapon::Axe => self.axe(pen),
            Weapon::Bow => self.bow(pen),
            Weapon::Bomb => self.bomb(pen.at(0.24, 0.0), time),
            Weapon::Sword => self.sword(pen),
            _ => pen.placeholder(),
        }
        if self.level >= 3 {
            let glint: f32 = (time * 1.3).fract();
            pen.at(0.2 + glint * 0.6, 0.12)
                .star(4, 0.2 * (glint * PI).sin(), 0.03, WHITE);
        }
    }

    fn blade(self, pen: Pen, from: f32, to: f32, half: f32) {
        let shoulder: f32 = to - half * 2.0;
        pen.polygon(
            &[
                (from, -half * 0.8),
                (shoulder, -half),
                (to, 0.0),
                (from, 0.0),
            ],
            self.metal().dark,
        );
        pen.polygon(
            &[(from, half * 0.8), (shoulder, half), (to, 0.0), (from, 0.0)],
            self.metal().light,
        );
        pen.taper(
            (from, 0.0),
            (to - half, 0.0),
            (half * 0.9, half * 0.5),
            self.metal().mid,
        );
    }

    fn sword(self, pen: Pen) {
        let guard: f32 = 0.16 + 0.05 * f32::from(self.level);
        self.blade(pen, 0.15, 1.1, 0.085 + 0.025 * f32::from(self.level));
        pen.line((-0.16, 0.0), (0.15, 0.0), 0.09, LEATHER.mid);
        pen.disc((-0.18, 0.0), 0.07, self.trim().mid);
        pen.rounded((0.11, -guard), (0.22, guard), 0.05, self.trim().mid);
        if self.level >= 2 {
            for side in [-guard, guard] {
                pen.triangle(
                    (0.12, side),
                    (0.2, side * 0.55),
                    (0.38, side * 1.1),
                    self.trim().light,
                );
            }
        }
    }

    fn lance(self, pen: Pen) {
        pen.line((-0.35, 0.0), (1.05, 0.0), 0.085, WOOD.dark);
        if self.level >= 2 {
            pen.polygon(
                &[(0.72, -0.16), (0.98, 0.0), (0.55, 0.0), (0.45, -0.36)],
                self.trim().mid,
            );
        }
        if self.level >= 3 {
            for side in [-0.6, 0.6] {
                self.blade(pen.at(0.98, 0.0).turned(side), 0.0, 0.42, 0.07);
            }
        }
        self.blade(pen, 1.0, 1.55, 0.12);
        pen.rounded((0.93, -0.09), (1.03, 0.09), 0.03, self.trim().light);
    }

    fn hammer(self, pen: Pen) {
        pen.line((-0.18, 0.0), (0.7, 0.0), 0.1, WOOD.dark);
        if self.level >= 2 {
            pen.triangle((0.9, -0.1), (0.9, 0.1), (1.15, 0.0), self.metal().light);
        }
        if self.level >= 3 {
            pen.triangle((0.6, 0.3), (0.88, 0.3), (0.74, 0.62), self.metal().light);
        }
        pen.block((0.52, -0.35), (0.95, 0.35), 0.08, self.metal());
        pen.rect((0.5, -0.08), (0.97, 0.08), self.trim().mid);
    }

    fn knife(self, pen: Pen) {
        pen.line((-0.06, 0.0), (0.2, 0.0), 0.09, self.trim().dark);
        self.blade(pen, 0.18, 0.68, 0.085);
    }

    fn shuriken(self, pen: Pen) {
        let points: u8 = 2 + 2 * self.level.clamp(1, 3);
        for point in 0..points {
            let vane: Pen = pen.turned(f32::from(point) * 2.0 * PI / f32::from(points));
            vane.triangle((0.0, -0.14), (0.38, 0.0), (0.0, 0.0), self.metal().dark);
            vane.triangle((0.0, 0.14), (0.38, 0.0), (0.0, 0.0), self.metal().light);
        }
        pen.disc((0.0, 0.0), 0.1, self.metal().mid);
        pen.disc((0.0, 0.0), 0.05, self.trim().dark);
    }

    fn axe(self, pen: Pen) {
        let sides: &[f32] = if self.level >= 2 {
            &[-1.0, 1.0]
        } else {
            &[-1.0]
        };
        for &side in sides {
            let bit: Pen = pen.at(0.64, 0.0).stretched(1.0, side);
            bit.polygon(
                &[(-0.08, 0.0), (0.08, 0.0), (0.26, 0.3), (-0.26, 0.3)],
                self.metal().dark,
            );
            bit.dome((0.0, 0.29), (0.28, 0.14), self.metal().light);
        }
        if self.level >= 3 {
            self.blade(pen, 0.8, 1.15, 0.07);
        }
        pen.line((-0.15, 0.0), (0.86, 0.0), 0.095, self.trim().dark);
    }

    fn bow(self, pen: Pen) {
        let limbs: Tones = if self.level >= 2 { self.metal() } else { WOOD };
        pen.line((-0.22, -0.52), (-0.22, 0.52), 0.025, BONE.light);
        for side in [-1.0, 1.0] {
            let limb: Pen = pen.stretched(1.0, side);
            limb.at(-0.52, 0.0)
                .arc(0.6, (0.0, 1.1), (0.15, 0.06), limbs.mid);
            for barb in 1..self.level {
                let y: f32 = 0.62 - 0.2 * f32::from(barb);
                limb.triangle(
                    (0.3 - y, y + 0.06),
                    (0.36 - y, y - 0.1),
                    (0.6 - y, y + 0.14),
                    limbs.light,
                );
            }
        }
        self.arrow(pen.at(0.15, 0.0).scaled(0.85));
    }

    fn arrow(self, pen: Pen) {
        pen.line((-0.45, 0.0), (0.3, 0.0), 0.05, WOOD.dark);
        pen.polygon(
            &[(-0.42, 0.0), (-0.52, 0.11), (-0.22, 0.0), (-0.52, -0.11)],
            self.trim().light,
        );
        pen.triangle((0.26, -0.11), (0.26, 0.11), (0.54, 0.0), self.metal().mid);
    }

    fn bomb(self, pen: Pen, time: f32) {
        let pen: Pen = pen.turned(-FRAC_PI_2);
        if self.level >= 3 {
            pen.star(8, 0.38, 0.22, self.metal().light);
        }
        pen.rect((-0.07, 0.2), (0.07, 0.33), self.metal().dark);
        pen.line((0.0, 0.32), (0.08, 0.44), 0.04, BONE.dark);
        pen.ball((0.0, 0.0), 0.26, IRON);
        if self.level >= 2 {
            pen.rounded((-0.27, -0.07), (0.27, 0.04), 0.03, self.metal().mid);
        }
        pen.at(0.09, 0.46)
            .turned(time * 9.0)
            .star(4, 0.11, 0.04, FLAME.mid);
    }
}
