//! The games kept for Continue: one of each kind, so that a puzzle never displaces a level.

use std::path::PathBuf;

use tricade_core::GameKind;

use super::save_file::{Label, SaveFile, SaveSummary};
use super::{Store, StoreError, disk};
use crate::AnySession;

impl Store {
    /// The same store for scripts and bots, whose games must not displace a person's Continue.
    #[must_use]
    pub fn without_autosave(self) -> Self {
        Self {
            autosaves: false,
            ..self
        }
    }

    pub(crate) fn autosaves(&self) -> bool {
        self.autosaves
    }

    /// The game that [`continue_game`](Self::continue_game) would open.
    pub fn continuable(&self) -> Option<SaveSummary> {
        self.newest_autosave().ok().map(|file| file.summary())
    }

    /// Opens the unfinished game that was played last. It is no reload, and marks nothing.
    ///
    /// # Errors
    ///
    /// No game is kept, or none of those kept loads.
    pub fn continue_game(&self) -> Result<AnySession, StoreError> {
        Ok(AnySession::continued(self, self.newest_autosave()?))
    }

    pub(crate) fn write_autosave(&self, file: &SaveFile) -> Result<(), StoreError> {
        let kind: GameKind = file.game.kind();
        // A game that was only looked at is not worth one that was played.
        if !file.label.begun && self.autosave_label(kind).is_some_and(|kept| kept.begun) {
            return Ok(());
        }
        file.write(&self.autosave_path(kind))
    }

    /// Removes the autosave of a game that is over, unless it is some other playing's.
    pub(crate) fn remove_autosave(&self, kind: GameKind, run: u64) -> Result<(), StoreError> {
        match self.autosave_label(kind) {
            Some(kept) if kept.run == run => disk::remove(&self.autosave_path(kind)),
            _ => Ok(()),
        }
    }

    fn autosave_path(&self, kind: GameKind) -> PathBuf {
        self.folder().join(format!("continue-{}.save", kind.name()))
    }

    fn autosave(&self, kind: GameKind) -> Result<SaveFile, StoreError> {
        SaveFile::read(&self.autosave_path(kind), "Continue")
    }

    fn autosave_label(&self, kind: GameKind) -> Option<Label> {
        self.autosave(kind).ok().map(|file| file.label)
    }

    fn newest_autosave(&self) -> Result<SaveFile, StoreError> {
        GameKind::ALL
            .iter()
            .filter(|&&kind| self.autosave_path(kind).is_file())
            .map(|&kind| self.autosave(kind))
            .max_by_key(|file| file.as_ref().ok().map(|file| file.label.saved_at_ms))
            .unwrap_or(Err(StoreError::NothingToContinue))
    }
}
