//! The player's settings, and the TOML file that holds them.

mod file;
mod hero_choice;
mod keys;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use tricade_core::hero;

pub use keys::{Control, Key, Keys, UnknownKey};

/// What the player has chosen. `template.toml` explains each field to people who edit the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// From 0 to 100.
    #[serde(deserialize_with = "percent::<0, _>")]
    pub effects_volume: u8,
    /// From 0 to 100.
    #[serde(deserialize_with = "percent::<0, _>")]
    pub music_volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    /// From 50 to 100.
    #[serde(deserialize_with = "percent::<50, _>")]
    pub game_speed: u8,
    pub msaa: bool,
    pub fullscreen: bool,
    pub ascii: bool,
    pub tutorial_seen: bool,
    /// The world, level and helmet chosen last.
    #[serde(with = "hero_choice")]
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

fn percent<'de, const LEAST: u8, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    u8::deserialize(deserializer)
        .ok()
        .filter(|value| (LEAST..=100).contains(value))
        .ok_or_else(|| D::Error::custom(format!("expected a whole number from {LEAST} to 100")))
}
