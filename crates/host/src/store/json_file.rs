//! A versioned JSON file with a list of rows, which keeps whatever this release does not understand.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_json::{Map, Value};
use tricade_core::LoadError;

use super::{Store, StoreError};

const VERSION: u64 = 1;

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
        let mut file = Self::empty(path, list);
        if let Some(bytes) = store.read_if_there(path)? {
            file.parse(&bytes)
                .map_err(|cause| StoreError::load(path, cause))?;
        }
        Ok(file)
    }

    /// Like [`read`](Self::read), but a damaged file is moved aside. Hold the lock.
    pub(super) fn read_to_change(
        store: &Store,
        path: &Path,
        list: &'static str,
    ) -> Result<Self, StoreError> {
        match Self::read(store, path, list) {
            Err(StoreError::Load { cause, .. }) if cause != LoadError::Newer => {
                store.warn(StoreError::SetAside {
                    kept: store.set_aside(path)?,
                    path: path.to_owned(),
                });
                Ok(Self::empty(path, list))
            }
            result => result,
        }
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
        let text = format!("{:#}", Value::Object(self.fields));
        store.replace(&self.path, text.as_bytes())
    }

    fn empty(path: &Path, list: &'static str) -> Self {
        Self {
            path: path.to_owned(),
            list,
            fields: Map::from_iter([("version".to_owned(), VERSION.into())]),
            rows: Vec::new(),
        }
    }

    fn parse(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        self.fields = serde_json::from_str(&text).map_err(|error| match error.classify() {
            Category::Eof => LoadError::CutShort,
            Category::Io | Category::Syntax | Category::Data => LoadError::NotTricade,
        })?;
        let version: Option<u64> = self.fields.get("version").and_then(Value::as_u64);
        if version.ok_or(LoadError::NotTricade)? > VERSION {
            return Err(LoadError::Newer);
        }
        let Some(Value::Array(rows)) = self.fields.remove(self.list) else {
            return Err(LoadError::NotTricade);
        };
        self.rows.extend(rows.into_iter().map(|json| Row {
            known: T::deserialize(&json).ok().filter(|_| json.is_object()),
            json,
        }));
        Ok(())
    }
}

fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a row is plain data")
}
