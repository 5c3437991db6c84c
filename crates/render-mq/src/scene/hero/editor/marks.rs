//! What the editor draws on the land: the cursor, the trails, and the judge's findings.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::RangeInclusive;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::course::{Column, MAX_LOCATIONS, Piece, Verdict};
use tricade_host::pages::Icon;
use tricade_host::play::{Editor, Trail};

use crate::kit::color::BERRY;
use crate::kit::layout::centered;
use crate::kit::pen::Pen;
use crate::kit::{Canvas, Text};
use crate::scene::Frame;
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::camera::Sight;
use crate::scene::hero::moment::{STRIDE, floor_at, location_at, point};
use crate::scene::hero::palette::{DANGER, GOLD, INK, PINK, WHITE};

/// Every so many locations have their number written under them.
const NUMBERED: u8 = 5;

/// The lines between the locations, and the cursor.
pub fn draw_behind(pen: Pen, editor: &Editor, hover: Option<u8>, sight: &Sight) {
    for location in in_sight(sight) {
        let x: f32 = edge_before(location);
        band(pen, sight, x - 0.025, x + 0.025, WHITE.with_alpha(0.3));
    }
    for (location, color) in [
        (hover, WHITE.with_alpha(0.18)),
        (Some(editor.cursor()), GOLD.light.with_alpha(0.4)),
    ] {
        if let Some(x) = location.map(edge_before) {
            band(pen, sight, x, x + STRIDE, color);
        }
    }
}

pub fn draw_over(pen: Pen, editor: &Editor, sight: &Sight, time: f32) {
    for location in in_sight(sight) {
        let column: Column = editor.columns()[usize::from(location)];
        setting(
            pen.to(floor_at(editor.game(), location)),
            editor,
            column,
            time,
        );
    }
    if let Some(finish) = editor.game().finish() {
        band(
            pen,
            sight,
            edge_before(finish + 1),
            sight.right(),
            INK.with_alpha(0.22),
        );
    }
    if !matches!(editor.judge().verdict(), Verdict::Winnable(_)) {
        let is_impossible: bool = editor.judge().verdict().is_winnable() == Some(false);
        let color: Color = if is_impossible { DANGER } else { INK };
        stripes(pen, sight, edge_before(editor.judge().reach() + 1), color);
    }
    for middle in middles(editor.solver_path(), sight).step_by(3) {
        pen.disc(middle.into(), 0.13, INK.with_alpha(0.55));
        pen.disc(middle.into(), 0.085, WHITE);
    }
    if let Some(trail) = editor.last_try() {
        draw_try(pen, trail, sight);
    }
}

/// The numbers of the locations, and how often the bot failed at each.
pub fn draw_words(canvas: &mut Canvas, editor: &Editor, sight: &Sight, frame: &Frame) {
    let style = Text::new(frame.min_text().max(0.42 * sight.unit), WHITE);
    let bounds: Rect = canvas.bounds();
    // The judgement lies along the top, and the advice along the bottom.
    let margin: f32 = (0.3 * bounds.h)
        .min(5.0 * style.size)
        .max(1.3 * frame.finger());
    let mut pill = |at: Vec2, words: String, icon: Option<Icon>, color: Color| {
        let width: f32 = style.width(&words) + style.size * if icon.is_some() { 2.0 } else { 0.8 };
        let y: f32 = at.y.min(bounds.h - margin).max(margin.min(bounds.h / 2.0));
        let rect: Rect = centered(vec2(at.x, y), vec2(width, 1.4 * style.size));
        if rect.x >= 0.0 && rect.right() <= bounds.w {
            canvas.rounded(rect, rect.h / 2.0, color);
            let end: f32 = rect.right() - 0.4 * style.size;
            canvas.text(&words, vec2(end, y), style.right());
            if let Some(icon) = icon {
                canvas.icon(icon, vec2(rect.x + 0.85 * style.size, y), style.size, WHITE);
            }
        }
    };
    for location in in_sight(sight) {
        let floor: Vec2 = floor_at(editor.game(), location);
        let failures = editor.judge().failures().iter();
        match failures.filter(|it| it.location == location).count() {
            0 if location % NUMBERED == 0 || location == editor.cursor() => {
                pill(
                    sight.project(floor - Vec2::Y * 3.4),
                    location.to_string(),
                    None,
                    INK,
                );
            }
            0 => {}
            count => pill(
                sight.project(floor + Vec2::Y * 3.4),
                count.to_string(),
                Some(Icon::Bot),
                BERRY,
            ),
        }
    }
}

/// What the game hides or only hints at: a chest's weapon, and how far ahead a cycle is.
fn setting(pen: Pen, editor: &Editor, column: Column, time: f32) {
    if column.piece == Piece::WeaponChest {
        let weapon = editor.game().options().helmet().weapons()[usize::from(column.weapons[0])];
        pen.disc((0.0, 2.0), 0.7, INK.with_alpha(0.8));
        Arm { weapon, level: 1 }.emblem(pen.at(0.0, 2.0).scaled(0.85), time);
    }
    if let Some(period) = column.piece.period(editor.world()) {
        let dial: Pen = pen.at(0.0, -1.7);
        let angle: f32 = FRAC_PI_2 - TAU * f32::from(column.timing) / f32::from(period);
        dial.disc((0.0, 0.0), 0.48, INK);
        dial.disc((0.0, 0.0), 0.39, WHITE);
        dial.stick(
            (0.0, 0.0),
            (Vec2::from_angle(angle) * 0.3).into(),
            0.13,
            INK,
        );
    }
}

fn draw_try(pen: Pen, trail: &Trail, sight: &Sight) {
    let middles: Vec<Vec2> = middles(trail, sight).step_by(2).collect();
    for (width, color) in [(0.2, INK.with_alpha(0.5)), (0.11, PINK.dark)] {
        for pair in middles.windows(2) {
            pen.line(pair[0].into(), pair[1].into(), width, color);
        }
    }
    if let Some(&(x, y)) = trail.points.last().filter(|_| trail.ends_in_death) {
        let cross: Pen = pen.to(point(x, y)).at(0.0, 0.5);
        for (width, color) in [(0.36, WHITE), (0.22, DANGER)] {
            cross.stick((-0.4, -0.4), (0.4, 0.4), width, color);
            cross.stick((-0.4, 0.4), (0.4, -0.4), width, color);
        }
    }
}

/// The middle of the hero at each tick of a trail, near what is in sight. A hop on the spot goes
/// over the same points again and again, so a long stay is cut short.
fn middles(trail: &Trail, sight: &Sight) -> impl Iterator<Item = Vec2> {
    const MAX_STAY: usize = 66;
    let stays = trail.points.chunk_by(|a, b| a.0 == b.0);
    (stays.filter(|stay| sight.shows(point(stay[0].0, 0).x, STRIDE)))
        .flat_map(|stay| &stay[stay.len().saturating_sub(MAX_STAY)..])
        .map(|&(x, y)| point(x, y) + Vec2::Y * 0.5)
}

/// Marks everything from `from` on, with stripes as well as a colour.
fn stripes(pen: Pen, sight: &Sight, from: f32, color: Color) {
    if from >= sight.right() {
        return;
    }
    band(pen, sight, from, sight.right(), color.with_alpha(0.16));
    band(pen, sight, from - 0.07, from + 0.07, color);
    let (bottom, height): (f32, f32) = (sight.corner.y, sight.size.y);
    let first = ((sight.corner.x - height) / STRIDE).floor() as i32;
    for stripe in first..=(sight.right() / STRIDE) as i32 {
        let x: f32 = stripe as f32 * STRIDE;
        let hidden: f32 = (from - x).max(0.0);
        if hidden < height {
            pen.line(
                (x + hidden, bottom + hidden),
                (x + height, bottom + height),
                0.3,
                color.with_alpha(0.2),
            );
        }
    }
}

fn band(pen: Pen, sight: &Sight, from: f32, to: f32, color: Color) {
    let (from, to): (f32, f32) = (from.max(sight.corner.x), to.min(sight.right()));
    if from < to {
        pen.rect(
            (from, sight.corner.y),
            (to, sight.corner.y + sight.size.y),
            color,
        );
    }
}

fn edge_before(location: u8) -> f32 {
    (f32::from(location) - 0.5) * STRIDE
}

fn in_sight(sight: &Sight) -> RangeInclusive<u8> {
    location_at(sight.corner.x)..=location_at(sight.right()).min(MAX_LOCATIONS - 1)
}
