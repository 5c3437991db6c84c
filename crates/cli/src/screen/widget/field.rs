//! One line of text being typed.

use unicode_width::UnicodeWidthStr;

use crate::screen::input::Press;

#[derive(Clone, Debug)]
pub struct Field {
    text: String,
    most_characters: usize,
    is_suggestion: bool,
}

impl Field {
    /// Typing replaces `text`. Backspace or → keeps it, to be edited.
    pub fn new(text: &str, most_characters: usize) -> Self {
        Self {
            text: text.chars().take(most_characters).collect(),
            most_characters,
            is_suggestion: !text.is_empty(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_suggestion(&self) -> bool {
        self.is_suggestion
    }

    pub fn press(&mut self, key: Press) {
        if std::mem::take(&mut self.is_suggestion) && matches!(key, Press::Char(_)) {
            self.text.clear();
        }
        match key {
            Press::Char(character)
                if !character.is_control() && self.text.chars().count() < self.most_characters =>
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
        let characters = text.trim().chars().take(self.most_characters).map(spaced);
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
