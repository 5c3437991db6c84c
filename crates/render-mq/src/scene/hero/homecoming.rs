//! The end of the journey, in three parts: the last cage, the flight home, and the meadow at sunset.

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{Helmet, World};

use super::actor::companion;
use super::actor::face::{Face, Mood};
use super::actor::hero::HeroLook;
use super::dice::Dice;
use super::level::island::Island;
use super::level::{chest, scenery};
use super::palette::{FLAME, GOLD, INK, LEATHER, Palette};
use super::sky::{Sky, weather};
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, ease};

// In seconds.
const FLIGHT_FROM: f32 = 5.0;
const OVER_EACH_WORLD: f32 = 2.0;
const HOME_FROM: f32 = FLIGHT_FROM + OVER_EACH_WORLD * (World::ALL.len() - 1) as f32;
/// Each part fades to and from black over this many seconds.
const CUT: f32 = 0.3;

/// The smallest part of the world that a window shows, in hero sizes.
const MIN_VIEW: Vec2 = vec2(11.5, 9.5);
/// The companion who grows large enough to carry the others.
const CARRIER: World = World::Underworld;

#[derive(Clone, Copy)]
pub struct Homecoming {
    pub helmet: Helmet,
    /// Seconds since it began.
    pub age: f32,
    pub reduced_motion: bool,
}

impl Homecoming {
    /// Which of the three parts is on.
    pub fn part(self) -> usize {
        usize::from(self.age >= FLIGHT_FROM) + usize::from(self.age >= HOME_FROM)
    }

    /// Covers all of `canvas.bounds()`.
    pub fn draw(self, canvas: &mut Canvas) {
        let window: Vec2 = canvas.bounds().size();
        let unit: f32 = (window / MIN_VIEW).min_element();
        let size: Vec2 = window / unit;
        let flown: f32 = (self.age - FLIGHT_FROM) / OVER_EACH_WORLD;
        let (world, speed): (World, f32) = match self.part() {
            0 => (CARRIER, 0.0),
            1 => (
                World::ALL
                    .iter()
                    .rev()
                    .copied()
                    .nth(flown as usize + 1)
                    .unwrap_or(CARRIER),
                -14.0,
            ),
            // This world's palette serves as the sunset.
            _ => (World::Downhill, 0.0),
        };
        let scroll = vec2(
            if self.reduced_motion {
                0.0
            } else {
                speed * self.age
            },
            0.0,
        );
        let sky = Sky {
            world,
            size,
            scroll,
            time: self.age,
        };
        sketch(canvas, vec2(0.0, window.y), unit, |corner| {
            sky.draw(corner);
            let middle: Pen = corner.at(size.x / 2.0, size.y * 0.44);
            match self.part() {
                0 => self.last_cage(middle),
                1 => self.flight(middle),
                _ => self.meadow(middle),
            }
            weather::draw(corner, &sky);
        });
        let nearest_cut: f32 = FLIGHT_FROM + OVER_EACH_WORLD * flown.round();
        let to_cut: f32 = (self.age - nearest_cut.clamp(FLIGHT_FROM, HOME_FROM)).abs();
        if to_cut < CUT {
            canvas.rect(canvas.bounds(), INK.with_alpha(1.0 - to_cut / CUT));
        }
    }

    fn face(self, mood: Mood, who: f32) -> Face {
        Face::new(mood, self.age + 0.7 * who)
    }

    fn passengers() -> impl Iterator<Item = (f32, World)> {
        (0_u8..)
            .map(f32::from)
            .zip(World::ALL.iter().copied().filter(|&world| world != CARRIER))
    }

    fn last_cage(self, pen: Pen) {
        let grown: f32 = ease::out_back(ease::progress(self.age, 2.6, 4.2));
        chest::rays(
            pen.at(2.8, 1.2).scaled(3.0 + 2.0 * grown),
            GOLD.light.with_alpha(0.6),
            self.age,
        );
        island(pen, CARRIER, self.age);
        companion::draw(
            pen.at(2.8, 0.0).scaled(1.0 + 2.0 * grown),
            CARRIER,
            self.face(Mood::Happy, 0.0),
        );
        let thrown: f32 = (self.age - 0.8).max(0.0);
        companion::cage(
            pen.at(2.8 + 5.0 * thrown, thrown * (12.0 - 9.0 * thrown))
                .turned(-2.0 * thrown),
        );
        for (place, world) in Self::passengers() {
            let hop: f32 = (self.age * 4.0 + place).sin().abs() * 0.4;
            companion::draw(
                pen.at(1.0 * place - 4.6, hop).stretched(-0.85, 0.85),
                world,
                self.face(Mood::Happy, place),
            );
        }
        HeroLook::plain(self.helmet, self.face(Mood::Happy, 0.0))
            .draw(pen.at(0.5, (self.age * 3.6).sin().abs()));
    }

    /// They ride in a basket, which hangs from the dragon's feet.
    fn flight(self, pen: Pen) {
        let beat: f32 = (self.age * 5.0).sin();
        let dragon: Pen = pen.at(0.0, 1.5 - 0.15 * beat);
        let basket: Pen = dragon.turned((self.age * 1.6).sin() * 0.04).at(0.0, -2.4);
        for side in [-1.0, 1.0] {
            basket.line((side * 3.2, 0.0), (side * 0.6, 2.5), 0.07, LEATHER.dark);
            companion::wing(
                dragon
                    .stretched(side, 1.0)
                    .at(0.9, 1.1)
                    .turned(0.35 * beat - 0.2)
                    .scaled(3.0),
            );
        }
        companion::draw(
            dragon.scaled(2.8),
            CARRIER,
            self.face(Mood::Calm, 0.0).looking(Vec2::NEG_X),
        );
        for (place, world) in Self::passengers() {
            companion::draw(
                basket.at(1.05 * place - 1.55, -0.1),
                world,
                self.face(Mood::Happy, place),
            );
        }
        HeroLook::plain(self.helmet, self.face(Mood::Happy, 0.0))
            .draw(basket.at(-2.65, -0.1).stretched(-0.9, 0.9));
        basket.block(
            (-3.3, -0.75),
            (3.3, 0.05),
            0.3,
            Palette::of(World::Meadow).trunk,
        );
    }

    fn meadow(self, pen: Pen) {
        let dusk: Pen = pen.washed(FLAME.dark, 0.14);
        for (slot, x) in [(1, -4.6), (4, 4.7)] {
            scenery::landmark(
                dusk.at(x, 0.0).scaled(1.2),
                World::Meadow,
                &mut Dice::new(slot, 0),
                self.age,
            );
        }
        island(dusk, World::Meadow, self.age);
        for (&world, x) in World::ALL.iter().zip([-1.3, 1.3, -2.45, 2.45, -3.6, 3.7]) {
            let facing: Pen = dusk.at(x, 0.0).stretched(f32::signum(x), 1.0);
            companion::draw(facing, world, self.face(Mood::Calm, x).looking(Vec2::NEG_X));
        }
        // His hops die away.
        let since: f32 = self.age - HOME_FROM;
        let hop: f32 = (since * 3.6).sin().abs() * 1.6 * ease::progress(since, 3.5, 0.0);
        HeroLook::plain(self.helmet, self.face(Mood::Happy, 0.0)).draw(dusk.at(0.0, hop));
        companion::heart(
            pen.at(0.0, 2.2)
                .scaled(ease::out_back(ease::progress(since, 3.8, 4.3))),
        );
    }
}

fn island(pen: Pen, world: World, time: f32) {
    let island = Island {
        width: 10.8,
        ..Island::adrift(world, 3)
    };
    island.draw(pen.at(-island.width / 2.0, 0.0), time);
}
