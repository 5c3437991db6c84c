//! A card: its letter, its picture, its sentence, and how the pencil marks stand with it.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::matching::{Card, Fact, Fit, MatchingGame};

use super::{fitted, picture};
use crate::kit::color::{BERRY, CREAM, GOLD, GRAPE, INK, LEAF, SAND, SNOW, mix};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_left, inset};
use crate::kit::{Canvas, Text};

const RADIUS: f32 = 18.0;

/// Why a card stands out.
#[derive(Clone, Copy)]
pub struct Notice {
    pub is_focused: bool,
    pub is_hinted: bool,
}

pub fn draw(canvas: &mut Canvas, game: &MatchingGame, card: Card, area: Rect, notice: Notice) {
    let fact: Fact = game.facts()[card.index()];
    let fit: Fit = fact.fit(game.marks());
    let face = match fit {
        Fit::Broken => mix(CREAM, BERRY, 0.2),
        Fit::Open | Fit::Met if notice.is_hinted => mix(CREAM, GOLD, 0.45),
        Fit::Open | Fit::Met if notice.is_focused => mix(SNOW, GRAPE, 0.2),
        Fit::Open | Fit::Met => CREAM,
    };
    canvas.slab(area, RADIUS, face);
    if notice.is_hinted {
        canvas.rounded_border(inset(area, -2.0), RADIUS + 2.0, 6.0, GOLD);
    }
    if notice.is_focused {
        canvas.focus_ring(area, RADIUS);
    }

    let mut room: Rect = inset(area, 6.0);
    draw_letter(canvas, card, fit, cut_left(&mut room, 42.0, 2.0).center());
    let scale: f32 = ((room.h - 4.0) / picture::SIZE.y).min(room.w * 0.45 / picture::SIZE.x);
    let well: Rect = cut_left(&mut room, picture::SIZE.x * scale + 10.0, 10.0);
    canvas.rounded(well, RADIUS - 5.0, mix(SAND, face, 0.1));
    canvas.placed(well.center(), 0.0, Vec2::splat(scale), |canvas| {
        picture::draw(canvas, fact, game.balls());
    });
    fitted(
        canvas,
        &format!("{fact:#}"),
        room,
        Text::new(24.0, INK).left(),
    );
}

fn draw_letter(canvas: &mut Canvas, card: Card, fit: Fit, middle: Vec2) {
    let verdict = match fit {
        Fit::Open => None,
        Fit::Met => Some((Icon::Tick, LEAF)),
        Fit::Broken => Some((Icon::Cross, BERRY)),
    };
    let letter: Vec2 = middle - Vec2::Y * verdict.map_or(0.0, |_| 17.0);
    canvas.circle(letter, 18.0, GRAPE);
    canvas.text(&card.to_string(), letter, Text::new(25.0, SNOW));
    if let Some((icon, color)) = verdict {
        canvas.icon(icon, letter + vec2(0.0, 38.0), 26.0, color);
    }
}
