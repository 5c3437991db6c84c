//! The level: its grounds, their scenery, and the props at each location.

use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;

use macroquad::color::Color;
use macroquad::math::Vec2;
use tricade_core::Game;
use tricade_core::hero::{
    BLADE_LENGTH, BLAST_RADIUS, GroundKind, GroundView, HeroGame, LAST_LOCATION, PropView, TNT_SIZE,
};

use super::chest::Chest;
use super::island::Island;
use super::{chest, ground, obstacle, scenery};
use crate::hero::actor::orc;
use crate::hero::camera::Sight;
use crate::hero::dice::Dice;
use crate::hero::moment::{LONG_AGO, Moment, STRIDE, floor_at, location_at, sizes};
use crate::hero::palette::FLAME;
use crate::kit::ease;
use crate::kit::pen::Pen;

/// A lit fuse or a shaking plank looks its worst over its last this many seconds.
const WARNING_SECONDS: f32 = 1.7;

pub struct Land {
    /// Makes each seed's islands its own.
    salt: i32,
    /// By location, when its chest opened or its dandelion blew away.
    stirred_at: [f32; 256],
}

impl Land {
    pub fn new(game: &HeroGame) -> Self {
        Self {
            salt: (u64::from(game.seed()) % 9_973) as i32 * 256,
            stirred_at: [LONG_AGO; 256],
        }
    }

    pub fn stir(&mut self, location: u8, time: f32) {
        self.stirred_at[usize::from(location)] = time;
    }

    fn since_stirred(&self, location: u8, time: f32) -> f32 {
        time - self.stirred_at[usize::from(location)]
    }

    /// What stands at the back of the islands.
    pub fn draw_scenery(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        for location in in_sight(sight, 1.5) {
            self.scenery(pen.to(floor_at(moment.game, location)), moment, location);
        }
    }

    /// What can carry, pay or hurt.
    pub fn draw(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        let mut drawn_to: Option<u8> = None;
        for location in in_sight(sight, 0.5) {
            if drawn_to < Some(location) && island_top(moment.game, location).is_some() {
                drawn_to = Some(self.island(pen, moment, location));
            }
            self.platform(pen, moment, location);
        }
        for location in in_sight(sight, 2.5) {
            self.prop(pen, moment, location);
        }
    }

    /// Draws the whole island that `location` is part of, and returns its last location.
    fn island(&self, pen: Pen, moment: &Moment, location: u8) -> u8 {
        let top = |location: u8| island_top(moment.game, location);
        let level = |other: &u8| top(*other) == top(location);
        let first: u8 = (0..=location)
            .rev()
            .take_while(level)
            .last()
            .unwrap_or(location);
        let last: u8 = (location..u8::MAX)
            .take_while(level)
            .last()
            .unwrap_or(location);
        let corner: Vec2 = floor_at(moment.game, first) - Vec2::X * STRIDE / 2.0;
        // The first island reaches back out of the picture's way, so that he does not start on a brink.
        let lead_in: f32 = if first == 0 { STRIDE } else { 0.0 };
        let island = Island {
            world: moment.world(),
            key: self.salt + i32::from(first),
            width: f32::from(last - first + 1) * STRIDE + lead_in,
            neighbours: [first.checked_sub(1), Some(last + 1)]
                .map(|side| Some(corner.y - sizes(top(side?)?))),
        };
        island.draw(pen.to(corner).at(-lead_in, 0.0), moment.time);
        last
    }

    fn scenery(&self, pen: Pen, moment: &Moment, location: u8) {
        let game: &HeroGame = moment.game;
        if island_top(game, location).is_none() {
            return;
        }
        let mut dice = Dice::new(self.salt + i32::from(location), 6);
        let windmill_at =
            |location: u8| matches!(game.cell(location).prop, Some(PropView::Windmill { .. }));
        let crowded: bool = (location.saturating_sub(1)..=location.saturating_add(1))
            .any(windmill_at)
            || (LAST_LOCATION..=LAST_LOCATION + 1).contains(&location);
        // Scenery is set back into the air a little, so that what matters stands out from it.
        let behind: Pen = pen.washed(moment.palette().sky, 0.16);
        let side: f32 = dice.pick(&[-1.0, 1.0]);
        if dice.chance(if location.is_multiple_of(2) {
            0.75
        } else {
            0.15
        }) && !crowded
        {
            scenery::landmark(
                behind.at(side * dice.between(0.45, 0.7), 0.0),
                moment.world(),
                &mut dice,
                moment.time,
            );
        }
        if dice.chance(0.7) {
            scenery::ornament(
                behind.at(-side * dice.between(0.5, 0.7), 0.0),
                moment.world(),
                &mut dice,
                moment.time,
            );
        }
        scenery::tuft(pen.at(dice.around(1.0), 0.0), moment.palette());
        if let Some(PropView::Windmill { hub, .. }) = game.cell(location).prop {
            obstacle::tower(
                behind,
                sizes(hub - game.cell(location).base),
                moment.palette(),
            );
        }
    }

    fn platform(&self, pen: Pen, moment: &Moment, location: u8) {
        let (place, time): (Vec2, f32) = (
            floor_at(moment.game, location),
            moment.time + f32::from(location),
        );
        let Some(GroundView {
            kind,
            solid,
            changes_in,
            ..
        }) = moment.game.cell(location).ground
        else {
            let blown: f32 = self.since_stirred(location, moment.time);
            if blown < 1.5 {
                let wilting: Pen = pen.to(place).at(0.0, -blown * blown * 3.0);
                ground::dandelion(wilting, STRIDE, (blown * 6.0).min(1.0), time);
            }
            return;
        };
        let pen: Pen = pen.at(place.x, moment.ground(place.x).unwrap_or(place.y));
        let left: f32 = changes_in.map_or(f32::INFINITY, |ticks| moment.seconds(ticks));
        match kind {
            GroundKind::Plank => ground::plank(
                pen,
                STRIDE,
                1.0 - ease::progress(left, 0.0, WARNING_SECONDS),
                time,
            ),
            GroundKind::Dandelion => ground::dandelion(pen, STRIDE, 0.0, time),
            GroundKind::Raft => ground::raft(pen, STRIDE, time),
            GroundKind::Phantom => {
                let presence: f32 = if solid {
                    0.3 + 0.7 * ease::progress(left, 0.0, 0.9)
                } else {
                    0.3 * ease::progress(left, 0.5, 0.0)
                };
                ground::phantom(pen, STRIDE, presence, time);
            }
            // Islands are drawn whole, not location by location.
            GroundKind::Island => {}
            _ => pen.placeholder(),
        }
    }

    fn prop(&self, pen: Pen, moment: &Moment, location: u8) {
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
                ease::out_back(self.since_stirred(location, moment.time) * 4.0)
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
            PropView::CoinChest { open } => Chest::Coins.draw(pen.to(place), lid(open), time),
            PropView::WeaponChest { open } => Chest::Weapon.draw(pen.to(place), lid(open), time),
            PropView::Tnt { fuse } => {
                let burnt: Option<f32> =
                    fuse.map(|ticks| ease::progress(moment.seconds(ticks), WARNING_SECONDS, 0.0));
                if let Some(burnt) = burnt {
                    let blast: Pen = pen.to(place).at(0.0, sizes(TNT_SIZE) / 2.0);
                    let warning: Color = moment.palette().warning;
                    blast.ring(sizes(BLAST_RADIUS), 0.07, warning);
                    blast.disc(
                        (0.0, 0.0),
                        sizes(BLAST_RADIUS) * burnt,
                        warning.with_alpha(0.2),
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
}

/// The locations of which anything that overhangs by `overhang` can be in sight.
fn in_sight(sight: &Sight, overhang: f32) -> RangeInclusive<u8> {
    location_at(sight.corner.x - overhang)..=location_at(sight.right() + overhang)
}

fn island_top(game: &HeroGame, location: u8) -> Option<i32> {
    game.cell(location)
        .ground
        .filter(|ground| ground.kind == GroundKind::Island)
        .map(|ground| ground.top)
}
