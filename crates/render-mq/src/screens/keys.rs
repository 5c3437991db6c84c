//! Rebinding keys.

use macroquad::math::{Rect, vec2};
use tricade_host::{Control, Settings, text};

use super::settings::{Row, named};
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::app::Command;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, GRAPE, SNOW};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, grid};

pub fn draw(waiting: Option<Control>, settings: &Settings, ui: &mut Ui) {
    let mut page: Rect = ui.closable_card("Keys", GRAPE, vec2(660.0, 570.0));
    let actions: Vec<Rect> = grid(cut_bottom(&mut page, BUTTON_HEIGHT, 18.0), 2, 1, GAP).collect();
    for (&control, rect) in Control::ALL
        .iter()
        .zip(grid(page, 1, Control::ALL.len(), 8.0))
    {
        let name: String = text::capitalised(control);
        let is_waiting: bool = waiting == Some(control);
        let row: Row = named(
            &name,
            if is_waiting {
                "Esc keeps the old one"
            } else {
                ""
            },
            rect,
            ui,
        );
        let keys: String = text::list(settings.keys.get(control), "or");
        let button: Button = match is_waiting {
            true => Button::new("Press a key…").color(GOLD),
            false => Button::new(&keys).color(SNOW),
        };
        ui.icon_button(row.control, row.name, button, Command::Rebind(control));
    }
    ui.button(
        actions[0],
        Button::new("Reset").icon(Icon::Retry),
        Command::ResetKeys,
    );
    ui.button(
        actions[1],
        Button::new("Done").icon(Icon::Tick).color(GOLD),
        Command::Back,
    );
}
