//! Carrying named saves through an export. An import replaces none of them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use tricade_core::AnyGame;

use super::name::{self, MAX_NAME_CHARS, SAVE_EXTENSION, check_name};
use super::save_file::{Header, with_name};
use super::saves::{FOLDER, NAME_EXTENSION};
use super::transfer::Files;
use super::{Imported, Store, StoreError};
use crate::text::quoted;

impl Store {
    pub(super) fn export_saves(&self) -> Result<Files, StoreError> {
        let mut files = Files::new();
        for extension in [SAVE_EXTENSION, NAME_EXTENSION] {
            for path in self.list(&self.saves_folder(), extension)? {
                let name = format!(
                    "{FOLDER}/{}",
                    path.file_name().unwrap_or_default().display()
                );
                files.extend(self.read_if_there(&path)?.map(|bytes| (name, bytes)));
            }
        }
        Ok(files)
    }

    pub(super) fn import_saves<'a>(
        &self,
        files: impl Iterator<Item = (&'a str, &'a [u8])>,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        // A save that is here under any name is not added again.
        let here: HashSet<u64> = (self.list(&self.saves_folder(), SAVE_EXTENSION)?.iter())
            .filter_map(|path| self.header_at(path)?.fingerprint)
            .collect();
        for (file, bytes) in files {
            let (stem, extension): (&str, &str) = file.rsplit_once('.').unwrap_or_default();
            let is_new: bool = match (extension, Header::of(bytes)) {
                (NAME_EXTENSION, _) => self.add_file(stem, extension, bytes).map(|_| false)?,
                (SAVE_EXTENSION, Err(_)) => {
                    imported.damage.push(format!("the save {}", quoted(file)));
                    false
                }
                (SAVE_EXTENSION, Ok(header)) => match header.fingerprint {
                    Some(fingerprint) if here.contains(&fingerprint) => false,
                    Some(_) if has_own_name(&header, file) => self.add_named(&header, bytes)?,
                    Some(_) | None => self.add_file(stem, extension, bytes)?,
                },
                // It is from a later release.
                _ => false,
            };
            imported.games += usize::from(is_new);
        }
        Ok(())
    }

    /// Of two saves with one name, the newer has the name and the older is kept beside it.
    fn add_named(&self, header: &Header, bytes: &[u8]) -> Result<bool, StoreError> {
        let name: &str = &header.label.name;
        let recency = |header: &Header| (header.label.recency(), header.fingerprint);
        let path: PathBuf = self.save_path(name);
        match self.header_at(&path) {
            Some(ours) if recency(&ours) > recency(header) => {
                return self.keep_as_older(name, header, bytes);
            }
            // A note that is not ours cannot be given another name, so its file is renamed.
            Some(ours) if !self.keep_as_older(name, &ours, &self.read(&path)?)? => {
                self.rename(name, &self.name_for_older(name, &ours))?;
            }
            Some(_) | None => {}
        }
        self.import_save(&path, bytes)?;
        Ok(true)
    }

    /// Writes a copy of a save under a name that marks it as older, if it can be given one.
    fn keep_as_older(&self, name: &str, header: &Header, bytes: &[u8]) -> Result<bool, StoreError> {
        let older: String = self.name_for_older(name, header);
        let Some(renamed) = renamed(bytes, &older) else {
            return Ok(false);
        };
        self.replace_save(&self.save_path(&older), &renamed)?;
        Ok(true)
    }

    /// The first such name that is free, or that an interrupted import has given this very save.
    fn name_for_older(&self, name: &str, save: &Header) -> String {
        let numbered = (2_u64..).map(|number| format!(" (older {number})"));
        let suffixes = [" (older)".to_owned()].into_iter().chain(numbered);
        let mut names = suffixes.map(|suffix| {
            let start: String = name.chars().take(MAX_NAME_CHARS - suffix.len()).collect();
            name::tidy(&(start + &suffix))
        });
        let holds_it = |name: &str| {
            let there: Option<Header> = self.header_at(&self.save_path(name));
            save.fingerprint.is_some() && there.and_then(|it| it.fingerprint) == save.fingerprint
        };
        names
            .find(|name| !self.has_save(name) || holds_it(name))
            .unwrap_or_default()
    }

    /// Adds a file that was copied into a folder by hand, unless the same is there. Another file of
    /// its name makes it a numbered copy.
    fn add_file(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<bool, StoreError> {
        // The name is someone else's text, and must stay a name.
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
        let stem: String = stem.replace(|letter| !is_plain(letter), "-");
        let numbered = (2_u64..).map(|copy| format!("{stem}-{copy}"));
        for stem in [stem.clone()].into_iter().chain(numbered) {
            let path: PathBuf = self.saves_folder().join(format!("{stem}.{extension}"));
            match self.read_if_there(&path)? {
                Some(old) if old == bytes => break,
                Some(_) => {}
                None => return self.import_save(&path, bytes).map(|()| true),
            }
        }
        Ok(false)
    }

    pub(super) fn header_at(&self, path: &Path) -> Option<Header> {
        Header::of(&self.read(path).ok()?).ok()
    }
}

fn has_own_name(header: &Header, file: &str) -> bool {
    let name: &String = &header.label.name;
    check_name(name).as_ref() == Ok(name) && name::file_name(name) == file
}

fn renamed(bytes: &[u8], name: &str) -> Option<Vec<u8>> {
    let (game, note): (AnyGame, &[u8]) = AnyGame::from_bytes_with_note(bytes).ok()?;
    Some(game.to_bytes_with_note(&with_name(note, name)?))
}
