//! The journey's stops along a trail that winds from row to row: over six islands, or up a ladder.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_core::hero::Helmet;
use tricade_host::journey::{Stop, Track};
use tricade_host::pages::Mark;

use super::marks;
use crate::kit::color::{CREAM, GOLD, INK, SLATE, SNOW, darken, fade, lighten, text_on, underside};
use crate::kit::layout::{centered, grid, inset};
use crate::kit::{Canvas, Text};
use crate::page::{Moment, Room, game_color};
use crate::scene::hero::map::{self, Standing};

/// Between the dots of the trail.
const DOT_SPACING: f32 = 17.0;
const PADDING: f32 = 8.0;
/// The side of a stop's square where there is room.
const STOP_SIDE: f32 = 82.0;
/// The radius of a stop's disc, and the size of its number, as a share of its square's side.
const DISC: f32 = 0.34;
/// The most of its island's height that a stop takes.
const STOP_ON_ISLAND: f32 = 0.46;

/// A part of the map: an island with its levels, or one rung of a ladder.
struct Cell<'a> {
    rect: Rect,
    stops: &'a [Stop],
    /// Whether its row runs from right to left.
    is_backwards: bool,
}

pub fn heights(track: &Track, width: f32, room: &Room) -> RangeInclusive<f32> {
    let (count, cell): (usize, Vec2) = (groups(track).len(), min_cell(track, room));
    let columns: usize = (((width - 2.0 * PADDING) / cell.x) as usize).max(1);
    let least: f32 = count.div_ceil(columns) as f32 * cell.y + 2.0 * PADDING + 1.0;
    least..=least.max(820.0)
}

pub fn places(track: &Track, area: Rect, room: &Room) -> Vec<Rect> {
    let cells: Vec<Cell> = cells(track, area, room);
    (cells.iter().flat_map(|cell| cell.places(track.kind, room))).collect()
}

/// `focus` is the index of the stop that has the focus.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    track: &Track,
    helmet: Helmet,
    focus: Option<usize>,
    now: &Moment,
) {
    let color: Color = game_color(track.kind);
    canvas.rounded_gradient(area, 18.0, darken(color, 0.55), darken(color, 0.15));
    let cells: Vec<Cell> = cells(track, area, now.room);
    cells
        .iter()
        .for_each(|cell| cell.draw_island(canvas, now.time));
    let places: Vec<Rect> = places(track, area, now.room);
    for (pair, next) in places.windows(2).zip(track.stops.iter().skip(1)) {
        let color: Color = if next.is_open { GOLD } else { fade(SNOW, 0.45) };
        dots(canvas, pair[0].center(), pair[1].center(), color);
    }
    for (index, (&rect, stop)) in places.iter().zip(&track.stops).enumerate() {
        // Levels are numbered from 1 on each island.
        let earlier = track.stops[..index].iter();
        let waypoint = Waypoint {
            rect,
            number: 1 + earlier.filter(|other| other.world == stop.world).count(),
            is_chosen: index == track.chosen,
            is_focused: Some(index) == focus,
        };
        waypoint.draw(canvas, stop);
    }
    if let (Some(chosen), GameKind::Hero) = (places.get(track.chosen), track.kind) {
        let feet: Vec2 = vec2(chosen.center().x, chosen.y + 4.0);
        map::marker(canvas, feet, 0.42 * chosen.w, helmet, now.time);
    }
}

/// The stops of each cell.
fn groups(track: &Track) -> Vec<&[Stop]> {
    let share_a_world = |a: &Stop, b: &Stop| a.world.is_some() && a.world == b.world;
    track.stops.chunk_by(share_a_world).collect()
}

/// The smallest square that takes a finger and has a legible number.
fn min_side(room: &Room) -> f32 {
    room.target(room.min_text / DISC)
}

fn min_cell(track: &Track, room: &Room) -> Vec2 {
    let most: usize = groups(track).iter().map(|it| it.len()).max().unwrap_or(1);
    match track.kind {
        GameKind::Hero => min_side(room) * vec2(most as f32, 1.0 / STOP_ON_ISLAND),
        _ => Vec2::splat(1.2 * min_side(room)),
    }
}

/// Equal cells, as large and with as few to spare as may be. The order turns at the end of each row.
fn cells<'a>(track: &'a Track, area: Rect, room: &Room) -> Vec<Cell<'a>> {
    let (groups, area): (Vec<&[Stop]>, Rect) = (groups(track), inset(area, PADDING));
    let (count, least): (usize, Vec2) = (groups.len(), min_cell(track, room));
    let merit = |columns: usize| {
        let rows: usize = count.div_ceil(columns);
        let size: Vec2 = area.size() / vec2(columns as f32, rows as f32);
        let filled: f32 = count as f32 / (rows * columns) as f32;
        (
            (size / least).min_element().min(1.0),
            size.min_element() * filled,
        )
    };
    let columns: usize = (1..=count)
        .max_by(|&a, &b| {
            let (a, b): ((f32, f32), (f32, f32)) = (merit(a), merit(b));
            a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))
        })
        .unwrap_or(1);
    let rects: Vec<Rect> = grid(area, columns, count.div_ceil(columns).max(1), 0.0).collect();
    let cell = |(index, stops): (usize, &'a [Stop])| {
        let (row, column): (usize, usize) = (index / columns, index % columns);
        let is_backwards: bool = row % 2 == 1;
        let column: usize = if is_backwards {
            columns - 1 - column
        } else {
            column
        };
        Cell {
            rect: rects[row * columns + column],
            stops,
            is_backwards,
        }
    };
    groups.into_iter().enumerate().map(cell).collect()
}

impl Cell<'_> {
    /// An island has its levels along the front of it.
    fn places(&self, kind: GameKind, room: &Room) -> Vec<Rect> {
        let (cell, count): (Rect, f32) = (self.rect, self.stops.len() as f32);
        let wanted: f32 = STOP_SIDE.max(min_side(room));
        if kind != GameKind::Hero {
            let side: f32 = cell.size().min_element().min(1.2 * wanted);
            return vec![centered(cell.center(), Vec2::splat(side))];
        }
        let side: f32 = wanted.min(cell.w / count).min(STOP_ON_ISLAND * cell.h);
        let step: f32 = if self.is_backwards { -side } else { side };
        let place = |level: usize| {
            let x: f32 = cell.center().x + step * (level as f32 - (count - 1.0) / 2.0);
            let y: f32 = (map::turf(cell) + 0.72 * side).min(cell.bottom() - side / 2.0);
            centered(vec2(x, y), Vec2::splat(side))
        };
        (0..self.stops.len()).map(place).collect()
    }

    fn draw_island(&self, canvas: &mut Canvas, time: f32) {
        let is_freed = |stop: &Stop| stop.is_won() && stop.companion.is_some();
        let standing: Standing = if self.stops.iter().any(is_freed) {
            Standing::Freed
        } else if self.stops.iter().any(|stop| stop.is_open) {
            Standing::Reached
        } else {
            Standing::Unreached
        };
        if let Some(world) = self.stops.first().and_then(|stop| stop.world) {
            map::island(canvas, self.rect, world, standing, time);
        }
    }
}

fn dots(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    let count = (from.distance(to) / DOT_SPACING) as u16;
    for dot in 1..count {
        let along = f32::from(dot) / f32::from(count);
        canvas.circle(from.lerp(to, along), 3.5, color);
    }
}

/// A stop's place on the map, and what is written on it.
struct Waypoint {
    rect: Rect,
    number: usize,
    is_chosen: bool,
    is_focused: bool,
}

impl Waypoint {
    fn draw(&self, canvas: &mut Canvas, stop: &Stop) {
        let radius: f32 = DISC * self.rect.w;
        let center: Vec2 = self.rect.center() - Vec2::Y * 0.2 * radius;
        let face: Color = match (self.is_chosen, stop.is_open) {
            (true, _) => GOLD,
            (false, true) => CREAM,
            (false, false) => SLATE,
        };
        if self.is_focused {
            for (margin, color) in [(11.0, INK), (8.0, SNOW), (4.0, INK)] {
                canvas.circle(center + Vec2::Y * 2.0, radius + margin, color);
            }
        }
        canvas.circle(center + Vec2::Y * 4.0, radius, underside(face));
        canvas.circle(center, radius, face);
        if self.is_chosen {
            canvas.ring(center, radius - 4.0, 3.0, INK);
        }
        if !stop.is_open {
            let color: Color = if self.is_chosen {
                INK
            } else {
                lighten(SLATE, 0.6)
            };
            return padlock(canvas, center, radius, color);
        }
        let (number, style) = (self.number.to_string(), Text::new(radius, text_on(face)));
        canvas.text(&number, center - Vec2::Y * 0.1 * radius, style);
        for (place, &is_earned) in stop.earned.iter().enumerate() {
            let mark: Mark = if stop.medals.is_empty() {
                Mark::Star { is_earned }
            } else {
                let is_new: bool = false;
                Mark::Medal {
                    place,
                    is_earned,
                    is_new,
                }
            };
            let at: Vec2 = center + vec2(0.8 * (place as f32 - 1.0), 1.12) * radius;
            marks::draw_one(canvas, at, 0.4 * radius, mark, 0.0);
        }
    }
}

fn padlock(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.placed(center, 0.0, Vec2::splat(radius / 28.0), |canvas| {
        canvas.arc(vec2(0.0, -4.0), 7.0, 4.0, PI, PI, color);
        canvas.rounded(Rect::new(-11.0, -4.0, 22.0, 17.0), 4.0, color);
    });
}
