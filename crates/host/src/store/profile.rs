//! The profile's file.

use std::path::PathBuf;

use serde_json::{Map, Value};
use tricade_core::{LoadError, hero};

use super::{Store, StoreError, json_file};
use crate::platform::Lock;
use crate::progress::Profile;

pub(super) const FILE: &str = "profile.json";

impl Store {
    /// # Errors
    ///
    /// The file cannot be read, is damaged, or is from a newer version.
    pub fn profile(&self) -> Result<Profile, StoreError> {
        let path: PathBuf = self.profile_path();
        let bytes: Option<Vec<u8>> = self.read_if_there(&path)?;
        let profile = bytes.map(|bytes| parse(&bytes)).transpose();
        Ok(profile
            .map_err(|cause| StoreError::load(&path, cause))?
            .unwrap_or_default())
    }

    /// Changes the profile, unless this is a script's store. Trouble becomes a warning.
    pub(crate) fn change_profile<T>(&self, change: impl FnOnce(&mut Profile) -> T) -> Option<T> {
        if self.is_for_script() {
            return None;
        }
        self.or_warn(self.try_change_profile(change))
    }

    pub(super) fn try_change_profile<T>(
        &self,
        change: impl FnOnce(&mut Profile) -> T,
    ) -> Result<T, StoreError> {
        let path: PathBuf = self.profile_path();
        // Held from the read to the write, so that two copies bank both their runs.
        let _lock: Lock = self.lock(&path)?;
        let mut profile: Profile = self
            .unless_damaged(&path, self.profile())?
            .unwrap_or_default();
        let result: T = change(&mut profile);
        let Value::Object(fields) = json_file::to_json(&profile) else {
            unreachable!("a profile is a struct")
        };
        self.write_fields(&path, fields)?;
        Ok(result)
    }

    /// What the bank can put in a run's purse. A script gets nothing from it.
    pub(crate) fn coins_for_purse(&self) -> u32 {
        let bank: u64 = (self.profile().ok().filter(|_| !self.is_for_script()))
            .map_or(0, |profile| profile.coins);
        bank.min(hero::Options::MAX_PURSE.into()) as u32
    }

    fn profile_path(&self) -> PathBuf {
        self.folder().join(FILE)
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<Profile, LoadError> {
    let mut fields: Map<String, Value> = json_file::fields(bytes)?;
    fields.remove("version");
    serde_json::from_value(fields.into()).map_err(|_| LoadError::Damaged)
}
