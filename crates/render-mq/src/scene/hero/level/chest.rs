//! Coins, gems and chests.

use std::f32::consts::{PI, TAU};

use macroquad::color::Color;

use crate::kit::color::mix;
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::palette::{
    CLOUD, CRYSTAL, GOLD, INK, LILAC, ROYAL, STEEL, Tones, WHITE, WOOD,
};

/// A coin of radius one, turned `spin` radians about its upright axis.
pub fn coin(pen: Pen, spin: f32) {
    let face: f32 = spin.cos().abs().max(0.16);
    pen.oval((0.1, -0.04), (face + 0.04, 1.0), GOLD.dark);
    let front: Pen = pen.stretched(face, 1.0);
    front.disc((0.0, 0.0), 1.0, GOLD.mid);
    front.disc((0.0, 0.0), 0.7, GOLD.dark);
    front.polygon(
        &[(0.0, -0.52), (0.38, 0.0), (0.0, 0.52), (-0.38, 0.0)],
        GOLD.light,
    );
}

/// A gem of radius one.
pub fn gem(pen: Pen, time: f32) {
    rays(pen.scaled(2.4), CRYSTAL.light, time);
    pen.polygon(
        &[
            (0.0, -1.0),
            (1.0, 0.25),
            (0.55, 0.8),
            (-0.55, 0.8),
            (-1.0, 0.25),
        ],
        CRYSTAL.dark,
    );
    pen.triangle((0.0, -1.0), (0.4, 0.25), (-1.0, 0.25), CRYSTAL.mid);
    pen.polygon(
        &[(-1.0, 0.25), (0.4, 0.25), (0.2, 0.8), (-0.55, 0.8)],
        CRYSTAL.light,
    );
    pen.at(-0.45, 0.55)
        .star(4, 0.6 * (time * 2.0).sin().max(0.0), 0.08, WHITE);
}

/// Two chests, one above the other, which show what they hold.
#[derive(Clone, Copy)]
pub struct Pair {
    pub high: Arm,
    pub low: Arm,
    /// With his feet at this height above the ground or higher, the hero takes the high chest.
    pub divide: f32,
}

impl Pair {
    /// How far the high chest floats above the divide, to meet the middle of his body.
    const LIFT: f32 = 0.75;

    /// `would_take_high` says which one a dash would take, once he is next to them.
    pub fn draw(self, pen: Pen, would_take_high: Option<bool>, time: f32) {
        for (is_high, arm) in [(false, self.low), (true, self.high)] {
            let place: Pen = self.perch(pen, is_high, time);
            Chest::Showing.draw(place.scaled(0.85), 0.0, time);
            let is_picked: bool = would_take_high == Some(is_high);
            let label: Pen = place
                .at(1.25, 0.5)
                .scaled(if is_picked { 1.12 } else { 1.0 });
            let rim: Color = if is_picked { GOLD.mid } else { WHITE };
            label.triangle((-0.4, 0.25), (-0.4, -0.25), (-0.85, 0.0), rim);
            label.disc((0.0, 0.0), if is_picked { 0.7 } else { 0.64 }, rim);
            label.disc((0.0, 0.0), 0.57, LILAC);
            arm.emblem(label.scaled(0.9), time);
            for star in 0..arm.level {
                let slot: Pen = label.at(
                    (f32::from(star) - f32::from(arm.level - 1) / 2.0) * 0.34,
                    -0.55,
                );
                slot.disc((0.0, 0.0), 0.21, INK);
                slot.star(5, 0.17, 0.08, GOLD.mid);
            }
        }
    }

    /// Draws the pair after the choice. The chest that he took stands open, and the other soon
    /// shrinks away.
    pub fn draw_chosen(self, pen: Pen, took_high: bool, open: f32, seconds: f32, time: f32) {
        Chest::Showing.draw(self.perch(pen, took_high, time).scaled(0.85), open, time);
        let left: f32 = ease::progress(seconds, 0.3, 0.0);
        if left > 0.0 {
            Chest::Showing.draw(
                self.perch(pen.faded(left), !took_high, time)
                    .scaled(0.85 * left),
                0.0,
                time,
            );
        }
    }

    /// Draws the cloud under the high chest, and returns where either chest stands.
    fn perch<'a, 'canvas>(
        self,
        pen: Pen<'a, 'canvas>,
        is_high: bool,
        time: f32,
    ) -> Pen<'a, 'canvas> {
        if !is_high {
            return pen;
        }
        let cloud: Pen = pen.at(0.0, self.divide + Self::LIFT + (time * 2.0).sin() * 0.04);
        for (x, radius) in [(-0.5, 0.2), (0.5, 0.2), (-0.18, 0.26), (0.2, 0.24)] {
            cloud.disc((x, -0.1), radius, CLOUD.mid);
        }
        cloud
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chest {
    Coins,
    Weapon,
    /// A weapon chest of a [`Pair`].
    Showing,
}

impl Chest {
    /// Standing on the pen's origin, with its lid `open` from 0 to 1.
    pub fn draw(self, pen: Pen, open: f32, time: f32) {
        let (body, bands, half): (Tones, Tones, f32) = match self {
            Self::Coins => (WOOD, GOLD, 0.56),
            Self::Weapon | Self::Showing => (ROYAL, STEEL, 0.7),
        };
        let eager: f32 = ((time * 0.6).fract() * 5.0).min(1.0);
        let wiggle: f32 = (eager * TAU * 2.0).sin() * (eager * PI).sin() * (1.0 - open);
        if open < 1.0 {
            rays(
                pen.at(0.0, 0.5).scaled(half * 2.3).faded(1.0 - open),
                GOLD.light,
                time,
            );
        }
        let pen: Pen = pen.at(0.0, wiggle.abs() * 0.05).turned(wiggle * 0.06);
        // The lid swings away from us: first it flattens, then its inside rises behind the chest.
        let inside: f32 = (open * 2.0 - 1.0).max(0.0);
        pen.rounded((-half, 0.5), (half, 0.5 + 0.62 * inside), 0.14, bands.dark);
        pen.rounded(
            (0.07 - half, 0.5),
            (half - 0.07, 0.5 + 0.55 * inside),
            0.1,
            mix(body.dark, INK, 0.45),
        );
        let lid: Pen = pen
            .at(0.0, 0.52)
            .stretched(1.0, (1.0 - open * 2.0).max(0.0));
        lid.block(
            (-half - 0.03, 0.0),
            (half + 0.03, 0.42),
            if self == Self::Coins { 0.2 } else { 0.08 },
            body,
        );
        pen.block((-half, 0.0), (half, 0.54), 0.07, body);
        for x in [-half * 0.68, half * 0.68] {
            lid.rect((x - 0.07, 0.0), (x + 0.07, 0.42), bands.mid);
            pen.rect((x - 0.07, 0.0), (x + 0.07, 0.52), bands.dark);
        }
        pen.rounded((-half - 0.04, 0.45), (half + 0.04, 0.56), 0.04, bands.mid);
        let clasp: Pen = pen.at(0.0, 0.44);
        clasp.ball((0.0, 0.0), 0.17, GOLD);
        clasp.taper((0.0, 0.06), (0.0, -0.08), (0.08, 0.04), INK);
        if self == Self::Weapon && open == 0.0 {
            crossed_swords(pen.at(0.0, 1.45 + (time * 3.0).sin() * 0.06));
        }
    }
}

fn crossed_swords(pen: Pen) {
    pen.disc((0.0, 0.0), 0.37, ROYAL.dark);
    for lean in [-0.75, 0.75] {
        let sword: Pen = pen.turned(lean).stretched(0.6, 0.85);
        sword.polygon(
            &[
                (-0.06, -0.16),
                (0.06, -0.16),
                (0.06, 0.28),
                (0.0, 0.38),
                (-0.06, 0.28),
            ],
            WHITE,
        );
        sword.line((-0.13, -0.17), (0.13, -0.17), 0.06, GOLD.mid);
        sword.line((0.0, -0.17), (0.0, -0.34), 0.06, GOLD.dark);
    }
}

/// Slowly turning rays, one long, behind something precious.
pub fn rays(pen: Pen, color: Color, time: f32) {
    for ray in 0..8 {
        pen.turned(time * 0.5 + ray as f32 * TAU / 8.0)
            .streak((1.0, 0.0), (0.02, 0.4), color);
    }
}
