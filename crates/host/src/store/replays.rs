//! Replay files: the last finished game, and the one that `--record` asks for.

use std::path::{Path, PathBuf};

use tricade_core::share::SharedGame;
use tricade_core::{LoadError, Replay};

use super::{Store, StoreError};
use crate::platform::{Destination, text_of};

/// The file that `--record` names.
#[derive(Debug)]
pub(super) struct Recording {
    path: PathBuf,
    destination: Destination,
    /// Whether it has a game in which something was done.
    has_begun: bool,
    /// The replay that it should hold, until that is written. A stream cannot take one back, so
    /// there it waits for the program's end.
    unwritten: Option<Replay>,
    is_lost: bool,
}

impl Store {
    /// Reads a replay file, without playing it.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is not a whole replay.
    pub fn read_replay(&self, path: &Path) -> Result<Replay, StoreError> {
        parse(path, &self.read(path)?)
    }

    /// The game that a share code, a link, a replay file or a text file with a code in it stands for.
    ///
    /// # Errors
    ///
    /// The code or the file is not sound.
    pub fn read_shared(&self, file_or_code: &Path) -> Result<SharedGame, StoreError> {
        let typed = file_or_code.to_string_lossy();
        if !self.storage().exists(file_or_code) && SharedGame::is_in(&typed) {
            return Ok(SharedGame::read(&typed)?);
        }
        let bytes: Vec<u8> = self.read(file_or_code)?;
        let (text, _) = text_of(&bytes);
        Ok(match Replay::from_bytes(&bytes) {
            Ok(replay) => SharedGame::new(replay, false)?,
            Err(LoadError::NotTricade) if SharedGame::is_in(&text) => SharedGame::read(&text)?,
            Err(cause) => return Err(StoreError::load(file_or_code, cause)),
        })
    }

    /// Has every session of this store write its replay to `path` when it ends or is kept. The
    /// file holds the latest game in which something was done.
    ///
    /// # Errors
    ///
    /// The file could not be written there. That is better known before the game than after it.
    pub fn record_to(&self, path: &Path) -> Result<(), StoreError> {
        let destination: Destination = self
            .storage()
            .check_export(path)
            .map_err(|cause| StoreError::write(path, cause))?;
        self.close_recording();
        self.memory().recording = Some(Recording {
            path: path.to_owned(),
            destination,
            has_begun: false,
            unwritten: None,
            is_lost: false,
        });
        Ok(())
    }

    /// Whether a write of that file has failed.
    pub fn has_lost_recording(&self) -> bool {
        let memory = self.memory();
        memory.recording.as_ref().is_some_and(|file| file.is_lost)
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
        let bytes: Option<Vec<u8>> = self.read_if_there(&path)?;
        bytes.map(|bytes| parse(&path, &bytes)).transpose()
    }

    pub(crate) fn write_last_replay(&self, replay: &Replay) {
        self.note_write(self.replace(&self.last_replay_path(), &replay.to_bytes()));
    }

    /// Writes the `--record` file, if there is one. A game that has not `begun` replaces no other
    /// of this run of the program.
    pub(crate) fn write_recording(&self, replay: Replay, begun: bool) {
        let destination: Destination = match &mut self.memory().recording {
            Some(recording) if begun || !recording.has_begun => {
                (recording.unwritten, recording.has_begun) = (Some(replay), begun);
                recording.destination
            }
            _ => return,
        };
        if destination == Destination::File {
            self.close_recording();
        }
    }

    /// Writes the replay that waits, if one does.
    pub(super) fn close_recording(&self) {
        let waiting: Option<(PathBuf, Replay)> = (self.memory().recording.as_mut())
            .and_then(|recording| Some((recording.path.clone(), recording.unwritten.take()?)));
        let Some((path, replay)) = waiting else {
            return;
        };
        if let Err(cause) = self.storage().export(&path, &replay.to_bytes()) {
            self.warn(StoreError::write(&path, cause));
            if let Some(recording) = &mut self.memory().recording {
                recording.is_lost = true;
            }
        }
    }
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Replay, StoreError> {
    Replay::from_bytes(bytes).map_err(|cause| StoreError::load(path, cause))
}
