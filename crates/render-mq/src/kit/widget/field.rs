//! A one-line text field.

use macroquad::math::{Rect, vec2};

use crate::input::{Input, Key};
use crate::kit::color::{GRAPE, INK, SAND, SLATE, SNOW, darken};
use crate::kit::layout::inset;
use crate::kit::{Canvas, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    text: String,
    /// A byte offset, always between characters.
    caret: usize,
    max_chars: usize,
    /// A suggestion is replaced by the first thing typed.
    suggested: bool,
}

impl TextField {
    pub fn new(max_chars: usize) -> Self {
        Self {
            text: String::new(),
            caret: 0,
            max_chars,
            suggested: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set(&mut self, text: &str) {
        self.text = text.chars().take(self.max_chars).collect();
        self.caret = self.text.len();
        self.suggested = false;
    }

    /// Sets text that shows as selected, so that typing replaces it.
    pub fn suggest(&mut self, text: &str) {
        self.set(text);
        self.suggested = !text.is_empty();
    }

    /// Edits the text, and says whether the input was one that a field takes.
    pub fn input(&mut self, input: Input) -> bool {
        // Some systems send the Space that opened the field once more, as a character.
        if self.suggested && input == Input::Char(' ') {
            return true;
        }
        if self.suggested
            && matches!(
                input,
                Input::Char(_) | Input::Key(Key::Backspace | Key::Delete)
            )
        {
            self.set("");
        }
        let (head, tail): (&str, &str) = self.text.split_at(self.caret);
        let before: usize = self.caret - head.chars().next_back().map_or(0, char::len_utf8);
        let after: usize = self.caret + tail.chars().next().map_or(0, char::len_utf8);
        match input {
            Input::Char(character) if self.text.chars().count() < self.max_chars => {
                self.text.insert(self.caret, character);
                self.caret += character.len_utf8();
            }
            Input::Char(_) => {}
            Input::Key(Key::Backspace) => {
                self.text.replace_range(before..self.caret, "");
                self.caret = before;
            }
            Input::Key(Key::Delete) => self.text.replace_range(self.caret..after, ""),
            Input::Key(Key::Left) => self.caret = before,
            Input::Key(Key::Right) => self.caret = after,
            Input::Key(Key::Home) => self.caret = 0,
            Input::Key(Key::End) => self.caret = self.text.len(),
            _ => return false,
        }
        self.suggested = false;
        true
    }

    /// The size of the text in a field of this size.
    pub fn text_size(rect: Rect) -> f32 {
        (rect.h * 0.46).clamp(20.0, 30.0)
    }

    /// A field with nothing in it.
    pub fn draw_box(canvas: &mut Canvas, rect: Rect, is_focused: bool) {
        canvas.rounded(
            rect,
            14.0,
            if is_focused { GRAPE } else { darken(SAND, 0.2) },
        );
        canvas.rounded(inset(rect, 3.5), 11.0, SNOW);
    }

    /// `focus` is the time in seconds if the field has the keyboard, for the caret's blink.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, placeholder: &str, focus: Option<f32>) {
        Self::draw_box(canvas, rect, focus.is_some());
        let inner = Rect::new(rect.x + 16.0, rect.y, rect.w - 32.0, rect.h);
        let style = Text::new(Self::text_size(rect), INK).left();
        if self.text.is_empty() {
            canvas.label(
                placeholder,
                inner.offset(vec2(4.0, 0.0)),
                Text::new(style.size * 0.9, SLATE).left(),
            );
        }
        // Long text slides left, to keep the caret in view.
        let before = self.text[..self.caret]
            .char_indices()
            .rev()
            .map(|(at, _)| at);
        let fits = |&at: &usize| style.width(&self.text[at..self.caret]) <= inner.w - style.size;
        let start: usize = before.take_while(fits).last().unwrap_or(self.caret);
        let caret: f32 = style.width(&self.text[start..self.caret]);
        let mark =
            |x: f32, width: f32| Rect::new(inner.x + x, rect.y + rect.h * 0.2, width, rect.h * 0.6);
        if self.suggested && focus.is_some() {
            canvas.rounded(mark(-4.0, caret + 8.0), 6.0, GRAPE.with_alpha(0.22));
        }
        canvas.text(
            &style.shorten(&self.text[start..], inner.w),
            vec2(inner.x, rect.center().y),
            style,
        );
        if focus.is_some_and(|time| time.fract() < 0.6) {
            canvas.rect(mark(caret, 2.5), GRAPE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editing_goes_by_characters_and_stops_at_the_limit() {
        let mut field = TextField::new(3);
        field.suggest("old");
        for character in "я界🙂x".chars() {
            field.input(Input::Char(character));
        }
        assert_eq!(field.text(), "я界🙂");
        for key in [
            Key::Left,
            Key::Backspace,
            Key::Home,
            Key::Backspace,
            Key::Delete,
        ] {
            field.input(Input::Key(key));
        }
        assert_eq!(field.text(), "🙂");
    }
}
