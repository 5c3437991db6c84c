//! One frame of the level: the hero, the orcs and whatever they throw.

use std::ops::RangeInclusive;

use tricade_core::hero::{
    Activity, HeroGame, LAST_LOCATION, Missile, Motion, STRIDE, ShotView, Weapon,
};
use tricade_core::{Game, Rules};
use tricade_host::play::Footprint;
use tricade_host::progress::Look;

use super::camera::{STRIDE_PIXELS, pixels, place};
use super::scenery::Scenery;
use super::sprites;
use crate::screen::paint::{Canvas, Ink, Rgb, Sprite, palette};

pub struct Picture<'a> {
    pub canvas: &'a mut Canvas,
    pub scenery: Scenery,
    /// The level's pixel at the top left corner.
    pub origin: (i32, i32),
    pub ticks: i32,
}

impl Picture<'_> {
    /// The canvas's pixel for a point in the game's units.
    pub fn at(&self, x: i32, y: i32) -> (i32, i32) {
        let (x, y): (i32, i32) = place(x, y);
        (x - self.origin.0, y - self.origin.1)
    }

    /// With a margin for windmills, whose blades reach beyond their own location.
    pub fn locations_in_view(&self) -> RangeInclusive<u8> {
        let location = |x: i32| (x / STRIDE_PIXELS).clamp(0, u8::MAX.into()) as u8;
        location(self.origin.0 - STRIDE_PIXELS)
            ..=location(self.origin.0 + self.canvas.width() + 2 * STRIDE_PIXELS)
    }

    pub fn draw_hero(&mut self, game: &HeroGame, (x, y): (i32, i32), look: Option<Look>) {
        let (x, feet): (i32, i32) = self.at(x, y);
        if let Some(cloud) = game.hero().cloud {
            sprites::CLOUD.draw(self.canvas, x, self.at(0, cloud).1 + 3, palette::WHITE);
        }
        if game.hero().motion == Motion::Dashing && game.outcome().is_none() {
            for (up, length) in [(1, 5), (3, 8), (5, 4)] {
                let streak = Ink::new(self.scenery.hazy(palette::WHITE, 0.35), '-');
                self.canvas
                    .fill(x - 4 - length, feet - up - 1, length, 1, streak);
            }
        }
        let is_dashing: bool = game.hero().motion == Motion::Dashing;
        let mut body: Sprite = sprites::hero(game.options().helmet());
        let mut color: Rgb = sprites::HERO_COLOR;
        match look {
            Some(Look::RedCape) => sprites::CAPE[usize::from(is_dashing)].draw(
                self.canvas,
                x - 5,
                feet - 1,
                palette::RED,
            ),
            Some(Look::StarTrail) => {
                for star in 1..=if is_dashing { 4 } else { 1 } {
                    sprites::GLINT.draw(
                        self.canvas,
                        x - 2 - 4 * star,
                        feet - star % 2 * 3,
                        palette::GOLD,
                    );
                }
            }
            Some(Look::GoldenHero) => (body.pixels, color) = (sprites::GOLDEN_HERO, palette::GOLD),
            // The puzzles' own.
            Some(
                Look::Watermelons
                | Look::Planets
                | Look::DiscoBalls
                | Look::Detectives
                | Look::Robots
                | Look::Royals,
            )
            | None => {}
        }
        body.draw(self.canvas, x, feet, color);
        if let Some(weapon) = game.equipped() {
            let color: Rgb = sprites::weapon_color(game.weapon_level(weapon).unwrap_or(1));
            sprites::weapon(weapon).draw(self.canvas, x + 5, feet - 1, color);
            if game.is_keen() {
                sprites::GLINT.draw(self.canvas, x + 6, feet - 6, palette::GOLD);
            }
        }
    }

    pub fn draw_ghost(&mut self, footprint: Footprint) {
        let (x, feet): (i32, i32) = self.at(footprint.x, footprint.y);
        sprites::GHOST.draw(self.canvas, x, feet, self.scenery.hazy(palette::WHITE, 0.3));
    }

    pub fn draw_orcs(&mut self, game: &HeroGame) {
        for orc in game.orcs() {
            let (x, feet): (i32, i32) = self.at(orc.x, orc.y);
            let (sprite, color): (Sprite, Rgb) = sprites::orc(orc.kind);
            if orc.activity == Activity::Charging {
                self.canvas
                    .fill(x + 4, feet - 2, 6, 1, Ink::new(palette::WHITE, '-'));
            }
            if orc.flaring {
                self.canvas
                    .disc(x, feet - 4, 6, Ink::new(palette::ORANGE, '!'));
                sprite.draw(self.canvas, x, feet, palette::WHITE);
            } else if orc.attacks_in.is_some() {
                sprite.draw(self.canvas, x, feet + 1, color.lighter(0.3));
                sprites::ALERT.draw(self.canvas, x, feet - 9, palette::GOLD);
            } else {
                sprite.draw(self.canvas, x, feet, color);
            }
        }
        for axe in game.orc_axes() {
            let (x, y): (i32, i32) = self.at(axe.x, axe.y);
            let sprite: &Sprite = match axe.kind {
                Missile::Axe => &sprites::THROWN_AXE[(self.ticks / 5 % 2) as usize],
                Missile::Dart => &sprites::DART,
                _ => &Sprite::UNKNOWN,
            };
            sprite.draw(self.canvas, x, y + 2, palette::PINK);
        }
    }

    pub fn draw_shot(&mut self, shot: ShotView) {
        let (x, y): (i32, i32) = self.at(shot.x, shot.y);
        let (half_width, half_height): (i32, i32) =
            (pixels(shot.half_width), pixels(shot.half_height).max(1));
        let color: Rgb = if shot.keen {
            palette::ORANGE
        } else {
            sprites::weapon_color(shot.level)
        };
        match shot.weapon {
            Weapon::Sword | Weapon::Hammer => {
                for down in -half_height..=half_height {
                    let bulge: i32 = half_width - half_width * down * down / half_height.pow(2);
                    self.canvas
                        .fill(x + bulge - 1, y + down, 2, 1, Ink::new(color, ')'));
                }
            }
            Weapon::Lance => {
                self.canvas
                    .fill(x - half_width, y, 2 * half_width, 1, Ink::new(color, '-'));
                self.canvas
                    .fill(x + half_width - 2, y - 1, 1, 3, Ink::new(color, '>'));
            }
            Weapon::Bow => sprites::ARROW.draw(self.canvas, x, y + 2, color),
            Weapon::Knives | Weapon::Shuriken | Weapon::Axe | Weapon::Bomb => {
                sprites::weapon(shot.weapon).draw(self.canvas, x, y + 2, color)
            }
            _ => Sprite::UNKNOWN.draw(self.canvas, x, y + 2, color),
        }
    }

    pub fn draw_companion(&mut self, game: &HeroGame, freed: bool) {
        let (x, floor): (i32, i32) = self.at(
            i32::from(LAST_LOCATION) * STRIDE,
            game.cell(LAST_LOCATION).base,
        );
        let hop: i32 = if freed {
            4 - (self.ticks / 4 % 8 - 4).abs()
        } else {
            0
        };
        let (friend, color): (Sprite, Rgb) = if game.rules() == Rules::V1 {
            (sprites::COMPANION, palette::PINK)
        } else {
            sprites::companion(game.world())
        };
        friend.draw(self.canvas, x + 9, floor - hop, color);
        if !freed {
            sprites::CAGE.draw(self.canvas, x + 9, floor, palette::MUTED);
        }
    }
}
