//! The bottom row, which lists the keys that work at the moment.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tricade_host::{Control, text};

use super::{Surface, row, strong, tinted};
use crate::screen::input::Press;
use crate::screen::paint::palette;

const GAP: u16 = 2;

#[derive(Clone, Copy)]
pub struct Shortcut<'a> {
    /// Unused for a control, whose key is in the settings.
    key: &'a str,
    effect: &'a str,
    /// What a click on it stands for.
    press: Press,
}

impl<'a> Shortcut<'a> {
    pub const fn new(key: &'a str, effect: &'a str, press: Press) -> Self {
        Self { key, effect, press }
    }

    /// One whose key the player can choose.
    pub const fn bound(control: Control, effect: &'a str) -> Self {
        Self::new("", effect, Press::Control(control))
    }

    pub fn press(self) -> Press {
        self.press
    }
}

impl Surface<'_> {
    /// The name of the first key that is bound to a control.
    pub fn key_for(&self, control: Control) -> String {
        let key = self.settings.keys.get(control).first();
        key.map_or("(no key)".into(), |key| text::safe(&key.to_string()))
    }

    /// Lists the keys along the bottom row. Each can be clicked.
    pub fn shortcuts(&mut self, shortcuts: &[Shortcut]) {
        let bar: Rect = row(self.area(), self.area().height - 1);
        self.clear(bar, palette::NIGHT);
        let label = |shortcut: &Shortcut| {
            let key: String = match shortcut.press {
                Press::Control(control) => self.key_for(control),
                _ => shortcut.key.to_owned(),
            };
            strong(key, palette::GOLD) + tinted(format!(" {}", shortcut.effect), palette::MUTED)
        };
        let labels: Vec<Line> = shortcuts.iter().map(label).collect();
        let whole: u16 = labels.iter().map(|label| label.width() as u16 + GAP).sum();
        let mut left: u16 = (bar.width + GAP).saturating_sub(whole) / 2;
        for (shortcut, label) in shortcuts.iter().zip(labels) {
            let width = label.width() as u16;
            let area = Rect {
                x: left,
                width,
                ..bar
            }
            .intersection(bar);
            self.line(area, 0, label);
            self.hotspot(area, shortcut.press);
            left += width + GAP;
        }
    }
}
