//! What host takes from the world outside. The rest of it assumes no file system, clock or thread.

mod decoding;
mod disk;
mod memory;
mod native;
mod simulated;

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::tz::TimeZone;

pub(crate) use decoding::text_of;
pub use memory::MemoryStorage;
pub use native::{Native, typed_path};
pub use simulated::Simulated;

/// Work that must not hold up a frame.
pub type Job = Box<dyn FnOnce() + Send>;

/// Keeps other running copies out until it is dropped.
pub type Lock = Box<dyn Any>;

/// A desktop, a browser or a test.
pub trait Platform: Debug + Send + Sync {
    fn storage(&self) -> &dyn Storage;

    /// Milliseconds since 1970 began, UTC. The clock may be wrong, and may jump either way.
    fn unix_ms(&self) -> i64;

    fn time_zone(&self) -> TimeZone;

    /// A number that nobody can predict.
    fn entropy(&self) -> u64;

    /// The address at which this program can be played, if it is a page.
    fn site(&self) -> Option<String> {
        None
    }

    /// Whether the storage is erased when it has not been used for some days, as Safari's is.
    fn erases_idle_storage(&self) -> bool {
        false
    }

    /// Runs a job soon, after those given before it.
    fn in_background(&self, job: Job);

    /// Returns once every job has run. A job must not call it.
    fn finish_background(&self);
}

/// Named bytes. Whatever happens during a write, a replaced file is the old one or the new one.
pub trait Storage {
    /// At most `limit` bytes of a file, starting at `offset`.
    fn read_at(&self, path: &Path, offset: usize, limit: usize) -> io::Result<Vec<u8>>;

    /// At most `limit` bytes of a file.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.read_at(path, 0, limit)
    }

    fn exists(&self, path: &Path) -> bool;

    /// The files directly in a folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Writes a file, and makes its folder if need be.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Like [`replace`](Self::replace), but fails with `AlreadyExists` if the name is taken.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Like [`replace`](Self::replace), but may return before the bytes would survive a power cut.
    /// It is for a new file that can be made again, as each of the thousands in an import can.
    fn add_unsynced(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace(path, bytes)
    }

    /// Adds to the end of a file, which is made if need be. A kill can leave only some of the bytes.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Keeps other running copies from changing the files in `folder`.
    fn lock(&self, folder: &Path) -> io::Result<Lock>;

    /// What a path that the user chose leads to, if [`export`](Self::export) can be expected to work.
    fn check_export(&self, path: &Path) -> io::Result<Destination>;

    /// Writes to a path that the user chose. It makes no folder.
    fn export(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
}

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Each write replaces the last.
    File,
    /// A pipe or a device, where each write adds to the last.
    Stream,
}

/// Nothing guarded here is left half-changed by a panic, so poison is no reason to stop.
pub(crate) fn guard<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
