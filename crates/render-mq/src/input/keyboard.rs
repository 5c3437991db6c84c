//! What a key means, given the bindings and whether a text field has the keyboard.

use tricade_host::Key as Bindable;

use super::{Bindings, Control, Input, Key};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A printable character, the space included, as the player's layout gives it.
    Char(char),
    /// A key that types one thing and is marked with another, as the French 1 and the Russian P are.
    Marked {
        typed: char,
        mark: char,
    },
    /// A character that was pasted or composed. It is for a text field, and works nothing.
    Text(char),
    Key(Key),
    Function(u8),
    /// The desktop's own keys for a control, whatever the bindings are.
    Shortcut(Control),
}

impl Stroke {
    /// The key as the settings name it, if it is one that can be bound.
    pub fn bindable(self) -> Option<Bindable> {
        Some(match self {
            Self::Char(mark) | Self::Marked { mark, .. } => Bindable::typing(mark),
            Self::Function(number) => Bindable::F(number),
            Self::Key(Key::Confirm) => Bindable::Enter,
            Self::Key(Key::Next) => Bindable::Tab,
            Self::Key(Key::Backspace) => Bindable::Backspace,
            Self::Key(Key::Up) => Bindable::Up,
            Self::Key(Key::Down) => Bindable::Down,
            Self::Key(Key::Left) => Bindable::Left,
            Self::Key(Key::Right) => Bindable::Right,
            Self::Key(Key::Back | Key::Previous | Key::Delete | Key::Home | Key::End)
            | Self::Text(_)
            | Self::Shortcut(_) => return None,
        })
    }

    /// What a press means outside a text field.
    pub fn pressed(self, bindings: &Bindings) -> Vec<Input> {
        let plain: Option<Input> = match self {
            Self::Marked { typed, mark } => {
                let meant = if bindings.names(typed) { typed } else { mark };
                return Self::Char(meant).pressed(bindings);
            }
            Self::Char(' ') => Some(Input::Key(Key::Confirm)),
            Self::Char(character) => Some(Input::Char(character)),
            Self::Key(key) => Some(Input::Key(key)),
            Self::Text(_) | Self::Function(_) | Self::Shortcut(_) => None,
        };
        self.control(bindings).into_iter().chain(plain).collect()
    }

    /// What a press means in a text field, where only keys that type nothing are still controls.
    pub fn typed(self, bindings: &Bindings) -> Option<Input> {
        match self {
            Self::Char(typed) | Self::Marked { typed, .. } | Self::Text(typed) => {
                Some(Input::Char(typed))
            }
            Self::Key(key) => Some(Input::Key(key)),
            Self::Function(_) | Self::Shortcut(_) => self.control(bindings),
        }
    }

    /// What a held key goes on meaning: it moves or erases, and never presses anything.
    pub fn held(self) -> Option<Input> {
        match self {
            Self::Key(Key::Confirm | Key::Back) => None,
            Self::Key(key) => Some(Input::Key(key)),
            Self::Char(_)
            | Self::Marked { .. }
            | Self::Text(_)
            | Self::Function(_)
            | Self::Shortcut(_) => None,
        }
    }

    fn control(self, bindings: &Bindings) -> Option<Input> {
        if let Self::Shortcut(control) = self {
            return Some(Input::Control(control));
        }
        bindings.keys.control(self.bindable()?).map(Input::Control)
    }
}

impl Bindings {
    /// Whether a control is bound to this very character.
    fn names(&self, character: char) -> bool {
        let has_it = |&control: &Control| {
            self.keys
                .get(control)
                .contains(&Bindable::typing(character))
        };
        Control::ALL.iter().any(has_it)
    }
}
