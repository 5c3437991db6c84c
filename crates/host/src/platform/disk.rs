//! Reading and writing files so that a kill, a full disk or another running copy loses nothing.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{Builder, NamedTempFile, TempPath};

use super::{Destination, Lock, Storage, guard};

const DRAFT_PREFIX: &str = ".tricade-draft-";
/// A draft this old belongs to no running write: its writer was killed.
const DRAFT_LIFE: Duration = Duration::from_secs(60 * 60);
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
/// Virus scanners and indexers hold a new file for a moment.
const RENAME_PATIENCE: Duration = Duration::from_secs(1);
const PIPE_PATIENCE: Duration = Duration::from_secs(5);
const RETRY_EVERY: Duration = Duration::from_millis(2);
/// Windows's `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`.
const HELD_OPEN_ON_WINDOWS: [i32; 2] = [5, 32];

#[derive(Debug, Default)]
pub(super) struct Disk {
    /// The folders that have been cleared of old drafts. Once is enough, and a folder can be large.
    swept: Mutex<BTreeSet<PathBuf>>,
}

impl Disk {
    /// Makes a folder, and clears it of drafts that killed writers left.
    fn prepare_folder(&self, folder: &Path) -> io::Result<()> {
        // The system's own words for this are "File exists".
        if let Some(file) = folder.ancestors().find(|path| path.is_file()) {
            let cause = format!("{} is a file, and must be a folder", file.display());
            return Err(io::Error::other(cause));
        }
        fs::create_dir_all(folder)?;
        if guard(&self.swept).insert(folder.to_owned()) {
            for entry in fs::read_dir(folder)?.flatten().filter(is_stale_draft) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }
}

impl Storage for Disk {
    fn read_at(&self, path: &Path, offset: usize, limit: usize) -> io::Result<Vec<u8>> {
        let mut file = File::open(path)?;
        // A pipe can be read from its start, but cannot seek.
        if offset > 0 {
            file.seek(SeekFrom::Start(offset as u64))?;
        }
        let length = file.metadata()?.len().saturating_sub(offset as u64);
        let mut bytes: Vec<u8> = Vec::with_capacity(length.min(limit as u64) as usize);
        file.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // The entry's own type saves asking about each file. Only a link has to be followed.
        let is_file = |entry: &DirEntry| {
            entry.file_type().is_ok_and(|it| it.is_file()) || entry.path().is_file()
        };
        let files = fs::read_dir(folder)?.flatten().filter(is_file);
        Ok(files.map(|entry| entry.path()).collect())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.prepare_folder(folder_of(path))?;
        swap_in(path, bytes)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.prepare_folder(folder_of(path))?;
        draft(path, bytes)?.persist_noclobber(path)?;
        sync_folder(path);
        Ok(())
    }

    fn add_unsynced(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.prepare_folder(folder_of(path))?;
        rename(&unsynced_draft(path, bytes)?.into_temp_path(), path)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.prepare_folder(folder_of(path))?;
        let mut file: File = File::options().create(true).append(true).open(path)?;
        let length: u64 = file.metadata()?.len();
        let written: io::Result<()> = file.write_all(bytes).and_then(|()| file.sync_data());
        match written {
            // What a full disk has left of the bytes would look like damage.
            Err(_) => _ = file.set_len(length),
            Ok(()) if length == 0 => sync_folder(path),
            Ok(()) => {}
        }
        written
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(RENAME_PATIENCE, is_held_open, || fs::remove_file(path))
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        self.prepare_folder(folder)?;
        let file = File::create(folder.join(".lock"))?;
        let is_taken = |error: &TryLockError| matches!(error, TryLockError::WouldBlock);
        match patiently(LOCK_PATIENCE, is_taken, || file.try_lock()) {
            Err(TryLockError::WouldBlock) => {
                Err(io::Error::other("another copy of Tricade is holding it"))
            }
            // Some network file systems have no locks. Writes there are still whole.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Box::new(file)),
        }
    }

    fn check_export(&self, path: &Path) -> io::Result<Destination> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(Destination::Stream),
            _ => draft(path, &[]).map(|_| Destination::File),
        }
    }

    fn export(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => pour(path.to_owned(), bytes.to_vec()),
            _ => swap_in(path, bytes),
        }
    }
}

/// Tries again for a while, as long as the failure is one that passes.
fn patiently<E>(
    patience: Duration,
    passes: impl Fn(&E) -> bool,
    mut attempt: impl FnMut() -> Result<(), E>,
) -> Result<(), E> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(error) if passes(&error) && began.elapsed() < patience => {
                thread::sleep(RETRY_EVERY)
            }
            result => return result,
        }
    }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(RENAME_PATIENCE, is_held_open, || fs::rename(from, to))
}

fn is_held_open(error: &io::Error) -> bool {
    let code: i32 = error.raw_os_error().unwrap_or_default();
    cfg!(windows) && HELD_OPEN_ON_WINDOWS.contains(&code)
}

/// Writes to a pipe or a device. A pipe with no reader blocks for ever, so a thread does the waiting.
fn pour(path: PathBuf, bytes: Vec<u8>) -> io::Result<()> {
    let (done, wait) = mpsc::channel::<io::Result<()>>();
    thread::Builder::new().spawn(move || done.send(fs::write(path, bytes)))?;
    wait.recv_timeout(PIPE_PATIENCE)
        .unwrap_or_else(|_| Err(io::Error::other("nothing is reading from this pipe")))
}

fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follows a symbolic link, which a rename would replace.
    let path: PathBuf = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // Not tempfile's `persist`, which on Windows cannot replace a file that is open elsewhere.
    let draft: TempPath = draft(&path, bytes)?.into_temp_path();
    rename(&draft, &path)?;
    sync_folder(&path);
    Ok(())
}

/// A temporary file beside `path`, with `bytes` safely on the disk. Dropping it deletes it.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let draft: NamedTempFile = unsynced_draft(path, bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn unsynced_draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened here because tempfile's own files are readable by their owner alone.
    let mut draft: NamedTempFile = Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(path), |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Makes a rename survive a power cut, where the platform can. The rename has happened either way.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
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
