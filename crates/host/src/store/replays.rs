//! Replay files: the last finished game, and the one that `--record` asks for.

use std::path::{Path, PathBuf};

use tricade_core::Replay;

use super::{Store, StoreError, disk};

/// Reads a replay file, without playing it.
///
/// # Errors
///
/// The file cannot be read, or is not a whole replay.
pub fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    parse(path, &disk::read(path)?)
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Replay, StoreError> {
    Replay::from_bytes(bytes).map_err(|cause| StoreError::load(path, cause))
}

impl Store {
    /// Has every session made from this store write its replay to `path` when it ends or is
    /// suspended. The file holds the latest game in which something was done.
    ///
    /// # Errors
    ///
    /// The file could not be written there. That is better known before the game than after it.
    pub fn record_to(&mut self, path: &Path) -> Result<(), StoreError> {
        disk::check_export(path)?;
        self.record_path = Some(path.to_owned());
        Ok(())
    }

    /// Whether a write of that file has failed, through this store or a clone of it.
    pub fn has_lost_recording(&self) -> bool {
        self.memory().lost_recording
    }

    /// Where the last finished game is kept.
    pub fn last_replay_path(&self) -> PathBuf {
        self.folder().join("last.replay")
    }

    /// The last finished game, if there has been one.
    ///
    /// # Errors
    ///
    /// Its file cannot be read, or does not load.
    pub fn last_replay(&self) -> Result<Option<Replay>, StoreError> {
        let path: PathBuf = self.last_replay_path();
        let bytes: Option<Vec<u8>> = disk::read_if_there(&path)?;
        bytes.map(|bytes| parse(&path, &bytes)).transpose()
    }

    pub(crate) fn write_last_replay(&self, replay: &Replay) -> Result<(), StoreError> {
        disk::replace(&self.last_replay_path(), &replay.to_bytes())
    }

    /// Writes the `--record` file, if there is one. A game that has not `begun` replaces no other
    /// of this run of the program.
    pub(crate) fn write_recording(&self, replay: &Replay, begun: bool) -> Result<(), StoreError> {
        let Some(path) = &self.record_path else {
            return Ok(());
        };
        if self.memory().recorded && !begun {
            return Ok(());
        }
        disk::export(path, &replay.to_bytes())
            .inspect_err(|_| self.memory().lost_recording = true)?;
        self.memory().recorded |= begun;
        Ok(())
    }
}
