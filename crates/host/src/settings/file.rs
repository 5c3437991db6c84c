//! Reading the settings file, and changing it without disturbing what a person wrote there.

use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table, TableLike, TomlError, Value};

use super::Settings;
use crate::store::disk;
use crate::{Store, StoreError};

const TEMPLATE: &str = include_str!("template.toml");

impl Store {
    pub fn settings_path(&self) -> PathBuf {
        self.folder().join("settings.toml")
    }

    /// The settings in the file. If it has a mistake, the defaults, and the mistake to show.
    pub fn settings(&self) -> (Settings, Option<StoreError>) {
        let (settings, mistake): (Settings, Option<StoreError>) = match read(&self.settings_path())
        {
            Ok((settings, _)) => (settings, None),
            Err(mistake) => (Settings::default(), Some(mistake)),
        };
        self.memory().settings = Some(settings.clone());
        (settings, mistake)
    }

    /// Writes the values that the frontend has changed. Comments stay, and so does whatever a
    /// person or another running copy has changed meanwhile.
    ///
    /// # Errors
    ///
    /// The disk refuses, or the file has a mistake and is left for its author to correct.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), StoreError> {
        let path: PathBuf = self.settings_path();
        let _lock: File = disk::lock(&path)?;
        let (on_disk, mut document): (Settings, DocumentMut) = read(&path)?;
        let known: Settings = self.memory().settings.clone().unwrap_or(on_disk);
        let (old, new): (DocumentMut, DocumentMut) = (values(&known), values(settings));
        copy_changes(old.as_table(), new.as_table(), document.as_table_mut());
        if let Some(keys) = document
            .get_mut("keys")
            .filter(|_| known.keys != settings.keys)
        {
            // Bindings only make sense together: half of ours could clash with half of another's.
            copy_all(&new["keys"], keys);
        }
        let text = document.to_string();
        parse(&path, &text)?;
        disk::replace(&path, text.as_bytes())?;
        self.memory().settings = Some(settings.clone());
        Ok(())
    }
}

fn read(path: &Path) -> Result<(Settings, DocumentMut), StoreError> {
    let bytes: Vec<u8> = disk::read_if_there(path)?.unwrap_or_else(|| TEMPLATE.into());
    match str::from_utf8(&bytes) {
        Ok(text) => parse(path, text.trim_start_matches('\u{feff}')),
        Err(error) => Err(mistake(
            path,
            &bytes[..error.valid_up_to()],
            "the text is not UTF-8",
        )),
    }
}

fn parse(path: &Path, text: &str) -> Result<(Settings, DocumentMut), StoreError> {
    let at = |span: Option<Range<usize>>, message: &str| {
        let before: Option<&[u8]> = span.and_then(|span| text.as_bytes().get(..span.start));
        mistake(path, before.unwrap_or_default(), message)
    };
    let document: DocumentMut = text
        .parse()
        .map_err(|error: TomlError| at(error.span(), error.message()))?;
    let settings: Settings =
        toml_edit::de::from_str(text).map_err(|error| at(error.span(), error.message()))?;
    Ok((settings, document))
}

/// A mistake that comes after the text `before`.
fn mistake(path: &Path, before: &[u8], message: &str) -> StoreError {
    StoreError::Settings {
        path: path.to_owned(),
        line: before.split(|&byte| byte == b'\n').count(),
        mistake: message.trim().replace('\n', "; "),
    }
}

fn values(settings: &Settings) -> DocumentMut {
    toml_edit::ser::to_document(settings).expect("settings are plain data")
}

fn copy_changes(old: &dyn TableLike, new: &dyn TableLike, file: &mut dyn TableLike) {
    for (key, value) in new.iter() {
        let before: Option<&Item> = old.get(key);
        if before.is_some_and(|before| before.to_string() == value.to_string()) {
            continue;
        }
        let slot: &mut Item = file.entry(key).or_insert_with(|| value.clone());
        match (
            before.and_then(Item::as_table_like),
            value.as_table_like(),
            slot.as_table_like_mut(),
        ) {
            (Some(old), Some(new), Some(file)) => copy_changes(old, new, file),
            _ => set_keeping_comment(slot, value),
        }
    }
}

fn copy_all(new: &Item, file: &mut Item) {
    if let (Some(new), Some(file)) = (new.as_table_like(), file.as_table_like_mut()) {
        copy_changes(&Table::new(), new, file);
    }
}

fn set_keeping_comment(slot: &mut Item, value: &Item) {
    if let (Some(old), Some(new)) = (slot.as_value_mut(), value.as_value()) {
        let mut new: Value = new.clone();
        new.decor_mut().clone_from(old.decor());
        *old = new;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_spells_out_every_default() {
        let (settings, document) = parse(Path::new(""), TEMPLATE).unwrap();
        assert_eq!(settings, Settings::default());
        assert_eq!(document.len(), values(&settings).len());
    }
}
