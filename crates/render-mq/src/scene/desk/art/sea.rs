//! The chart, the signal and the flags.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::{Flag, Heading, Square};

use crate::kit::color::{BERRY, GOLD, INK, SLATE, SNOW, darken, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, grid, inset};
use crate::kit::{Canvas, Text};
use crate::scene::desk::SMALL;
use crate::scene::escape::paint::{BLUE, DARK_BLUE, DARK_WOOD, GLASS, IRON, RED, YELLOW};

const fn way(heading: Heading) -> Vec2 {
    match heading {
        Heading::North => Vec2::NEG_Y,
        Heading::East => Vec2::X,
        Heading::South => Vec2::Y,
        Heading::West => Vec2::NEG_X,
    }
}

pub fn arrow(canvas: &mut Canvas, center: Vec2, heading: Heading, size: f32, color: Color) {
    let along: Vec2 = way(heading) * size / 2.0;
    canvas.line(center - along, center, size / 4.0, color);
    canvas.triangle(
        center + along,
        center + along.perp() * 0.8,
        center - along.perp() * 0.8,
        color,
    );
}

pub fn chart(canvas: &mut Canvas, sea: Rect, squares: &[[Square; 5]; 5], moves: &[Heading]) {
    canvas.rounded(sea, 5.0, rgb(BLUE));
    let cells = Vec::from_iter(grid(sea, 5, 5, 0.0).zip(squares.as_flattened().iter().copied()));
    for &(cell, square) in &cells {
        canvas.rounded(
            inset(cell, 0.8),
            4.0,
            if square == Square::Anchor {
                GOLD
            } else {
                rgb(GLASS)
            },
        );
    }
    let wreck: Option<Vec2> = course(canvas, &cells, moves);
    for &(cell, square) in &cells {
        match square {
            Square::Water(digit) => canvas.text(
                &digit.to_string(),
                cell.center(),
                Text::new(SMALL + 4.0, INK),
            ),
            Square::Anchor => canvas.placed(cell.center(), 0.0, cell.size() / 28.0, anchor),
            Square::Rock => canvas.placed(cell.center(), 0.0, cell.size() / 54.0, rock),
        }
    }
    if let Some(at) = wreck {
        canvas.circle(at, 8.0, SNOW);
        canvas.icon(Icon::Cross, at, 12.0, BERRY);
    }
}

/// The start, in few and thick strokes that fill a square of 28.
fn anchor(canvas: &mut Canvas) {
    canvas.ring(vec2(0.0, -8.5), 2.6, 2.2, INK);
    canvas.capsule(vec2(0.0, -5.5), vec2(0.0, 10.0), 3.0, INK);
    canvas.capsule(vec2(-5.0, -2.5), vec2(5.0, -2.5), 2.6, INK);
    canvas.arc(vec2(0.0, 2.0), 8.5, 3.0, 0.0, PI, INK);
    for x in [-8.5, 8.5] {
        canvas.triangle(vec2(x, -1.5), vec2(x - 3.5, 4.0), vec2(x + 3.5, 4.0), INK);
    }
}

fn rock(canvas: &mut Canvas) {
    let outline = [
        (0.0, 17.0),
        (-22.0, 17.0),
        (-15.0, -6.0),
        (-3.0, -19.0),
        (9.0, -8.0),
        (15.0, -10.0),
        (22.0, 17.0),
    ];
    let outline: [Vec2; 7] = outline.map(Vec2::from);
    canvas.polygon(&outline, darken(rgb(IRON), 0.3));
    canvas.polygon(
        &[outline[1], outline[2], outline[3], vec2(-4.0, 17.0)],
        lighten(rgb(IRON), 0.15),
    );
}

/// Draws the ship's course, and returns where it is wrecked, if it is.
fn course(canvas: &mut Canvas, cells: &[(Rect, Square)], moves: &[Heading]) -> Option<Vec2> {
    let (start, _) = cells.iter().find(|(_, square)| *square == Square::Anchor)?;
    let (mut at, color): (Vec2, Color) = (start.center(), lighten(GOLD, 0.15));
    for &heading in moves {
        let next: Vec2 = at + way(heading) * start.w;
        let is_afloat: bool =
            (cells.iter()).any(|(cell, square)| cell.contains(next) && *square != Square::Rock);
        let end: Vec2 = if is_afloat { next } else { at.lerp(next, 0.5) };
        canvas.capsule(at, end, 0.27 * start.w, color);
        if !is_afloat {
            return Some(end);
        }
        at = next;
    }
    if !moves.is_empty() {
        canvas.circle(at, 0.38 * start.w, color);
    }
    None
}

pub fn flag(canvas: &mut Canvas, center: Vec2, scale: f32, flag: Flag) {
    canvas.placed(center, 0.0, Vec2::splat(scale), |canvas| {
        cloth(canvas, Vec2::ZERO, flag)
    });
}

fn cloth(canvas: &mut Canvas, center: Vec2, flag: Flag) {
    let cloth: Rect = centered(center, vec2(60.0, 48.0));
    canvas.rect(inset(cloth, -2.0), INK);
    match flag {
        Flag::Cross => {
            canvas.rect(cloth, SNOW);
            for slope in [-1.0, 1.0] {
                canvas.line(
                    center - vec2(25.0, 19.0 * slope),
                    center + vec2(25.0, 19.0 * slope),
                    10.0,
                    rgb(RED),
                );
            }
        }
        Flag::Dot => {
            canvas.rect(cloth, rgb(YELLOW));
            canvas.circle(center, 14.0, INK);
        }
        Flag::Stripes => {
            for (stripe, area) in grid(cloth, 1, 5, 0.0).enumerate() {
                canvas.rect(
                    area,
                    if stripe % 2 == 0 {
                        rgb(DARK_BLUE)
                    } else {
                        SNOW
                    },
                );
            }
        }
        Flag::Checks => {
            for (check, area) in grid(cloth, 3, 3, 0.0).enumerate() {
                canvas.rect(area, if check % 2 == 0 { INK } else { SNOW });
            }
        }
    }
}

/// The flags in the order of their moves, each with its meaning if it has one yet.
pub fn signal(canvas: &mut Canvas, area: Rect, flags: &[(Flag, Option<Heading>)]) {
    canvas.rounded(area, 5.0, rgb(GLASS));
    for ((number, &(each, heading)), cell) in
        (1..).zip(flags).zip(grid(inset(area, 2.0), 4, 2, 0.0))
    {
        let at = |down: f32| vec2(cell.center().x, cell.y + down);
        let reach = vec2(cell.w / 2.0, 0.0);
        canvas.text(&number.to_string(), at(8.0), Text::new(SMALL, SLATE));
        canvas.line(at(16.5) - reach, at(16.5) + reach, 1.5, rgb(DARK_WOOD));
        flag(canvas, at(29.0), 0.46, each);
        if let Some(heading) = heading {
            arrow(canvas, at(50.5), heading, 14.0, INK);
        }
    }
}
