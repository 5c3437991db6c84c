//! The player's settings, and the TOML file that holds them.

mod control;
mod document;
mod file;
mod key;
mod keys;
mod layouts;
mod reading;
mod writing;

use tricade_core::hero;

pub use control::Control;
pub use key::{Key, UnknownKey};
pub use keys::{Keys, RefusedKey};
pub use layouts::NumberRow;

/// Something wrong in the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Mistake {
    /// Counted from 1.
    line: usize,
    cause: String,
}

/// What the player has chosen. `template.toml` explains each field to people who edit the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 0 to 100.
    pub effects_volume: u8,
    /// From 0 to 100.
    pub music_volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// From 50 to 100.
    pub game_speed: u8,
    pub msaa: bool,
    pub fullscreen: bool,
    pub ascii: bool,
    pub tutorial_seen: bool,
    /// The world, level and helmet chosen last.
    pub hero: hero::Options,
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: 80,
            music_volume: 50,
            muted: false,
            reduced_motion: false,
            game_speed: 100,
            msaa: false,
            fullscreen: false,
            ascii: false,
            tutorial_seen: false,
            hero: hero::Options::default(),
            keys: Keys::default(),
        }
    }
}
