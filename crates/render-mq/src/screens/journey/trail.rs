//! The stops along a trail that winds from row to row: over the six islands, or up a ladder.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_core::hero::Helmet;
use tricade_host::journey::{Stop, Track};
use tricade_host::menu::Intent;

use super::FINGER;
use crate::hero::map::{self, Standing};
use crate::hero::portrait;
use crate::kit::color::{CREAM, GOLD, INK, SLATE, SNOW, darken, fade, lighten, text_on, underside};
use crate::kit::layout::{centered, grid, inset};
use crate::kit::{Canvas, Text};
use crate::screens::accent;
use crate::screens::ui::Ui;

/// Between the dots of the trail.
const DOT_SPACING: f32 = 17.0;

/// A stop's place on the map, and what is written on it.
struct Waypoint {
    rect: Rect,
    number: usize,
}

pub fn draw(track: &Track, helmet: Helmet, area: Rect, time: f32, ui: &mut Ui) {
    let color: Color = accent(track.kind);
    ui.canvas
        .rounded_gradient(area, 18.0, darken(color, 0.55), darken(color, 0.15));
    let waypoints: Vec<Waypoint> = if track.kind == GameKind::Hero {
        islands(track, inset(area, 8.0), time, ui.canvas)
    } else {
        rungs(track, inset(area, 8.0))
    };
    for (pair, next) in waypoints.windows(2).zip(track.stops.iter().skip(1)) {
        let color: Color = if next.is_open { GOLD } else { fade(SNOW, 0.45) };
        dots(
            ui.canvas,
            pair[0].rect.center(),
            pair[1].rect.center(),
            color,
        );
    }
    for (index, (waypoint, stop)) in waypoints.iter().zip(&track.stops).enumerate() {
        let is_focused: bool = ui.target(waypoint.rect, &stop.title, Intent::Stop(index));
        waypoint.draw(
            ui.canvas,
            track.kind,
            stop,
            index == track.chosen,
            is_focused,
        );
    }
    if let Some(chosen) = waypoints
        .get(track.chosen)
        .filter(|_| track.kind == GameKind::Hero)
    {
        let feet = vec2(chosen.rect.center().x, chosen.rect.y + 4.0);
        map::marker(ui.canvas, feet, 0.42 * chosen.rect.w, helmet, time);
    }
}

/// Equal cells, as large and with as few to spare as may be, in an order that turns back at the end of each row. Each
/// comes with whether its row runs backwards.
fn winding(area: Rect, count: usize) -> Vec<(Rect, bool)> {
    let side = |columns: usize| {
        let rows: usize = count.div_ceil(columns);
        let filled: f32 = count as f32 / (rows * columns) as f32;
        (area.w / columns as f32).min(area.h / rows as f32) * filled
    };
    let columns: usize = (1..=count)
        .max_by(|&a, &b| side(a).total_cmp(&side(b)))
        .unwrap_or(1);
    let cells: Vec<Rect> = grid(area, columns, count.div_ceil(columns).max(1), 0.0).collect();
    let place = |index: usize| {
        let (row, column): (usize, usize) = (index / columns, index % columns);
        let is_backwards: bool = row % 2 == 1;
        let column: usize = if is_backwards {
            columns - 1 - column
        } else {
            column
        };
        (cells[row * columns + column], is_backwards)
    };
    (0..count).map(place).collect()
}

/// Draws each world's island, and puts its levels along the front of it.
fn islands(track: &Track, area: Rect, time: f32, canvas: &mut Canvas) -> Vec<Waypoint> {
    let worlds: Vec<&[Stop]> = track.stops.chunk_by(|a, b| a.world == b.world).collect();
    let mut waypoints: Vec<Waypoint> = Vec::new();
    for (levels, (cell, is_backwards)) in worlds.iter().zip(winding(area, worlds.len())) {
        let standing: Standing = if levels
            .iter()
            .any(|stop| stop.is_won() && stop.companion.is_some())
        {
            Standing::Freed
        } else if levels.iter().any(|stop| stop.is_open) {
            Standing::Reached
        } else {
            Standing::Unreached
        };
        if let Some(world) = levels.first().and_then(|stop| stop.world) {
            map::island(canvas, cell, world, standing, time);
        }
        let side: f32 = FINGER.min(cell.w / levels.len() as f32).min(0.42 * cell.h);
        waypoints.extend((0..levels.len()).map(|level| {
            let along: f32 = level as f32 - (levels.len() - 1) as f32 / 2.0;
            let x: f32 = cell.center().x + side * if is_backwards { -along } else { along };
            Waypoint {
                rect: centered(vec2(x, map::turf(cell) + 0.72 * side), Vec2::splat(side)),
                number: level + 1,
            }
        }));
    }
    waypoints
}

fn rungs(track: &Track, area: Rect) -> Vec<Waypoint> {
    let place = |(number, (cell, _)): (usize, (Rect, bool))| Waypoint {
        rect: centered(
            cell.center(),
            Vec2::splat(cell.size().min_element().min(1.2 * FINGER)),
        ),
        number,
    };
    (1..)
        .zip(winding(area, track.stops.len()))
        .map(place)
        .collect()
}

fn dots(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    let count = (from.distance(to) / DOT_SPACING) as u16;
    for dot in 1..count {
        let along = f32::from(dot) / f32::from(count);
        canvas.circle(from.lerp(to, along), 3.5, color);
    }
}

impl Waypoint {
    fn draw(
        &self,
        canvas: &mut Canvas,
        kind: GameKind,
        stop: &Stop,
        is_chosen: bool,
        is_focused: bool,
    ) {
        let radius: f32 = 0.34 * self.rect.w;
        let center: Vec2 = self.rect.center() - Vec2::Y * 0.2 * radius;
        let face: Color = match (is_chosen, stop.is_open) {
            (true, _) => GOLD,
            (false, true) => CREAM,
            (false, false) => SLATE,
        };
        if is_focused {
            canvas.circle(center + Vec2::Y * 2.0, radius + 11.0, INK);
            canvas.circle(center + Vec2::Y * 2.0, radius + 8.0, SNOW);
            canvas.circle(center + Vec2::Y * 2.0, radius + 4.0, INK);
        }
        canvas.circle(center + Vec2::Y * 4.0, radius, underside(face));
        canvas.circle(center, radius, face);
        if is_chosen {
            canvas.ring(center, radius - 4.0, 3.0, INK);
        }
        if stop.is_open {
            canvas.text(
                &self.number.to_string(),
                center - Vec2::Y * 0.1 * radius,
                Text::new(radius, text_on(face)),
            );
            for (place, &is_earned) in (0_u8..).zip(&stop.earned) {
                let at: Vec2 = center + vec2(0.8 * (f32::from(place) - 1.0), 1.12) * radius;
                award(canvas, kind, at, 0.4 * radius, place.into(), is_earned);
            }
        } else {
            padlock(
                canvas,
                center,
                radius,
                if is_chosen { INK } else { lighten(SLATE, 0.6) },
            );
        }
    }
}

/// A level's medal or a puzzle's star.
pub fn award(
    canvas: &mut Canvas,
    kind: GameKind,
    center: Vec2,
    radius: f32,
    place: usize,
    is_earned: bool,
) {
    if kind == GameKind::Hero {
        return portrait::medal(canvas, center, radius, place, is_earned);
    }
    canvas.star(center, 5, 1.25 * radius, 0.68 * radius, -PI / 2.0, INK);
    canvas.star(
        center,
        5,
        0.92 * radius,
        0.46 * radius,
        -PI / 2.0,
        if is_earned { GOLD } else { SLATE },
    );
}

fn padlock(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.placed(center, 0.0, Vec2::splat(radius / 28.0), |canvas| {
        canvas.arc(vec2(0.0, -4.0), 7.0, 4.0, PI, PI, color);
        canvas.rounded(Rect::new(-11.0, -4.0, 22.0, 17.0), 4.0, color);
    });
}
