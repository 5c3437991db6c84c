//! The boss's arena: its lair, its two beacons with bunting between them, and how the camera frames it.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{ARENA, HeroGame};
use tricade_core::{Game, Rules};

use super::lair;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::actor::boss;
use crate::scene::hero::camera::Sight;
use crate::scene::hero::moment::{Moment, STRIDE, floor_at, sizes};
use crate::scene::hero::palette::{BONE, FLAME, GOLD, INK, IRON, LEATHER, Palette, Tones};

/// From the floor to the bowl of a beacon.
const BEACON_HEIGHT: f32 = 4.3;

/// Where the camera should look, to hold both fighters near the middle.
pub fn aim(game: &HeroGame, hero: Vec2, sight: &Sight) -> Vec2 {
    let stands_at: f32 = floor_at(game, game.location()).x;
    let centred: f32 = (stands_at + sizes(game.boss().x)) / 2.0 - sight.size.x / 2.0 + sight.behind;
    vec2(centred.min(hero.x), floor_at(game, game.location()).y)
}

pub fn draw(pen: Pen, moment: &Moment, sight: &Sight) {
    let near: Vec2 = floor_at(moment.game, *ARENA.start()) - Vec2::X * (STRIDE / 2.0 + 0.5);
    let span: f32 = ARENA.len() as f32 * STRIDE + 0.2;
    if sight.shows(near.x + span / 2.0, span / 2.0 + 3.0) {
        let pen: Pen = pen.to(near).washed(moment.palette().sky, 0.2);
        let colors: Tones = boss::skin(moment.world());
        // The floor may be stairs.
        let drop: f32 = floor_at(moment.game, *ARENA.end()).y - near.y;
        if moment.game.options().rules() != Rules::V1 {
            let far: Pen = pen.washed(moment.palette().sky, 0.38);
            lair::draw(far.at(span / 2.0 + 1.5, drop), moment.world(), moment.time);
        }
        bunting(
            pen.at(0.0, BEACON_HEIGHT - 0.3),
            (span, drop),
            colors,
            moment.time,
        );
        beacon(pen, colors, moment.time);
        beacon(pen.at(span, drop), colors, moment.time + 1.0);
        mooring(pen.at(span, drop), moment.palette());
    }
}

fn bunting(pen: Pen, (span, drop): Point, colors: Tones, time: f32) {
    const FLAGS: u8 = 20;
    let knot = |index: u8| -> Point {
        let along = f32::from(index) / f32::from(FLAGS);
        (span * along, drop * along - 3.2 * along * (1.0 - along))
    };
    for index in 0..FLAGS {
        let (from, to): (Point, Point) = (knot(index), knot(index + 1));
        let tip: Point = (
            (from.0 + to.0) / 2.0 + (time * 3.0 + from.0).sin() * 0.07,
            from.1 - 0.5,
        );
        let color: Color = if index % 2 == 0 { colors.mid } else { BONE.mid };
        pen.triangle((from.0 + 0.14, from.1), (to.0 - 0.14, to.1), tip, color);
        pen.line(from, to, 0.03, LEATHER.dark);
    }
}

fn beacon(pen: Pen, colors: Tones, time: f32) {
    pen.taper((0.0, -0.6), (0.0, BEACON_HEIGHT), (0.26, 0.18), LEATHER.mid);
    let banner: Pen = pen
        .at(0.0, BEACON_HEIGHT - 0.7)
        .turned((time * 1.7).sin() * 0.03);
    banner.polygon(
        &[
            (0.0, -1.3),
            (-0.46, -1.7),
            (-0.46, 0.0),
            (0.46, 0.0),
            (0.46, -1.7),
        ],
        colors.dark,
    );
    banner.line((-0.56, 0.0), (0.56, 0.0), 0.1, GOLD.dark);
    banner.disc((0.0, -0.55), 0.27, BONE.mid);
    banner.rect((-0.14, -0.92), (0.14, -0.7), BONE.mid);
    for x in [-0.11, 0.11] {
        banner.disc((x, -0.58), 0.07, INK);
    }
    let bowl: Pen = pen.at(0.0, BEACON_HEIGHT + 0.2);
    for (size, color) in [(1.0, FLAME.mid), (0.55, FLAME.light)] {
        let tip: Point = ((time * 6.0).sin() * 0.08, 0.75 + (time * 9.0).sin() * 0.08);
        bowl.scaled(size).polygon(
            &[(-0.24, 0.0), (0.24, 0.0), (0.28, 0.25), tip, (-0.28, 0.25)],
            color,
        );
    }
    bowl.dome((0.0, 0.0), (0.4, -0.3), IRON.mid);
}

/// The splinter of rock that the far beacon stands in, below the floor and out of play.
fn mooring(pen: Pen, palette: &Palette) {
    pen.spike((0.0, -0.55), 0.55, (0.05, -1.9), palette.rock);
    pen.rounded((-0.62, -0.62), (0.62, -0.42), 0.08, palette.rock.light);
}
