//! Reading and writing files so that a kill, a full disk or another running copy loses nothing.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{Builder, NamedTempFile};
use tricade_core::MAX_FILE_BYTES;

use super::StoreError;

const DRAFT_PREFIX: &str = ".tricade-draft-";
/// A draft this old belongs to no running write: its writer was killed.
const DRAFT_LIFE: Duration = Duration::from_secs(60 * 60);
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// A file's bytes, up to one past the limit, which is enough for a loader to refuse it.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| StoreError::read(path, cause))?;
    Ok(bytes)
}

pub(crate) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match read(path) {
        Err(StoreError::Read { cause, .. }) if is_absence(&cause) => Ok(None),
        result => result.map(Some),
    }
}

pub(super) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Replaces a file of the data folder. Whatever happens, it is the old one or the new one, whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    prepare_folder(path)
        .and_then(|()| swap_in(path, bytes))
        .map_err(|cause| StoreError::write(path, cause))
}

/// Like [`replace`] for a path that the user chose: no folder is made, and a device or a pipe is
/// written to, not replaced.
pub(super) fn export(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => fs::write(path, bytes),
        _ => swap_in(path, bytes),
    }
    .map_err(|cause| StoreError::write(path, cause))
}

/// Whether [`export`] can be expected to work, without touching what is there.
pub(super) fn check_export(path: &Path) -> Result<(), StoreError> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => draft(path, &[]).map(drop),
    }
    .map_err(|cause| StoreError::write(path, cause))
}

/// Writes a new file, whole. It fails with `AlreadyExists` if another has taken the name.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(cause) if !is_absence(&cause) => Err(StoreError::write(path, cause)),
        _ => Ok(()),
    }
}

/// Moves a file that cannot be loaded out of a new one's way, and returns where it now is.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let extension = path.extension().unwrap_or_default().display().to_string();
    let mut number: u32 = 1;
    loop {
        let kept: PathBuf = path.with_extension(format!("kept-{number}.{extension}"));
        if !kept.exists() {
            fs::rename(path, &kept).map_err(|cause| StoreError::write(path, cause))?;
            return Ok(kept);
        }
        number += 1;
    }
}

/// Keeps other running copies from changing `path` until the result is dropped, or we are killed.
pub(crate) fn lock(path: &Path) -> Result<File, StoreError> {
    wait_for_lock(path).map_err(|cause| StoreError::write(path, cause))
}

fn wait_for_lock(path: &Path) -> io::Result<File> {
    prepare_folder(path)?;
    let file = File::create(folder_of(path).join(".lock"))?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => {
                thread::sleep(LOCK_RETRY);
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another copy of Tricade is holding it"));
            }
            // Some network file systems have no locks. Writes there are still whole.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follows a symbolic link, which a rename would replace.
    let path: PathBuf = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    draft(&path, bytes)?.persist(&path)?;
    sync_folder(&path);
    Ok(())
}

/// A temporary file beside `path`, with `bytes` safely on the disk. Dropping it deletes it.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened here because tempfile's own files are readable by their owner alone.
    let mut draft: NamedTempFile = Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(path), |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes a rename survive a power cut, where the platform can. The rename has happened either way.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Makes the folder that will hold `path`, and clears it of drafts that killed writers left.
fn prepare_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    for entry in fs::read_dir(folder_of(path))?
        .flatten()
        .filter(is_stale_draft)
    {
        let _ = fs::remove_file(entry.path());
    }
    Ok(())
}

fn is_stale_draft(entry: &DirEntry) -> bool {
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    entry
        .file_name()
        .to_string_lossy()
        .starts_with(DRAFT_PREFIX)
        && age().is_some_and(|age| age > DRAFT_LIFE)
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
