//! Typing a name, a seed or a code.

use ratatui::layout::Rect;
use tricade_host::menu::{Intent, Prompt};

use crate::screen::input::Press;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{Field, Shortcut, Surface, strong, tinted};

const WIDTH: u16 = 64;

pub fn press(field: &mut Field, press: Press) -> Option<Intent> {
    match press {
        Press::Escape => return Some(Intent::Back),
        Press::Enter => return Some(Intent::Submit(field.text().to_owned())),
        _ => field.press(press),
    }
    None
}

pub fn draw(prompt: &Prompt, field: &Field, surface: &mut Surface) {
    let inside: Rect = surface.card(prompt.heading, WIDTH, 5);
    let color: Rgb = if field.is_suggestion() {
        palette::CYAN
    } else {
        palette::TEXT
    };
    let typed = strong(field.shown(inside.width - 2), color);
    surface.line(inside, 0, tinted("> ", palette::MUTED) + typed);
    match prompt.problem(field.text()) {
        Some(problem) => surface.paragraph(inside, 2, problem, palette::RED),
        None => surface.paragraph(inside, 2, prompt.advice, palette::MUTED),
    };
    surface.shortcuts(&[
        Shortcut::new("Enter", &prompt.verb.to_lowercase(), Press::Enter),
        Shortcut::new("Del", "clear", Press::Delete),
        Shortcut::new("Esc", "back", Press::Escape),
    ]);
}
