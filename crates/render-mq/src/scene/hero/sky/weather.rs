//! Each world's weather, such as snow or petals. Every speck's position is a function of time, so
//! none is stored.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::World;

use super::Sky;
use crate::kit::pen::Pen;
use crate::scene::hero::dice::Dice;
use crate::scene::hero::palette::{FLAME, Palette, WHITE};

/// Draws the weather over the window that `sky` fills.
pub fn draw(pen: Pen, sky: &Sky) {
    let Sky {
        world,
        size,
        scroll,
        time,
    } = *sky;
    let palette: &Palette = Palette::of(world);
    let (wind, motes_per_area): (Vec2, f32) = match world {
        World::Jotunheim => (vec2(-0.9, -1.3), 0.26),
        World::Ghostville => (vec2(0.15, 0.2), 0.08),
        World::Tropics => (vec2(-2.5, -9.0), 0.11),
        World::Downhill => (vec2(-1.8, -0.8), 0.08),
        World::Underworld => (vec2(-0.3, 1.3), 0.16),
        World::Meadow => (vec2(-0.8, -0.4), 0.07),
        _ => return,
    };
    let field: Vec2 = size + 1.0;
    for mote in 0..(field.x * field.y * motes_per_area) as i32 {
        let mut dice = Dice::new(mote, 77);
        let nearness: f32 = dice.between(0.5, 1.2);
        let phase: f32 = time * dice.between(1.0, 2.0) + dice.around(PI);
        let start = vec2(dice.between(0.0, field.x), dice.between(0.0, field.y));
        let travel: Vec2 = (wind * time - vec2(scroll.x * 0.7, scroll.y)) * nearness;
        let sway = vec2(phase.sin() * 0.25, (phase * 0.7).cos() * 0.12);
        let pen: Pen = pen
            .to((start + travel + sway).rem_euclid(field) - 0.5)
            .scaled(nearness);
        let fluttering: Pen = pen
            .turned(phase)
            .stretched(1.0, 0.65 + 0.35 * (phase * 1.7).sin());
        match world {
            World::Jotunheim => pen.disc((0.0, 0.0), 0.05, WHITE.with_alpha(0.85)),
            World::Ghostville => {
                let wisp: Pen = pen.faded(0.6 + 0.4 * phase.sin());
                wisp.glow((0.0, 0.0), (0.25, 0.25), palette.turf.light.with_alpha(0.5));
                wisp.disc((0.0, 0.0), 0.04, palette.turf.light);
            }
            World::Tropics => pen.taper(
                (0.0, 0.0),
                (0.12, 0.43),
                (0.03, 0.005),
                WHITE.with_alpha(0.5),
            ),
            World::Downhill => {
                let leaf: [(f32, f32); 4] =
                    [(-0.14, 0.0), (0.0, -0.08), (0.16, 0.0), (-0.02, 0.08)];
                fluttering.polygon(&leaf, dice.pick(&[palette.foliage.mid, palette.accent.mid]));
            }
            World::Underworld => {
                let ember: Pen = fluttering.faded(0.65 + 0.35 * phase.sin());
                ember.rect(
                    (-0.04, -0.04),
                    (0.04, 0.04),
                    dice.pick(&[FLAME.light, FLAME.mid]),
                );
            }
            World::Meadow => fluttering.oval(
                (0.0, 0.0),
                (0.09, 0.055),
                dice.pick(&[WHITE, palette.accent.mid]),
            ),
            _ => {}
        }
    }
}
