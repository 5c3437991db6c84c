//! A page of rows to choose from. Most pages are one, and only say what their rows are.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tricade_host::menu::{Entry, Intent};
use tricade_host::text;

use crate::screen::input::Press;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{List, Shortcut, Surface, row, tinted, wrap};

/// The room for an option's name, before its value.
const NAME_COLUMNS: usize = 16;
/// A card's frame and margins, and the row of shortcuts under it.
const CARD_ROWS: u16 = 5;
const ABOUT_ROWS: u16 = 2;

pub struct Menu {
    title: String,
    width: u16,
    /// What stands above the rows.
    head: Vec<Line<'static>>,
    rows: Vec<Row>,
    hotkeys: Vec<Hotkey>,
    /// What Esc is said to do.
    back: Option<&'static str>,
}

pub struct Row {
    line: Line<'static>,
    /// Shown under the list while the row is selected.
    about: String,
    about_color: Rgb,
    /// What Enter does, and the word for that.
    chosen: Option<(String, Intent)>,
    arrows: Option<Arrows>,
    hotkeys: Vec<Hotkey>,
}

/// What ← and → do on a row.
pub struct Arrows {
    pub left: Intent,
    pub right: Intent,
}

pub struct Hotkey {
    shortcut: Shortcut<'static>,
    intent: Intent,
}

impl Hotkey {
    /// `key` is the capital letter on its cap.
    pub fn letter(key: &'static str, effect: &'static str, intent: Intent) -> Self {
        let letter: char = key.to_lowercase().parse().unwrap_or_default();
        Self {
            shortcut: Shortcut::new(key, effect, Press::Char(letter)),
            intent,
        }
    }
}

impl Row {
    pub fn new(line: impl Into<Line<'static>>) -> Self {
        Self {
            line: line.into(),
            about: String::new(),
            about_color: palette::MUTED,
            chosen: None,
            arrows: None,
            hotkeys: Vec::new(),
        }
    }

    /// A name with its value.
    pub fn named(name: &str, value: &str) -> Self {
        Self::new(
            tinted(format!("{name:NAME_COLUMNS$}"), palette::TEXT)
                + tinted(text::safe(value), palette::CYAN),
        )
    }

    /// A name with a value that the arrows change.
    pub fn option(name: &str, value: &str, arrows: Arrows) -> Self {
        Self {
            arrows: Some(arrows),
            ..Self::named(name, &format!("◄ {value} ►"))
        }
    }

    pub fn about(mut self, about: &str) -> Self {
        self.about = text::safe(about);
        self
    }

    pub fn troubled(mut self, trouble: &str) -> Self {
        self.about_color = palette::RED;
        self.about(trouble)
    }

    pub fn on_enter(mut self, effect: &str, intent: Intent) -> Self {
        self.chosen = Some((effect.to_lowercase(), intent));
        self
    }

    pub fn hotkey(mut self, hotkey: Hotkey) -> Self {
        self.hotkeys.push(hotkey);
        self
    }
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self::new(entry.label)
            .about(&entry.about)
            .on_enter("choose", entry.intent)
    }
}

impl Menu {
    pub fn new(title: impl Into<String>, width: u16) -> Self {
        Self {
            title: title.into(),
            width,
            head: Vec::new(),
            rows: Vec::new(),
            hotkeys: Vec::new(),
            back: Some("back"),
        }
    }

    pub fn line(mut self, line: impl Into<Line<'static>>) -> Self {
        self.head.push(line.into());
        self
    }

    /// Adds a paragraph above the rows, and a blank line after it.
    pub fn paragraph(mut self, words: &str, color: Rgb) -> Self {
        for line in wrap(&text::safe(words), self.width) {
            self = self.line(tinted(line.to_owned(), color));
        }
        self.line("")
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = impl Into<Row>>) -> Self {
        self.rows.extend(rows.into_iter().map(Into::into));
        self
    }

    pub fn hotkey(mut self, hotkey: Hotkey) -> Self {
        self.hotkeys.push(hotkey);
        self
    }

    /// Names what Esc does, or with `None` leaves it unlisted.
    pub fn on_escape(mut self, effect: Option<&'static str>) -> Self {
        self.back = effect;
        self
    }

    pub fn height(&self) -> u16 {
        self.rows.len().try_into().unwrap_or(u16::MAX)
    }

    pub fn about(&self, list: List) -> &str {
        self.selected(list).map_or("", |row| &row.about)
    }

    pub fn press(&self, list: &mut List, press: Press) -> Option<Intent> {
        let was_selected: usize = list.selected;
        list.press(press, self.rows.len());
        let press: Press = if press == Press::Delete {
            Press::Char('d')
        } else {
            press
        };
        if let Some(hotkey) = self
            .hotkeys(*list)
            .find(|hotkey| hotkey.shortcut.press() == press)
        {
            return Some(hotkey.intent.clone());
        }
        if matches!(press, Press::Escape | Press::Char('q') | Press::Control(_)) {
            return Some(Intent::Back);
        }
        let row: &Row = self.selected(*list)?;
        match (press, &row.arrows) {
            (Press::Left, Some(arrows)) => Some(arrows.left.clone()),
            (Press::Right | Press::Row(_), Some(arrows)) => Some(arrows.right.clone()),
            // A first click only selects, so that the mouse can rename and delete too.
            (Press::Row(index), None) if index != was_selected && !row.hotkeys.is_empty() => None,
            (Press::Enter | Press::Row(_), _) => row.chosen.clone().map(|(_, intent)| intent),
            _ => None,
        }
    }

    pub fn draw_as_card(&self, list: List, surface: &mut Surface) {
        let head = self.head.len() as u16;
        let has_abouts: bool = self.rows.iter().any(|row| !row.about.is_empty());
        let foot: u16 = if has_abouts { 1 + ABOUT_ROWS } else { 0 };
        let room: u16 = surface
            .area()
            .height
            .saturating_sub(CARD_ROWS + 1 + head + foot);
        let height: u16 = self.height().min(room);
        let title: String = if height < self.height() {
            format!(
                "{} · {} of {}",
                self.title,
                list.selected + 1,
                self.height()
            )
        } else {
            self.title.clone()
        };
        let inside: Rect = surface.card(&title, self.width, head + height + foot);
        for (index, line) in (0..).zip(&self.head) {
            surface.line(inside, index, line.clone());
        }
        let area = Rect {
            y: inside.y + head,
            height,
            ..inside
        };
        self.draw_rows(list, surface, area);
        if let Some(row) = self.selected(list) {
            surface.paragraph(inside, head + height + 1, &row.about, row.about_color);
        }
    }

    /// Draws the rows in `area`, and their keys along the bottom of the screen.
    pub fn draw_rows(&self, mut list: List, surface: &mut Surface, area: Rect) {
        list.selected = list.selected.min(self.rows.len().saturating_sub(1));
        list.draw(surface, area, self.rows.iter().map(|row| row.line.clone()));
        let selected: Option<&Row> = self.selected(list);
        let mut shortcuts: Vec<Shortcut> = Vec::new();
        if self.rows.len() > 1 {
            shortcuts.push(Shortcut::new("↑↓", "move", Press::Down));
        }
        if selected.is_some_and(|row| row.arrows.is_some()) {
            shortcuts.push(Shortcut::new("←→", "change", Press::Right));
            let left_arrow = Rect {
                x: area.x + NAME_COLUMNS as u16 + 1,
                width: 3,
                ..row(area, list.selected as u16 % area.height.max(1))
            };
            surface.hotspot(left_arrow, Press::Left);
        }
        if let Some((effect, _)) = selected.and_then(|row| row.chosen.as_ref()) {
            shortcuts.push(Shortcut::new("Enter", effect, Press::Enter));
        }
        shortcuts.extend(self.hotkeys(list).map(|hotkey| hotkey.shortcut));
        shortcuts.extend(
            self.back
                .map(|effect| Shortcut::new("Esc", effect, Press::Escape)),
        );
        surface.shortcuts(&shortcuts);
    }

    /// The list may have lost rows since one was selected.
    fn selected(&self, list: List) -> Option<&Row> {
        self.rows.get(list.selected).or(self.rows.last())
    }

    fn hotkeys(&self, list: List) -> impl Iterator<Item = &Hotkey> {
        let of_row = self.selected(list).into_iter().flat_map(|row| &row.hotkeys);
        of_row.chain(&self.hotkeys)
    }
}
