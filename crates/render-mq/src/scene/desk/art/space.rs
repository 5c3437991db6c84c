//! The planets, and what was seen of their order.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::{Planet, Sighting};

use crate::kit::color::{GOLD, INK, SNOW, darken, fade, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::{Canvas, Text};
use crate::scene::escape::paint::{BLUE, GREEN, ORANGE, STEEL, VIOLET, YELLOW};

const NO: Color = rgb(0xff7a8c);

pub fn planet(canvas: &mut Canvas, center: Vec2, radius: f32, planet: Planet) {
    let paint: Color = rgb(match planet {
        Planet::Ring => VIOLET,
        Planet::Stripe => ORANGE,
        Planet::Crater => STEEL,
        Planet::Ice => BLUE,
        Planet::Swirl => GREEN,
    });
    // It is drawn with a radius of 20.
    canvas.placed(center, 0.0, Vec2::splat(radius / 20.0), |canvas| {
        canvas.circle(Vec2::ZERO, 20.0, darken(paint, 0.2));
        canvas.circle(vec2(-1.5, -1.5), 17.8, paint);
        match planet {
            Planet::Ring => canvas.capsule(vec2(-25.0, 8.0), vec2(25.0, -8.0), 5.5, rgb(YELLOW)),
            Planet::Stripe => {
                for (y, reach) in [(-10.0, 14.0), (0.0, 17.5), (10.0, 14.0)] {
                    canvas.capsule(vec2(-reach, y), vec2(reach, y), 4.5, lighten(paint, 0.75));
                }
            }
            Planet::Crater => {
                for (at, size) in [
                    (vec2(-7.0, -7.0), 5.5),
                    (vec2(8.0, -1.0), 4.0),
                    (vec2(-2.0, 9.0), 4.5),
                ] {
                    canvas.circle(at, size, darken(paint, 0.5));
                }
            }
            Planet::Ice => {
                canvas.pie(vec2(0.0, -9.0), vec2(17.0, 11.0), PI, PI, SNOW);
                canvas.pie(vec2(0.0, 12.0), vec2(14.5, 8.0), 0.0, PI, SNOW);
            }
            Planet::Swirl => {
                canvas.arc(Vec2::ZERO, 12.0, 3.5, 0.0, 1.5 * PI, SNOW);
                canvas.arc(vec2(0.0, -3.5), 8.5, 3.5, 1.5 * PI, 0.5 * PI, SNOW);
                canvas.arc(vec2(2.5, -3.5), 6.0, 3.5, 0.0, PI, SNOW);
            }
        }
    });
}

fn sun(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.star(center, 12, radius, radius * 0.72, 0.0, rgb(ORANGE));
    canvas.circle(center, radius * 0.68, GOLD);
}

/// Every planet that a place could have, in two rows. Those that are ruled out are crossed.
pub fn candidates(canvas: &mut Canvas, area: Rect, planets: &[(Planet, bool)]) {
    let pitch: f32 = (area.w / 3.0).min(26.0);
    for (row, line) in (0_u8..).zip(planets.chunks(planets.len().div_ceil(2))) {
        for (column, &(each, is_ruled_out)) in (0_u8..).zip(line) {
            let across: f32 = f32::from(column) - (line.len() - 1) as f32 / 2.0;
            let at: Vec2 = area.center() + vec2(across * pitch, 23.0 * (f32::from(row) - 0.5));
            canvas.faded(if is_ruled_out { 0.3 } else { 1.0 }, |canvas| {
                planet(canvas, at, 0.4 * pitch, each)
            });
            if is_ruled_out {
                canvas.icon(Icon::Cross, at, 0.85 * pitch, NO);
            }
        }
    }
}

pub fn sighting(canvas: &mut Canvas, area: Rect, sighting: Sighting) {
    canvas.rounded(area, 6.0, INK);
    canvas.placed(area.center(), 0.0, Vec2::splat(0.6), |canvas| {
        sketch(canvas, Vec2::ZERO, sighting)
    });
}

fn sketch(canvas: &mut Canvas, center: Vec2, sighting: Sighting) {
    let at = |x: f32| center + vec2(x, 0.0);
    let pair = |canvas: &mut Canvas, one: Planet, other: Planet, apart: f32| {
        planet(canvas, at(-apart), 19.0, one);
        planet(canvas, at(apart), 19.0, other);
    };
    let dots = |canvas: &mut Canvas, x: f32| {
        for step in [-7.0, 0.0, 7.0] {
            canvas.circle(at(x + step), 2.0, SNOW);
        }
    };
    match sighting {
        Sighting::Nearer(near, far) => {
            sun(canvas, at(-56.0), 14.0);
            planet(canvas, at(-16.0), 19.0, near);
            dots(canvas, 17.0);
            planet(canvas, at(50.0), 19.0, far);
        }
        Sighting::Beside(one, other) => pair(canvas, one, other, 22.0),
        Sighting::Apart(one, other) => {
            pair(canvas, one, other, 36.0);
            canvas.icon(Icon::Cross, center, 30.0, NO);
        }
        Sighting::OneBetween(one, other) => {
            pair(canvas, one, other, 46.0);
            canvas.ring(center, 15.0, 2.5, fade(SNOW, 0.6));
            canvas.text("?", center, Text::new(20.5, SNOW));
        }
        Sighting::AtAnEnd(one) => {
            pair(canvas, one, one, 46.0);
            canvas.text("or", center, Text::new(20.5, SNOW));
        }
        Sighting::Inside(one) => {
            planet(canvas, center, 19.0, one);
            for x in [-52.0, 52.0] {
                canvas.icon(Icon::Cross, at(x), 32.0, NO);
            }
        }
    }
}
