//! Giving the controls other keys.

use super::prelude::*;
use crate::{Control, Key, Keys, text};

#[derive(Default)]
pub(super) struct KeysPage {
    /// The control that is waiting for its new key.
    waiting: Option<Control>,
}

pub(super) enum Message {
    Rebind(Control),
    Bind(Option<Key>),
    Reset,
    Done,
}

impl Page for KeysPage {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let rows = Control::ALL.iter().map(|&control| {
            let name = control.to_string();
            let id: String = name.to_lowercase().replace(' ', "-");
            if self.waiting == Some(control) {
                return (controls.key_capture(&id, &name, Message::Bind))
                    .value("Press a key…")
                    .note("Esc keeps the old one")
                    .primary();
            }
            let about: &str = match control {
                Control::Mute | Control::Fullscreen => "This one works in the window only.",
                _ => "The window and the terminal have the same keys.",
            };
            (controls.button(id, name, Message::Rebind(control)))
                .holding(Value::Key(text::list(
                    now.settings().keys.get(control),
                    "or",
                )))
                .about(about)
        });
        View::new("keys", Frame::Card, "Keys")
            .focus("dash")
            .body([Node::group(Arrangement::List, rows)])
            .actions([
                (controls.button("reset", "Reset", Message::Reset)).icon(Icon::Retry),
                (controls.button("done", "Done", Message::Done))
                    .icon(Icon::Tick)
                    .primary(),
            ])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match (message, self.waiting.take()) {
            (Message::Rebind(control), _) => self.waiting = Some(control),
            (Message::Bind(Some(key)), Some(control)) => {
                let mut keys: Keys = app.settings().keys.clone();
                match keys.rebind(control, key) {
                    Ok(()) => app.change_settings(|settings| settings.keys = keys),
                    Err(refusal) => app.say(Tone::Refusal, refusal),
                }
            }
            (Message::Bind(_), _) => {}
            (Message::Reset, _) => app.change_settings(|settings| settings.keys = Keys::default()),
            (Message::Done, _) => return Step::Close,
        }
        Step::Stay
    }
}
