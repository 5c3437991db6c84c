//! The clocks, the sand and the list of faults.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Object;
use tricade_core::escape::mystery::{Fault, Time};

use super::AREA;
use crate::escape::mystery::cards::fitted;
use crate::escape::object;
use crate::escape::paint::{BLUE, RED, TEAL};
use crate::kit::color::{
    BERRY, GOLD, GRAPE, INK, LEAF, OCEAN, SAND, SLATE, SNOW, darken, fade, rgb,
};
use crate::kit::layout::{centered, cut_left, grid, inset};
use crate::kit::{Canvas, Text};

pub fn clocks(canvas: &mut Canvas, faces: &[Time]) {
    canvas.rounded(AREA, 12.0, SAND);
    for ((&time, cell), paint) in faces
        .iter()
        .zip(grid(inset(AREA, 6.0), faces.len(), 1, 4.0))
        .zip([RED, TEAL, BLUE])
    {
        let (center, radius): (Vec2, f32) = (cell.center() - vec2(0.0, 28.0), cell.w / 2.0 - 2.0);
        let towards = |turns: f32| Vec2::from_angle(TAU * (turns - 0.25)) * radius;
        canvas.circle(center + vec2(3.0, 5.0), radius, fade(INK, 0.25));
        canvas.circle(center, radius, rgb(paint));
        canvas.circle(center, radius * 0.86, SNOW);
        for hour in 0..12_u8 {
            let way: Vec2 = towards(f32::from(hour) / 12.0);
            let inner: f32 = if hour % 3 == 0 { 0.64 } else { 0.72 };
            canvas.line(center + way * inner, center + way * 0.8, 2.5, SLATE);
        }
        let minutes: f32 = f32::from(time.minute()) / 60.0;
        canvas.capsule(
            center,
            center + towards((f32::from(time.hour()) + minutes) / 12.0) * 0.42,
            7.0,
            INK,
        );
        canvas.capsule(center, center + towards(minutes) * 0.68, 4.0, INK);
        canvas.circle(center, 5.5, darken(rgb(paint), 0.1));
        let plate: Rect = centered(center + vec2(0.0, radius + 34.0), vec2(98.0, 44.0));
        canvas.rounded(plate, 10.0, INK);
        canvas.label(&time.to_string(), plate, Text::new(30.0, GOLD));
    }
}

pub fn sand(canvas: &mut Canvas, minutes: u8, runs: u8) {
    canvas.rounded(AREA, 12.0, SLATE);
    for cell in grid(inset(AREA, 6.0), runs.into(), 1, 4.0) {
        let foot: Vec2 = cell.center() + vec2(0.0, 48.0);
        canvas.placed(foot, 0.0, Vec2::splat(1.4), |canvas| {
            object::draw(canvas, Object::Hourglass)
        });
        let plate: Rect = centered(foot + vec2(0.0, 42.0), vec2(108.0, 44.0));
        canvas.rounded(plate, 10.0, INK);
        canvas.label(
            &format!("+{minutes} min"),
            inset(plate, 4.0),
            Text::new(24.0, GOLD),
        );
    }
}

pub fn repairs(canvas: &mut Canvas, faults: &[Fault]) {
    for (&fault, mut row) in faults.iter().zip(grid(AREA, 1, faults.len(), 8.0)) {
        let (sign, color) = match fault {
            Fault::Fast(minutes) => (format!("+{minutes}"), LEAF),
            Fault::Slow(minutes) => (format!("−{minutes}"), OCEAN),
            Fault::Off(minutes) => (format!("±{minutes}"), GRAPE),
            Fault::Stopped => ("?".to_owned(), BERRY),
        };
        canvas.rounded(row, 12.0, SAND);
        let center: Vec2 = cut_left(&mut row, 94.0, 0.0).center();
        canvas.circle(center, 37.0, color);
        canvas.ring(center, 31.0, 2.0, fade(SNOW, 0.5));
        canvas.text(&sign, center, Text::new(24.0, SNOW));
        fitted(
            canvas,
            &fault.to_string(),
            inset(row, 4.0),
            Text::new(22.0, INK).left(),
        );
    }
}
