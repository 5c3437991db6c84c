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
}

impl Setting {
    pub(super) fn apply(self, settings: &mut Settings) {
        match self {
            Self::Effects(percent) => settings.effects_volume = percent,
            Self::Music(percent) => settings.music_volume = percent,
            Self::Speed(percent) => settings.game_speed = percent,
            Self::Muted(on) => settings.muted = on,
            Self::ReducedMotion(on) => settings.reduced_motion = on,
            Self::Fullscreen(on) => settings.fullscreen = on,
            Self::Msaa(on) => settings.msaa = on,
            Self::Ascii(on) => settings.ascii = on,
        }
    }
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
        let speed = row("Hero's speed", "Slower counts as assisted", speed);
        let motion = switch(now.reduced_motion, Setting::ReducedMotion);
        let motion = row("Reduced motion", "No shake and no flashes", motion);
        let fullscreen = row(
            "Fullscreen",
            "",
            switch(now.fullscreen, Setting::Fullscreen),
        );
        let msaa = switch(now.msaa, Setting::Msaa);
        let msaa = row("Smoother 3D", "4× MSAA, from the next start", msaa);
        let ascii = switch(now.ascii, Setting::Ascii);
        let ascii = row("ASCII only", "For fonts without blocks and lines", ascii);
        match F::MEDIUM {
            Medium::Window => vec![effects, music, mute, speed, motion, fullscreen, msaa],
            Medium::Terminal => vec![speed, motion, ascii],
        }
    }
}
