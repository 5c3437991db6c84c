//! Moving a player's files to another machine or a browser, and opening files from elsewhere.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tricade_core::{LoadError, MAX_FILE_BYTES, Replay};

use super::name::SAVE_EXTENSION;
use super::save_file::SaveFile;
use super::saves::NAME_EXTENSION;
use super::{Store, StoreError, json_file, ledger, profile, records};
use crate::AnySession;
use crate::platform::text_of;
use tricade_core::share::SharedGame;

/// The field of an export that holds its files, by their paths in the data folder.
const FILES: &str = "tricade_files";
const SAVES: &str = "saves";
const UNFINISHED: &str = "unfinished";

/// What a file from elsewhere turned out to be.
#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Opened {
    Save(AnySession),
    Replay(Replay),
    /// An export, which has been taken in. It brought so many saves and unfinished games.
    Imported(usize),
}

impl Store {
    /// Writes the profile, the records and every game into one file.
    ///
    /// # Errors
    ///
    /// A file cannot be read, or the export cannot be written.
    pub fn export(&self, to: &Path) -> Result<(), StoreError> {
        let mut files: BTreeMap<String, String> = BTreeMap::new();
        let mut add = |name: String, path: &Path| {
            files.extend(
                self.read_if_there(path)?
                    .map(|bytes| (name, STANDARD.encode(bytes))),
            );
            Ok::<(), StoreError>(())
        };
        for name in [profile::FILE, ledger::FILE]
            .into_iter()
            .chain(records::FILES)
        {
            add(name.to_owned(), &self.folder().join(name))?;
        }
        let named = |extension: &str| self.list(&self.folder().join(SAVES), extension);
        let saves = [named(SAVE_EXTENSION)?, named(NAME_EXTENSION)?].concat();
        let saves = saves.into_iter().map(|path| (SAVES, path));
        let unfinished = self
            .unfinished()
            .into_iter()
            .map(|game| (UNFINISHED, game.slot.0));
        for (folder, path) in saves.chain(unfinished) {
            add(
                format!(
                    "{folder}/{}",
                    path.file_name().unwrap_or_default().display()
                ),
                &path,
            )?;
        }
        let text = json!({ "version": 1, FILES: files }).to_string();
        if text.len() > MAX_FILE_BYTES {
            return Err(StoreError::write(to, ErrorKind::FileTooLarge.into()));
        }
        (self.storage().export(to, text.as_bytes())).map_err(|cause| StoreError::write(to, cause))
    }

    /// Takes an export in beside what is here, and returns how many games it brought.
    ///
    /// # Errors
    ///
    /// The file is no export, or storage refuses. Importing again finishes what was begun.
    pub fn import(&self, from: &Path) -> Result<usize, StoreError> {
        self.take_in(from, &self.read(from)?)
    }

    /// Opens a save, a replay or an export. `from` names it in an error.
    ///
    /// # Errors
    ///
    /// It is none of those, or is damaged.
    pub fn open_bytes(&self, from: &Path, bytes: &[u8]) -> Result<Opened, StoreError> {
        let refused = |cause: LoadError| StoreError::load(from, cause);
        match SaveFile::from_bytes(bytes) {
            Ok(file) => Ok(Opened::Save(AnySession::open(self, file, None))),
            Err(LoadError::NotASave) => Replay::from_bytes(bytes)
                .map(Opened::Replay)
                .map_err(refused),
            Err(LoadError::NotTricade) => self.take_in(from, bytes).map(Opened::Imported),
            Err(cause) => Err(refused(cause)),
        }
    }

    /// The game that a share code, a link, a replay file or a text file with a code in it stands for.
    ///
    /// # Errors
    ///
    /// The code or the file is not sound.
    pub fn read_shared(&self, file_or_code: &Path) -> Result<SharedGame, StoreError> {
        let typed = file_or_code.to_string_lossy();
        if !self.storage().exists(file_or_code) && SharedGame::is_in(&typed) {
            return Ok(SharedGame::read(&typed)?);
        }
        let bytes: Vec<u8> = self.read(file_or_code)?;
        let (text, _) = text_of(&bytes);
        Ok(match Replay::from_bytes(&bytes) {
            Ok(replay) => SharedGame::new(replay, false)?,
            Err(LoadError::NotTricade) if SharedGame::is_in(&text) => SharedGame::read(&text)?,
            Err(cause) => return Err(StoreError::load(file_or_code, cause)),
        })
    }

    fn take_in(&self, from: &Path, bytes: &[u8]) -> Result<usize, StoreError> {
        let refused = |cause: LoadError| StoreError::load(from, cause);
        let mut games: usize = 0;
        for (name, bytes) in unpack(bytes).map_err(refused)? {
            match name.split_once('/') {
                None if name == profile::FILE => {
                    let other = profile::parse(&bytes).map_err(refused)?;
                    self.try_change_profile(|profile| profile.merge(other))?;
                }
                None if name == ledger::FILE => self.merge_ledger(from, &bytes)?,
                None if records::FILES.contains(&&*name) => {
                    self.merge_records(&name, from, &bytes)?
                }
                Some((folder @ (SAVES | UNFINISHED), file)) => {
                    games +=
                        usize::from(self.add_file(&self.folder().join(folder), file, &bytes)?);
                }
                // From a later release.
                _ => {}
            }
        }
        Ok(games)
    }

    /// Adds a file unless the same is there, and says whether it is a new game. Nothing is replaced:
    /// another of its name makes it a numbered copy.
    fn add_file(&self, folder: &Path, name: &str, bytes: &[u8]) -> Result<bool, StoreError> {
        // The name is someone else's text, and must stay a name.
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
        let (stem, extension): (&str, &str) = name.rsplit_once('.').unwrap_or((name, ""));
        let stem: String = stem.replace(|letter| !is_plain(letter), "-");
        let is_game: bool = extension == SAVE_EXTENSION;
        if !is_game && extension != NAME_EXTENSION {
            return Ok(false);
        }
        for copy in 1_u64.. {
            let suffix: String = if copy == 1 {
                String::new()
            } else {
                format!("-{copy}")
            };
            let path: PathBuf = folder.join(format!("{stem}{suffix}.{extension}"));
            match self.read_if_there(&path)? {
                Some(old) if old == bytes => break,
                Some(_) => {}
                None => return self.replace(&path, bytes).map(|()| is_game),
            }
        }
        Ok(false)
    }
}

/// All of it is decoded before any is used, so that a damaged export changes nothing.
fn unpack(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, LoadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(LoadError::TooLarge);
    }
    let Some(Value::Object(files)) = json_file::fields(bytes)?.remove(FILES) else {
        return Err(LoadError::NotTricade);
    };
    let decode =
        |(name, text): (String, Value)| Some((name, STANDARD.decode(text.as_str()?).ok()?));
    files
        .into_iter()
        .map(decode)
        .collect::<Option<_>>()
        .ok_or(LoadError::Damaged)
}
