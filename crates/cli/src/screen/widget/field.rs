//! One line of text being typed.

use unicode_width::UnicodeWidthStr;

use crate::screen::input::Press;

#[derive(Clone, Debug)]
pub struct Field {
    text: String,
    max_chars: usize,
    is_suggestion: bool,
}

impl Field {
    /// Typing replaces `text`. Backspace or → keeps it, to be edited.
    pub fn new(text: &str, max_chars: usize) -> Self {
        Self {
            text: text.chars().take(max_chars).collect(),
            max_chars,
            is_suggestion: !text.is_empty(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Makes the text one to edit, as if the player had typed it.
    pub fn accept_suggestion(&mut self) {
        self.is_suggestion = false;
    }

    pub fn press(&mut self, key: Press) {
        if std::mem::take(&mut self.is_suggestion) && matches!(key, Press::Char(_)) {
            self.text.clear();
        }
        match key {
            Press::Char(character)
                if !character.is_control() && self.text.chars().count() < self.max_chars =>
            {
                self.text.push(character);
            }
            Press::Backspace => drop(self.text.pop()),
            Press::Delete => self.text.clear(),
            _ => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        let spaced = |character: char| {
            if character.is_whitespace() {
                ' '
            } else {
                character
            }
        };
        let characters = text.trim().chars().take(self.max_chars).map(spaced);
        characters.for_each(|character| self.press(Press::Char(character)));
    }

    /// As much of the text's end as fits in `columns`, with the cursor after it.
    pub fn shown(&self, columns: u16) -> String {
        let end = self.text.char_indices().rev().take(columns.into()).last();
        let end: &str = &self.text[end.map_or(0, |(start, _)| start)..];
        let mut shown: String = tricade_host::text::safe(end) + "_";
        while shown.width() > columns.into() {
            shown.remove(0);
        }
        shown
    }
}
