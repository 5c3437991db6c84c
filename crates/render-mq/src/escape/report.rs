//! The panel with the five lines of the last report.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use tricade_core::escape::EscapeGame;
use tricade_host::text;

use crate::kit::color::{GOLD, SNOW, darken, fade, rgb};
use crate::kit::layout::{cut_top, inset};
use crate::kit::text::LINE_HEIGHT;
use crate::kit::{Canvas, Text, ease};

const CASE: Color = rgb(0x56628a);
const SCREEN: Color = rgb(0x12262e);
const LABEL: Color = rgb(0x86c9b8);
const GOOD: Color = rgb(0x8cf5a0);

/// Of the screen's height. The last line is long, and wraps.
const ROW_SHARES: [f32; 5] = [0.18, 0.19, 0.19, 0.19, 0.25];

/// The lines come up one after another, as `age` counts the seconds since the entry.
pub fn draw(canvas: &mut Canvas, rect: Rect, game: &EscapeGame, age: f32) {
    canvas.panel(rect, 16.0, CASE);
    let mut rest: Rect = inset(rect, 10.0);
    canvas.label(
        "Report",
        cut_top(&mut rest, 26.0, 6.0).offset(vec2(8.0, 0.0)),
        Text::new(21.0, SNOW).left(),
    );
    canvas.rounded(rest, 10.0, SCREEN);
    let screen: Rect = inset(rest, 10.0);
    let Some(report) = game.report() else {
        let text: &str = match game.mystery() {
            Some(_) => {
                "Open this room's lock to learn whether it is above or below the master lock, and one fact about the master code."
            }
            None => {
                "Enter a code to learn whether its lock is above or below the master lock. The master lock or the master word opens the exit."
            }
        };
        let middle: Rect = inset(screen, 8.0).offset(vec2(0.0, (screen.h - 150.0).max(0.0) / 2.0));
        canvas.paragraph(text, middle, Text::new(20.0, LABEL));
        return;
    };
    let verdict = |good: bool, otherwise: Color| if good { GOOD } else { otherwise };
    let colors: [Color; 5] = [
        SNOW,
        SNOW,
        SNOW,
        verdict(report.comparison() == 0, GOLD),
        verdict(report.clearance_match(), SNOW),
    ];
    let mut below: Rect = screen;
    for (line, (label, value)) in text::escape::report(&report).into_iter().enumerate() {
        let row: Rect = cut_top(&mut below, screen.h * ROW_SHARES[line], 0.0);
        if line > 0 {
            canvas.rect(Rect { h: 1.5, ..row }, darken(LABEL, 0.75));
        }
        let shown: f32 = ease::progress(age - 0.09 * line as f32, 0.0, 0.15);
        let style = Text::new(18.0, LABEL).left();
        canvas.label(label, row, style);
        let taken: f32 = style.width(label) + 10.0;
        let room = Rect::new(row.x + taken, row.y, row.w - taken, row.h);
        let style = Text::new(
            if line < 3 { 22.0 } else { 18.0 },
            fade(colors[line], shown),
        )
        .right();
        let height: f32 = style.wrap(&value, room.w).len() as f32 * style.size * LINE_HEIGHT;
        canvas.paragraph(
            &value,
            room.offset(vec2(0.0, (row.h - height) / 2.0 + 1.0)),
            style,
        );
    }
}
