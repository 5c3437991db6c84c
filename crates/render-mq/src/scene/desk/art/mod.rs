//! The small pictures on the puzzles' nodes.

mod card;
mod light;
mod plants;
mod sea;
mod space;
mod sport;
mod time;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Bill;
use tricade_core::escape::{Lock, Notebook, Object, Theme};
use tricade_core::matching::{Ball, Pattern};
use tricade_host::pages::{Art, Icon};

pub use light::{bar, bar_targets};

use super::SMALL;
use crate::kit::color::{GOLD, GRAPE, INK, SAND, SLATE, SNOW, darken, fade, lighten};
use crate::kit::layout::{centered, grid};
use crate::kit::{Canvas, Text};
use crate::scene::escape::object;
use crate::scene::matching::palette::{EBONY, color_of};

/// A card's picture has numbers in it, and is no smaller than they allow.
const CARD_SCALE: f32 = 0.575;

/// The least room that a picture needs. Some fill any width that they are given.
pub fn size(art: &Art) -> Vec2 {
    match art {
        Art::Stage | Art::Room | Art::BarPad => Vec2::ZERO,
        Art::Card(..) => card::SIZE * CARD_SCALE,
        Art::Ball(_) => vec2(20.0, 34.0),
        Art::End(_) => vec2(20.0, 18.0),
        Art::Pattern(pattern) => vec2(14.0 * pattern.poles().len() as f32 + 10.0, 30.0),
        Art::Object(_) => vec2(44.0, 46.0),
        Art::Range(_) | Art::Gauge(..) => vec2(40.0, 10.0),
        Art::Clock(_) => Vec2::splat(48.0),
        Art::Fault(_) => vec2(42.0, 20.0),
        Art::Sand(runs) => vec2(20.0 * f32::from(*runs), 28.0),
        Art::Note { .. } => vec2(34.0, 54.0),
        Art::Figure(_) => vec2(24.0, 36.0),
        Art::Beams(..) => vec2(150.0, 54.0),
        Art::Planet(_) => vec2(30.0, 22.0),
        Art::Candidates(_) => vec2(40.0, 48.0),
        Art::Sighting(_) => vec2(92.0, 28.0),
        Art::Chart(..) => Vec2::splat(140.0),
        Art::Signal(_) => vec2(140.0, 124.0),
        Art::Flag(_) => vec2(36.0, 28.0),
        Art::Heading(_) => Vec2::splat(20.0),
        Art::Bill(..) => vec2(150.0, 36.0),
        Art::Cactus(_) | Art::Plot(..) => vec2(37.0, 29.0),
        Art::Digit(..) => vec2(41.0, 39.0),
        Art::Score(_) => vec2(42.0, 38.0),
    }
}

pub fn height(art: &Art, width: f32) -> f32 {
    size(art).y * zoom(art, width)
}

/// A room's main pictures grow once their tiles are wider than a phone's.
fn zoom(art: &Art, width: f32) -> f32 {
    let (usual_width, max_zoom): (f32, f32) = match art {
        Art::Chart(..) => (140.0, 1.45),
        Art::Signal(_) => (140.0, 1.6),
        Art::Beams(..) => (250.0, 1.35),
        Art::Clock(_) => (90.0, 1.8),
        Art::Flag(_) | Art::Cactus(_) | Art::Plot(Some(_), _) => (74.0, 1.45),
        _ => return 1.0,
    };
    (width / usual_width).clamp(1.0, max_zoom)
}

/// Whether a picture needs a dark tile under it.
pub fn is_on_dark(art: &Art) -> bool {
    matches!(
        art,
        Art::Figure(_) | Art::Beams(..) | Art::Planet(_) | Art::Candidates(_)
    )
}

/// The colour of a switch that is on, if its picture has one.
pub fn own_color(art: &Art) -> Option<Color> {
    match *art {
        Art::End(ball) => Some(color_of(ball)),
        _ => None,
    }
}

pub fn draw(canvas: &mut Canvas, art: &Art, area: Rect) {
    let (middle, zoom): (Vec2, f32) = (area.center(), zoom(art, area.w));
    canvas.zoomed(middle, zoom, |canvas| {
        draw_unzoomed(canvas, art, centered(middle, area.size() / zoom))
    });
}

fn draw_unzoomed(canvas: &mut Canvas, art: &Art, area: Rect) {
    let middle: Vec2 = area.center();
    match *art {
        Art::Stage | Art::Room | Art::BarPad => {}
        Art::Card(fact, balls) => {
            canvas.rounded(area, 6.0, fade(SAND, 0.8));
            canvas.placed(middle, 0.0, Vec2::splat(CARD_SCALE), |canvas| {
                card::draw(canvas, fact, balls)
            });
        }
        Art::Ball(ball) => wand(canvas, centered(middle, size(art)), ball),
        Art::End(Ball::Up) => canvas.icon(Icon::Up, middle, 17.0, INK),
        Art::End(Ball::Down) => canvas.icon(Icon::Down, middle, 17.0, INK),
        Art::Pattern(balls) => pattern(canvas, centered(middle, size(art)), balls),
        Art::Object(thing) => small_object(canvas, thing, middle, 0.4),
        Art::Range(notebook) => range(canvas, area, notebook),
        Art::Gauge(_, notebook, lock) => gauge(canvas, area, notebook, lock),
        Art::Clock(time) => time::clock(canvas, middle, area.h / 2.0 - 1.0, time),
        Art::Fault(fault) => time::fault(canvas, area, fault),
        Art::Sand(runs) => {
            for cell in grid(area, runs.into(), 1, 0.0) {
                small_object(canvas, Object::Hourglass, cell.center(), 0.26);
            }
        }
        Art::Note {
            pitch,
            is_given,
            is_struck,
        } => note(canvas, area, pitch, is_given, is_struck),
        Art::Figure(bars) => light::figure(canvas, middle, 0.86 * area.h, bars),
        Art::Beams(figures, chosen) => light::beams(canvas, area, figures, chosen),
        Art::Planet(planet) => space::planet(canvas, middle, 10.5, planet),
        Art::Candidates(ref planets) => space::candidates(canvas, area, planets),
        Art::Sighting(sighting) => space::sighting(canvas, area, sighting),
        Art::Chart(ref squares, ref moves) => sea::chart(
            canvas,
            centered(middle, Vec2::splat(area.h)),
            squares,
            moves,
        ),
        Art::Signal(ref flags) => sea::signal(canvas, area, flags),
        Art::Flag(flag) => sea::flag(canvas, middle, 0.5, flag),
        Art::Heading(heading) => sea::arrow(canvas, middle, heading, 18.0, INK),
        Art::Bill(bill, prices) => order(canvas, area, bill, prices),
        Art::Cactus(count) => plants::cactus(canvas, middle, count),
        Art::Plot(digit, has_bulb) => plants::plot(canvas, middle, digit, has_bulb),
        Art::Digit(digit, open) => sport::digit(canvas, area, digit, open),
        Art::Score(shot) => sport::score(canvas, area, shot),
    }
}

pub fn small_object(canvas: &mut Canvas, thing: Object, middle: Vec2, scale: f32) {
    canvas.placed(
        middle + vec2(0.0, 50.0 * scale),
        0.0,
        Vec2::splat(scale),
        |canvas| object::draw(canvas, thing),
    );
}

fn wand(canvas: &mut Canvas, area: Rect, ball: Ball) {
    let at = |share: f32| vec2(area.center().x, area.y + area.h * share);
    canvas.capsule(at(0.06), at(0.94), 2.5, EBONY);
    let (centre, radius): (Vec2, f32) = (
        at(if ball == Ball::Up { 0.26 } else { 0.74 }),
        0.42 * area.w,
    );
    canvas.circle(centre, radius + 1.0, EBONY);
    canvas.circle(centre, radius, color_of(ball));
}

fn pattern(canvas: &mut Canvas, area: Rect, balls: Pattern) {
    canvas.rounded(area, 7.0, GRAPE);
    let area: Rect = centered(area.center(), area.size() - vec2(10.0, 4.0));
    for (cell, ball) in grid(area, balls.poles().len(), 1, 0.0).zip(balls.iter()) {
        wand(canvas, cell, ball);
    }
}

/// Where a lock lies in a notebook's range, from 0 to 1.
fn share(notebook: Notebook, lock: Lock) -> f32 {
    let above = f32::from(lock.number()) - f32::from(notebook.low().number());
    ((above + 0.5) / f32::from(notebook.locks_left())).clamp(0.0, 1.0)
}

fn range(canvas: &mut Canvas, track: Rect, notebook: Notebook) {
    const MIN_WIDTH: f32 = 5.0;
    let [left, right]: [f32; 2] = [notebook.low(), notebook.high()]
        .map(|lock| share(Notebook::default(), lock) * (track.w - MIN_WIDTH));
    canvas.rounded(track, 4.0, darken(SAND, 0.1));
    let bar = Rect::new(track.x + left, track.y, right - left + MIN_WIDTH, track.h);
    canvas.rounded_gradient(bar, 4.0, lighten(GRAPE, 0.25), GRAPE);
}

/// It has a notch at the middle, where a lock rules out the most.
fn gauge(canvas: &mut Canvas, area: Rect, notebook: Notebook, lock: Lock) {
    let [left, right]: [Vec2; 2] =
        [area.x + 8.0, area.right() - 8.0].map(|x| vec2(x, area.center().y));
    canvas.capsule(left, right, 4.5, darken(SAND, 0.15));
    canvas.capsule(
        area.center() - Vec2::Y * 4.0,
        area.center() + Vec2::Y * 4.0,
        1.5,
        SLATE,
    );
    canvas.circle(left.lerp(right, share(notebook, lock)), 4.0, GRAPE);
}

/// One beat on its stave. A blot that has no note yet covers the stave.
fn note(canvas: &mut Canvas, area: Rect, pitch: Option<u8>, is_given: bool, is_struck: bool) {
    let height = |pitch: u8| area.bottom() - 9.0 - f32::from(pitch) * (area.h - 18.0) / 6.0;
    let x: f32 = area.center().x;
    for line in 0..7 {
        canvas.rect(
            Rect::new(area.x + 2.0, height(line) - 0.4, area.w - 4.0, 0.8),
            fade(SLATE, 0.4),
        );
    }
    match pitch {
        Some(pitch) => {
            let (face, ink): (Color, Color) = if is_given { (GRAPE, SNOW) } else { (GOLD, INK) };
            canvas.circle(vec2(x, height(pitch)), 9.0, face);
            canvas.text(
                &char::from(b'A' + pitch).to_string(),
                vec2(x, height(pitch)),
                Text::new(SMALL + 1.0, ink),
            );
        }
        None => {
            for (offset, radii) in [
                (vec2(0.0, 0.0), vec2(11.0, 17.0)),
                (vec2(-6.0, 10.0), vec2(7.0, 9.0)),
                (vec2(5.0, -12.0), vec2(6.0, 8.0)),
            ] {
                canvas.ellipse(area.center() + offset, radii, SLATE);
            }
            canvas.text("?", area.center(), Text::new(SMALL + 3.0, SNOW));
        }
    }
    if is_struck {
        small_object(
            canvas,
            Object::Drum,
            vec2((x + 20.0).min(area.right() - 8.0), area.y + 8.0),
            0.2,
        );
    }
}

/// A food that has a price wears it on a coin.
fn order(canvas: &mut Canvas, area: Rect, bill: Bill, prices: [Option<u8>; 3]) {
    let foods = (0..3).flat_map(|food| (0..bill.counts[food]).map(move |_| food));
    for (food, cell) in foods.zip(grid(area, 5, 1, 0.0)) {
        small_object(canvas, Theme::Food.objects()[food], cell.center(), 0.27);
        if let Some(price) = prices[food] {
            let at: Vec2 = cell.center() + vec2(4.0, 9.0);
            canvas.circle(at, 10.0, INK);
            canvas.text(&price.to_string(), at, Text::new(SMALL + 3.0, GOLD));
        }
    }
}
