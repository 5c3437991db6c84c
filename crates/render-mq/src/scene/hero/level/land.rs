//! The level: its grounds, their scenery, and the props at each location.

use std::ops::RangeInclusive;

use macroquad::math::Vec2;
use tricade_core::Game;
use tricade_core::hero::{ARENA, GroundKind, GroundView, HeroGame, PropView};

use super::island::Island;
use super::prop::{self, WARNING_SECONDS};
use super::{ground, obstacle, scenery};
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::camera::Sight;
use crate::scene::hero::dice::Dice;
use crate::scene::hero::moment::{LONG_AGO, Moment, STRIDE, floor_at, location_at, sizes};

/// A dandelion that bears many bounces starts to thin when it has this many left.
const THINNING_BOUNCES: f32 = 10.0;

pub struct Land {
    /// Varies the islands' shapes from seed to seed.
    salt: i32,
    /// By location, when its chest opened or its dandelion blew away.
    stirred_at: [f32; 256],
    /// Which of the last pair of chests he took.
    pub chose_high: bool,
}

impl Land {
    pub fn new(game: &HeroGame) -> Self {
        Self {
            salt: (u64::from(game.seed()) % 9_973) as i32 * 256,
            stirred_at: [LONG_AGO; 256],
            chose_high: false,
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

    /// Draws everything that matters in play: the ground, coins, chests and obstacles.
    pub fn draw(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        let mut drawn_to: Option<u8> = None;
        for location in in_sight(sight, 0.5) {
            if drawn_to < Some(location) && island_top(moment.game, location).is_some() {
                drawn_to = Some(self.island(pen, moment, location));
            }
            self.platform(pen, moment, location);
        }
        for location in in_sight(sight, 2.5) {
            let stirred: f32 = self.since_stirred(location, moment.time);
            prop::draw(pen, moment, location, stirred, self.chose_high);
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
        // The first island extends out of the picture, so that the hero does not start at a cliff's
        // edge.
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
        if island_top(game, location).is_none() || ARENA.contains(&location) {
            return;
        }
        let mut dice = Dice::new(self.salt + i32::from(location), 6);
        let windmill_at =
            |location: u8| matches!(game.cell(location).prop, Some(PropView::Windmill { .. }));
        let crowded: bool = (location.saturating_sub(1)..=location.saturating_add(1))
            .any(windmill_at)
            || (game.last_location()..=game.last_location() + 1).contains(&location);
        // Scenery is tinted towards the sky's colour, so that whatever matters in play stands out.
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
            bounces_left,
            ..
        }) = moment.game.cell(location).ground
        else {
            let blown: f32 = self.since_stirred(location, moment.time);
            if blown < 1.5 {
                let wilting: Pen = pen.to(place).at(0.0, -blown * blown * 3.0);
                ground::dandelion(wilting, STRIDE, 0.0, (blown * 6.0).min(1.0), time);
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
            GroundKind::Dandelion => {
                let worn: f32 = bounces_left
                    .filter(|_| ARENA.contains(&location))
                    .map_or(0.0, |left| {
                        ease::progress(left.into(), THINNING_BOUNCES, 0.0)
                    });
                ground::dandelion(pen, STRIDE, worn, 0.0, time);
            }
            GroundKind::Raft => ground::raft(pen, STRIDE, time),
            GroundKind::Phantom => {
                let presence: f32 = if solid {
                    0.3 + 0.7 * ease::progress(left, 0.0, 0.9)
                } else {
                    0.3 * ease::progress(left, 0.5, 0.0)
                };
                ground::phantom(pen, STRIDE, presence, time);
            }
            GroundKind::Island if ARENA.contains(&location) => ground::rink(pen, STRIDE),
            // Islands are drawn whole, not location by location.
            GroundKind::Island => {}
            _ => pen.placeholder(),
        }
    }
}

/// The locations that may be in view, for things that reach `overhang` beyond their location.
fn in_sight(sight: &Sight, overhang: f32) -> RangeInclusive<u8> {
    location_at(sight.corner.x - overhang)..=location_at(sight.right() + overhang)
}

fn island_top(game: &HeroGame, location: u8) -> Option<i32> {
    game.cell(location)
        .ground
        .filter(|ground| ground.kind == GroundKind::Island)
        .map(|ground| ground.top)
}
