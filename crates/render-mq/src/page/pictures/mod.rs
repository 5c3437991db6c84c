//! The pictures that a node can have.

mod badge;
mod map;
pub(super) mod marks;
mod ware;

use std::ops::RangeInclusive;

use macroquad::math::{Rect, Vec2};
use tricade_host::pages::{Icon, Node, Picture};

use super::{Moment, Room, game_color};
use crate::kit::Canvas;
use crate::kit::color::{CREAM, GOLD, INK, SNOW, lighten};
use crate::kit::layout::inset;
use crate::scene::hero::editor::{outline, tools};
use crate::scene::hero::homecoming::Homecoming;
use crate::scene::hero::portrait;

/// The least height that a picture of this width can do with, and the most that it can use.
pub(super) fn heights(picture: &Picture, width: f32, room: &Room) -> RangeInclusive<f32> {
    match picture {
        Picture::Map(track, _) => map::heights(track, width, room),
        Picture::Course(_) => 110.0..=150.0,
        _ => 130.0..=(0.9 * width).clamp(130.0, 380.0),
    }
}

/// Where a group's picture puts the group's members, in their order.
pub(super) fn places(picture: &Picture, rect: Rect, room: &Room) -> Vec<Rect> {
    match picture {
        Picture::Map(track, _) => map::places(track, rect, room),
        _ => Vec::new(),
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    picture: &Picture,
    members: &[Node],
    is_focused: bool,
    now: &Moment,
) {
    match *picture {
        Picture::Game(kind) => badge::draw(canvas, rect, kind),
        Picture::Demo(setup) => {
            let draw =
                |canvas: &mut Canvas| (now.demos).draw_card(setup.kind(), canvas, now.conditions);
            #[cfg(test)]
            let lines: usize = canvas.written.len();
            if now.live_demos.contains(&setup.kind()) {
                canvas.inset_window(rect, draw);
            } else {
                canvas.still_window(setup.kind() as usize, rect, draw);
            }
            // What is written in a demo is part of the picture.
            #[cfg(test)]
            canvas.written.truncate(lines);
            canvas.round_corners(rect, 18.0, CREAM);
            if is_focused {
                play_badge(canvas, rect.point() + rect.size() - 40.0);
            }
        }
        Picture::World(world) => portrait::world(canvas, rect, world),
        Picture::Helmet(helmet) => portrait::helmet(canvas, rect, helmet, now.time + rect.x),
        Picture::Weapon(weapon) => portrait::weapon(canvas, rect, weapon),
        Picture::Item(item) => {
            canvas.rounded(rect, 14.0, lighten(game_color(item.kind()), 0.35));
            ware::draw(canvas, inset(rect, 4.0), item, now.time);
        }
        Picture::Map(ref track, helmet) => {
            let focus = members.iter().position(|it| Some(&*it.id) == now.focus);
            map::draw(canvas, rect, track, helmet, focus, now);
        }
        Picture::Course(ref course) => outline::draw(canvas, rect, course),
        Picture::Tool(tool, world) => tools::draw(canvas, rect, tool, world),
        // A puzzle's scene draws its own nodes.
        Picture::Puzzle(_) => {}
        Picture::Homecoming(helmet) => {
            let homecoming = Homecoming {
                helmet,
                age: now.age,
                reduced_motion: now.conditions.reduced_motion,
            };
            canvas.inset_window(rect, |canvas| homecoming.draw(canvas));
        }
    }
}

fn play_badge(canvas: &mut Canvas, center: Vec2) {
    canvas.circle(center, 30.0, SNOW);
    canvas.circle(center, 26.0, GOLD);
    canvas.icon(Icon::Play, center + Vec2::X, 26.0, INK);
}
