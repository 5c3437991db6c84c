//! What a gamepad's buttons mean. They send controls and not keys, so rebinding a key changes nothing.

use serde::Deserialize;

use crate::app::App;
use crate::input::{Control, Input, Key, Report};

/// The four face buttons are named for their places, since their letters differ between makers.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Button {
    South,
    East,
    West,
    North,
    Previous,
    Next,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    pub fn press(self, app: &mut App) {
        let inputs: &[Input] = match self {
            Self::South => &[Input::Control(Control::Dash), Input::Key(Key::Confirm)],
            Self::East => &[Input::Key(Key::Back)],
            Self::Start => &[Input::Control(Control::Pause)],
            Self::West | Self::North => &[Input::Control(Control::NextWeapon)],
            Self::Previous => &[Input::Key(Key::Previous)],
            Self::Next => &[Input::Key(Key::Next)],
            Self::Up => &[Input::Key(Key::Up)],
            Self::Down => &[Input::Key(Key::Down)],
            Self::Left => &[Input::Key(Key::Left)],
            Self::Right => &[Input::Key(Key::Right)],
        };
        for &input in inputs {
            app.send(Report::Input(input));
        }
    }
}
