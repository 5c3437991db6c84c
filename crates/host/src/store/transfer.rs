//! Moving a player's files to another machine or a browser.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};
use std::path::Path;

use base64::Engine;
use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize, Serializer};
use tricade_core::{LoadError, MAX_FILE_BYTES};

use super::migration::Migration;
use super::name::SAVE_EXTENSION;
use super::save_file::Header;
use super::{Store, StoreError, log, salvage, saves, unfinished};
use crate::platform::{Destination, text_of};
use crate::progress::Stamp;
use crate::text::{self, count, quoted};

/// Version 1 held the running totals, where this one holds the log.
const VERSION: u64 = 2;
/// The field of an export that holds its files.
const FILES: &str = "tricade_files";
/// What an export's first bytes are searched for that field, before all of a large one is read.
const HEAD_BYTES: usize = 256;

/// Files, by their paths in the data folder.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

#[derive(Serialize, Deserialize)]
struct Export<File> {
    version: u64,
    tricade_files: BTreeMap<String, File>,
}

/// A file that is written as base64. Years of play are tens of megabytes, so no copy is made.
struct Packed(Vec<u8>);

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Base64Display::new(&self.0, &STANDARD))
    }
}

/// A file's base64, borrowed from the export that is being read.
#[derive(Deserialize)]
struct Base64<'a>(#[serde(borrow)] Cow<'a, str>);

/// What an export does if its file is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Refuse,
    Replace,
}

/// What came of an import. It prints as a sentence or two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The saves and unfinished games that were new here.
    pub games: usize,
    /// What could not be read, each as a phrase.
    pub damage: Vec<String>,
}

impl Display for Imported {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games: String = count(self.games as u64, "new saved game");
        write!(formatter, "Imported the profile, the records and {games}.")?;
        if !self.damage.is_empty() {
            let damage = StoreError::SetAside(self.damage.clone());
            write!(formatter, " {}.", text::capitalised(damage))?;
        }
        Ok(())
    }
}

impl Store {
    /// Writes the facts and every game into one file, with those that storage had no room for.
    ///
    /// # Errors
    ///
    /// A file cannot be read, or the export cannot be written or would replace a file.
    pub fn export(&self, to: &Path, existing: Existing) -> Result<(), StoreError> {
        let failure = |cause| StoreError::write(to, cause);
        self.check_destination(to, existing)?;
        self.settle_drafts();
        let mut files: Files = self.export_saves()?;
        for game in self.unfinished() {
            let name = game.path().file_name().unwrap_or_default().display();
            files.insert(format!("{}/{name}", unfinished::FOLDER), game.bytes.clone());
        }
        files.insert(log::FILE.to_owned(), self.export_log()?);
        let pack = |(name, bytes): (String, Vec<u8>)| (name, Packed(bytes));
        let export = Export {
            version: VERSION,
            tricade_files: files.into_iter().map(pack).collect(),
        };
        let text: Vec<u8> = serde_json::to_vec(&export).expect("an export is plain data");
        self.storage().export(to, &text).map_err(failure)
    }

    pub(super) fn check_destination(
        &self,
        to: &Path,
        existing: Existing,
    ) -> Result<(), StoreError> {
        let failure = |cause| StoreError::write(to, cause);
        let is_file: bool = self.storage().check_export(to).map_err(failure)? == Destination::File;
        let is_in_use = || self.storage().read(to, 1).is_ok_and(|it| !it.is_empty());
        if existing == Existing::Refuse && is_file && is_in_use() {
            return Err(StoreError::FileExists(to.to_owned()));
        }
        Ok(())
    }

    /// Takes an export in beside what is here.
    ///
    /// # Errors
    ///
    /// The file is no export, or storage refuses. Importing again finishes what was begun.
    pub fn import(&self, from: &Path) -> Result<Imported, StoreError> {
        let mut bytes: Vec<u8> = self.read(from)?;
        // An export has no limit on its size, and any other large file is refused unread.
        if bytes.len() > MAX_FILE_BYTES && text_of(&bytes[..HEAD_BYTES]).0.contains(FILES) {
            bytes = self.read_whole(from)?;
        }
        self.import_bytes(from, &bytes)
    }

    /// `from` names the export in an error.
    pub(crate) fn import_bytes(&self, from: &Path, bytes: &[u8]) -> Result<Imported, StoreError> {
        let mut imported = Imported::default();
        let files: Files = unpack(&text_of(bytes).0, &mut imported.damage)
            .map_err(|cause| StoreError::load(from, cause))?;
        self.import_facts(&files, &mut imported)?;
        self.import_saves(in_folder(&files, saves::FOLDER), &mut imported)?;
        self.import_unfinished(&files, &mut imported)?;
        Ok(imported)
    }

    fn import_facts(&self, files: &Files, imported: &mut Imported) -> Result<(), StoreError> {
        let mut log = self.try_log()?;
        if let Some(migration) = Migration::of(files) {
            self.merge_lines(&mut log, &migration.lines())?;
            imported.damage.extend(migration.damage);
        }
        if let Some(lines) = files.get(log::FILE)
            && let damaged @ 1.. = self.merge_lines(&mut log, lines)?
        {
            let lines: String = count(damaged as u64, "damaged line");
            imported.damage.push(format!("{lines} of {}", log::FILE));
        }
        self.write_log(&mut log)
    }

    fn import_unfinished(&self, files: &Files, imported: &mut Imported) -> Result<(), StoreError> {
        let mut latest: HashMap<u64, (Stamp, i64)> = (self.unfinished().iter())
            .filter_map(|game| game.label().map(|label| (label.run, label.recency())))
            .collect();
        let games = in_folder(files, unfinished::FOLDER);
        for (name, bytes) in games.filter(|(name, _)| name.ends_with(SAVE_EXTENSION)) {
            let Ok(Header { label, .. }) = Header::of(bytes) else {
                (imported.damage).push(format!("the unfinished game {}", quoted(name)));
                continue;
            };
            let is_later: bool = Some(&label.recency()) > latest.get(&label.run);
            if is_later && !self.with_facts(|facts| unfinished::is_over(&label, facts)) {
                self.write_game(label.run, bytes, Self::import_save)?;
                latest.insert(label.run, label.recency());
                imported.games += 1;
            }
        }
        // The games that this device goes on to play must come after these.
        self.memory().has_listed_games = false;
        Ok(())
    }
}

fn in_folder<'a>(files: &'a Files, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a [u8])> {
    (files.iter()).filter_map(move |(path, bytes)| {
        Some((path.strip_prefix(folder)?.strip_prefix('/')?, &bytes[..]))
    })
}

/// The files of an export, as far as they can be read. Each has checks of its own.
fn unpack(text: &str, damage: &mut Vec<String>) -> Result<Files, LoadError> {
    let version: Option<u64> = salvage::field(text, "version").and_then(salvage::value);
    let (whole, files) = (
        serde_json::from_str::<Export<Base64>>(text),
        salvage::field(text, FILES),
    );
    match (whole, files) {
        (_, Some(_)) if version > Some(VERSION) => Err(LoadError::Newer),
        (Ok(export), _) => Ok((export.tricade_files.into_iter())
            .map(|(name, Base64(text))| (name, decode(&text)))
            .collect()),
        (Err(_), None) => Err(LoadError::NotTricade),
        (Err(error), Some(rest)) => {
            let file = |(name, rest): (&str, &str)| {
                let base64: &str = rest.strip_prefix('"')?.split([',', '}']).next()?;
                Some((
                    name.to_owned(),
                    decode(base64.trim_end().trim_end_matches('"')),
                ))
            };
            let files: Files = salvage::fields(rest).filter_map(file).collect();
            let (cause, part): (LoadError, &str) = if error.is_eof() {
                (
                    LoadError::CutShort,
                    "the end of the export, which is cut short",
                )
            } else {
                (LoadError::Damaged, "a damaged part of the export")
            };
            damage.push(part.to_owned());
            Some(files).filter(|files| !files.is_empty()).ok_or(cause)
        }
    }
}

/// A character that is not base64 spoils only the bytes that it stood for.
fn decode(base64: &str) -> Vec<u8> {
    STANDARD.decode(base64).unwrap_or_else(|_| {
        let is_sound = |it: char| it.is_ascii_alphanumeric() || it == '+' || it == '/';
        let mend = |it: char| if is_sound(it) { it } else { 'A' };
        let mut mended: String = base64.trim_end_matches('=').chars().map(mend).collect();
        let length: usize = mended.len() * 3 / 4;
        mended.push_str(&"AAA"[..mended.len().next_multiple_of(4) - mended.len()]);
        let mut bytes: Vec<u8> = STANDARD.decode(mended).unwrap_or_default();
        bytes.truncate(length);
        bytes
    })
}
