//! The file of personal bests.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use tricade_core::LoadError;

use super::{Store, StoreError, disk};
use crate::record::{Finish, Record, Verdict, enter};
use crate::text::safe;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct RecordsFile {
    version: u32,
    records: Vec<Record>,
}

/// Read first, since the rest of a newer file may not parse.
#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

impl Store {
    /// A record for each mode that has been played, in the order of the menus.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is damaged, or is from a newer version.
    pub fn records(&self) -> Result<Vec<Record>, StoreError> {
        let path: PathBuf = self.records_path();
        match disk::read_if_there(&path)? {
            Some(bytes) => parse(&bytes).map_err(|cause| StoreError::load(&path, cause)),
            None => Ok(Vec::new()),
        }
    }

    /// Counts a finished game. Trouble goes to `warnings`, and the player still gets a verdict.
    pub(crate) fn enter_record(&self, finish: &Finish, warnings: &mut Vec<StoreError>) -> Verdict {
        self.update_records(finish, warnings)
            .unwrap_or_else(|error| {
                warnings.push(error);
                enter(&mut self.records().unwrap_or_default(), finish)
            })
    }

    fn update_records(
        &self,
        finish: &Finish,
        warnings: &mut Vec<StoreError>,
    ) -> Result<Verdict, StoreError> {
        let path: PathBuf = self.records_path();
        // Held from the read to the write, so that two copies count both their games.
        let _lock: File = disk::lock(&path)?;
        let mut records: Vec<Record> = match self.records() {
            Err(StoreError::Load { cause, .. }) if cause != LoadError::Newer => {
                let kept: PathBuf = disk::set_aside(&path)?;
                let path: PathBuf = path.clone();
                warnings.push(StoreError::RecordsSetAside { path, kept });
                Vec::new()
            }
            result => result?,
        };
        let verdict: Verdict = enter(&mut records, finish);
        write(&path, records)?;
        Ok(verdict)
    }

    fn records_path(&self) -> PathBuf {
        self.folder().join("records.json")
    }
}

fn parse(bytes: &[u8]) -> Result<Vec<Record>, LoadError> {
    let refusal = |error: serde_json::Error| match error.classify() {
        Category::Eof => LoadError::CutShort,
        _ => LoadError::NotTricade,
    };
    let VersionOnly { version } = serde_json::from_slice(bytes).map_err(refusal)?;
    if version > VERSION {
        return Err(LoadError::Newer);
    }
    let mut file: RecordsFile = serde_json::from_slice(bytes).map_err(refusal)?;
    for record in &mut file.records {
        record.mode = safe(&record.mode);
    }
    Ok(file.records)
}

fn write(path: &Path, records: Vec<Record>) -> Result<(), StoreError> {
    let file = RecordsFile {
        version: VERSION,
        records,
    };
    let json: Vec<u8> = serde_json::to_vec_pretty(&file).expect("records are plain data");
    disk::replace(path, &json)
}
