//! The boss, and the signs and blows of its attacks.

use std::ops::Range;

use tricade_core::hero::{
    ARENA, Attack, BOSS_SIZE, BlowKind, BlowView, BossView, HERO_SIZE, HeroGame, Phase, STRIDE,
    Stance, World,
};

use super::camera::pixels;
use super::picture::Picture;
use super::sprites;
use crate::screen::paint::{Ink, Rgb, Sprite, palette};

/// An attack's sprites are about this wide and high, and are laid side by side to fill a blow.
const TILE: i32 = 4;
/// A crush closes in from above by one pixel in this many ticks.
const CRUSH_TICKS_PER_PIXEL: i32 = 5;

impl Picture<'_> {
    pub fn draw_boss(&mut self, boss: BossView, world: World, flinching: bool) {
        if boss.stance == Stance::Beaten {
            return;
        }
        let (x, floor): (i32, i32) = self.at(boss.x, boss.y);
        let size: i32 = pixels(BOSS_SIZE);
        let (headgear, color): (Sprite, Rgb) = sprites::boss_headgear(world);
        let lift: i32 = match (boss.attack, boss.stance) {
            (Some(Attack::Smash), Stance::WindingUp) => {
                i32::from(
                    Attack::Smash
                        .wind_up_ticks()
                        .saturating_sub(boss.ticks_left),
                ) / 8
            }
            _ => 0,
        };
        let face: i32 = x - size / 2;
        let made_of: Option<(Sprite, Rgb)> = boss.attack.and_then(sprites::attack);
        if let (Some(attack), None) = (boss.attack, &made_of) {
            self.draw_zone(boss, attack, face);
        }
        let color: Rgb = match boss.phase {
            Phase::First => color,
            Phase::Second => color.mix(palette::RED, 0.25),
            Phase::LastStand => color.mix(palette::RED, 0.5),
            _ => palette::MUTED,
        };
        let x: i32 = x + i32::from(flinching && !self.canvas.is_calm);
        sprites::BOSS.draw(self.canvas, x, floor - lift, color);
        headgear.draw(self.canvas, x, floor - lift - size, color);
        if let Some(made_of) = made_of {
            self.draw_defence(boss, made_of, face);
        }
    }

    /// A wind-up marks where the strike will be with dots, and the strike fills it.
    fn draw_zone(&mut self, boss: BossView, attack: Attack, face: i32) {
        let striking: bool = boss.stance == Stance::Striking;
        let floor: i32 = self.at(0, boss.y).1;
        if attack == Attack::Spikes {
            let length: i32 = if striking { 5 } else { 2 };
            let steel = Ink::new(
                if striking {
                    palette::RED
                } else {
                    palette::WHITE
                },
                '<',
            );
            for y in (floor - pixels(BOSS_SIZE) + 2..floor).step_by(4) {
                self.canvas.fill(face - length, y, length, 1, steel);
                self.canvas
                    .fill(face - length / 2, y - 1, length / 2, 3, steel);
            }
            return;
        }
        if attack == Attack::Smash && !striking {
            return;
        }
        let zone: Range<i32> = attack.zone();
        let left: i32 = self
            .at(i32::from(*ARENA.start()) * STRIDE - HERO_SIZE, 0)
            .0
            .max(0);
        for y in (floor - pixels(zone.end)).max(0)..floor - pixels(zone.start.max(0)) {
            for x in left..face {
                let ripple: i32 = x + 2 * y + self.ticks / 4;
                if striking {
                    let flame: Rgb = if ripple % 6 < 2 {
                        palette::GOLD
                    } else {
                        palette::ORANGE
                    };
                    self.canvas.dot(x, y, Ink::new(flame, '≈'));
                } else if y % 2 == 0 && ripple % 4 == 0 {
                    self.canvas.dot(x, y, Ink::new(palette::RED, ':'));
                }
            }
        }
    }

    /// What the boss holds up or stands behind, and where a hit would break its attack off.
    fn draw_defence(&mut self, boss: BossView, (sprite, color): (Sprite, Rgb), face: i32) {
        let floor: i32 = self.at(0, boss.y).1;
        let top: i32 = floor - pixels(BOSS_SIZE);
        if boss.stance == Stance::WindingUp {
            sprite.draw(self.canvas, face - TILE, top + TILE, color);
            sprites::ALERT.draw(self.canvas, face - TILE, top - 1, palette::GOLD);
        }
        // The rows that the hero's middle must be in.
        let row = |feet: i32| self.at(0, feet + HERO_SIZE / 2).1.clamp(top, floor);
        let open = boss.opening.filter(|opening| opening.opens_in == 0);
        let bare: Range<i32> = open.map_or(0..0, |opening| row(opening.top)..row(opening.bottom));
        let is_walled: bool = open.is_some_and(|opening| opening.hits_left > 1) && !boss.guarded;
        for bottom in (top + TILE..=floor).step_by(TILE as usize) {
            let is_bare: bool = bare.contains(&(bottom - TILE / 2));
            if is_walled || (boss.guarded && !is_bare) {
                sprite.draw(self.canvas, face, bottom, color);
            }
        }
        if let Some(opening) = open {
            self.canvas.fill(
                face - TILE,
                bare.start,
                1,
                bare.len() as i32,
                Ink::new(palette::GREEN, '>'),
            );
            let order: String = match opening.hits_left {
                1 => " hit ".to_owned(),
                hits => format!(" {hits} hits "),
            };
            self.canvas.label(
                face + 2 * TILE,
                (bare.start + bare.end) / 2,
                &order,
                palette::GREEN,
            );
        }
    }

    pub fn draw_blows(&mut self, game: &HeroGame) {
        let Some((sprite, color)) = game.boss().attack.and_then(sprites::attack) else {
            return;
        };
        for blow in game.blows() {
            let (x, y): (i32, i32) = self.at(blow.x, blow.y);
            match blow.kind {
                BlowKind::Low | BlowKind::High => self.draw_row(&sprite, color, blow, y + TILE / 2),
                BlowKind::Aimed => {
                    if blow.in_reach {
                        self.canvas.disc(x, y, TILE, Ink::new(palette::GREEN, '!'));
                    }
                    sprite.draw(self.canvas, x, y + TILE / 2, color);
                }
                BlowKind::Crush => {
                    let lift: i32 = i32::from(blow.arrives_in) / CRUSH_TICKS_PER_PIXEL;
                    // It hangs clear of his hop until it comes down, so that it hides nothing.
                    let clearance: i32 = if blow.arrives_in > 0 {
                        pixels(BOSS_SIZE) + 2
                    } else {
                        0
                    };
                    self.draw_row(&sprite, color, blow, y - clearance - lift / 2);
                }
                // The floor shows it.
                BlowKind::Fade => {}
                _ => Sprite::UNKNOWN.draw(self.canvas, x, y, color),
            }
        }
    }

    /// Fills a blow's width with its sprite.
    fn draw_row(&mut self, sprite: &Sprite, color: Rgb, blow: BlowView, bottom: i32) {
        let left: i32 = self.at(blow.x - blow.half_width, 0).0;
        let tiles: i32 = (pixels(2 * blow.half_width) / TILE).max(1);
        for tile in 0..tiles {
            sprite.draw(self.canvas, left + TILE / 2 + tile * TILE, bottom, color);
        }
    }
}
