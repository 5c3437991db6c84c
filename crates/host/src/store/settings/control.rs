//! The things that keys can be bound to.

use std::fmt::{self, Display};

use super::Key;

/// Something that a key can be bound to. It prints as its label in the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Control {
    Dash,
    NextWeapon,
    Pause,
    Mute,
    Fullscreen,
    Reveal,
    Hint,
}

impl Control {
    pub const ALL: &[Self] = &[
        Self::Dash,
        Self::NextWeapon,
        Self::Pause,
        Self::Mute,
        Self::Fullscreen,
        Self::Reveal,
        Self::Hint,
    ];

    /// The control's name in the settings file.
    pub(super) fn name(self) -> String {
        self.to_string().to_lowercase().replace(' ', "_")
    }

    /// The job that `key` always has on some screen where this control works too.
    pub(super) fn rival_job(self, key: Key) -> Option<&'static str> {
        let (in_puzzles, in_menus) = match self {
            Self::Dash | Self::NextWeapon => (false, false),
            Self::Reveal | Self::Hint => (true, false),
            Self::Pause | Self::Mute | Self::Fullscreen => (true, true),
        };
        match key {
            Key::Escape => (self != Self::Pause).then_some("goes back"),
            Key::Enter | Key::Space => in_puzzles.then_some("presses buttons"),
            Key::Tab | Key::Up | Key::Down | Key::Left | Key::Right => {
                in_puzzles.then_some("moves between buttons")
            }
            Key::Char('1'..='8') => in_puzzles.then_some("chooses by number in the puzzles"),
            Key::Char(',' | '.') => in_menus.then_some("skips through a replay"),
            Key::Char(_) | Key::F(_) | Key::Backspace => None,
        }
    }

    pub(super) fn default_keys(self) -> &'static [Key] {
        match self {
            Self::Dash => &[Key::Space, Key::Up],
            Self::NextWeapon => &[Key::Char('q')],
            Self::Pause => &[Key::Char('p')],
            Self::Mute => &[Key::Char('m')],
            Self::Fullscreen => &[Key::F(11)],
            Self::Reveal => &[Key::Char('r')],
            Self::Hint => &[Key::Char('h')],
        }
    }
}

impl Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Dash => "Dash",
            Self::NextWeapon => "Next weapon",
            Self::Pause => "Pause",
            Self::Mute => "Mute",
            Self::Fullscreen => "Fullscreen",
            Self::Reveal => "Reveal",
            Self::Hint => "Hint",
        })
    }
}
