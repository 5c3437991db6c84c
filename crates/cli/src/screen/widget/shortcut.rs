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
}

impl Surface<'_> {
    /// The name of the first key that is bound to a control.
    pub fn key_for(&self, control: Control) -> String {
        let key = self.settings.keys.get(control).first();
        key.map_or("(no key)".into(), |key| text::safe(&key.to_string()))
    }

    /// Lists the keys along the bottom row. Each can be clicked.
    pub fn shortcuts(&mut self, shortcuts: &[Shortcut]) {
        self.shortcuts_in(row(self.area(), self.area().height - 1), shortcuts);
    }

    pub fn shortcuts_in(&mut self, bar: Rect, shortcuts: &[Shortcut]) {
        self.clear(bar, palette::NIGHT);
        self.hotspots.retain(|(area, _)| !area.intersects(bar));
        let mut x: u16 = bar.x + bar.width.saturating_sub(self.shortcuts_width(shortcuts)) / 2;
        for shortcut in shortcuts {
            let label: Line = self.label(shortcut);
            let width = label.width() as u16;
            let area: Rect = Rect { x, width, ..bar }.intersection(bar);
            self.line(area, 0, label);
            self.hotspot(area, shortcut.press);
            x += width + GAP;
        }
    }

    pub fn shortcuts_width(&self, shortcuts: &[Shortcut]) -> u16 {
        let widths = (shortcuts.iter()).map(|shortcut| self.label(shortcut).width() as u16 + GAP);
        widths.sum::<u16>().saturating_sub(GAP)
    }

    fn label(&self, shortcut: &Shortcut) -> Line<'static> {
        let key: String = match shortcut.press {
            Press::Control(control) => self.key_for(control),
            _ => shortcut.key.to_owned(),
        };
        strong(key, palette::GOLD) + tinted(format!(" {}", shortcut.effect), palette::MUTED)
    }
}
