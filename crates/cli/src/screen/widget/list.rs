//! A column of choices, for keys and for the mouse.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::{Surface, row, tinted};
use crate::screen::input::Press;
use crate::screen::paint::palette;

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub selected: usize,
}

impl List {
    /// Moves among `length` rows, and returns the one that the key chooses.
    pub fn press(&mut self, key: Press, length: usize) -> Option<usize> {
        let last: usize = length.checked_sub(1)?;
        self.selected = match key {
            Press::Up | Press::Previous => self.selected.checked_sub(1).unwrap_or(last),
            Press::Down | Press::Next | Press::Tab => (self.selected + 1) % length,
            Press::Home => 0,
            Press::End => last,
            Press::Row(index) => index,
            _ => self.selected,
        }
        .min(last);
        matches!(key, Press::Enter | Press::Row(_)).then_some(self.selected)
    }

    /// Shows the page of `rows` that holds the selected one.
    pub fn draw<'t>(
        self,
        surface: &mut Surface,
        area: Rect,
        rows: impl IntoIterator<Item = impl Into<Line<'t>>>,
    ) {
        let height = usize::from(area.height).max(1);
        let first: usize = self.selected / height * height;
        let shown = rows.into_iter().enumerate().skip(first);
        for (place, (index, line)) in (0..area.height).zip(shown) {
            let mut line: Line = line.into();
            let marker: &str = if index == self.selected { "► " } else { "  " };
            line.spans.insert(0, tinted(marker, palette::GOLD));
            surface.line(area, place, line);
            if index == self.selected {
                // Reversed and not coloured, so that it shows where there are no colours.
                let style = Style::from(Color::from(palette::GOLD))
                    .reversed()
                    .not_bold();
                surface.buffer.set_style(row(area, place), style);
            }
            surface.hotspot(row(area, place), Press::Row(index));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_selection_wraps_and_an_empty_list_chooses_nothing() {
        let mut list = List::default();
        assert_eq!(list.press(Press::Up, 3), None);
        assert_eq!(list.press(Press::Enter, 3), Some(2));
        assert_eq!(list.press(Press::Enter, 2), Some(1));
        assert_eq!(list.press(Press::Enter, 0), None);
    }
}
