//! What stands or floats at a location: coins, chests and obstacles.

use std::f32::consts::{PI, TAU};

use macroquad::math::Vec2;
use tricade_core::hero::{BLADE_LENGTH, HeroGame, PropView, TNT_SIZE, Weapon};

use super::chest::{self, Chest, Pair};
use super::obstacle;
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::actor::orc;
use crate::scene::hero::moment::{Moment, floor_at, sizes};
use crate::scene::hero::palette::{FLAME, GOLD, INK, STEEL, WHITE};

/// A lit fuse or a shaking plank looks more and more alarming over its last this many seconds.
pub const WARNING_SECONDS: f32 = 1.7;

/// The level that a chest with this weapon would bring it to.
fn next_level(game: &HeroGame, weapon: Weapon) -> u8 {
    (game.weapon_level(weapon).unwrap_or(0) + 1).min(Weapon::TOP_LEVEL)
}

/// `stirred` is the seconds since its chest was opened, and `chose_high` which of a pair that was.
pub fn draw(pen: Pen, moment: &Moment, location: u8, stirred: f32, chose_high: bool) {
    let Some(prop) = moment.game.cell(location).prop else {
        return;
    };
    let before: Option<PropView> = moment.before.cell(location).prop;
    let (place, time): (Vec2, f32) = (
        floor_at(moment.game, location),
        moment.time + f32::from(location) * 0.4,
    );
    let lid = |open: bool| {
        if open {
            ease::out_back(stirred * 4.0)
        } else {
            0.0
        }
    };
    match prop {
        PropView::Coin { y } => chest::coin(
            pen.at(place.x, sizes(y) + (time * 2.5).sin() * 0.06)
                .scaled(0.32),
            time * 2.6,
        ),
        PropView::Gem { y } => chest::gem(
            pen.at(place.x, sizes(y) + (time * 2.5).sin() * 0.06)
                .scaled(0.45),
            time,
        ),
        PropView::ChestPair {
            high,
            low,
            divide,
            open,
        } => {
            let arm = |weapon: Weapon| Arm {
                weapon,
                level: next_level(moment.game, weapon),
            };
            let pair = Pair {
                high: arm(high),
                low: arm(low),
                divide: sizes(divide) - place.y,
            };
            if open {
                pair.draw_chosen(pen.to(place), chose_high, lid(open), stirred, time);
            } else {
                let is_next: bool = location == moment.game.location() + 1;
                pair.draw(
                    pen.to(place),
                    is_next.then(|| moment.game.hero().y >= divide),
                    time,
                );
            }
        }
        PropView::Finish => finish(pen.to(place), time),
        PropView::CoinChest { open } => Chest::Coins.draw(pen.to(place), lid(open), time),
        PropView::WeaponChest { open } => Chest::Weapon.draw(pen.to(place), lid(open), time),
        PropView::Tnt { fuse } => {
            let burnt: Option<f32> =
                fuse.map(|ticks| ease::progress(moment.seconds(ticks), WARNING_SECONDS, 0.0));
            if let Some(burnt) = burnt {
                obstacle::blast_zone(
                    pen.to(place).at(0.0, sizes(TNT_SIZE) / 2.0),
                    burnt,
                    moment.palette(),
                );
            }
            obstacle::tnt(pen.to(place).scaled(sizes(TNT_SIZE)), burnt, time);
        }
        PropView::Windmill { hub, angle } => {
            let step: u16 = match before {
                Some(PropView::Windmill { angle: earlier, .. }) => angle.wrapping_sub(earlier),
                _ => 0,
            };
            let turns: f32 = (f32::from(angle) - f32::from(step) * moment.lag()) / 65_536.0;
            obstacle::sails(
                pen.at(place.x, sizes(hub)),
                turns * TAU,
                sizes(BLADE_LENGTH),
            );
        }
        PropView::Fireball { y: Some(y), .. } => {
            let earlier: i32 = match before {
                Some(PropView::Fireball {
                    y: Some(earlier), ..
                }) => earlier,
                _ => y - 1,
            };
            let tail: f32 = (sizes(earlier - y) * 6.0).clamp(-1.0, 1.0);
            obstacle::fireball(
                pen.at(place.x, moment.between(earlier, y)).scaled(0.46),
                tail,
                time,
            );
        }
        PropView::Fireball { y: None, leaps_in } => {
            let menace: f32 = ease::progress(moment.seconds(leaps_in), 0.8, 0.0);
            let vent: Pen = pen.to(place).at(0.0, -4.5);
            vent.streak(
                (0.0, 2.5 + 3.5 * menace),
                (1.1, 0.6),
                FLAME.mid.with_alpha(0.3 + 0.45 * menace),
            );
            orc::alarm(vent.at(0.0, 2.4 + (time * PI).sin() * 0.1), menace);
        }
        _ => pen.to(place).at(0.0, 0.5).placeholder(),
    }
}

/// A chequered flag on a pole that is taller than a hop, since the finish counts at any height.
pub fn finish(pen: Pen, time: f32) {
    const SQUARE: f32 = 0.4;
    pen.glow((0.0, 1.8), (1.5, 2.6), GOLD.light.with_alpha(0.45));
    pen.block((-0.09, 0.0), (0.09, 4.0), 0.05, STEEL);
    pen.block((-0.35, 0.0), (0.35, 0.25), 0.1, GOLD);
    let corner = |column: u8, row: u8| {
        let along: f32 = f32::from(column) * SQUARE;
        let wave: f32 = (time * 5.0 - along * 3.0).sin() * 0.09 * along;
        (0.09 + along, 3.85 - f32::from(row) * SQUARE + wave)
    };
    for (column, row) in (0..4).flat_map(|column| (0..3).map(move |row| (column, row))) {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| corner(column + x, row + y));
        pen.polygon(&corners, if (column + row) % 2 == 0 { INK } else { WHITE });
    }
    pen.ball((0.0, 4.05), 0.2, GOLD);
}
