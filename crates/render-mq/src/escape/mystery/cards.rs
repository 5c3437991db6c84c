//! The three cards of evidence: whose each is, its picture, and its sentence.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Theme;
use tricade_core::escape::mystery::{Evidence, Mystery};

use super::layout::{CardLayout, DeskLayout};
use super::picture::{self, Pencil, Sheet};
use crate::escape::{cards, object};
use crate::kit::color::{CREAM, INK, SLATE, SNOW};
use crate::kit::layout::centered;
use crate::kit::{Canvas, Text};

pub fn draw(
    canvas: &mut Canvas,
    layout: &DeskLayout,
    mystery: &Mystery,
    theme: Theme,
    pencil: &Pencil,
) {
    let found: Vec<&Evidence> = mystery.evidence().map(|(_, evidence)| evidence).collect();
    let sheet = Sheet {
        found: &found,
        pencil,
    };
    for (object, card) in theme.objects().into_iter().zip(&layout.cards) {
        let Some((_, evidence)) = mystery.evidence().find(|&(holder, _)| holder == object) else {
            cards::empty_slot(canvas, card.whole);
            canvas.label(
                "Still in the room",
                card.whole.offset(vec2(0.0, 44.0)),
                Text::new(22.0, SNOW),
            );
            continue;
        };
        canvas.slab(card.whole, 16.0, CREAM);
        let badge: Rect = centered(card.badge.center(), Vec2::splat(50.0));
        canvas.rounded(badge, 10.0, SLATE);
        canvas.placed(
            badge.center() + vec2(0.0, 20.0),
            0.0,
            Vec2::splat(0.4),
            |canvas| object::draw(canvas, object),
        );
        on_picture(canvas, card, |canvas| {
            picture::draw(canvas, evidence, &sheet)
        });
        fitted(
            canvas,
            &evidence.caption(),
            card.caption,
            Text::new(23.0, INK).left(),
        );
    }
}

/// Draws in the units of a card's picture.
pub fn on_picture(canvas: &mut Canvas, card: &CardLayout, draw: impl FnOnce(&mut Canvas)) {
    canvas.placed(card.picture.point(), 0.0, Vec2::splat(card.scale()), draw);
}

/// Wrapped text in the middle of `area`, made a little smaller if it would not fit.
pub fn fitted(canvas: &mut Canvas, text: &str, area: Rect, mut style: Text) {
    const SMALLEST: f32 = 16.0;
    while style.size > SMALLEST && style.height(text, area.w) > area.h + 2.0 {
        style.size -= 0.25;
    }
    let spare: f32 = area.h - style.height(text, area.w);
    canvas.paragraph(text, area.offset(vec2(0.0, spare / 2.0)), style);
}
