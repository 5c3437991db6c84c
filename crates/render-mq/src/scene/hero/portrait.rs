//! Small pictures of the things of Island Hero, for the menus.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::{Helmet, Weapon, World};
use tricade_host::progress::Look;

use super::actor::companion;
use super::actor::face::{Face, Mood};
use super::actor::hero::weapon::Arm;
use super::actor::hero::{HeroLook, star_trail};
use super::dice::Dice;
use super::level::island::Island;
use super::level::{chest, scenery};
use super::palette::{GOLD, IRON, LEATHER, Palette, STEEL};
use super::sky::Sky;
use crate::kit::Canvas;
use crate::kit::pen::{Pen, sketch};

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
    standing(canvas, rect, |pen| {
        HeroLook::plain(helmet, Face::new(Mood::Calm, time)).draw(pen)
    });
}

/// The hero in one of his looks from the shop.
pub fn look(canvas: &mut Canvas, rect: Rect, look: Look, time: f32) {
    let hero = HeroLook {
        outfit: Some(look),
        ..HeroLook::plain(Helmet::Knight, Face::new(Mood::Happy, time))
    };
    standing(canvas, rect, |pen| {
        let pen: Pen = pen.scaled(0.8).at(0.35, 0.2);
        if look == Look::StarTrail {
            star_trail(pen.at(-1.3, 0.0).scaled(0.7), 2.0, 0.3);
        }
        hero.draw(pen);
    });
}

/// One of a level's three medals: a heart for the rescue, a shield for a clean run, and a star for
/// the goal. One that is not earned is an empty socket.
pub fn medal(canvas: &mut Canvas, center: Vec2, radius: f32, index: usize, is_earned: bool) {
    sketch(canvas, center, radius, |pen| {
        let emboss: Color = if is_earned { LEATHER.mid } else { STEEL.mid };
        pen.disc(
            (0.0, 0.0),
            1.0,
            if is_earned { GOLD.dark } else { STEEL.mid },
        );
        pen.disc(
            (0.0, 0.0),
            0.84,
            if is_earned { GOLD.mid } else { IRON.mid },
        );
        match index {
            0 => companion::heart(pen.scaled(1.1).washed(emboss, 1.0)),
            1 => pen.polygon(
                &[
                    (0.0, -0.6),
                    (0.44, -0.16),
                    (0.46, 0.46),
                    (-0.46, 0.46),
                    (-0.44, -0.16),
                ],
                emboss,
            ),
            _ => pen.star(5, 0.64, 0.3, emboss),
        }
    });
}

fn standing(canvas: &mut Canvas, rect: Rect, draw: impl FnOnce(Pen)) {
    sketch(
        canvas,
        vec2(rect.center().x + 3.0, rect.bottom()),
        rect.h / 1.55,
        draw,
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

/// The Tropics' sky alone, behind a page that would hide a level.
pub fn sky(canvas: &mut Canvas, time: f32) {
    const UNIT: f32 = 62.0;
    let window: Vec2 = canvas.bounds().size();
    let sky = Sky {
        world: World::Tropics,
        size: window / UNIT,
        scroll: Vec2::X * time,
        time,
    };
    sketch(canvas, Vec2::Y * window.y, UNIT, |corner| sky.draw(corner));
}
