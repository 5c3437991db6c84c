//! Which key does what.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use thiserror::Error;

use crate::text::quoted;

/// Something that a key can be bound to. It prints as its label in the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

    fn default_keys(self) -> &'static [Key] {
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

/// A key that both a window and a terminal can report. It prints as on its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Key {
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    /// In lower case.
    Char(char),
    /// From 1 to 12.
    F(u8),
}

/// Text that names no key.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "{} is not a key; use one character, F1 to F12, Space, Enter, Tab, Escape, Backspace, Up, \
     Down, Left or Right",
    quoted(.0)
)]
pub struct UnknownKey(String);

impl Key {
    fn named() -> impl Iterator<Item = Self> {
        use Key::{Backspace, Down, Enter, Escape, Left, Right, Space, Tab, Up};
        [Space, Enter, Tab, Escape, Backspace, Up, Down, Left, Right]
            .into_iter()
            .chain((1..=12).map(Self::F))
    }
}

impl Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self {
            Self::Char(letter) => letter.to_ascii_uppercase().to_string(),
            Self::F(number) => format!("F{number}"),
            named => format!("{named:?}"),
        })
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let name: String = text.trim().to_lowercase();
        match name.parse::<char>() {
            Ok(letter) if !letter.is_control() => Ok(Self::Char(letter)),
            _ => Self::named()
                .find(|key| key.to_string().eq_ignore_ascii_case(&name))
                .ok_or_else(|| UnknownKey(text.to_owned())),
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKey;

    fn try_from(text: String) -> Result<Self, UnknownKey> {
        text.parse()
    }
}

type Bindings = BTreeMap<Control, Vec<Key>>;

/// A control's keys as a person writes them: a list, or one key without the brackets.
struct Written(Vec<Key>);

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OneOrMany).map(Self)
    }
}

struct OneOrMany;

impl<'de> Visitor<'de> for OneOrMany {
    type Value = Vec<Key>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(r#"keys in quotes, as in ["Space", "Up"]"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Vec<Key>, E> {
        Ok(vec![name.parse().map_err(E::custom)?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, keys: A) -> Result<Vec<Key>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(keys))
    }
}

/// The keys of every control. No key has two controls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Bindings", try_from = "BTreeMap<Control, Written>")]
pub struct Keys(Bindings);

impl Keys {
    pub fn get(&self, control: Control) -> &[Key] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    pub fn control(&self, key: Key) -> Option<Control> {
        Control::ALL
            .iter()
            .copied()
            .find(|&control| self.get(control).contains(&key))
    }

    /// Makes `key` the control's only key. A control that loses its last key that way gets this
    /// one's old keys, so that nothing is left out of reach.
    pub fn bind(&mut self, control: Control, key: Key) {
        let loser: Option<Control> = self.control(key).filter(|&owner| owner != control);
        let freed: Vec<Key> = self.0.insert(control, vec![key]).unwrap_or_default();
        if let Some(keys) = loser.and_then(|loser| self.0.get_mut(&loser)) {
            keys.retain(|&other| other != key);
            if keys.is_empty() {
                *keys = freed;
            }
        }
    }
}

impl Default for Keys {
    fn default() -> Self {
        let binding = |&control: &Control| (control, control.default_keys().to_vec());
        Self(Control::ALL.iter().map(binding).collect())
    }
}

impl From<Keys> for Bindings {
    fn from(keys: Keys) -> Self {
        keys.0
    }
}

impl TryFrom<BTreeMap<Control, Written>> for Keys {
    type Error = String;

    /// A control that the file leaves out keeps those of its default keys that are still free.
    fn try_from(written: BTreeMap<Control, Written>) -> Result<Self, String> {
        let binding = |(control, Written(keys)): (Control, Written)| (control, keys);
        let mut keys = Self(written.into_iter().map(binding).collect());
        for (&control, bound) in &keys.0 {
            for &key in bound {
                if let Some(first) = keys.control(key).filter(|&first| first != control) {
                    return Err(format!(
                        "the key {key} is given to both {first} and {control}"
                    ));
                }
            }
        }
        for &control in Control::ALL {
            let mut free: Vec<Key> = control.default_keys().to_vec();
            free.retain(|&key| keys.control(key).is_none());
            keys.0.entry(control).or_insert(free);
        }
        Ok(keys)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_reads_back_in_any_case() {
        for key in Key::named().chain(['f', 'é', ';'].map(Key::Char)) {
            assert_eq!(key.to_string().parse(), Ok(key));
            assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
        }
        assert!("F13".parse::<Key>().is_err());
    }

    #[test]
    fn taking_a_controls_last_key_swaps_the_two() {
        let mut keys = Keys::default();
        keys.bind(Control::Pause, Key::Char('m'));
        assert_eq!(keys.control(Key::Char('m')), Some(Control::Pause));
        assert_eq!(keys.get(Control::Mute), [Key::Char('p')]);
        keys.bind(Control::Hint, Key::Up);
        assert_eq!(keys.get(Control::Dash), [Key::Space]);
    }
}
