//! The name of the game, on the title.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::color::{GOLD, INK, darken, lighten, rgb};
use crate::kit::{Canvas, Text, ease};

/// The room that the letters take at their full size.
pub(super) const LOGO_SIZE: Vec2 = vec2(580.0, 130.0);

const LETTERS: [(&str, Color); 7] = [
    ("T", GOLD),
    ("R", rgb(0xff8a4c)),
    ("I", rgb(0xff6f91)),
    ("C", rgb(0xb794ff)),
    ("A", rgb(0x55c8ff)),
    ("D", rgb(0x4fe0b0)),
    ("E", rgb(0xb5e853)),
];

/// Toy-block letters that hop in turn, as the hero does.
pub fn logo(canvas: &mut Canvas, rect: Rect, time: f32) {
    let scale: f32 = (rect.size() / LOGO_SIZE).min_element().min(1.0);
    canvas.zoomed(rect.center(), scale, |canvas| {
        letters(canvas, rect.center(), time)
    });
}

fn letters(canvas: &mut Canvas, center: Vec2, time: f32) {
    let style = Text::new(116.0, INK);
    let width = |letter: &str| style.width(letter) + 5.0;
    let whole: f32 = LETTERS.iter().map(|(letter, _)| width(letter)).sum();
    let each = |canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas, &str, Color)| {
        let mut x: f32 = center.x - whole / 2.0;
        for (index, (letter, color)) in LETTERS.into_iter().enumerate() {
            let hop: f32 = ease::progress(time % 4.0 - 0.09 * index as f32, 0.6, 1.05);
            let at = vec2(
                x + width(letter) / 2.0,
                center.y - 4.0 - 64.0 * hop * (1.0 - hop),
            );
            let lean: f32 = if index % 2 == 0 { -0.045 } else { 0.045 };
            canvas.placed(at, lean, Vec2::ONE, |canvas| draw(canvas, letter, color));
            x += width(letter);
        }
    };
    each(canvas, &|canvas, letter, _| {
        for drop in [0.0, 10.0] {
            canvas.text(letter, vec2(0.0, drop), style.outline());
        }
    });
    each(canvas, &|canvas, letter, color| {
        let side: Color = darken(color, 0.35);
        for (drop, color) in [
            (9.0, side),
            (4.5, side),
            (-2.0, lighten(color, 0.65)),
            (1.0, color),
        ] {
            canvas.text(letter, vec2(0.0, drop), Text::new(style.size, color));
        }
    });
}
