//! Keeps the keys of a game in motion from acting on the screen that interrupts it.

use std::time::{Duration, Instant};

use super::Press;

/// A key that has rested this long is pressed on purpose.
const REST: Duration = Duration::from_secs(1);

/// The keys that the player has been tapping at the game, and when the last one came.
#[derive(Default)]
pub struct StaleKeys {
    keys: Vec<Press>,
    last_seen: Option<Instant>,
}

impl StaleKeys {
    /// Notes a key that played the game. `None` stands for one that leaves it on purpose, such as Esc.
    pub fn note(&mut self, key: Option<Press>, at: Instant) {
        self.last_seen = Some(at);
        match key {
            Some(key) if self.keys.contains(&key) => {}
            Some(key) => self.keys.push(key),
            None => self.keys.clear(),
        }
    }

    /// Whether a key on another screen was meant for the game. Any other key ends the doubt.
    pub fn has(&mut self, key: Press, at: Instant) -> bool {
        let is_recent: bool = (self.last_seen.replace(at)).is_some_and(|last| at - last < REST);
        if !(is_recent && self.keys.contains(&key)) {
            self.keys.clear();
        }
        !self.keys.is_empty()
    }
}
