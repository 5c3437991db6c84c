//! The blotted tune, the drum's three strokes, and the digit of each note.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Evidence;

use super::{AREA, Mark, Sheet};
use crate::escape::paint::{BLUE, GREEN, ORANGE, PINK, RED, TEAL, VIOLET};
use crate::kit::color::{BERRY, GOLD, GRAPE, INK, SAND, SLATE, SNOW, darken, fade, lighten, rgb};
use crate::kit::layout::{centered, cut_left, grid, inset};
use crate::kit::{Canvas, Text, ease};

const NOTES: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];
const STAVE: Rect = Rect {
    x: 24.0,
    y: 28.0,
    w: 336.0,
    h: 210.0,
};

fn bar_areas() -> impl Iterator<Item = Rect> {
    grid(STAVE, 3, 1, 12.0)
}

fn columns() -> impl Iterator<Item = Rect> {
    bar_areas().flat_map(|bar| grid(bar, 4, 1, 0.0))
}

fn height_of(note: u8) -> f32 {
    STAVE.bottom() - (f32::from(note) + 0.5) * STAVE.h / 7.0
}

pub fn cells(bars: &[[Option<u8>; 4]; 3]) -> Vec<(Mark, Rect)> {
    let beats = columns().zip(bars.as_flattened()).enumerate();
    let blots = beats.filter(|(_, (_, note))| note.is_none());
    blots
        .map(|(slot, (column, _))| (Mark { slot, choices: 7 }, column))
        .collect()
}

pub fn tune(canvas: &mut Canvas, bars: &[[Option<u8>; 4]; 3], backwards: bool, sheet: &Sheet) {
    for (number, bar) in (1..).zip(bar_areas()) {
        canvas.rounded(bar, 6.0, SAND);
        if number > 1 {
            canvas.rect(Rect::new(bar.x - 8.0, bar.y, 4.0, bar.h), INK);
        }
        let (name, color) = match backwards && number == 2 {
            true => ("2, reversed".to_owned(), BERRY),
            false => (format!("Bar {number}"), SLATE),
        };
        canvas.label(
            &name,
            Rect::new(bar.x - 8.0, 0.0, bar.w + 16.0, 26.0),
            Text::new(19.5, color),
        );
    }
    for (note, name) in (0..).zip(NOTES) {
        canvas.text(name, vec2(10.0, height_of(note)), Text::new(19.5, SLATE));
        canvas.rect(
            Rect::new(STAVE.x, height_of(note) - 0.75, STAVE.w, 1.5),
            darken(SAND, 0.25),
        );
    }
    for (beat, (column, &note)) in columns().zip(bars.as_flattened()).enumerate() {
        let x: f32 = column.center().x;
        if note.is_none() {
            blot(canvas, column, beat as u32);
        }
        if let Some(shown) = note.or(sheet.pencil.at(beat)) {
            let (face, ink) = if note.is_some() {
                (GRAPE, SNOW)
            } else {
                (GOLD, INK)
            };
            canvas.circle(vec2(x, height_of(shown)), 13.5, face);
            canvas.text(
                NOTES[usize::from(shown)],
                vec2(x, height_of(shown)),
                Text::new(19.5, ink),
            );
        }
        for evidence in sheet.found {
            if let Evidence::Beats { struck } = evidence
                && struck.contains(&(beat as u8))
            {
                stroke(canvas, vec2(x, STAVE.bottom() + 17.0), 12.0);
            }
        }
    }
}

fn blot(canvas: &mut Canvas, column: Rect, beat: u32) {
    for drop in 0..9 {
        let chance = |salt: u32| ease::scatter(31 * beat + 3 * drop + salt);
        let at = vec2(
            column.center().x + 4.0 * chance(0) - 2.0,
            column.y + 15.0 + 22.5 * drop as f32,
        );
        canvas.ellipse(at, vec2(6.5 + 3.0 * chance(1), 16.0), lighten(SLATE, 0.3));
    }
}

fn stroke(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.star(center, 8, radius * 1.2, radius * 0.8, 0.0, BERRY);
    canvas.circle(center, radius * 0.62, GOLD);
}

pub fn beats(canvas: &mut Canvas, struck: [u8; 3]) {
    for (bar, mut row) in (0_u8..).zip(grid(AREA, 1, 3, 8.0)) {
        canvas.rounded(row, 12.0, SAND);
        canvas.label(
            &format!("Bar {}", bar + 1),
            cut_left(&mut row, 80.0, 0.0),
            Text::new(20.0, SLATE),
        );
        for (beat, cell) in (4 * bar..).zip(grid(inset(row, 4.0), 4, 1, 0.0)) {
            if struck.contains(&beat) {
                stroke(canvas, cell.center(), 27.0);
            } else {
                canvas.ring(cell.center(), 13.0, 4.0, darken(SAND, 0.3));
            }
        }
    }
}

pub fn scale(canvas: &mut Canvas, digits: &[u8; 7]) {
    canvas.rounded(AREA, 12.0, SAND);
    let paints: [u32; 7] = [RED, ORANGE, GREEN, TEAL, BLUE, VIOLET, PINK];
    for (note, cell) in grid(inset(AREA, 10.0), 7, 1, 5.0).enumerate() {
        let key: Rect = centered(cell.center(), vec2(cell.w, cell.h - 16.0 * note as f32));
        canvas.rounded(key.offset(vec2(2.0, 4.0)), 10.0, fade(INK, 0.25));
        canvas.rounded(key, 10.0, darken(rgb(paints[note]), 0.35));
        canvas.text(
            NOTES[note],
            cell.center() - vec2(0.0, 30.0),
            Text::new(28.0, SNOW),
        );
        canvas.circle(cell.center() + vec2(0.0, 24.0), 19.0, SNOW);
        canvas.text(
            &digits[note].to_string(),
            cell.center() + vec2(0.0, 24.0),
            Text::new(28.0, INK),
        );
    }
}
