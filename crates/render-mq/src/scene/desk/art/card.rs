//! A fact as a picture. A ball on a small wand is at that end, and one without a wand is at either.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::matching::{Ball, Fact, Pattern, Pole, Position, Span};
use tricade_host::text;

use crate::kit::color::{GRAPE, INK, LEAF, SLATE, SNOW, darken};
use crate::kit::icon::Icon;
use crate::kit::layout::centered;
use crate::kit::{Canvas, Text};
use crate::scene::matching::palette::{EBONY, color_of};

/// A picture is drawn around the origin, in a box of this size.
pub const SIZE: Vec2 = vec2(196.0, 84.0);
const STROKE: f32 = 4.5;

pub fn draw(canvas: &mut Canvas, fact: Fact, balls: Pattern) {
    match fact {
        Fact::Is(position) => wands(canvas, 0.0, [position]),
        Fact::First { pole } => edge(canvas, balls.poles().filter(|&it| it <= pole), pole, -1.0),
        Fact::Last { pole } => edge(canvas, balls.poles().filter(|&it| it >= pole), pole, 1.0),
        Fact::Same { poles } => pair(canvas, poles),
        Fact::Differ { poles } => {
            pair(canvas, poles);
            canvas.capsule(vec2(-8.0, 19.0), vec2(8.0, -19.0), 5.0, INK);
        }
        Fact::If { when, then } => {
            canvas.text("if", vec2(-74.0, 0.0), Text::new(26.0, INK));
            wands(canvas, -34.0, [when]);
            canvas.capsule(vec2(-4.0, 0.0), vec2(20.0, 0.0), 6.0, INK);
            canvas.triangle(vec2(16.0, -12.0), vec2(34.0, 0.0), vec2(16.0, 12.0), INK);
            wands(canvas, 62.0, [then]);
        }
        Fact::Count { span, down } => {
            bracketed(canvas, 0.0, span, 17.0);
            canvas.text(
                &format!("{down} ×"),
                vec2(-18.0, 27.0),
                Text::new(27.0, INK),
            );
            plain_ball(canvas, vec2(24.0, 27.0), 14.5, Ball::Down);
        }
        Fact::More { more, fewer } => {
            for (x, span) in [(-58.0, more), (58.0, fewer)] {
                bracketed(canvas, x, span, 38.0 / span.poles().len().max(2) as f32);
                plain_ball(canvas, vec2(x, 27.0), 14.5, Ball::Down);
            }
            for y in [-13.0, 13.0] {
                canvas.capsule(vec2(-11.0, 16.0 + y), vec2(11.0, 16.0), 6.0, INK);
            }
        }
        Fact::LongestRun { ball, length } => longest_run(canvas, ball, length),
        Fact::Groups { groups } => runs(canvas, groups),
        Fact::Picture { picture, right } => {
            let positions = picture.poles().zip(picture.iter());
            canvas.placed(vec2(0.0, -13.0), 0.0, Vec2::splat(0.75), |canvas| {
                wands(
                    canvas,
                    0.0,
                    positions.map(|(pole, ball)| Position { pole, ball }),
                );
            });
            matches(canvas, vec2(0.0, 31.0), right);
        }
        // A kind that a later core adds has only its sentence.
        _ => canvas.icon(Icon::Help, Vec2::ZERO, 48.0, SLATE),
    }
}

/// The x of each of `count` things that stand `pitch` apart.
fn row(count: usize, pitch: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (index as f32 - (count as f32 - 1.0) / 2.0) * pitch)
}

fn numbered_ball(canvas: &mut Canvas, centre: Vec2, radius: f32, color: Color, pole: Pole) {
    canvas.circle(centre + vec2(0.6, 1.6), radius, darken(color, 0.35));
    canvas.circle(centre, radius, color);
    canvas.text(
        &pole.to_string(),
        centre,
        Text::new((radius * 1.85).clamp(21.0, 29.0), INK),
    );
}

fn wands(canvas: &mut Canvas, middle: f32, positions: impl IntoIterator<Item = Position>) {
    let positions: Vec<Position> = positions.into_iter().collect();
    let pitch: f32 = if positions.len() > 3 { 33.0 } else { 40.0 };
    for (x, Position { pole, ball }) in row(positions.len(), pitch).zip(positions) {
        let x: f32 = middle + x;
        canvas.capsule(vec2(x, -36.0), vec2(x, 36.0), 6.0, EBONY);
        let y: f32 = if ball == Ball::Up { -21.0 } else { 21.0 };
        numbered_ball(canvas, vec2(x, y), pitch * 0.47, color_of(ball), pole);
    }
}

/// The balls from one `side` of the row, -1 or 1, as far as the first that is down.
fn edge(canvas: &mut Canvas, poles: impl Iterator<Item = Pole>, down: Pole, side: f32) {
    let ball = |pole: Pole| if pole == down { Ball::Down } else { Ball::Up };
    let positions = Vec::from_iter(poles.map(|pole| Position {
        pole,
        ball: ball(pole),
    }));
    let reach: f32 = 20.0 * positions.len() as f32;
    wands(canvas, side * 22.0, positions);
    for dot in row(3, 12.0) {
        canvas.circle(vec2(side * (2.0 - reach) + dot, 0.0), 3.5, SLATE);
    }
}

fn pair(canvas: &mut Canvas, poles: [Pole; 2]) {
    for (x, pole) in row(2, 104.0).zip(poles) {
        numbered_ball(canvas, vec2(x, 0.0), 24.0, SNOW, pole);
    }
    for y in [-7.0, 7.0] {
        canvas.capsule(vec2(-14.0, y), vec2(14.0, y), 6.0, INK);
    }
}

fn bracketed(canvas: &mut Canvas, middle: f32, span: Span, radius: f32) {
    let (count, pitch) = (span.poles().len(), 2.1 * radius);
    for (x, pole) in row(count, pitch).zip(span.poles()) {
        numbered_ball(canvas, vec2(middle + x, -2.0 - radius), radius, SNOW, pole);
    }
    bracket(canvas, vec2(middle, 8.0), count as f32 * pitch - 4.0, -6.0);
}

/// A line whose ends turn `towards` what it holds.
fn bracket(canvas: &mut Canvas, centre: Vec2, width: f32, towards: f32) {
    let ends = [-0.5, 0.5].map(|side| centre + Vec2::X * side * width);
    canvas.capsule(ends[0], ends[1], STROKE, GRAPE);
    for end in ends {
        canvas.capsule(end, end + Vec2::Y * towards, STROKE, GRAPE);
    }
}

/// How many balls match. It is on a dark pill, so that it is not taken for a ball.
fn matches(canvas: &mut Canvas, centre: Vec2, count: u8) {
    canvas.rounded(centered(centre, vec2(108.0, 26.0)), 9.0, LEAF);
    canvas.text(&format!("{count} match"), centre, Text::new(22.0, SNOW));
}

/// Some ball at this end.
fn plain_ball(canvas: &mut Canvas, centre: Vec2, radius: f32, ball: Ball) {
    canvas.circle(centre, radius, color_of(ball));
    let icon: Icon = if ball == Ball::Up {
        Icon::Up
    } else {
        Icon::Down
    };
    canvas.icon(icon, centre, radius, INK);
}

/// Runs of any length, with an up ball between each two.
fn runs(canvas: &mut Canvas, count: u8) {
    let count = usize::from(count);
    let pitch: f32 = (SIZE.x / count as f32).min(76.0);
    for x in row(count, pitch) {
        let run: Rect = centered(vec2(x, 26.0), vec2(pitch - 16.0, 26.0));
        canvas.rounded(run, 13.0, color_of(Ball::Down));
        canvas.icon(Icon::Down, run.center(), 15.0, INK);
    }
    for x in row(count - 1, pitch) {
        plain_ball(canvas, vec2(x, 2.0), 12.0, Ball::Up);
    }
    canvas.text(
        &text::count(count as u64, "run"),
        vec2(0.0, -27.0),
        Text::new(23.0, INK),
    );
}

fn longest_run(canvas: &mut Canvas, ball: Ball, length: u8) {
    let side: f32 = if ball == Ball::Up { -1.0 } else { 1.0 };
    for x in row(length.into(), 30.0) {
        plain_ball(canvas, vec2(x, side * 23.0), 14.5, ball);
    }
    bracket(
        canvas,
        Vec2::ZERO,
        30.0 * f32::from(length) + 6.0,
        side * 7.0,
    );
    canvas.text("longest", vec2(0.0, side * -20.0), Text::new(23.0, INK));
}
