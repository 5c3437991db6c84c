//! The files of personal bests.

use std::path::{Path, PathBuf};

use tricade_core::Outcome;

use super::json_file::JsonFile;
use super::ledger::{Counted, History};
use super::{Store, StoreError};
use crate::platform::Lock;
use crate::play::{Finish, Record, Verdict};
use crate::text::safe;

const LIST: &str = "records";
/// The first release sets its file aside if a row has a score that it does not know, and it may
/// share the folder. So the modes that came after it have a file of their own.
const FIRST_FILE: &str = "records.json";
const LATER_FILE: &str = "more-records.json";
pub(super) const FILES: [&str; 2] = [FIRST_FILE, LATER_FILE];

impl Store {
    /// A record for each mode that has been played, in the order of the menus.
    ///
    /// # Errors
    ///
    /// A file cannot be read, is damaged, or is from a newer version.
    pub fn records(&self) -> Result<Vec<Record>, StoreError> {
        let mut records: Vec<Record> = Vec::new();
        for name in FILES {
            let file = JsonFile::<Record>::read(self, &self.folder().join(name), LIST)?;
            records.extend(file.rows().cloned());
        }
        for record in &mut records {
            record.mode = safe(&record.mode);
        }
        records.sort_by_key(Record::key);
        Ok(records)
    }

    /// Counts a game, unless a copy of it has been counted. After trouble with the files, which
    /// becomes a warning, the player still gets a verdict.
    pub(crate) fn count(&self, finish: &Finish) -> Option<Verdict> {
        self.or_warn(self.update_records(finish))
            .unwrap_or_else(|| Some(finish.enter(&mut self.records().unwrap_or_default())))
    }

    /// Takes in another machine's file of this name. `from` names it in an error.
    pub(super) fn merge_records(
        &self,
        name: &str,
        from: &Path,
        bytes: &[u8],
    ) -> Result<(), StoreError> {
        let (other, path) = (
            JsonFile::<Record>::parse(from, LIST, bytes)?,
            self.folder().join(name),
        );
        let _lock: Lock = self.lock(&path)?;
        let mut file = JsonFile::<Record>::read_to_change(self, &path, LIST)?;
        for theirs in other.rows() {
            let is_same = |ours: &Record| ours.key() == theirs.key();
            let mut record: Record = file
                .rows()
                .find(|ours| is_same(ours))
                .unwrap_or(theirs)
                .clone();
            record.merge(theirs);
            file.put(record, is_same);
        }
        file.sort_by_key(Record::key);
        file.write(self)
    }

    fn update_records(&self, finish: &Finish) -> Result<Option<Verdict>, StoreError> {
        let is_first: bool = finish.mode.is_in_first_release();
        let path: PathBuf = self
            .folder()
            .join(if is_first { FIRST_FILE } else { LATER_FILE });
        // Held from the read to the write, so that two copies count both their games.
        let _lock: Lock = self.lock(&path)?;
        let history: Option<History> = finish.run.map(|run| self.history(run));
        let counted: Option<Counted> = history.and_then(|history| history.counted);
        let mut file = JsonFile::<Record>::read_to_change(self, &path, LIST)?;
        let mut records: Vec<Record> = file.rows().cloned().collect();
        let verdict: Verdict = match counted {
            None => finish.enter(&mut records),
            Some(first) if finish.can_be_bettered && first.assisted == finish.assisted => {
                finish.amend(&mut records, first.outcome)
            }
            Some(_) => return Ok(None),
        };
        for record in records {
            let key = record.key();
            file.put(record, |old| old.key() == key);
        }
        file.sort_by_key(Record::key);
        file.write(self)?;

        if let Some(mut history) = history
            && counted.is_none_or(|first| first.outcome == Outcome::Lost)
        {
            history.counted = Some(Counted {
                outcome: finish.outcome,
                assisted: finish.assisted,
            });
            self.or_warn(self.write_history(history));
        }
        Ok(Some(verdict))
    }
}
