//! What a key means, given the bindings and whether a text field has the keyboard.

use tricade_host::Key as Bindable;

use super::{Bindings, Control, Input, Key};

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A printable character, the space included, as the player's layout gives it.
    Char(char),
    Key(Key),
    Function(u8),
}

impl Stroke {
    /// The key as the settings name it, if it is one that can be bound.
    pub fn bindable(self) -> Option<Bindable> {
        Some(match self {
            Self::Char(' ') => Bindable::Space,
            Self::Char(character) => Bindable::Char(character.to_lowercase().next()?),
            Self::Function(number) => Bindable::F(number),
            Self::Key(Key::Confirm) => Bindable::Enter,
            Self::Key(Key::Next) => Bindable::Tab,
            Self::Key(Key::Backspace) => Bindable::Backspace,
            Self::Key(Key::Up) => Bindable::Up,
            Self::Key(Key::Down) => Bindable::Down,
            Self::Key(Key::Left) => Bindable::Left,
            Self::Key(Key::Right) => Bindable::Right,
            Self::Key(Key::Back | Key::Previous | Key::Delete | Key::Home | Key::End) => {
                return None;
            }
        })
    }

    /// What a press means outside a text field.
    pub fn pressed(self, bindings: &Bindings) -> Vec<Input> {
        let plain: Option<Input> = match self {
            Self::Char(' ') => Some(Input::Key(Key::Confirm)),
            _ => self.plain(),
        };
        self.control(bindings)
            .map(Input::Control)
            .into_iter()
            .chain(plain)
            .collect()
    }

    /// What a press means in a text field, where only function keys are still controls.
    pub fn typed(self, bindings: &Bindings) -> Option<Input> {
        self.plain()
            .or_else(|| self.control(bindings).map(Input::Control))
    }

    /// What a held key goes on meaning: it moves or erases, and never presses anything.
    pub fn held(self) -> Option<Input> {
        match self {
            Self::Key(Key::Confirm | Key::Back) | Self::Char(_) | Self::Function(_) => None,
            Self::Key(key) => Some(Input::Key(key)),
        }
    }

    fn plain(self) -> Option<Input> {
        match self {
            Self::Char(character) => Some(Input::Char(character)),
            Self::Key(key) => Some(Input::Key(key)),
            Self::Function(_) => None,
        }
    }

    fn control(self, bindings: &Bindings) -> Option<Control> {
        bindings.0.control(self.bindable()?)
    }
}
