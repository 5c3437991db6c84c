//! Small pictures of a world, a helmet, a weapon and a coin, for the menus.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::{Helmet, Weapon, World};

use super::actor::face::{Face, Mood};
use super::actor::hero::HeroLook;
use super::actor::hero::weapon::Arm;
use super::dice::Dice;
use super::level::island::Island;
use super::level::{chest, scenery};
use super::palette::Palette;
use crate::kit::Canvas;
use crate::kit::pen::sketch;

pub fn world(canvas: &mut Canvas, rect: Rect, world: World) {
    let palette: &Palette = Palette::of(world);
    canvas.rounded_gradient(rect, 12.0, palette.zenith, palette.haze);
    canvas.circle(
        rect.point() + rect.size() * vec2(0.13, 0.32),
        rect.h * 0.15,
        palette.sun,
    );
    let island = Island {
        width: 7.0,
        ..Island::adrift(world, 3)
    };
    canvas.clipped(rect, |canvas| {
        sketch(
            canvas,
            rect.point() + rect.size() * vec2(0.54, 0.72),
            rect.h / 4.4,
            |pen| {
                for (slot, x) in [(1, -2.1), (2, 0.1), (4, 2.1)] {
                    scenery::landmark(pen.at(x, 0.0), world, &mut Dice::new(slot, 0), 0.0);
                }
                island.draw(pen.at(-island.width / 2.0, 0.0), 0.0);
            },
        );
    });
}

/// The hero in this helmet, standing on the bottom of `rect`.
pub fn helmet(canvas: &mut Canvas, rect: Rect, helmet: Helmet, time: f32) {
    let figure = HeroLook {
        helmet,
        arm: None,
        face: Face::new(Mood::Calm, time),
        blow: 1.0,
        draught: 0.0,
        glint: 0.0,
    };
    sketch(
        canvas,
        vec2(rect.center().x + 3.0, rect.bottom()),
        rect.h / 1.55,
        |pen| figure.draw(pen),
    );
}

pub fn weapon(canvas: &mut Canvas, rect: Rect, weapon: Weapon) {
    sketch(canvas, rect.center(), 0.72 * rect.h, |pen| {
        Arm { weapon, level: 1 }.emblem(pen, 0.0)
    });
}

pub fn coin(canvas: &mut Canvas, center: Vec2, radius: f32) {
    sketch(canvas, center, radius, |pen| chest::coin(pen, 0.0));
}

pub fn medal(canvas: &mut Canvas, center: Vec2, radius: f32, _index: usize, is_held: bool) {
    coin(canvas, center, if is_held { radius } else { 0.4 * radius });
}

pub fn look(canvas: &mut Canvas, rect: Rect, _look: tricade_host::progress::Look, time: f32) {
    helmet(canvas, rect, Helmet::Knight, time);
}
