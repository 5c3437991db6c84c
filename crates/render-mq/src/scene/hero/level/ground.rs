//! The platforms that carry the hero. Each is drawn with the middle of its top at the origin.

use std::f32::consts::{PI, TAU};

use macroquad::math::Vec2;

use crate::kit::color::mix;
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::palette::{
    BLUSH, CLOUD, CRYSTAL, FOREST, GOLD, INK, IRON, LEATHER, STEEL, Tones, WHITE, WOOD, tones,
};

/// How many boards make one plank.
pub const BOARDS: u8 = 4;

/// A plank of loose boards, which rattle as `strain` goes from 0 to 1.
pub fn plank(pen: Pen, width: f32, strain: f32, time: f32) {
    let pitch: f32 = width / f32::from(BOARDS);
    for side in [-1.0, 1.0] {
        pen.line(
            (side * width * 0.42, -0.35),
            (0.0, -0.82),
            0.11,
            LEATHER.dark,
        );
    }
    pen.line((0.0, -0.35), (0.0, -0.82), 0.12, LEATHER.mid);
    pen.disc((0.0, -0.8), 0.11, IRON.light);
    pen.rounded(
        (-width / 2.0 + 0.04, -0.44),
        (width / 2.0 - 0.04, -0.24),
        0.08,
        LEATHER.mid,
    );
    for index in 0..BOARDS {
        let rattle: f32 = (time * 43.0 + f32::from(index) * 2.4).sin() * strain;
        let x: f32 = (f32::from(index) + 0.5) * pitch - width / 2.0;
        board(pen.at(x, rattle * 0.04 - 0.17).turned(rattle * 0.09), pitch);
        if strain > 0.0 {
            pen.taper(
                (x - 0.1, 0.0),
                (x + 0.06, -0.3 * strain - 0.1),
                (0.07, 0.01),
                LEATHER.dark,
            );
        }
    }
}

/// One board of a plank, centred on the origin.
pub fn board(pen: Pen, width: f32) {
    let half: f32 = width / 2.0 - 0.02;
    pen.block((-half, -0.17), (half, 0.17), 0.06, WOOD);
    pen.rect((-0.035, -0.05), (0.035, 0.02), IRON.mid);
}

/// A giant dandelion clock. It thins and browns as it is `worn`, and once it is `spent` only its
/// stalk is left.
pub fn dandelion(pen: Pen, width: f32, worn: f32, spent: f32, time: f32) {
    let sway: f32 = (time * 1.4).sin() * 0.12;
    let stalk = (0..=8).map(|step| {
        let along: f32 = step as f32 / 8.0;
        let (x, y): (f32, f32) = ((along * 4.0).sin() * (0.25 + sway), -0.7 - along * 4.5);
        let half: f32 = 0.1 * (1.0 - along * along);
        [(x - half, y), (x + half, y)]
    });
    pen.ribbon(stalk, FOREST.mid, FOREST.mid);
    for (side, y) in [(1.0, -1.9), (-1.0, -2.6)] {
        let leaf: Pen = pen.at(0.22, y).stretched(side, 1.0).turned(0.5 + sway);
        leaf.polygon(
            &[(0.0, 0.0), (0.5, -0.2), (1.1, 0.0), (0.5, 0.2)],
            FOREST.mid,
        );
    }
    let head: Pen = pen.at(0.0, -0.88);
    if spent < 1.0 {
        let down: Pen = head.faded(1.0 - spent).scaled(1.0 + spent * 0.4);
        let reach = Vec2::new(width / 2.0 - 0.12, 0.8);
        let down: Pen = down
            .washed(WOOD.mid, 0.7 * worn)
            .turned((time * 30.0).sin() * 0.05 * worn.powi(4));
        let fluff: Pen = down.faded(1.0 - 0.8 * worn);
        fluff.oval((0.0, 0.0), (reach * 0.98).into(), CLOUD.dark);
        fluff.oval((-0.06, 0.07), (reach * 0.86).into(), CLOUD.mid);
        for (count, share, size) in [(18, 1.0, 0.2), (10, 0.6, 0.15)] {
            for seed in (0..count).filter(|&seed| ease::scatter(seed) >= 0.8 * worn) {
                let tip =
                    Vec2::from_angle(seed as f32 * TAU / count as f32 + sway * 0.3) * reach * share;
                down.line((0.0, 0.0), tip.into(), 0.012, STEEL.mid);
                down.to(tip)
                    .turned(tip.to_angle())
                    .star(6, size, size * 0.45, WHITE);
            }
        }
    }
    head.ball((0.0, 0.0), 0.19, WOOD);
}

/// The sheet of ice on an island that a boss fights on.
pub fn rink(pen: Pen, width: f32) {
    let half: f32 = width / 2.0;
    pen.gradient((-half, -0.42), (half, 0.0), CRYSTAL.mid, CRYSTAL.light);
    for (x, breadth) in [(-0.6, 0.26), (-0.2, 0.09), (0.75, 0.14)] {
        pen.polygon(
            &[
                (x, -0.36),
                (x + breadth, -0.36),
                (x + breadth + 0.25, -0.05),
                (x + 0.25, -0.05),
            ],
            WHITE,
        );
    }
}

/// A raft of logs, kept up by a propeller.
pub fn raft(pen: Pen, width: f32, time: f32) {
    const LOGS: u8 = 6;
    pen.line((0.0, -0.4), (0.0, -0.95), 0.09, LEATHER.mid);
    pen.oval((0.0, -0.92), (0.8, 0.08), WHITE.with_alpha(0.35));
    pen.oval(
        (0.0, -0.92),
        (0.08 + 0.72 * (time * 16.0).sin().abs(), 0.07),
        FOREST.mid,
    );
    pen.rounded(
        (-width / 2.0 + 0.1, -0.55),
        (width / 2.0 - 0.1, -0.3),
        0.1,
        LEATHER.light,
    );
    let radius: f32 = width / f32::from(LOGS) / 2.0;
    for log in 0..LOGS {
        let end: Pen = pen.at(radius * f32::from(2 * log + 1) - width / 2.0, -radius);
        end.disc((0.0, 0.0), radius * 1.06, WOOD.dark);
        end.disc((-0.01, 0.01), radius * 0.78, WOOD.light);
        end.disc((-0.01, 0.01), radius * 0.3, WOOD.mid);
    }
    pen.rounded(
        (-width / 2.0, -0.07),
        (width / 2.0, 0.01),
        0.04,
        FOREST.light,
    );
}

/// A phantom island. `presence` runs from 0 when it has faded to 1 when it is solid. Its dotted
/// outline always shows.
pub fn phantom(pen: Pen, width: f32, presence: f32, time: f32) {
    const MINT: Tones = tones(0xeafff8, 0xa5f5e0, 0x62c9d0);
    let half: f32 = width / 2.0;
    for dot in 0..6 {
        let x: f32 = width * (dot as f32 + 0.5) / 6.0 - half;
        pen.rounded(
            (x - 0.12, -0.08),
            (x + 0.12, 0.0),
            0.04,
            MINT.mid.with_alpha(0.55),
        );
    }
    let body: Pen = pen.faded(presence);
    body.glow((0.0, -0.5), (half * 1.5, 1.3), MINT.dark.with_alpha(0.4));
    let shroud = (0..=20).map(|step| {
        let along: f32 = step as f32 / 20.0;
        let hem: f32 =
            0.75 + (along * PI).sin() * 0.55 + (along * TAU * 3.0 + time * 3.0).sin() * 0.12;
        let x: f32 = (width - 0.1) * (along - 0.5);
        [(x, -0.2), (x * 0.85, -hem)]
    });
    body.ribbon(shroud, MINT.mid, MINT.dark.with_alpha(0.4));
    body.rounded((-half, -0.28), (half, 0.0), 0.13, MINT.light);
    for x in [-0.25, 0.25] {
        body.oval((x, -0.6), (0.09, 0.14 * presence), mix(INK, MINT.dark, 0.3));
    }
}

/// The cloud that a resurrected hero returns on.
pub fn rescue_cloud(pen: Pen, time: f32) {
    pen.glow((0.0, -0.2), (2.0, 1.3), GOLD.light.with_alpha(0.55));
    let puffs: [(f32, f32); 5] = [
        (-0.92, 0.28),
        (0.92, 0.28),
        (-0.5, 0.38),
        (0.5, 0.38),
        (0.0, 0.44),
    ];
    for (drop, color) in [(0.09, CLOUD.dark), (0.0, CLOUD.light)] {
        for (x, radius) in puffs {
            pen.disc(
                (x, -0.36 - drop),
                radius * (1.0 + 0.05 * (time * 3.0 + x * 4.0).sin()),
                color,
            );
        }
    }
    let face = Face::new(Mood::Happy, time);
    face.eyes(pen.at(0.0, -0.34).scaled(0.1), 2.3, INK);
    face.mouth(pen.at(0.0, -0.5).scaled(0.07));
    for x in [-0.44, 0.44] {
        pen.oval((x, -0.47), (0.1, 0.06), BLUSH.with_alpha(0.6));
    }
}
