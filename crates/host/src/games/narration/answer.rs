//! What one command produced, before a frontend prints or speaks it.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

/// Why a command was refused, in words. A refused command has changed nothing.
#[derive(Debug)]
pub struct Refused(pub String);

impl<E: std::error::Error> From<E> for Refused {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

#[derive(Debug, Default)]
pub struct Answer {
    /// What a person reads or hears.
    pub lines: Vec<Line>,
    /// What happened, for a program.
    pub events: Vec<Value>,
}

/// A paragraph, which a frontend wraps, or a row of a drawing, which it does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub style: LineStyle,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Sentence,
    /// An item of a list, which starts with its own bullet, number or name.
    Item,
    /// Belongs to the line before it.
    Detail,
    /// A row of ASCII art, or a blank line. The sentences are enough without it.
    Drawing,
    /// What to type next, which a player who has buttons is not told.
    WhatToType,
    /// What a reveal shows. It may be spoken, but must not be left in print.
    Secret,
}

impl Answer {
    pub fn say(&mut self, paragraph: impl Display) {
        self.add(LineStyle::Sentence, paragraph);
    }

    pub fn item(&mut self, paragraph: impl Display) {
        self.add(LineStyle::Item, paragraph);
    }

    /// Says an item with a bullet.
    pub fn point(&mut self, paragraph: &str) {
        self.item(format_args!("- {paragraph}"));
    }

    pub fn detail(&mut self, paragraph: impl Display) {
        self.add(LineStyle::Detail, paragraph);
    }

    pub fn what_to_type(&mut self, paragraph: impl Display) {
        self.add(LineStyle::WhatToType, paragraph);
    }

    pub fn secret(&mut self, sentence: impl Display) {
        self.add(LineStyle::Secret, sentence);
    }

    pub fn draw(&mut self, rows: impl IntoIterator<Item = String>) {
        for row in rows {
            self.add(LineStyle::Drawing, row);
        }
    }

    pub fn skip_line(&mut self) {
        self.add(LineStyle::Drawing, "");
    }

    /// Notes an event, with its sentence if it has one.
    pub fn event(&mut self, event: &impl Serialize, sentence: Option<String>) {
        self.events.push(serde_json::json!(event));
        if let Some(sentence) = sentence {
            self.say(sentence);
        }
    }

    /// The lines for a player who listens, and presses buttons.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        (self.lines.iter())
            .filter(|line| !matches!(line.style, LineStyle::Drawing | LineStyle::WhatToType))
            .map(|line| line.text.as_str())
    }

    fn add(&mut self, style: LineStyle, text: impl Display) {
        let text: String = text.to_string();
        self.lines.push(Line { style, text });
    }
}
