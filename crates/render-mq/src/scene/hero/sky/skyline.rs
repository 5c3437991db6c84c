//! The landmarks on each world's horizon, standing on the pen's origin.

use macroquad::color::Color;
use tricade_core::hero::World;

use crate::kit::color::mix;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::dice::Dice;
use crate::scene::hero::palette::{Palette, Tones};

pub fn landmark(pen: Pen, world: World, dice: &mut Dice) {
    let palette: &Palette = Palette::of(world);
    let (width, height): (f32, f32) = (dice.between(0.85, 1.2), dice.between(0.75, 1.2));
    match world {
        World::Jotunheim => peak(pen.stretched(width * 3.1, height * 4.8), palette, dice),
        World::Ghostville => town(pen.scaled(height), palette, dice),
        World::Tropics => volcano(pen.stretched(width * 2.7, height * 2.7), palette),
        World::Downhill => mesa(pen.stretched(width * 2.4, height * 3.3), palette, dice),
        World::Underworld => {
            let pen: Pen = pen.stretched(width * 3.1, height * 3.3);
            pen.glow((0.0, 1.02), (0.36, 0.3), palette.sun.with_alpha(0.5));
            volcano(pen, palette);
        }
        World::Meadow => peak(pen.stretched(width * 3.6, height * 3.4), palette, dice),
        _ => {}
    }
}

/// A face of a landmark, which dissolves into the haze at its foot.
fn slope<const N: usize>(pen: Pen, corners: &[Point; N], color: Color, palette: &Palette) {
    pen.shaded(corners, |at| mix(color, palette.haze, 0.75 - at.y));
}

#[rustfmt::skip]
fn peak(pen: Pen, palette: &Palette, dice: &mut Dice) {
    let Tones { light: snow, mid, dark } = palette.skyline;
    let tip: Point = (dice.around(0.05), 1.0);
    slope(pen, &[(-0.2, 0.0), (0.2, 0.0), (-0.03, 0.45), (-0.45, 0.56), (-1.0, 0.0)], mid, palette);
    slope(pen, &[(-0.03, 0.45), (0.07, 0.7), (-0.27, 0.68), (-0.45, 0.56)], mid, palette);
    slope(pen, &[(0.2, 0.0), (1.0, 0.0), (0.5, 0.46), (0.27, 0.7), (0.07, 0.7), (-0.03, 0.45)], dark, palette);
    pen.polygon(&[tip, (-0.28, 0.67), (-0.22, 0.6), (-0.14, 0.68), (-0.06, 0.57), (0.07, 0.7)], snow);
    pen.polygon(&[tip, (0.06, 0.7), (0.12, 0.6), (0.18, 0.69), (0.26, 0.63), (0.275, 0.7)], mix(snow, dark, 0.4));
}

#[rustfmt::skip]
fn volcano(pen: Pen, palette: &Palette) {
    let Tones { light, mid, dark } = palette.skyline;
    slope(pen, &[(0.0, 0.0), (1.0, 0.0), (0.45, 0.42), (0.15, 0.97), (-0.14, 1.0), (-0.42, 0.46), (-1.0, 0.0)], mid, palette);
    slope(pen, &[(0.3, 0.0), (1.0, 0.0), (0.45, 0.42), (0.15, 0.97), (0.05, 0.98), (0.12, 0.45)], dark, palette);
    pen.oval((0.005, 0.98), (0.14, 0.022), light);
    pen.at(-0.04, 0.97).streak((-0.06, -0.32), (0.06, 0.03), light);
    pen.at(-0.08, 0.78).streak((-0.2, -0.5), (0.035, 0.05), light);
}

#[rustfmt::skip]
fn mesa(pen: Pen, palette: &Palette, dice: &mut Dice) {
    let Tones { light, mid, dark } = palette.skyline;
    let half: f32 = dice.between(0.18, 0.42);
    slope(pen, &[(half + 0.2, 0.0), (half + 0.42, 0.0), (half + 0.36, 0.74), (half + 0.25, 0.76)], dark, palette);
    slope(pen, &[(0.0, 0.0), (1.1, 0.0), (half + 0.1, 0.45), (half, 0.96), (half - 0.06, 1.0), (0.05 - half, 1.0), (-half, 0.94), (-half - 0.1, 0.45), (-1.1, 0.0)], mid, palette);
    slope(pen, &[(0.4, 0.0), (1.1, 0.0), (half + 0.1, 0.45), (half, 0.96), (half - 0.06, 1.0), (half * 0.4, 1.0), (half * 0.5, 0.45)], dark, palette);
    for y in [0.66, 0.84] {
        pen.taper((-half - 0.02, y), (half * 0.4, y), (0.04, 0.015), light);
    }
}

fn town(pen: Pen, palette: &Palette, dice: &mut Dice) {
    let Tones {
        light: lamp,
        mid,
        dark,
    } = palette.skyline;
    for x in [-1.7, 1.6, -0.6, 0.5] {
        let (half, eaves): (f32, f32) = (
            dice.between(0.35, 0.6),
            dice.between(2.0, 3.6) - f32::abs(x) * 0.5,
        );
        let house: Pen = pen.at(x, 0.0).turned(dice.around(0.06));
        let wall: [Point; 4] = [(-half, 0.0), (half, 0.0), (half, 1.0), (-half, 1.0)];
        slope(house.stretched(1.0, eaves), &wall, mid, palette);
        let tip: Point = (dice.around(0.2), eaves + dice.between(0.7, 1.5));
        house.triangle((-half - 0.14, eaves), (half + 0.14, eaves), tip, dark);
        for floor in [0.55, 1.15] {
            if dice.chance(0.55) {
                let window: Pen = house.at(dice.around(half * 0.4), eaves - floor);
                window.rect((-0.07, 0.0), (0.07, 0.24), lamp.with_alpha(0.75));
            }
        }
    }
}
