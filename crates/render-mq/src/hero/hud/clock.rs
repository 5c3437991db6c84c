//! The clock, and under it the gap to the ghost.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use tricade_core::hero::HeroGame;
use tricade_host::play::{Gap, Ghost};
use tricade_host::text;

use super::BACKING;
use crate::hero::palette::{CRYSTAL, WHITE};
use crate::kit::color::{BERRY, LEAF};
use crate::kit::layout::inset;
use crate::kit::{Canvas, Text};
use crate::scene::PAUSE_BUTTON;

const HEIGHT: f32 = 40.0;

pub fn draw(canvas: &mut Canvas, game: &HeroGame, ghost: Option<&Ghost>) {
    let clock = Rect::new(
        PAUSE_BUTTON.right() + 14.0,
        PAUSE_BUTTON.center().y - HEIGHT / 2.0,
        116.0,
        HEIGHT,
    );
    canvas.rounded(clock, HEIGHT / 2.0, BACKING);
    // From the left, so that it does not jitter as its digits change.
    canvas.label(
        &text::duration(game.tick()),
        Rect {
            x: clock.x + 16.0,
            w: clock.w - 20.0,
            ..clock
        },
        Text::new(26.0, WHITE).left(),
    );
    if let Some(gap) = ghost.map(|ghost| ghost.gap(game)) {
        let color: Color = match gap {
            Gap::Ahead(_) | Gap::Past => LEAF,
            Gap::Level => BACKING,
            Gap::Behind(_) => BERRY,
        };
        let pill = Rect::new(
            PAUSE_BUTTON.x,
            PAUSE_BUTTON.bottom() + 14.0,
            clock.right() - PAUSE_BUTTON.x + 24.0,
            HEIGHT,
        );
        canvas.rounded(pill, HEIGHT / 2.0, color);
        let sheet = Rect::new(pill.x + 13.0, pill.y + 8.0, 20.0, 24.0);
        canvas.rounded(sheet, 9.0, CRYSTAL.light);
        for x in [-4.0, 4.0] {
            canvas.ellipse(sheet.center() + vec2(x, -2.0), vec2(2.2, 3.2), color);
        }
        let room = Rect {
            x: pill.x + 38.0,
            w: pill.w - 46.0,
            ..pill
        };
        canvas.label(&gap.to_string(), inset(room, 2.0), Text::new(23.0, WHITE));
    }
}
