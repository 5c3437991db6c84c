//! The islands of the journey's map, and who stands on them.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::{Helmet, World};

use super::actor::boss::BossLook;
use super::actor::companion;
use super::actor::face::{Face, Mood};
use super::actor::hero::HeroLook;
use super::dice::Dice;
use super::level::island::Island;
use super::level::scenery;
use super::palette::{LILAC, Palette};
use crate::kit::Canvas;
use crate::kit::pen::{Pen, sketch};

/// In hero sizes.
const WIDTH: f32 = 8.0;

/// How far the player has come in a world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unreached,
    /// The boss of this world is not beaten, so its companion is still in a cage.
    Reached,
    Freed,
}

/// The height of an island's turf within its part of the map.
pub fn turf(rect: Rect) -> f32 {
    rect.y + 0.5 * rect.h
}

pub fn island(canvas: &mut Canvas, rect: Rect, world: World, standing: Standing, time: f32) {
    let palette: &Palette = Palette::of(world);
    let unit: f32 = (rect.w / (WIDTH + 0.8)).min(rect.h / 7.0);
    sketch(canvas, vec2(rect.center().x, turf(rect)), unit, |pen| {
        let pen: Pen = pen.washed(
            LILAC,
            if standing == Standing::Unreached {
                0.6
            } else {
                0.0
            },
        );
        pen.dome((0.0, -0.3), (WIDTH / 2.0 - 0.1, 3.7), palette.sky);
        pen.disc((-0.4, 2.5), 0.45, palette.sun);
        scenery::landmark(
            pen.at(-2.7, 0.0).scaled(0.85),
            world,
            &mut Dice::new(1, 0),
            time,
        );
        Island {
            width: WIDTH,
            ..Island::adrift(world, 3)
        }
        .draw(pen.at(-WIDTH / 2.0, 0.0), time);
        let time: f32 = time + world as u8 as f32;
        if standing == Standing::Freed {
            let hop: f32 = (time * 4.0).sin().abs() * 0.4;
            companion::draw(
                pen.at(1.4, hop).scaled(1.8),
                world,
                Face::new(Mood::Happy, time),
            );
        } else {
            let cage: Pen = pen.at(2.95, 0.0).scaled(0.85);
            companion::draw(cage.at(0.0, 0.12), world, Face::new(Mood::Calm, time));
            companion::cage(cage);
            BossLook::at_rest(world, Face::new(Mood::Fierce, time))
                .draw(pen.at(0.8, 0.0).scaled(1.7));
        }
    });
}

/// The hero, hopping on the chosen stop.
pub fn marker(canvas: &mut Canvas, feet: Vec2, size: f32, helmet: Helmet, time: f32) {
    sketch(canvas, feet, size, |pen| {
        let hop: f32 = (time * 3.6).sin().abs() * 0.35;
        HeroLook::plain(helmet, Face::new(Mood::Calm, time)).draw(pen.at(0.0, hop));
    });
}
