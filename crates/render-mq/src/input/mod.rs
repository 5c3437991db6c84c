//! What the player did, in the order that it happened.

use macroquad::math::Vec2;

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

/// What a rebindable key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Dash,
    NextWeapon,
    Reveal,
    Hint,
    Pause,
    Mute,
    Fullscreen,
}

/// The key of each control.
#[derive(Clone, Debug, Default)]
pub struct Bindings {}

impl Bindings {
    /// The name of a control's key, to show in a prompt.
    pub fn key_name(&self, control: Control) -> String {
        let name: &str = match control {
            Control::Dash => "Space",
            Control::NextWeapon => "Q",
            Control::Reveal => "R",
            Control::Hint => "H",
            Control::Pause => "P",
            Control::Mute => "M",
            Control::Fullscreen => "F11",
        };
        name.to_owned()
    }
}
