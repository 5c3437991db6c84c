//! What is known of each game across all its copies: its assists, and whether it has been counted.
//!
//! A game can be in several saves and in two running programs at once. Without this, one copy could
//! be used to see the secret and another to win, and each could be counted.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tricade_core::Outcome;

use super::json_file::JsonFile;
use super::{Store, StoreError};
use crate::Assists;
use crate::platform::Lock;

pub(super) const FILE: &str = "ledger.json";
const LIST: &str = "games";
const MOST_GAMES: usize = 2000;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct History {
    run: u64,
    #[serde(default)]
    pub(super) assists: Assists,
    pub(super) counted: Option<Counted>,
}

/// How a game stands in the records.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Counted {
    pub(super) outcome: Outcome,
    pub(super) assisted: bool,
}

impl Store {
    /// Notes help that a game has had, and returns all that any copy of it has had.
    pub(crate) fn note_assists(&self, run: u64, assists: Assists) -> Assists {
        let noted = || {
            let _lock: Lock = self.lock(&self.ledger_path())?;
            let mut history: History = self.history(run);
            if history.assists != history.assists | assists {
                history.assists = history.assists | assists;
                self.write_history(history)?;
            }
            Ok(history.assists)
        };
        if assists.any() {
            self.or_warn(noted()).unwrap_or(assists)
        } else {
            self.history(run).assists
        }
    }

    /// A ledger that cannot be read knows nothing. Writing to it reports why.
    pub(super) fn history(&self, run: u64) -> History {
        JsonFile::<History>::read(self, &self.ledger_path(), LIST)
            .ok()
            .and_then(|file| file.rows().find(|game| game.run == run).copied())
            .unwrap_or(History {
                run,
                ..History::default()
            })
    }

    /// Hold the lock.
    pub(super) fn write_history(&self, history: History) -> Result<(), StoreError> {
        let mut file = JsonFile::<History>::read_to_change(self, &self.ledger_path(), LIST)?;
        file.put(history, |game| game.run == history.run);
        file.keep_last(MOST_GAMES);
        file.write(self)
    }

    /// Takes in another machine's ledger. `from` names it in an error.
    pub(super) fn merge_ledger(&self, from: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let other = JsonFile::<History>::parse(from, LIST, bytes)?;
        let _lock: Lock = self.lock(&self.ledger_path())?;
        let mut file = JsonFile::<History>::read_to_change(self, &self.ledger_path(), LIST)?;
        for mut game in other.rows().copied() {
            if let Some(ours) = file.rows().find(|ours| ours.run == game.run) {
                (game.assists, game.counted) =
                    (game.assists | ours.assists, ours.counted.or(game.counted));
            }
            file.put(game, |ours| ours.run == game.run);
        }
        file.keep_last(MOST_GAMES);
        file.write(self)
    }

    fn ledger_path(&self) -> PathBuf {
        self.folder().join(FILE)
    }
}
