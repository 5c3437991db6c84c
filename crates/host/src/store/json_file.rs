//! Versioned JSON files, which keep whatever this release does not understand.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_json::{Map, Value};
use tricade_core::LoadError;

use super::{Store, StoreError};
use crate::platform::text_of;

const VERSION: u64 = 1;

/// One that is a list of rows.
pub(super) struct JsonFile<T> {
    path: PathBuf,
    /// The name of the field that holds the rows.
    list: &'static str,
    fields: Map<String, Value>,
    rows: Vec<Row<T>>,
}

struct Row<T> {
    json: Value,
    /// What this release makes of it, if anything.
    known: Option<T>,
}

impl<T: Serialize + DeserializeOwned> JsonFile<T> {
    pub(super) fn read(store: &Store, path: &Path, list: &'static str) -> Result<Self, StoreError> {
        match store.read_if_there(path)? {
            Some(bytes) => Self::parse(path, list, &bytes),
            None => Ok(Self::empty(path, list)),
        }
    }

    /// Like [`read`](Self::read), but a damaged file is moved aside. Hold the lock.
    pub(super) fn read_to_change(
        store: &Store,
        path: &Path,
        list: &'static str,
    ) -> Result<Self, StoreError> {
        let file: Option<Self> = store.unless_damaged(path, Self::read(store, path, list))?;
        Ok(file.unwrap_or_else(|| Self::empty(path, list)))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().filter_map(|row| row.known.as_ref())
    }

    /// Changes the row that `is_it` picks, or else adds one. Only the fields that differ are touched.
    pub(super) fn put(&mut self, value: T, is_it: impl Fn(&T) -> bool) {
        let json: Value = to_json(&value);
        let mut rows = self.rows.iter_mut();
        let Some(row) = rows.find(|row| row.known.as_ref().is_some_and(&is_it)) else {
            let known: Option<T> = Some(value);
            return self.rows.push(Row { json, known });
        };
        let before: Value = to_json(&row.known.replace(value));
        for (name, field) in json.as_object().into_iter().flatten() {
            if before[name] != *field {
                row.json[name] = field.clone();
            }
        }
    }

    /// Puts the rows in order, after those that are not understood.
    pub(super) fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.rows.sort_by_key(|row| row.known.as_ref().map(&key));
    }

    /// Drops the first rows, until no more than `most` are left.
    pub(super) fn keep_last(&mut self, most: usize) {
        self.rows.drain(..self.rows.len().saturating_sub(most));
    }

    pub(super) fn write(mut self, store: &Store) -> Result<(), StoreError> {
        let rows: Value = self.rows.into_iter().map(|row| row.json).collect();
        self.fields.insert(self.list.to_owned(), rows);
        store.write_fields(&self.path, self.fields)
    }

    fn empty(path: &Path, list: &'static str) -> Self {
        Self {
            path: path.to_owned(),
            list,
            fields: Map::new(),
            rows: Vec::new(),
        }
    }

    pub(super) fn parse(path: &Path, list: &'static str, bytes: &[u8]) -> Result<Self, StoreError> {
        let mut file = Self::empty(path, list);
        file.fields = fields(bytes).map_err(|cause| StoreError::load(path, cause))?;
        let Some(Value::Array(rows)) = file.fields.remove(list) else {
            return Err(StoreError::load(path, LoadError::NotTricade));
        };
        file.rows.extend(rows.into_iter().map(|json| Row {
            known: T::deserialize(&json).ok().filter(|_| json.is_object()),
            json,
        }));
        Ok(file)
    }
}

impl Store {
    /// What was read or, if the file is damaged, nothing: it has then been moved aside. A newer
    /// version's file is an error, and is left alone.
    pub(super) fn unless_damaged<T>(
        &self,
        path: &Path,
        read: Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        match read {
            Err(StoreError::Load { cause, .. }) if cause != LoadError::Newer => {
                self.warn(StoreError::SetAside {
                    kept: self.set_aside(path)?,
                    path: path.to_owned(),
                });
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    pub(super) fn write_fields(
        &self,
        path: &Path,
        mut fields: Map<String, Value>,
    ) -> Result<(), StoreError> {
        fields.entry("version").or_insert(VERSION.into());
        self.replace(path, format!("{:#}", Value::Object(fields)).as_bytes())
    }
}

/// The top-level fields of a file whose version this release knows.
pub(super) fn fields(bytes: &[u8]) -> Result<Map<String, Value>, LoadError> {
    let (text, _) = text_of(bytes);
    let fields: Map<String, Value> =
        serde_json::from_str(&text).map_err(|error| match error.classify() {
            Category::Eof => LoadError::CutShort,
            Category::Io | Category::Syntax | Category::Data => LoadError::NotTricade,
        })?;
    match fields.get("version").and_then(Value::as_u64) {
        Some(..=VERSION) => Ok(fields),
        Some(_) => Err(LoadError::Newer),
        None => Err(LoadError::NotTricade),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a row is plain data")
}
