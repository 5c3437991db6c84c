//! What the player did, in the order that it happened.

mod accent;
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
pub use keyboard::Stroke;
pub use listener::Listener;
pub use system::{Family, KeyDetail, NoAnswer, System};

/// Something that the window system reported. Positions are in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Point(Vec2),
    Click(Vec2),
    Scroll(i32),
    Stroke(Stroke),
    /// A key that is being held sent itself again.
    Repeat(Stroke),
    /// A paste was asked for, and the clipboard gave no answer.
    NoPaste,
    /// The window was minimised, or another took the keyboard.
    Left,
    /// The window's close button, or a signal to end.
    Close,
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

/// The keys of the controls.
#[derive(Clone, Debug, Default)]
pub struct Bindings(pub Keys);

impl Bindings {
    /// The name of a control's first key, to show in a prompt.
    pub fn key_name(&self, control: Control) -> String {
        let first: Option<&tricade_host::Key> = self.0.get(control).first();
        first.map_or_else(|| "no key".to_owned(), tricade_host::text::capitalised)
    }
}
