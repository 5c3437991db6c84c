//! Named saves.
//!
//! Names that differ in case are different saves on every platform, so neither replaces the other.
//! To find a save, any case will do as long as only one fits.

use std::cmp::Reverse;
use std::fs::{self, ReadDir};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::name::{self, SAVE_EXTENSION, check_name};
use super::save_file::{SaveFile, SaveSummary, salvage_name};
use super::{Store, StoreError, disk};
use crate::AnySession;
use crate::text::safe;

/// How alike a typed name and a save's must be, from 0 to 1, for the save to be suggested.
const CLOSE_ENOUGH: f64 = 0.5;

/// A line of the save list.
#[derive(Debug)]
pub struct SaveEntry {
    /// Safe to print, and what [`Store::load`], [`Store::rename`] and [`Store::delete`] take.
    pub name: String,
    /// An error marks a file that does not load.
    pub summary: Result<SaveSummary, StoreError>,
    path: PathBuf,
    saved_at_ms: Option<i64>,
}

impl Store {
    /// Every named save, newest first, and then those that do not load.
    ///
    /// # Errors
    ///
    /// The folder cannot be read. A file that cannot is an entry with an error.
    pub fn saves(&self) -> Result<Vec<SaveEntry>, StoreError> {
        let folder: PathBuf = self.saves_folder();
        let files: ReadDir = match fs::read_dir(&folder) {
            Err(cause) if disk::is_absence(&cause) => return Ok(Vec::new()),
            result => result.map_err(|cause| StoreError::read(&folder, cause))?,
        };
        let mut entries: Vec<SaveEntry> = files
            .flatten()
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|end| end == SAVE_EXTENSION))
            .filter(|path| path.is_file())
            .map(SaveEntry::of)
            .collect();
        entries.sort_by_cached_key(|entry| (Reverse(entry.saved_at_ms), entry.name.clone()));
        Ok(entries)
    }

    /// Whether saving under this name would replace a save.
    pub fn has_save(&self, name: &str) -> bool {
        check_name(name).is_ok_and(|name| self.save_path(&name).exists())
    }

    /// Opens a save as a new session. A puzzle is marked as reloaded.
    ///
    /// # Errors
    ///
    /// There is no such save, or it does not load.
    pub fn load(&self, name: &str) -> Result<AnySession, StoreError> {
        let file = SaveFile::read(&self.find(name)?, name.trim())?;
        Ok(AnySession::reloaded(self, file))
    }

    /// Gives a save another name, and keeps its date.
    ///
    /// # Errors
    ///
    /// There is no such save, it does not load, or the new name is bad or in use.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        let to: String = check_name(to)?;
        let (old, new): (PathBuf, PathBuf) = (self.find(from)?, self.save_path(&to));
        let mut file = SaveFile::read(&old, from.trim())?;
        if old == new {
            return Ok(());
        }
        file.label.name.clone_from(&to);
        // The old file goes last, so a kill in between leaves both, and never neither.
        match disk::create(&new, &file.to_bytes()) {
            Ok(()) => disk::remove(&old),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                Err(StoreError::NameInUse(to))
            }
            Err(cause) => Err(StoreError::write(&new, cause)),
        }
    }

    /// Deletes a save, whether or not it loads.
    ///
    /// # Errors
    ///
    /// There is no such save, or the folder cannot be written.
    pub fn delete(&self, name: &str) -> Result<(), StoreError> {
        disk::remove(&self.find(name)?)
    }

    pub(crate) fn write_save(&self, name: &str, mut file: SaveFile) -> Result<(), StoreError> {
        file.label.name = check_name(name)?;
        file.write(&self.save_path(&file.label.name))
    }

    fn saves_folder(&self) -> PathBuf {
        self.folder().join("saves")
    }

    fn save_path(&self, name: &str) -> PathBuf {
        self.saves_folder().join(name::file_name(name))
    }

    fn find(&self, typed: &str) -> Result<PathBuf, StoreError> {
        let name: String = name::tidy(typed);
        let own: PathBuf = self.save_path(&name);
        if own.exists() {
            return Ok(own);
        }
        let entries: Vec<SaveEntry> = self.saves()?;
        let folded: String = name.to_lowercase();
        let alike: Vec<&SaveEntry> = entries
            .iter()
            .filter(|entry| entry.name.to_lowercase() == folded)
            .collect();
        match (alike.iter().find(|entry| entry.name == name), &alike[..]) {
            (Some(entry), _) | (None, [entry]) => Ok(entry.path.clone()),
            _ => Err(StoreError::NoSuchSave {
                name: check_name(&name)?,
                nearest: nearest(&folded, &entries),
            }),
        }
    }
}

impl SaveEntry {
    fn of(path: PathBuf) -> Self {
        let bytes: Result<Vec<u8>, StoreError> = disk::read(&path);
        let name: String = name_of(&path, bytes.as_deref().unwrap_or_default());
        let file: Result<SaveFile, StoreError> = bytes.and_then(|bytes| {
            SaveFile::from_bytes(&bytes).map_err(|cause| StoreError::Load {
                what: name.clone(),
                cause,
            })
        });
        Self {
            name,
            path,
            saved_at_ms: file.as_ref().ok().map(|file| file.label.saved_at_ms),
            summary: file.map(|file| file.summary()),
        }
    }
}

/// A name counts only if it leads back to this file. So a copied, moved or ruined file goes by its
/// file name, and hides no other.
fn name_of(path: &Path, bytes: &[u8]) -> String {
    let file_name = path.file_name().unwrap_or_default().display().to_string();
    salvage_name(bytes)
        .into_iter()
        .chain(name::guesses(&file_name))
        .filter_map(|name| check_name(&name).ok())
        .find(|name| name::file_name(name) == file_name)
        .unwrap_or_else(|| name::tidy(&safe(&file_name)))
}

fn nearest(folded: &str, entries: &[SaveEntry]) -> Option<String> {
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(folded, &name.to_lowercase());
    entries
        .iter()
        .map(|entry| (likeness(&entry.name), &entry.name))
        .filter(|&(likeness, _)| likeness >= CLOSE_ENOUGH)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name.clone())
}
