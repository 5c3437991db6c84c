//! What the settings page offers.

use std::ops::RangeInclusive;

use super::{Flow, Frontend, Intent, Medium};
use crate::Settings;

/// A setting with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Effects(u8),
    Music(u8),
    Speed(u8),
    Muted(bool),
    ReducedMotion(bool),
    Fullscreen(bool),
    Msaa(bool),
    Ascii(bool),
    /// Kept in the profile, since the first release refuses a settings file with a key that it does not know.
    Ghost(bool),
}

#[derive(Clone, Debug)]
pub struct SettingRow {
    pub name: &'static str,
    /// May be empty.
    pub note: &'static str,
    pub value: SettingValue,
}

#[derive(Clone, Debug)]
pub enum SettingValue {
    Percent {
        value: u8,
        less: Intent,
        more: Intent,
    },
    Switch {
        is_on: bool,
        toggle: Intent,
    },
}

impl SettingValue {
    /// What one press adds to a percentage.
    pub const STEP: u8 = 10;

    fn percent(value: u8, range: RangeInclusive<u8>, set: fn(u8) -> Setting) -> Self {
        let change = |value: u8| Intent::Change(set(value.clamp(*range.start(), *range.end())));
        Self::Percent {
            value,
            less: change(value.saturating_sub(Self::STEP)),
            more: change(value.saturating_add(Self::STEP)),
        }
    }

    fn switch(is_on: bool, set: fn(bool) -> Setting) -> Self {
        let toggle = Intent::Change(set(!is_on));
        Self::Switch { is_on, toggle }
    }
}

impl<F: Frontend> Flow<F> {
    pub(super) fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Effects(percent) => self.change_settings(|it| it.effects_volume = percent),
            Setting::Music(percent) => self.change_settings(|it| it.music_volume = percent),
            Setting::Speed(percent) => self.change_settings(|it| it.game_speed = percent),
            Setting::Muted(on) => self.change_settings(|it| it.muted = on),
            Setting::ReducedMotion(on) => self.change_settings(|it| it.reduced_motion = on),
            Setting::Fullscreen(on) => self.change_settings(|it| it.fullscreen = on),
            Setting::Msaa(on) => self.change_settings(|it| it.msaa = on),
            Setting::Ascii(on) => self.change_settings(|it| it.ascii = on),
            Setting::Ghost(on) => {
                self.change_profile(|profile| profile.shows_ghost = on);
                self.dress_game();
            }
        }
    }

    /// The settings that mean something in this frontend.
    pub fn setting_rows(&self) -> Vec<SettingRow> {
        let now: &Settings = self.settings();
        let (percent, switch) = (SettingValue::percent, SettingValue::switch);
        let row = |name, note, value| SettingRow { name, note, value };
        let effects = row(
            "Effects",
            "",
            percent(now.effects_volume, 0..=100, Setting::Effects),
        );
        let music = row(
            "Music",
            "",
            percent(now.music_volume, 0..=100, Setting::Music),
        );
        let mute = row("Mute", "", switch(now.muted, Setting::Muted));
        let speed = percent(now.game_speed, 50..=100, Setting::Speed);
        let speed = row("Hero's speed", "Slower is assisted", speed);
        let motion = switch(now.reduced_motion, Setting::ReducedMotion);
        let motion = row("Reduced motion", "No shake or flashes", motion);
        let fullscreen = row(
            "Fullscreen",
            "",
            switch(now.fullscreen, Setting::Fullscreen),
        );
        let msaa = switch(now.msaa, Setting::Msaa);
        let msaa = row("Smoother 3D", "From the next start", msaa);
        let ascii = switch(now.ascii, Setting::Ascii);
        let ascii = row("ASCII only", "For fonts without blocks and lines", ascii);
        let ghost = switch(self.profile().shows_ghost, Setting::Ghost);
        let ghost = row("Ghost", "Race your best run", ghost);
        match F::MEDIUM {
            Medium::Window => vec![effects, music, mute, speed, ghost, motion, fullscreen, msaa],
            Medium::Terminal => vec![speed, ghost, motion, ascii],
        }
    }
}
