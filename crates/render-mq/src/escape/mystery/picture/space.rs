//! The planets, and what was seen of their order.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::{Planet, Sighting};

use super::{AREA, Mark, Pencil, badge};
use crate::escape::mystery::cards::fitted;
use crate::escape::paint::{BLUE, GREEN, ORANGE, STEEL, VIOLET, YELLOW};
use crate::kit::color::{GOLD, INK, SAND, SNOW, darken, fade, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_left, grid, inset};
use crate::kit::{Canvas, Text};

const NO: Color = rgb(0xff7a8c);

fn planet(canvas: &mut Canvas, center: Vec2, radius: f32, planet: Planet) {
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

pub fn sightings(canvas: &mut Canvas, first: char, sightings: &[Sighting]) {
    for ((label, &sighting), mut row) in (first..).zip(sightings).zip(grid(AREA, 1, 3, 6.0)) {
        canvas.rounded(row, 12.0, SAND);
        let sky: Rect = cut_left(&mut row, 150.0, 8.0);
        canvas.rounded(sky, 12.0, INK);
        sketch(canvas, sky.center() + vec2(0.0, 6.0), sighting);
        badge(canvas, sky.point() + 13.0, label);
        fitted(
            canvas,
            &sighting.to_string(),
            row,
            Text::new(20.0, INK).left(),
        );
    }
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
            canvas.icon(Icon::Cross, center, 22.0, NO);
        }
        Sighting::OneBetween(one, other) => {
            pair(canvas, one, other, 46.0);
            canvas.ring(center, 15.0, 2.5, fade(SNOW, 0.6));
            canvas.text("?", center, Text::new(19.5, SNOW));
        }
        Sighting::AtAnEnd(one) => {
            pair(canvas, one, one, 46.0);
            canvas.text("or", center, Text::new(19.5, SNOW));
        }
        Sighting::Inside(one) => {
            planet(canvas, center, 19.0, one);
            for x in [-52.0, 52.0] {
                canvas.icon(Icon::Cross, at(x), 22.0, NO);
            }
        }
    }
}

fn places(planets: usize) -> impl Iterator<Item = Rect> {
    grid(Rect::new(58.0, 186.0, 296.0, 70.0), planets, 1, 2.0)
}

pub fn cells(planets: usize) -> Vec<(Mark, Rect)> {
    (0..)
        .map(|slot| Mark {
            slot,
            choices: planets as u8,
        })
        .zip(places(planets))
        .collect()
}

pub fn planets(canvas: &mut Canvas, digits: &[u8], pencil: &Pencil) {
    canvas.rounded(AREA, 12.0, INK);
    let row = grid(Rect::new(4.0, 10.0, 352.0, 150.0), digits.len(), 1, 0.0);
    for ((&each, digit), cell) in Planet::ALL.iter().zip(digits).zip(row) {
        let x: f32 = cell.center().x;
        planet(canvas, vec2(x, 48.0), 26.0, each);
        canvas.label(
            &each.to_string(),
            Rect {
                y: 82.0,
                h: 24.0,
                ..cell
            },
            Text::new(19.5, SNOW),
        );
        canvas.text(&digit.to_string(), vec2(x, 134.0), Text::new(36.0, GOLD));
    }
    canvas.rect(Rect::new(12.0, 170.0, 336.0, 2.0), fade(SNOW, 0.2));
    sun(canvas, vec2(31.0, 221.0), 25.0);
    for (slot, place) in places(digits.len()).enumerate() {
        match pencil.at(slot) {
            Some(choice) => planet(
                canvas,
                place.center(),
                22.0,
                Planet::ALL[usize::from(choice)],
            ),
            None => {
                canvas.ring(place.center(), 21.0, 2.5, fade(SNOW, 0.35));
                canvas.icon(
                    Icon::Pencil,
                    inset(place, 4.0).center(),
                    18.0,
                    fade(SNOW, 0.5),
                );
            }
        }
    }
}
