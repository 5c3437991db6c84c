//! Storage that lasts as long as the program does.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Destination, Lock, Storage, guard};

#[derive(Debug, Default)]
pub struct MemoryStorage {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    is_full: AtomicBool,
}

impl MemoryStorage {
    /// Makes every write fail as on a full disk, or work again.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    pub fn is_empty(&self) -> bool {
        guard(&self.files).is_empty()
    }

    fn take(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(guard(&self.files).remove(path).ok_or(ErrorKind::NotFound)?)
    }
}

impl Storage for MemoryStorage {
    fn read_at(&self, path: &Path, offset: usize, limit: usize) -> io::Result<Vec<u8>> {
        let files = guard(&self.files);
        let bytes: &[u8] = files.get(path).ok_or(ErrorKind::NotFound)?;
        let bytes: &[u8] = bytes.get(offset..).unwrap_or_default();
        Ok(bytes[..limit.min(bytes.len())].to_vec())
    }

    fn exists(&self, path: &Path) -> bool {
        guard(&self.files).contains_key(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let files = guard(&self.files);
        let inside = files.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside.cloned().collect())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        guard(&self.files).insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        guard(&self.files)
            .entry(path.to_owned())
            .or_default()
            .extend(bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes: Vec<u8> = self.take(from)?;
        guard(&self.files).insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }

    fn lock(&self, _folder: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn check_export(&self, _path: &Path) -> io::Result<Destination> {
        Ok(Destination::File)
    }

    fn export(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace(path, bytes)
    }
}
