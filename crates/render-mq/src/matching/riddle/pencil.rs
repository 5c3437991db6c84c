//! Pencil marks: the button under each wand, and the chalk ring where its ball belongs.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::matching::{Ball, Position};

use crate::kit::color::{CREAM, INK, SLATE, SNOW, fade};
use crate::kit::icon::Icon;
use crate::kit::layout::centered;
use crate::kit::{Canvas, Text};
use crate::matching::footer::SMALL_PRINT;
use crate::matching::framing::Framing;
use crate::matching::palette::color_of;
use crate::matching::wand::{BALL_RADIUS, resting_place};

const RADIUS: f32 = 14.0;

/// What is drawn of a button, which can be hit in all of `area`.
pub fn face(area: Rect) -> Rect {
    centered(
        area.center(),
        vec2((area.w - 12.0).min(92.0), area.h - 18.0),
    )
}

pub fn draw_button(canvas: &mut Canvas, area: Rect, mark: Option<Ball>, is_focused: bool) {
    let face: Rect = face(area);
    canvas.panel(face, RADIUS, mark.map_or(CREAM, color_of));
    if is_focused {
        canvas.focus_ring(face, RADIUS);
    }
    let Some(ball) = mark else {
        return canvas.icon(Icon::Pencil, face.center(), 30.0, SLATE);
    };
    let (icon, side) = match ball {
        Ball::Up => (Icon::Up, -1.0),
        Ball::Down => (Icon::Down, 1.0),
    };
    let apart: Vec2 = Vec2::Y * side * 14.0;
    canvas.icon(icon, face.center() + apart, 22.0, INK);
    canvas.text(
        ball.name(),
        face.center() - apart,
        Text::new(SMALL_PRINT, INK),
    );
}

pub fn draw_ring(canvas: &mut Canvas, framing: &Framing, mark: Position, turn: f32) {
    const DASHES: u8 = 10;
    let place = vec2(
        framing.pole_x(mark.pole.index()),
        resting_place(framing, mark.ball),
    );
    let (centre, radius) = (
        framing.on_canvas(place),
        (BALL_RADIUS + 0.03) * framing.scale(),
    );
    let step: f32 = TAU / f32::from(DASHES);
    canvas.ring(centre, radius, 8.0, fade(INK, 0.55));
    for dash in (0..DASHES).map(f32::from) {
        canvas.arc(centre, radius, 5.0, turn + dash * step, 0.6 * step, SNOW);
    }
}
