//! The data folder: saves, the games kept for Continue, replays, records and settings.

mod autosaves;
pub(crate) mod disk;
mod error;
mod name;
mod records;
mod replays;
pub(crate) mod save_file;
mod saves;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use directories::ProjectDirs;

pub use error::StoreError;
pub use name::{MAX_NAME_CHARS, NameError, check_name};
pub use replays::read_replay;
pub use save_file::SaveSummary;
pub use saves::SaveEntry;

use crate::Settings;

/// The player's files. It is cheap to clone, and touches the disk only when asked for something.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Arc<Path>,
    record_path: Option<PathBuf>,
    autosaves: bool,
    memory: Arc<Mutex<Memory>>,
}

/// What a store and its clones remember of this run of the program.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// Whether the `--record` file holds a game in which something was done.
    recorded: bool,
    lost_recording: bool,
    /// The settings as the frontend last knew them, to tell what it has changed.
    pub(crate) settings: Option<Settings>,
}

impl Store {
    /// The folder named by `TRICADE_HOME`, or else the platform's data folder.
    pub fn open() -> Self {
        let folder: PathBuf = env::var_os("TRICADE_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from)
            .or_else(|| Some(ProjectDirs::from("", "", "Tricade")?.data_dir().to_owned()))
            // An account with no home, as in some containers.
            .unwrap_or_else(|| PathBuf::from(".tricade"));
        Self::at(folder)
    }

    /// A store in `folder`, which is made when something is first written.
    pub fn at(folder: impl AsRef<Path>) -> Self {
        Self {
            folder: folder.as_ref().into(),
            record_path: None,
            autosaves: true,
            memory: Arc::default(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
