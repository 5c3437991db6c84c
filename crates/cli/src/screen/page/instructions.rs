//! How to play and how to win.

use ratatui::layout::Rect;
use tricade_core::GameKind;
use tricade_host::text;

use super::{Context, Page, Step};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{Surface, tinted, wrap};

const WIDTH: u16 = 72;

pub struct Instructions(pub GameKind);

impl Instructions {
    fn controls(&self) -> &'static str {
        match self.0 {
            GameKind::Hero => {
                "Space, → or a click dashes. Tab or 1 to 4 changes weapon. Esc pauses. \
                 The strip at the top right maps the ground ahead."
            }
            GameKind::Matching => "Click a wand or press its number. R reveals. Esc pauses.",
            GameKind::Escape => {
                "Click what you want, or press 1 to 6 to search, A to C to enter a code, \
                 T to type one, ← or → to walk and H for a hint. Esc pauses."
            }
            _ => "Esc pauses.",
        }
    }
}

impl Page for Instructions {
    fn press(&mut self, _: Press, _: &mut Context) -> Step {
        Step::Close
    }

    fn draw(&self, surface: &mut Surface) {
        let rules: &[&str] = text::instructions(self.0);
        let rows: usize = rules
            .iter()
            .map(|rule| wrap(rule, WIDTH - 2).len())
            .sum::<usize>()
            + wrap(self.controls(), WIDTH).len();
        let inside: Rect = surface.card(&format!("How to play {}", self.0), WIDTH, rows as u16 + 1);
        let indented = Rect {
            x: inside.x + 2,
            width: inside.width - 2,
            ..inside
        };
        let below: u16 = rules.iter().fold(0, |index, rule| {
            surface.line(inside, index, tinted("•", palette::GOLD));
            surface.paragraph(indented, index, rule, palette::TEXT)
        });
        surface.paragraph(inside, below + 1, self.controls(), palette::CYAN);
        surface.shortcuts(&[("Any key", "back", Press::Escape)]);
    }
}
