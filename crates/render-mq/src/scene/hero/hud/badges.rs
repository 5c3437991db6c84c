//! The badges of the helmet's four weapons. They appear with the hero's first weapon.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{HeroGame, Weapon};

use super::BACKING;
use super::layout::{GAP, MARGIN, em};
use crate::input::Control;
use crate::kit::layout::{centered, inset};
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, Text, ease};
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::moment::Moment;
use crate::scene::hero::palette::{CREAM, GOLD, INK, IRON, LILAC};
use crate::scene::{Frame, Role};

/// The side of a badge in a large window.
const SIDE: f32 = 74.0;

/// Each weapon of the helmet's set, and the square in which a tap is on its badge.
pub fn badges(game: &HeroGame, frame: &Frame) -> Vec<(Weapon, Rect)> {
    if game.equipped().is_none() || game.outcome().is_some() {
        return Vec::new();
    }
    let side: f32 = (SIDE + GAP).max(frame.finger());
    let first = Rect::new(MARGIN - GAP / 2.0, frame.size.y - MARGIN - side, side, side);
    (game.options().helmet().weapons().into_iter().enumerate())
        .map(|(slot, weapon)| (weapon, first.offset(Vec2::X * slot as f32 * side)))
        .collect()
}

/// The weapon that a tap switches to. A tap on any other badge is a dash, like a tap on the sky.
pub fn weapon_at(game: &HeroGame, frame: &Frame, tap: Vec2) -> Option<Weapon> {
    let is_spare = |weapon| game.weapon_level(weapon).is_some() && game.equipped() != Some(weapon);
    (badges(game, frame).into_iter())
        .find(|&(weapon, square)| square.contains(tap) && is_spare(weapon))
        .map(|(weapon, _)| weapon)
}

/// The room that the badges and their key take.
pub fn area(game: &HeroGame, frame: &Frame) -> Option<Rect> {
    let squares = badges(game, frame).into_iter().map(|(_, square)| square);
    (squares.chain(key_cap(game, frame).map(|(_, cap)| cap))).reduce(Rect::combine_with)
}

/// The key that changes weapon, once there is a choice.
fn key_cap(game: &HeroGame, frame: &Frame) -> Option<(String, Rect)> {
    let badges: Vec<(Weapon, Rect)> = badges(game, frame);
    let owned = (badges.iter()).filter(|&&(weapon, _)| game.weapon_level(weapon).is_some());
    if owned.count() < 2 || frame.role != Role::Played || frame.bindings.is_touch {
        return None;
    }
    let (last, em): (Rect, f32) = (badges.last()?.1, em(frame));
    let key: String = frame.bindings.key_name(Control::NextWeapon);
    let size = vec2(Text::new(em, INK).width(&key) + em, 1.6 * em);
    let middle = vec2(last.right() + GAP + size.x / 2.0, last.center().y);
    Some((key, centered(middle, size)))
}

/// `armed_at` is when he last took up a weapon.
pub fn draw(canvas: &mut Canvas, moment: &Moment, frame: &Frame, armed_at: f32) {
    for (weapon, square) in badges(moment.game, frame) {
        let level: Option<u8> = moment.game.weapon_level(weapon);
        let is_equipped: bool = moment.game.equipped() == Some(weapon);
        let mut badge: Rect = inset(square, GAP / 2.0);
        if is_equipped {
            let pop: f32 = 1.0 - ease::out((moment.time - armed_at) * 3.0);
            badge = inset(badge, -2.0 - 8.0 * pop).offset(vec2(0.0, -8.0));
        }
        canvas.rounded(badge, 18.0, level.map_or(BACKING, |_| LILAC));
        if is_equipped {
            canvas.rounded_border(badge, 18.0, 4.0, GOLD.mid);
        }
        let arm = Arm {
            weapon,
            level: level.unwrap_or(1),
        };
        sketch(
            canvas,
            badge.center() - vec2(0.0, 2.0),
            badge.w * 0.72,
            |pen| {
                let pen: Pen = level.map_or(pen.washed(IRON.mid, 1.0), |_| pen);
                arm.emblem(pen, moment.time);
            },
        );
        if let Some(level) = level {
            stars(canvas, vec2(badge.center().x, badge.bottom()), level);
        }
    }
    if let Some((key, cap)) = key_cap(moment.game, frame) {
        canvas.rounded(cap.offset(vec2(0.0, 4.0)), 9.0, INK);
        canvas.rounded(cap, 9.0, CREAM.mid);
        canvas.text(&key, cap.center(), Text::new(em(frame), INK));
    }
}

fn stars(canvas: &mut Canvas, middle: Vec2, level: u8) {
    canvas.rounded(centered(middle, vec2(58.0, 20.0)), 10.0, INK);
    sketch(canvas, middle, 1.0, |pen| {
        for star in 1..=Weapon::TOP_LEVEL {
            let slot: Pen = pen.at((f32::from(star) - 2.0) * 17.0, -0.5);
            if star <= level {
                slot.star(5, 8.0, 3.8, GOLD.mid)
            } else {
                slot.disc((0.0, 0.0), 2.5, IRON.light)
            }
        }
    });
}
