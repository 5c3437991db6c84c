//! What one command produced, before it is printed as text or as JSON.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::output::wrap;

/// Why a command was refused, in words. A refused command has changed nothing.
#[derive(Debug)]
pub struct Refused(pub String);

impl<E: std::error::Error> From<E> for Refused {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

#[derive(Default)]
pub struct Answer {
    /// What a person reads.
    pub lines: Vec<String>,
    /// What a program reads: the events, and any fields beyond the game's state.
    pub events: Vec<Value>,
    pub fields: Map<String, Value>,
}

impl Answer {
    pub fn say(&mut self, paragraph: impl Display) {
        self.lines.extend(wrap(&paragraph.to_string(), ""));
    }

    /// Says one item of a list.
    pub fn point(&mut self, paragraph: &str) {
        self.lines.extend(wrap(&format!("- {paragraph}"), "  "));
    }

    pub fn skip_line(&mut self) {
        self.lines.push(String::new());
    }

    /// Notes an event, with its sentence if it has one.
    pub fn event(&mut self, event: &impl Serialize, sentence: Option<String>) {
        self.events.push(serde_json::json!(event));
        if let Some(sentence) = sentence {
            self.say(sentence);
        }
    }

    pub fn field(&mut self, name: &str, value: impl Into<Value>) {
        self.fields.insert(name.to_owned(), value.into());
    }
}
