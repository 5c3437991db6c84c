//! The platform's storage, with errors that name the file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tricade_core::MAX_FILE_BYTES;

use super::{Store, StoreError};
use crate::platform::{Lock, Storage};

impl Store {
    pub(super) fn storage(&self) -> &dyn Storage {
        self.platform.storage()
    }

    /// A file's bytes, up to one past the limit, which is enough for a loader to refuse it.
    pub(super) fn read(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.storage()
            .read(path, MAX_FILE_BYTES + 1)
            .map_err(|cause| StoreError::read(path, cause))
    }

    pub(crate) fn read_if_there(&self, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
        match self.read(path) {
            Err(StoreError::Read { cause, .. }) if is_absence(&cause) => Ok(None),
            result => result.map(Some),
        }
    }

    /// All of a file, however long. A file that is not there is empty.
    pub(super) fn read_whole(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.read_piece(path, 0, usize::MAX)
    }

    /// At most `limit` bytes from `offset` on. A file that is not there is empty.
    pub(super) fn read_piece(
        &self,
        path: &Path,
        offset: usize,
        limit: usize,
    ) -> Result<Vec<u8>, StoreError> {
        match self.storage().read_at(path, offset, limit) {
            Err(cause) if is_absence(&cause) => Ok(Vec::new()),
            result => result.map_err(|cause| StoreError::read(path, cause)),
        }
    }

    /// The files in a folder whose names end in `extension`.
    pub(super) fn list(&self, folder: &Path, extension: &str) -> Result<Vec<PathBuf>, StoreError> {
        let mut paths: Vec<PathBuf> = match self.storage().list(folder) {
            Err(cause) if is_absence(&cause) => Vec::new(),
            result => result.map_err(|cause| StoreError::read(folder, cause))?,
        };
        paths.retain(|path| path.extension().is_some_and(|end| end == extension));
        paths.sort();
        Ok(paths)
    }

    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        self.storage()
            .replace(path, bytes)
            .map_err(|cause| StoreError::write(path, cause))
    }

    pub(super) fn remove(&self, path: &Path) -> Result<(), StoreError> {
        match self.storage().remove(path) {
            Err(cause) if !is_absence(&cause) => Err(StoreError::write(path, cause)),
            _ => Ok(()),
        }
    }

    /// Moves a file that cannot be loaded out of a new one's way, and returns where it now is.
    pub(super) fn set_aside(&self, path: &Path) -> Result<PathBuf, StoreError> {
        let extension = path.extension().unwrap_or_default().display().to_string();
        let kept: PathBuf = (1_u64..)
            .map(|number| path.with_extension(format!("kept-{number}.{extension}")))
            .find(|kept| !self.storage().exists(kept))
            .expect("a folder holds fewer files than there are numbers");
        self.storage()
            .rename(path, &kept)
            .map_err(|cause| StoreError::write(path, cause))?;
        Ok(kept)
    }

    /// Keeps other running copies from changing `path`, or its neighbours in the data folder, until
    /// the result is dropped.
    pub(crate) fn lock(&self, path: &Path) -> Result<Lock, StoreError> {
        self.storage()
            .lock(self.folder())
            .map_err(|cause| StoreError::write(path, cause))
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
