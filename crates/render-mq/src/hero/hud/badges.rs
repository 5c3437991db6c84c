//! The badges of the helmet's four weapons.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{HeroGame, Weapon};

use super::{BACKING, MARGIN};
use crate::hero::actor::hero::weapon::Arm;
use crate::hero::moment::Moment;
use crate::hero::palette::{CREAM, GOLD, INK, IRON, LILAC};
use crate::input::Control;
use crate::kit::layout::{centered, inset};
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Frame, Role};

pub const BADGE: f32 = 74.0;
/// A tap on the gap beside a badge counts too, which makes it a finger wide on a phone.
const GAP: f32 = 8.0;
/// From the left edge of the window to the right of the last badge and its key.
pub const BADGES_WIDTH: f32 = MARGIN + 4.0 * (BADGE + GAP) + 44.0;

/// Each weapon of the helmet's set, and its badge in a window of this size.
pub fn badges(game: &HeroGame, window: Vec2) -> impl Iterator<Item = (Weapon, Rect)> {
    game.options()
        .helmet()
        .weapons()
        .into_iter()
        .enumerate()
        .map(move |(slot, weapon)| {
            let x: f32 = MARGIN + slot as f32 * (BADGE + GAP);
            (
                weapon,
                Rect::new(x, window.y - MARGIN - BADGE - 6.0, BADGE, BADGE),
            )
        })
}

/// The owned weapon whose badge is under a click.
pub fn weapon_at(game: &HeroGame, window: Vec2, click: Vec2) -> Option<Weapon> {
    badges(game, window)
        .find(|&(_, badge)| inset(badge, -GAP / 2.0).contains(click))
        .map(|(weapon, _)| weapon)
        .filter(|&weapon| game.weapon_level(weapon).is_some())
}

/// `armed_at` is when he last took up a weapon.
pub fn draw(canvas: &mut Canvas, moment: &Moment, frame: &Frame, armed_at: f32) {
    let mut owned: u8 = 0;
    for (weapon, badge) in badges(moment.game, frame.size) {
        let level: u8 = moment.game.weapon_level(weapon).unwrap_or(0);
        let equipped: bool = moment.game.equipped() == Some(weapon);
        let pop: f32 = 1.0 - ease::out((moment.time - armed_at) * 3.0);
        let badge: Rect = if equipped {
            inset(badge, -2.0 - 8.0 * pop).offset(vec2(0.0, -8.0))
        } else {
            badge
        };
        owned += u8::from(level > 0);
        canvas.rounded(badge, 18.0, if level > 0 { LILAC } else { BACKING });
        if equipped {
            canvas.rounded_border(badge, 18.0, 4.0, GOLD.mid);
        }
        sketch(
            canvas,
            badge.center() - vec2(0.0, 2.0),
            badge.w * 0.72,
            |pen| {
                let pen: Pen = if level > 0 {
                    pen
                } else {
                    pen.washed(IRON.mid, 1.0)
                };
                Arm {
                    weapon,
                    level: level.max(1),
                }
                .emblem(pen, moment.time);
            },
        );
        if level > 0 {
            stars(canvas, vec2(badge.center().x, badge.bottom()), level);
        }
    }
    if owned > 1 && frame.role == Role::Played && !frame.bindings.is_touch {
        let key: String = frame.bindings.key_name(Control::NextWeapon);
        let cap = Rect::new(
            BADGES_WIDTH - 42.0,
            frame.size.y - MARGIN - 58.0,
            40.0,
            36.0,
        );
        canvas.rounded(cap.offset(vec2(0.0, 4.0)), 9.0, INK);
        canvas.rounded(cap, 9.0, CREAM.mid);
        canvas.label(&key, inset(cap, 2.0), Text::new(20.0, INK));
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
