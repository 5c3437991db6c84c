//! The settings, and the keys.

use tricade_host::menu::{Entry, Intent, SettingRow, SettingValue};
use tricade_host::{Control, Keys, text};

use super::menu::{Arrows, Menu, Row};
use crate::screen::input::Press;

const WIDTH: u16 = 50;

pub fn menu(settings: Vec<SettingRow>, entries: Vec<Entry>) -> Menu {
    Menu::new("Settings", WIDTH)
        .rows(settings.into_iter().map(row))
        .rows(entries)
}

fn row(setting: SettingRow) -> Row {
    match setting.value {
        SettingValue::Percent { value, less, more } => Row::option(
            setting.name,
            &format!("{value}%"),
            Arrows {
                left: less,
                right: more,
            },
        ),
        SettingValue::Switch { is_on, toggle } => {
            let arrows = Arrows {
                left: toggle.clone(),
                right: toggle.clone(),
            };
            Row::option(setting.name, if is_on { "on" } else { "off" }, arrows)
                .on_enter("switch", toggle)
        }
    }
    .about(setting.note)
}

pub fn keys(keys: &Keys, waiting: Option<Control>, entries: Vec<Entry>) -> Menu {
    let row = |&control: &Control| {
        let name: String = control.to_string();
        if waiting == Some(control) {
            return Row::named(&name, "press its new key").about("Esc keeps the old one.");
        }
        let about: &str = match control {
            Control::Mute | Control::Fullscreen => "This one works in the window only.",
            Control::Dash
            | Control::NextWeapon
            | Control::Pause
            | Control::Reveal
            | Control::Hint => "The window has the same keys.",
        };
        Row::named(&name, &text::list(keys.get(control), "or"))
            .about(about)
            .on_enter("change", Intent::Rebind(control))
    };
    Menu::new("Keys", WIDTH)
        .rows(Control::ALL.iter().map(row))
        .rows(entries)
}

/// Answers the page while it waits for a control's new key.
pub fn bind(press: Press) -> Option<Intent> {
    Some(Intent::Bind(press.key().filter(|_| press != Press::Escape)))
}
