//! What a page is told that the player did.

use tricade_host::{Control, Key, NumberRow};

/// A click reaches a page as the press that the thing under the pointer stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A key that the settings bind to a control which the page has.
    Control(Control),
    /// As typed where text is wanted. Elsewhere, the key's lower-case letter on a Latin keyboard.
    Char(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    F(u8),
    /// The wheel or Shift+Tab, which move in a list and never stand for an arrow in a game.
    Previous,
    Next,
    /// A click on nothing in particular.
    Click,
}

impl Press {
    /// The key as the settings name it, if it is one that can be bound.
    pub fn key(self) -> Option<Key> {
        Some(match self {
            Self::Char(character) => Key::typing(character),
            Self::Enter => Key::Enter,
            Self::Escape => Key::Escape,
            Self::Tab => Key::Tab,
            Self::Backspace => Key::Backspace,
            Self::Up => Key::Up,
            Self::Down => Key::Down,
            Self::Left => Key::Left,
            Self::Right => Key::Right,
            Self::F(number) => Key::F(number),
            Self::Control(_)
            | Self::Delete
            | Self::Home
            | Self::End
            | Self::Previous
            | Self::Next
            | Self::Click => return None,
        })
    }

    /// The digit or lower-case Latin letter that is marked on the key, whatever it typed.
    pub fn as_marked(self, numbers: &mut NumberRow) -> Self {
        let Self::Char(typed) = self else {
            return self;
        };
        Self::Char(match (numbers.digit(typed), Key::typing(typed).latin()) {
            (Some(mark), _) | (None, Key::Char(mark)) => mark,
            (None, _) => ' ',
        })
    }

    /// Whether it only moves a selection, where there is one.
    pub fn is_move(self) -> bool {
        matches!(
            self,
            Self::Up | Self::Down | Self::Left | Self::Right | Self::Tab
        )
    }
}
