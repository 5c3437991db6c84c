//! Personal bests and tallies, for each way of playing each game.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tricade_core::{GameKind, Score};

use super::Stamp;
use super::run::Finish;

/// A way to play a game, which has its own records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredMode", into = "StoredMode")]
pub struct Mode {
    pub kind: GameKind,
    /// Stored and read by scripts, so it is never reworded.
    pub name: String,
    /// Its place in the menus, which identifies it in the records and so never changes. Each hundred
    /// is a family of modes that are played alike.
    pub place: u16,
    pub rules: u16,
}

/// The game, the rules and the place, which identify a mode and put it in order.
pub(crate) type ModeKey = (GameKind, u16, u16);

/// The game, the rules, the place and the name. A list is half as long as an object, and nearly
/// every line of the log has one.
type StoredMode = (GameKind, u16, u16, String);

impl From<StoredMode> for Mode {
    fn from((kind, rules, place, name): StoredMode) -> Self {
        Self {
            kind,
            name,
            place,
            rules,
        }
    }
}

impl From<Mode> for StoredMode {
    fn from(mode: Mode) -> Self {
        (mode.kind, mode.rules, mode.place, mode.name)
    }
}

/// A mode's name as a player reads it. The stored name of Skill calls a wand a pole.
fn title(name: &str) -> String {
    name.replace(" poles", " wands")
}

impl Mode {
    pub fn title(&self) -> String {
        title(&self.name)
    }

    pub(super) const fn key(&self) -> ModeKey {
        (self.kind, self.rules, self.place)
    }
}

/// The player's results in one mode of one game. Assisted games have a record of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "game")]
    pub kind: GameKind,
    /// The mode's name, such as `Meadow 1` or `Classic`.
    pub mode: String,
    place: u16,
    pub rules: u16,
    pub assisted: bool,
    pub best: Option<Score>,
    pub played: u32,
    pub won: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub longest_streak: u32,
    /// The shortest solving time of a won puzzle.
    #[serde(skip)]
    pub fastest_ms: Option<u64>,
    /// The latest timed wins, from the oldest, each with its solving time.
    #[serde(skip)]
    recent_ms: Vec<(Stamp, u64)>,
}

/// The usual solving time is the median of this many of the latest wins.
const RECENT_WINS: usize = 25;

impl Record {
    pub(super) fn empty(mode: &Mode, assisted: bool) -> Self {
        Self {
            kind: mode.kind,
            mode: mode.name.clone(),
            place: mode.place,
            rules: mode.rules,
            assisted,
            best: None,
            played: 0,
            won: 0,
            streak: 0,
            longest_streak: 0,
            fastest_ms: None,
            recent_ms: Vec::new(),
        }
    }

    /// Notes a win's solving time. The result is the same in any order, and however often each is noted.
    pub(super) fn note_time(&mut self, at: Stamp, ms: u64) {
        self.fastest_ms = Some(self.fastest_ms.map_or(ms, |fastest| fastest.min(ms)));
        if let Err(place) = self.recent_ms.binary_search(&(at, ms)) {
            self.recent_ms.insert(place, (at, ms));
            self.recent_ms
                .drain(..self.recent_ms.len().saturating_sub(RECENT_WINS));
        }
    }

    /// The best solving time and the usual one, if any win was timed.
    pub fn solving_times(&self) -> Option<[Duration; 2]> {
        let mut times = Vec::from_iter(self.recent_ms.iter().map(|&(_, ms)| ms));
        times.sort_unstable();
        let usual: u64 = times
            .get(times.len() / 2)?
            .midpoint(times[(times.len() - 1) / 2]);
        Some([self.fastest_ms?, usual].map(Duration::from_millis))
    }

    pub fn title(&self) -> String {
        title(&self.mode)
    }

    pub fn is_of(&self, mode: &Mode) -> bool {
        self.key().0 == mode.key()
    }

    /// A world's levels are one family, and so are a puzzle's modes that are played alike.
    pub(crate) fn is_akin_to(&self, mode: &Mode) -> bool {
        self.kind == mode.kind && self.place / 100 == mode.place / 100
    }

    /// Whatever tells this record from the others of its mode's name: `, rules 2, assisted`.
    pub fn qualifiers(&self) -> String {
        let rules: Option<String> = (self.kind == GameKind::Hero && self.rules > 1)
            .then(|| format!(", rules {}", self.rules));
        rules.unwrap_or_default() + if self.assisted { ", assisted" } else { "" }
    }

    pub(crate) const fn key(&self) -> (ModeKey, bool) {
        ((self.kind, self.rules, self.place), self.assisted)
    }

    pub(super) fn to_mode(&self) -> Mode {
        Mode {
            kind: self.kind,
            name: self.mode.clone(),
            place: self.place,
            rules: self.rules,
        }
    }

    /// Carries the winning streak on through the first endings of this mode's runs, oldest first.
    pub(super) fn extend_streak(&mut self, finishes: &[Finish]) {
        for finish in finishes {
            // An assisted game ends the unassisted streak too, or a reveal before a loss would
            // protect it. A game with a chosen seed was never part of that streak.
            let ends_streak: bool = match self.assisted {
                true => !finish.won,
                false => !finish.chosen_seed && (!finish.won || finish.assisted),
            };
            if ends_streak {
                self.streak = 0;
            } else if finish.won && finish.assisted == self.assisted {
                self.streak = self.streak.saturating_add(1);
                self.longest_streak = self.longest_streak.max(self.streak);
            }
        }
    }
}
