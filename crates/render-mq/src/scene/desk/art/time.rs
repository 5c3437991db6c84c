//! A clock, and the sign of a fault.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use tricade_core::escape::mystery::{Fault, Time};

use crate::kit::color::{BERRY, GRAPE, INK, LEAF, OCEAN, SLATE, SNOW};
use crate::kit::{Canvas, Text};
use crate::scene::desk::SMALL;

pub fn clock(canvas: &mut Canvas, center: Vec2, radius: f32, time: Time) {
    let towards = |turns: f32| Vec2::from_angle(TAU * (turns - 0.25)) * radius;
    canvas.circle(center, radius, BERRY);
    canvas.circle(center, radius * 0.86, SNOW);
    for hour in 0..12_u8 {
        let way: Vec2 = towards(f32::from(hour) / 12.0);
        let inner: f32 = if hour % 3 == 0 { 0.62 } else { 0.72 };
        canvas.line(center + way * inner, center + way * 0.8, 1.2, SLATE);
    }
    let minutes: f32 = f32::from(time.minute()) / 60.0;
    let hours: f32 = (f32::from(time.hour()) + minutes) / 12.0;
    canvas.capsule(center, center + towards(hours) * 0.42, 3.0, INK);
    canvas.capsule(center, center + towards(minutes) * 0.68, 1.8, INK);
    canvas.circle(center, 2.4, BERRY);
}

pub fn fault(canvas: &mut Canvas, area: Rect, fault: Fault) {
    let (sign, color): (String, Color) = match fault {
        Fault::Fast(minutes) => (format!("+{minutes}"), LEAF),
        Fault::Slow(minutes) => (format!("−{minutes}"), OCEAN),
        Fault::Off(minutes) => (format!("±{minutes}"), GRAPE),
        Fault::Stopped => ("?".to_owned(), BERRY),
    };
    canvas.rounded(area, area.h / 2.0, color);
    canvas.text(&sign, area.center(), Text::new(SMALL + 1.0, SNOW));
}
