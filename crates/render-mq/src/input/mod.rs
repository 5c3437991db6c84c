//! What the player did, in the order that it happened.

mod accent;
mod finger;
mod keyboard;
mod listener;
mod press;
mod system;
#[cfg(test)]
mod tests;
mod wheel;

use macroquad::math::Vec2;
pub use tricade_host::Control;
use tricade_host::Keys;

pub use accent::Accent;
pub use finger::{Finger, Touch, TouchPhase};
pub use keyboard::Stroke;
pub use listener::Listener;
pub use system::{Family, KeyDetail, NoAnswer, System};

/// Something that the window system reported. Positions are in device pixels.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "a browser sends the rest")
)]
pub enum Report {
    Point(Vec2),
    Click(Vec2),
    /// The mouse button came up.
    Release,
    Touch(Touch),
    Scroll(i32),
    Stroke(Stroke),
    /// A key that is being held sent itself again.
    Repeat(Stroke),
    /// A paste was asked for, and the clipboard gave no answer.
    NoPaste,
    /// The window was minimised, or another took the keyboard.
    Left,
    /// The window's close button, or a signal to end.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    Close,
    /// A key or a control by its meaning, as a gamepad gives it.
    Input(Input),
    /// A browser's element for the node with this id took the focus.
    Focus(String),
    /// It was pressed by a key or a screen reader.
    Press(String),
    /// It was clicked or tapped here.
    Tap(String, Vec2),
    Slide(String, u32),
    /// It is a field, and now holds this text.
    Edit(String, String),
}

/// One thing that the player did. Positions are in canvas units.
///
/// One key can mean several things, which then arrive together: Space is [`Control::Dash`] and
/// [`Key::Confirm`]. While a text field has the keyboard, printable keys are only [`Input::Char`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The pointer moved here.
    Point(Vec2),
    /// The left button went down here.
    Click(Vec2),
    /// The wheel turned this many rows down the page.
    Scroll(i32),
    /// A key that moves or edits. Only those that move or erase repeat while held.
    Key(Key),
    /// A key that the player can rebind. It never repeats.
    Control(Control),
    /// A printable character. It repeats only in a text field.
    Char(char),
}

/// The keys that work menus and text fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    /// Tab.
    Next,
    /// Shift and Tab.
    Previous,
    /// Enter, or Space outside a text field.
    Confirm,
    /// Escape.
    Back,
    Backspace,
    Delete,
    Home,
    End,
}

impl Key {
    /// Whether it moves the focus.
    pub fn moves(self) -> bool {
        use Key::{Down, Left, Next, Previous, Right, Up};
        matches!(self, Up | Down | Left | Right | Next | Previous)
    }
}

/// The keys of the controls, and how prompts speak of them.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    pub keys: Keys,
    /// Whether the player is using a finger, so that prompts should name no keys.
    pub is_touch: bool,
}

impl Bindings {
    /// "Click" or "Tap".
    pub fn click(&self) -> &'static str {
        if self.is_touch { "Tap" } else { "Click" }
    }

    /// "Click or press Space", or "Tap".
    pub fn to_press(&self, control: Control) -> String {
        self.with_key(self.click(), control, |key| format!(" or press {key}"))
    }

    fn with_key(&self, words: &str, control: Control, tail: fn(String) -> String) -> String {
        let key = (!self.is_touch).then(|| tail(self.key_name(control)));
        words.to_owned() + &key.unwrap_or_default()
    }

    /// The name of a control's first key, to show in a prompt.
    pub fn key_name(&self, control: Control) -> String {
        let first: Option<&tricade_host::Key> = self.keys.get(control).first();
        first.map_or_else(|| "no key".to_owned(), tricade_host::text::capitalised)
    }
}
