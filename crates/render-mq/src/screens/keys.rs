//! Rebinding keys.

use tricade_host::menu::{Entry, Intent};
use tricade_host::{Control, Settings, text};

use super::settings::{Row, draw_form, named};
use super::ui::Ui;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, SNOW};

pub fn draw(waiting: Option<Control>, settings: &Settings, entries: &[Entry], ui: &mut Ui) {
    draw_form("Keys", entries, Control::ALL.len(), ui, |places, ui| {
        for (&control, rect) in Control::ALL.iter().zip(places) {
            let name: String = text::capitalised(control);
            let keys: String = text::list(settings.keys.get(control), "or");
            let (note, button): (&str, Button) = if waiting == Some(control) {
                (
                    "Esc keeps the old one",
                    Button::new("Press a key…").color(GOLD),
                )
            } else {
                ("", Button::new(&keys).color(SNOW))
            };
            let row: Row = named(&name, note, rect, ui);
            ui.icon_button(row.control, row.name, button, Intent::Rebind(control));
        }
    });
}
