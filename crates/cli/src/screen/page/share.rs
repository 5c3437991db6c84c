//! Share codes: the player's own, and someone else's.

use ratatui::layout::Rect;
use tricade_core::share::SharedGame;
use tricade_host::menu::Entry;
use tricade_host::play::Postcard;

use super::menu::Menu;
use crate::screen::paint::palette;
use crate::screen::widget::{List, Surface, tinted, wrap};

const ADVICE: &str = "This has been sent to the clipboard. If your terminal does not allow that, hold \
    Shift and select it.";
const TOO_LONG: &str = "The code is too long to show. \"tricade-cli share\" prints it.";

pub fn menu(shared: &SharedGame, entries: Vec<Entry>) -> Menu {
    let lines = tricade_host::play::summary(shared).into_iter();
    let proof: &str = "Its moves have been played again here, and they lead to this result.";
    lines
        .fold(Menu::new("A shared game", 72), Menu::line)
        .line("")
        .paragraph(proof, palette::GREEN)
        .rows(entries)
}

/// It has no frame, which a selection would take in with the code.
pub fn draw(card: &Postcard, menu: &Menu, list: List, surface: &mut Surface) {
    let whole: Rect = surface.area();
    let below: u16 = surface.paragraph(whole, 1, ADVICE, palette::MUTED);
    let below: u16 = surface.paragraph(whole, below + 1, &card.lines.join("\n"), palette::TEXT);
    let rows = Rect {
        y: whole.height - menu.height() - 2,
        height: menu.height(),
        width: 20,
        ..whole
    };
    if wrap(&card.code, whole.width).len() < rows.y.saturating_sub(below).into() {
        surface.paragraph(whole, below, &card.code, palette::CYAN);
    } else {
        surface.line(whole, below, tinted(TOO_LONG, palette::CYAN));
    }
    menu.draw_rows(list, surface, rows);
}
