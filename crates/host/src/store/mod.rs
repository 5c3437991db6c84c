//! The data folder: the log of facts, saves, unfinished games, replays and settings.

mod course_file;
mod courses;
mod error;
mod files;
mod log;
mod migration;
mod name;
mod profile;
mod replays;
mod salvage;
pub(crate) mod save_file;
mod save_import;
mod saves;
pub(crate) mod settings;
mod transfer;
mod unfinished;

use std::collections::BTreeMap;
use std::mem;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use tricade_core::Seed;

pub use course_file::CourseFile;
pub use courses::KeptCourse;
pub use error::StoreError;
pub(crate) use log::Log;
pub use name::{MAX_NAME_CHARS, NameError, check_name};
use replays::Recording;
pub use save_file::SaveSummary;
pub use saves::SaveEntry;
use settings::Settings;
pub use transfer::{Existing, Imported};
pub use unfinished::{Slot, Unfinished};

use crate::platform::{self, Native, Platform};
use crate::progress::Stamp;

/// Fresh seeds have at most nine digits, so that they are easy to pass to a friend.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// The player's files. It is cheap to clone, and touches storage only when asked for something.
///
/// Trouble with a write that nobody asked for never stops play. What was to be written is kept in
/// memory and tried again, and one warning waits in [`take_warnings`](Self::take_warnings).
#[derive(Clone, Debug)]
pub struct Store {
    platform: Arc<dyn Platform>,
    folder: Arc<Path>,
    is_for_script: bool,
    /// It is locked before the folder and before `memory`, and never by a background job.
    log: Arc<Mutex<Log>>,
    memory: Arc<Mutex<Memory>>,
}

/// What a store and its clones remember of this run of the program.
#[derive(Debug, Default)]
struct Memory {
    warnings: Vec<StoreError>,
    /// Whether a write has failed since all were last caught up, so that the player is told once.
    is_failing: bool,
    /// The unfinished games that have not been written, by run.
    unwritten_games: BTreeMap<u64, Vec<u8>>,
    unwritten_settings: Option<Settings>,
    /// The greatest stamp that this program has seen or given.
    latest: Stamp,
    has_listed_games: bool,
    recording: Option<Recording>,
    /// The settings as the frontend last knew them, to tell what it has changed.
    settings: Option<Settings>,
    default_msaa: bool,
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
            log: Arc::default(),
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
        if let Err(cause) = self.write_what_waits() {
            self.warn(StoreError::Lost(cause.cause()));
        }
        self.close_recording();
    }

    /// Tries the writes that have failed again. It does nothing if none has.
    pub fn retry_writes(&self) {
        if self.memory().is_failing {
            self.platform.finish_background();
            let is_failing: bool = self.write_what_waits().is_err();
            self.memory().is_failing = is_failing;
        }
    }

    /// A seed that nobody can predict.
    pub fn fresh_seed(&self) -> Seed {
        Seed::from(self.platform.entropy() % FRESH_SEEDS)
    }

    fn write_what_waits(&self) -> Result<(), StoreError> {
        let facts: Result<(), StoreError> = self.write_log(&mut platform::guard(&self.log));
        facts
            .and(self.write_games())
            .and(self.write_waiting_settings())
    }

    /// Warns of a write that nobody asked for, if it is the first to fail.
    fn note_write(&self, result: Result<(), StoreError>) {
        if let Err(error) = result
            && !mem::replace(&mut self.memory().is_failing, true)
        {
            self.warn(StoreError::NotStored(error.cause()));
        }
    }

    /// Files an error among the warnings.
    pub(crate) fn or_warn<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    fn warn(&self, warning: StoreError) {
        self.memory().warnings.push(warning);
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        platform::guard(&self.memory)
    }
}
