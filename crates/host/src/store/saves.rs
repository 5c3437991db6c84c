//! Named saves.
//!
//! Names that differ in case are different saves on every platform, so neither replaces the other.
//! To find a save, any case will do as long as only one fits.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tricade_core::AnyGame;

use super::name::{self, SAVE_EXTENSION, check_name};
use super::save_file::{Header, SaveFile, SaveSummary, salvage_name, with_name};
use super::{Store, StoreError};
use crate::progress::Stamp;
use crate::text::safe;

pub(super) const FOLDER: &str = "saves";
/// How alike a typed name and a save's must be, from 0 to 1, for the save to be suggested.
const CLOSE_ENOUGH: f64 = 0.5;
/// A save whose note is someone else's has its name beside it, in a file with this extension.
pub(super) const NAME_EXTENSION: &str = "name";

/// A line of the save list.
#[derive(Debug)]
pub struct SaveEntry {
    /// Safe to print, unlike any other in the list, and what [`Store::load`], [`Store::rename`] and
    /// [`Store::delete`] take.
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
        let mut copied_names: BTreeSet<String> = BTreeSet::new();
        let mut entries: Vec<SaveEntry> = (self.list(&self.saves_folder(), SAVE_EXTENSION)?)
            .into_iter()
            .map(|path| self.entry(path, &mut copied_names))
            .collect();
        entries.sort_by_cached_key(|entry| (Reverse(entry.saved_at_ms), entry.name.clone()));
        Ok(entries)
    }

    /// Whether saving under this name would replace a save.
    pub fn has_save(&self, name: &str) -> bool {
        check_name(name).is_ok_and(|name| self.storage().exists(&self.save_path(&name)))
    }

    pub(crate) fn read_named(&self, name: &str) -> Result<SaveFile, StoreError> {
        SaveFile::from_bytes(&self.read(&self.find(name)?)?).map_err(|cause| StoreError::Load {
            what: name.trim().to_owned(),
            cause,
        })
    }

    /// Gives a save another name, and changes nothing else in it.
    ///
    /// # Errors
    ///
    /// There is no such save, it does not load, or the new name is bad or in use.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        let to: String = check_name(to)?;
        let (old, new): (PathBuf, PathBuf) = (self.find(from)?, self.save_path(&to));
        let bytes: Vec<u8> = self.read(&old)?;
        let (game, note): (AnyGame, &[u8]) =
            AnyGame::from_bytes_with_note(&bytes).map_err(|cause| StoreError::Load {
                what: from.trim().to_owned(),
                cause,
            })?;
        if old == new {
            return Ok(());
        }
        let renamed: Option<Vec<u8>> =
            with_name(note, &to).map(|note| game.to_bytes_with_note(&note));
        match self
            .storage()
            .create(&new, renamed.as_ref().unwrap_or(&bytes))
        {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                return Err(StoreError::NameInUse(to));
            }
            result => result.map_err(|cause| StoreError::write(&new, cause))?,
        }
        if renamed.is_none() {
            self.replace(&new.with_extension(NAME_EXTENSION), to.as_bytes())?;
        }
        // The old file goes last, so a kill in between leaves both, and never neither.
        self.remove_save(&old)
    }

    /// Deletes a save, whether or not it loads.
    ///
    /// # Errors
    ///
    /// There is no such save, or the folder cannot be written.
    pub fn delete(&self, name: &str) -> Result<(), StoreError> {
        self.remove_save(&self.find(name)?)
    }

    pub(crate) fn write_save(&self, name: &str, mut file: SaveFile) -> Result<(), StoreError> {
        file.label.name = check_name(name)?;
        self.write_stamped(&self.save_path(&file.label.name), file)
    }

    /// Replaces the save that is listed under this name, even if it is a file that was copied in.
    pub(crate) fn write_over(&self, name: &str, mut file: SaveFile) -> Result<(), StoreError> {
        name.clone_into(&mut file.label.name);
        self.write_stamped(&self.find(name)?, file)
    }

    /// The new save counts as later than the one that it replaces, whatever the clock says.
    fn write_stamped(&self, path: &Path, mut file: SaveFile) -> Result<(), StoreError> {
        let replaced: Stamp = self.header_at(path).map_or(0, |old| old.label.stamp);
        file.label.stamp = self.stamp_after(replaced.max(file.label.stamp));
        self.replace_save(path, &file.to_bytes())
    }

    fn remove_save(&self, path: &Path) -> Result<(), StoreError> {
        let name: Option<String> = self.name_beside(path);
        self.remove(path)?;
        match name {
            Some(name) if self.save_path(&name) == path => {
                self.remove(&path.with_extension(NAME_EXTENSION))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.folder().join(FOLDER)
    }

    pub(super) fn save_path(&self, name: &str) -> PathBuf {
        self.saves_folder().join(name::file_name(name))
    }

    fn find(&self, typed: &str) -> Result<PathBuf, StoreError> {
        let name: String = name::tidy(typed);
        if self.has_save(&name) {
            return Ok(self.save_path(&name));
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

    fn entry(&self, path: PathBuf, copied_names: &mut BTreeSet<String>) -> SaveEntry {
        let bytes: Result<Vec<u8>, StoreError> = self.read(&path);
        let name: String = self
            .own_name(&path, bytes.as_deref().unwrap_or_default())
            .unwrap_or_else(|| self.name_for_copy(&path, copied_names));
        let header: Option<Header> = bytes.as_ref().ok().and_then(|bytes| Header::of(bytes).ok());
        let summary: Result<SaveSummary, StoreError> = bytes.and_then(|bytes| {
            SaveSummary::of(&bytes, &self.platform.time_zone()).map_err(|cause| StoreError::Load {
                what: name.clone(),
                cause,
            })
        });
        SaveEntry {
            name,
            path,
            saved_at_ms: header
                .filter(|_| summary.is_ok())
                .map(|it| it.label.saved_at_ms),
            summary,
        }
    }

    /// A name counts only if it leads back to this file, so that a copy hides no other save.
    fn own_name(&self, path: &Path, bytes: &[u8]) -> Option<String> {
        salvage_name(bytes)
            .into_iter()
            .chain(name::guesses(&file_name(path)))
            .chain(self.name_beside(path))
            .filter_map(|name| check_name(&name).ok())
            .find(|name| self.save_path(name) == path)
    }

    fn name_beside(&self, path: &Path) -> Option<String> {
        String::from_utf8(self.read(&path.with_extension(NAME_EXTENSION)).ok()?).ok()
    }

    /// A copied, moved or ruined file goes by its file name, with a number if another save has that.
    fn name_for_copy(&self, path: &Path, taken: &mut BTreeSet<String>) -> String {
        let plain: String = name::tidy(&safe(&file_name(path)));
        let numbered = (2_u64..).map(|number| format!("{plain} ({number})"));
        [plain.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| !self.has_save(name) && taken.insert(name.clone()))
            .unwrap_or_default()
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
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
