//! The chart, the signal and the flag book.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Object;
use tricade_core::escape::mystery::{Evidence, Flag, FlagNote, Heading, Square};

use super::{AREA, Mark, Sheet};
use crate::escape::mystery::cards::fitted;
use crate::escape::object;
use crate::escape::paint::{BLUE, DARK_BLUE, DARK_WOOD, GLASS, IRON, RED, YELLOW};
use crate::kit::color::{BERRY, GOLD, INK, SAND, SLATE, SNOW, darken, fade, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, grid, inset};
use crate::kit::{Canvas, Text};

const SQUARE: f32 = 54.0;
const SEA: Rect = Rect {
    x: 0.0,
    y: 0.0,
    w: 5.0 * SQUARE,
    h: 5.0 * SQUARE,
};
const HEADINGS: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

const fn way(heading: Heading) -> Vec2 {
    match heading {
        Heading::North => Vec2::NEG_Y,
        Heading::East => Vec2::X,
        Heading::South => Vec2::Y,
        Heading::West => Vec2::NEG_X,
    }
}

fn arrow(canvas: &mut Canvas, center: Vec2, heading: Heading, size: f32, color: Color) {
    let along: Vec2 = way(heading) * size / 2.0;
    canvas.line(center - along, center, size / 4.0, color);
    canvas.triangle(
        center + along,
        center + along.perp() * 0.8,
        center - along.perp() * 0.8,
        color,
    );
}

fn told(notes: &[FlagNote], flag: Flag) -> Option<Heading> {
    HEADINGS
        .into_iter()
        .find(|&heading| notes.contains(&FlagNote::Means(flag, heading)))
}

/// What the book says that a flag means, or else what the player supposes.
fn meaning(sheet: &Sheet, flag: Flag) -> Option<Heading> {
    let in_book = sheet.found.iter().find_map(|evidence| match evidence {
        Evidence::FlagBook { notes } => told(notes, flag),
        _ => None,
    });
    in_book.or(sheet
        .pencil
        .at(flag as usize)
        .map(|choice| HEADINGS[usize::from(choice)]))
}

pub fn chart(canvas: &mut Canvas, squares: &[[Square; 5]; 5], sheet: &Sheet) {
    canvas.rounded(SEA, 8.0, rgb(BLUE));
    let cells = Vec::from_iter(grid(SEA, 5, 5, 0.0).zip(squares.as_flattened().iter().copied()));
    for &(cell, square) in &cells {
        let water: Color = if square == Square::Anchor {
            INK
        } else {
            rgb(GLASS)
        };
        canvas.rounded(inset(cell, 1.5), 6.0, water);
    }
    draw_course(canvas, &cells, sheet);
    for &(cell, square) in &cells {
        let center: Vec2 = cell.center();
        match square {
            Square::Water(digit) => canvas.text(&digit.to_string(), center, Text::new(28.0, INK)),
            Square::Anchor => {
                canvas.placed(center + vec2(0.0, 22.0), 0.0, Vec2::splat(0.43), |canvas| {
                    object::draw(canvas, Object::Anchor)
                })
            }
            Square::Rock => {
                let outline = [
                    (-22.0, 17.0),
                    (-15.0, -6.0),
                    (-3.0, -19.0),
                    (9.0, -8.0),
                    (15.0, -10.0),
                    (22.0, 17.0),
                ];
                let [foot, side, peak, rest @ ..] = outline.map(|(x, y)| center + vec2(x, y));
                canvas.polygon(
                    &[&[center + vec2(0.0, 17.0), foot, side, peak][..], &rest].concat(),
                    darken(rgb(IRON), 0.3),
                );
                canvas.polygon(
                    &[foot, side, peak, center + vec2(-4.0, 17.0)],
                    lighten(rgb(IRON), 0.15),
                );
            }
        }
    }
    let rose = vec2(316.0, 135.0);
    canvas.star(rose, 4, 22.0, 7.0, 0.0, SLATE);
    for (heading, letter) in HEADINGS.into_iter().zip(["N", "E", "S", "W"]) {
        canvas.text(
            letter,
            rose + way(heading) * vec2(33.0, 36.0),
            Text::new(20.0, INK),
        );
    }
}

/// The line that the flags draw as far as their meanings are known or supposed.
fn draw_course(canvas: &mut Canvas, cells: &[(Rect, Square)], sheet: &Sheet) {
    let signal = sheet.found.iter().find_map(|evidence| match evidence {
        Evidence::Signal { flags } => Some(flags),
        _ => None,
    });
    let (Some(flags), Some((start, _))) = (
        signal,
        cells.iter().find(|(_, square)| *square == Square::Anchor),
    ) else {
        return;
    };
    let mut at: Vec2 = start.center();
    for heading in flags.iter().map_while(|&flag| meaning(sheet, flag)) {
        let next: Vec2 = at + way(heading) * SQUARE;
        let is_afloat: bool = cells
            .iter()
            .any(|(cell, square)| cell.contains(next) && *square != Square::Rock);
        let end: Vec2 = if is_afloat { next } else { at.lerp(next, 0.45) };
        canvas.capsule(at, end, 14.0, lighten(GOLD, 0.15));
        if !is_afloat {
            return canvas.icon(Icon::Cross, end, 24.0, BERRY);
        }
        at = next;
    }
    canvas.circle(at, 20.0, lighten(GOLD, 0.15));
}

fn flag(canvas: &mut Canvas, center: Vec2, flag: Flag) {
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

pub fn signal(canvas: &mut Canvas, flags: &[Flag], sheet: &Sheet) {
    canvas.rounded(AREA, 12.0, rgb(GLASS));
    for ((number, &each), cell) in (1..).zip(flags).zip(grid(inset(AREA, 6.0), 4, 2, 0.0)) {
        let center: Vec2 = cell.center() - vec2(0.0, 4.0);
        canvas.rect(
            Rect::new(cell.x, center.y - 29.0, cell.w, 3.0),
            rgb(DARK_WOOD),
        );
        canvas.text(
            &number.to_string(),
            center - vec2(0.0, 44.0),
            Text::new(20.0, SLATE),
        );
        flag(canvas, center, each);
        if let Some(heading) = meaning(sheet, each) {
            arrow(canvas, center + vec2(0.0, 46.0), heading, 26.0, SLATE);
        }
    }
}

fn entries() -> impl Iterator<Item = (Flag, Rect)> {
    Flag::ALL
        .into_iter()
        .zip(grid(Rect::new(0.0, 0.0, AREA.w, 176.0), 4, 1, 6.0))
}

pub fn cells(notes: &[FlagNote]) -> Vec<(Mark, Rect)> {
    let unknown = entries().filter(|&(flag, _)| told(notes, flag).is_none());
    unknown
        .map(|(flag, area)| {
            (
                Mark {
                    slot: flag as usize,
                    choices: 4,
                },
                area,
            )
        })
        .collect()
}

pub fn flag_book(canvas: &mut Canvas, notes: &[FlagNote], sheet: &Sheet) {
    for (each, area) in entries() {
        let at = |y: f32| vec2(area.center().x, y);
        let is_told: bool = told(notes, each).is_some();
        canvas.rounded(area, 10.0, if is_told { lighten(GOLD, 0.4) } else { SAND });
        flag(canvas, at(40.0), each);
        canvas.text(&each.to_string(), at(84.0), Text::new(20.0, INK));
        match meaning(sheet, each) {
            Some(heading) => arrow(
                canvas,
                at(136.0),
                heading,
                42.0,
                if is_told { INK } else { SLATE },
            ),
            None => canvas.icon(Icon::Pencil, at(136.0), 26.0, fade(SLATE, 0.7)),
        }
    }
    let text: String = Vec::from_iter(notes.iter().map(FlagNote::to_string)).join("\n");
    fitted(
        canvas,
        &text,
        Rect::new(0.0, 184.0, AREA.w, 86.0),
        Text::new(21.0, INK),
    );
}
