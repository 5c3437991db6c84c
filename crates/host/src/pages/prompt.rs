//! Asks for a line of text.

use std::error::Error;

use super::prelude::*;
use crate::text;

/// Enough for a path, or for the share code of an hour of Endless.
pub(super) const MAX_PASTED_CHARS: usize = 16_000;

/// The step that an accepted text leads to, or why the text is refused.
pub(super) type Accepted = Result<Step, Box<dyn Error>>;

type Accept = Box<dyn Fn(&str, &mut App) -> Accepted>;

/// What a prompt says.
pub(super) struct Wording<'a> {
    pub heading: &'static str,
    /// What submitting does.
    pub verb: &'static str,
    pub advice: &'a str,
    pub max_chars: usize,
}

struct Prompt {
    heading: &'static str,
    verb: &'static str,
    advice: String,
    max_chars: usize,
    text: String,
    /// Why the text was refused, until it is edited.
    problem: Option<String>,
    accept: Accept,
}

/// Opens a prompt that holds `suggestion`. It stays open unless the step from `accept` closes it.
pub(super) fn ask(
    wording: Wording,
    suggestion: impl Into<String>,
    accept: impl Fn(&str, &mut App) -> Accepted + 'static,
) -> Step {
    Step::open(Prompt {
        heading: wording.heading,
        verb: wording.verb,
        advice: wording.advice.to_owned(),
        max_chars: wording.max_chars,
        text: suggestion.into(),
        problem: None,
        accept: Box::new(accept),
    })
}

enum Message {
    Edit(String),
    Submit,
    Cancel,
}

impl Page for Prompt {
    type Message = Message;

    fn view(&self, _: &Context, controls: &mut Controls<Message>) -> View {
        let (heading, verb, max_chars): (&str, &str, usize) =
            (self.heading, self.verb, self.max_chars);
        let note: Node = match &self.problem {
            Some(problem) => Node::text(TextStyle::Note, problem).emphasis(Emphasis::Danger),
            None => Node::text(TextStyle::Note, &self.advice),
        };
        let field: Node = controls.field("text", heading, &self.text, max_chars, Message::Edit);
        let submit: Node = controls.button("submit", verb, Message::Submit);
        View::new("typing", Frame::Dialog, heading)
            .body([field, note.id("advice")])
            .actions([
                controls.button("cancel", "Cancel", Message::Cancel),
                submit.icon(Icon::Tick).primary(),
            ])
            .focus("text")
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Edit(text) => {
                let limit: usize = self.max_chars;
                // One character more than the limit is kept, so that submitting it is refused.
                self.text = text.chars().take(limit + 1).collect();
                self.problem = None;
                Step::Stay
            }
            Message::Submit => self.submit(app).unwrap_or_else(|error| {
                self.problem = Some(text::capitalised(error));
                Step::Stay
            }),
            Message::Cancel => Step::Close,
        }
    }
}

impl Prompt {
    fn submit(&self, app: &mut App) -> Accepted {
        let limit: usize = self.max_chars;
        if self.text.chars().count() > limit {
            return Err(format!("that is longer than {limit} characters").into());
        }
        (self.accept)(self.text.trim(), app)
    }
}
