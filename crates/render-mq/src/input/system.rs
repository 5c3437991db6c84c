//! What input needs to know of the window system, beyond the events that miniquad passes on.

use macroquad::miniquad::KeyCode;

use super::Accent;

/// Whose habits the keyboard and the wheel have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(dead_code, reason = "a build is for one of them")]
pub enum Family {
    X11,
    Windows,
    MacOs,
    Browser,
}

/// What is known of a key that went down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyDetail {
    /// What a US keyboard types with the key in this place.
    pub place: Option<char>,
    /// The accent of a dead key, where the system leaves composing to us.
    pub accent: Option<Accent>,
    /// Whether the key was already down, where the system knows better than miniquad.
    pub is_repeat: Option<bool>,
}

impl KeyDetail {
    /// The key in the place that `code` names.
    pub fn at(code: KeyCode) -> Self {
        // The codes of letters, digits and punctuation are those of ASCII.
        let is_marked = |place: &char| place.is_ascii_alphanumeric() || matches!(place, ',' | '.');
        let place = char::from_u32(code as u32).filter(is_marked);
        Self {
            place: place.map(|place| place.to_ascii_lowercase()),
            ..Self::default()
        }
    }
}

/// The clipboard's owner gave no answer in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoAnswer;

pub trait System {
    fn family(&self) -> Family;

    /// The clipboard's text, which is empty if it holds none.
    fn clipboard(&mut self) -> Result<String, NoAnswer>;

    /// Called once for each key that goes down, in order. Unless on X11, a code names a place.
    fn detail(&mut self, code: KeyCode) -> KeyDetail {
        KeyDetail::at(code)
    }
}
