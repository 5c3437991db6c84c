//! The data folder: saves, unfinished games, replays, records and settings.

mod error;
mod files;
mod json_file;
mod ledger;
mod name;
mod profile;
mod records;
mod replays;
pub(crate) mod save_file;
mod saves;
mod transfer;
mod unfinished;

use std::mem;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

pub use error::StoreError;
pub use name::{MAX_NAME_CHARS, NameError, check_name};
use replays::Recording;
pub use save_file::SaveSummary;
pub use saves::SaveEntry;
pub use transfer::Opened;
pub use unfinished::{Slot, Unfinished};

use crate::Settings;
use crate::platform::{self, Native, Platform};

/// The player's files. It is cheap to clone, and touches storage only when asked for something.
///
/// Trouble with a write that nobody asked for never stops play. It waits in
/// [`take_warnings`](Self::take_warnings).
#[derive(Clone, Debug)]
pub struct Store {
    platform: Arc<dyn Platform>,
    folder: Arc<Path>,
    is_for_script: bool,
    memory: Arc<Mutex<Memory>>,
}

/// What a store and its clones remember of this run of the program.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    warnings: Vec<StoreError>,
    /// Whether the last unfinished game could not be kept, so that a full disk is reported once.
    cannot_keep: bool,
    recording: Option<Recording>,
    /// The settings as the frontend last knew them, to tell what it has changed.
    pub(crate) settings: Option<Settings>,
    pub(crate) default_msaa: bool,
}

impl Store {
    /// The player's data folder on this desktop.
    pub fn open() -> Self {
        Self::at(Native::data_folder())
    }

    /// A folder on this desktop, which is made when something is first written.
    pub fn at(folder: impl AsRef<Path>) -> Self {
        Self::on(Arc::new(Native::default()), folder)
    }

    /// A folder in any platform's storage.
    pub fn on(platform: Arc<dyn Platform>, folder: impl AsRef<Path>) -> Self {
        Self {
            platform,
            folder: folder.as_ref().into(),
            is_for_script: false,
            memory: Arc::default(),
        }
    }

    /// The same store for a script or a bot, whose games are not kept for Continue.
    #[must_use]
    pub fn for_script(self) -> Self {
        Self {
            is_for_script: true,
            ..self
        }
    }

    pub fn is_for_script(&self) -> bool {
        self.is_for_script
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// The writes that failed since the last call, for showing to the player. It never waits.
    pub fn take_warnings(&self) -> Vec<StoreError> {
        mem::take(&mut self.memory().warnings)
    }

    /// Finishes every write. Call it before the program ends, and then take the last warnings.
    pub fn close(&self) {
        self.platform.finish_background();
        self.close_recording();
    }

    /// Files an error among the warnings.
    pub(crate) fn or_warn<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    fn warn(&self, warning: StoreError) {
        self.memory().warnings.push(warning);
    }

    pub(crate) fn memory(&self) -> MutexGuard<'_, Memory> {
        platform::guard(&self.memory)
    }
}
