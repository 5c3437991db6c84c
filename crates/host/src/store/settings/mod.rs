//! The player's settings, and the TOML file that holds them.

mod control;
mod document;
mod file;
mod key;
mod keys;
mod layouts;
mod modes;
mod reading;
mod writing;

use std::collections::BTreeSet;

use tricade_core::{escape, hero, matching};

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
    /// From 100 to 150, in percent.
    pub text_size: u8,
    /// Whether the player's best run of a level runs beside the hero.
    pub ghost: bool,
    /// Whether a puzzle's statements show when the pencil marks make them true or false.
    pub check_marks: bool,
    /// Whether a puzzle shows its solving time. The time is taken either way.
    pub show_timer: bool,
    pub msaa: bool,
    pub fullscreen: bool,
    pub ascii: bool,
    /// Whether the site plays Island Hero in turns, for a screen reader.
    pub turn_by_turn: bool,
    pub tutorial_seen: bool,
    /// The names of Island Hero's lessons that the player no longer needs.
    pub lessons_learned: BTreeSet<String>,
    /// The options that were chosen last for each game.
    pub hero: hero::Options,
    pub matching: matching::Options,
    pub escape: escape::Options,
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
            text_size: 100,
            ghost: true,
            check_marks: true,
            show_timer: true,
            msaa: false,
            fullscreen: false,
            ascii: false,
            turn_by_turn: false,
            tutorial_seen: false,
            hero: hero::Options::default(),
            lessons_learned: BTreeSet::new(),
            matching: matching::Options::default(),
            escape: escape::Options::default(),
            keys: Keys::default(),
        }
    }
}
