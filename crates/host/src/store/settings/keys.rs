//! Which key does what.

use std::collections::BTreeMap;

use thiserror::Error;

use super::{Control, Key};

/// The keys of every control. No key has two jobs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys(BTreeMap<Control, Vec<Key>>);

/// Why a control cannot have a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RefusedKey {
    #[error("the key {key} {job}, so {control} cannot have it")]
    Reserved {
        key: Key,
        control: Control,
        job: &'static str,
    },
    #[error("the key {key} is given to both {owner} and {control}")]
    Taken {
        key: Key,
        control: Control,
        owner: Control,
    },
    #[error("{key} is the only key of {owner}; give {owner} another key first")]
    OnlyKey { key: Key, owner: Control },
}

impl Keys {
    pub fn get(&self, control: Control) -> &[Key] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    /// The control that a press of `key` works, whichever layout is switched on.
    pub fn control(&self, key: Key) -> Option<Control> {
        self.owner(key)
            .or_else(|| self.find(|bound| bound.latin() == key.latin()))
    }

    /// Makes `key` the control's only key. A control that loses its last key that way gets this
    /// one's old keys, or else its own default ones, so that nothing is left out of reach.
    ///
    /// # Errors
    ///
    /// The key has a fixed job, or its owner would be left with none. Nothing changes then.
    pub fn rebind(&mut self, control: Control, key: Key) -> Result<(), RefusedKey> {
        let mut keys: Self = self.clone();
        let freed: Vec<Key> = keys.0.remove(&control).unwrap_or_default();
        let loser: Option<Control> = keys.owner(key);
        for bound in keys.0.values_mut() {
            bound.retain(|&other| other != key);
        }
        keys.add(control, key)?;
        if let Some(owner) = loser {
            keys.offer(owner, &freed);
            keys.offer(owner, owner.default_keys());
            if keys.get(owner).is_empty() {
                return Err(RefusedKey::OnlyKey { key, owner });
            }
        }
        *self = keys;
        Ok(())
    }

    pub(super) fn none() -> Self {
        let unbound = |&control| (control, Vec::new());
        Self(Control::ALL.iter().map(unbound).collect())
    }

    /// Gives the control one more key.
    pub(super) fn add(&mut self, control: Control, key: Key) -> Result<(), RefusedKey> {
        match (control.rival_job(key), self.owner(key)) {
            (Some(job), _) => return Err(RefusedKey::Reserved { key, control, job }),
            (None, Some(owner)) if owner != control => {
                return Err(RefusedKey::Taken {
                    key,
                    control,
                    owner,
                });
            }
            (None, Some(_)) => {}
            (None, None) => self.0.entry(control).or_default().push(key),
        }
        Ok(())
    }

    /// If the control has no key, gives it those of `keys` that it can have.
    pub(super) fn offer(&mut self, control: Control, keys: &[Key]) {
        if self.get(control).is_empty() {
            keys.iter().for_each(|&key| _ = self.add(control, key));
        }
    }

    pub(super) fn owner(&self, key: Key) -> Option<Control> {
        self.find(|bound| bound == key)
    }

    fn find(&self, is_wanted: impl Fn(Key) -> bool) -> Option<Control> {
        let has_it = |control: &Control| self.get(*control).iter().any(|&key| is_wanted(key));
        Control::ALL.iter().copied().find(has_it)
    }
}

impl Default for Keys {
    fn default() -> Self {
        let binding = |&control: &Control| (control, control.default_keys().to_vec());
        Self(Control::ALL.iter().map(binding).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_a_controls_last_key_swaps_the_two() {
        let mut keys = Keys::default();
        keys.rebind(Control::Pause, Key::Char('m')).unwrap();
        assert_eq!(keys.control(Key::Char('m')), Some(Control::Pause));
        assert_eq!(keys.get(Control::Mute), [Key::Char('p')]);
        keys.rebind(Control::NextWeapon, Key::Up).unwrap();
        assert_eq!(keys.get(Control::Dash), [Key::Space]);
    }

    #[test]
    fn a_refusal_says_why_and_changes_nothing() {
        let mut keys = Keys::default();
        let mut refusal = |control, key| keys.rebind(control, key).unwrap_err().to_string();
        assert_eq!(
            refusal(Control::Pause, Key::Enter),
            "the key Enter presses buttons, so Pause cannot have it"
        );
        // A swap would hand Space to Pause.
        assert_eq!(
            refusal(Control::Dash, Key::Char('p')),
            "P is the only key of Pause; give Pause another key first"
        );
        assert_eq!(keys, Keys::default());
    }

    #[test]
    fn no_two_rebindings_strand_a_control_or_give_a_key_two_jobs() {
        let some_keys = ["Space", "Up", "Enter", "Escape", "1", "P", "M", "Q", "X"];
        let choices: Vec<(Control, Key)> = Control::ALL
            .iter()
            .flat_map(|&control| some_keys.map(|name| (control, name.parse().unwrap())))
            .collect();
        for first in &choices {
            for second in &choices {
                let mut keys = Keys::default();
                for &(control, key) in [first, second] {
                    let is_bound = keys.rebind(control, key).is_ok();
                    assert!(!is_bound || keys.get(control) == [key]);
                }
                for &control in Control::ALL {
                    assert!(!keys.get(control).is_empty(), "{first:?} {second:?}");
                    for &key in keys.get(control) {
                        assert_eq!(keys.control(key), Some(control));
                        assert_eq!(control.rival_job(key), None);
                    }
                }
            }
        }
    }

    #[test]
    fn a_binding_holds_in_the_keyboards_other_layout() {
        let mut keys = Keys::default();
        assert_eq!(keys.control(Key::typing('З')), Some(Control::Pause));
        keys.rebind(Control::Hint, Key::Char('ф')).unwrap();
        assert_eq!(keys.control(Key::Char('a')), Some(Control::Hint));
    }
}
