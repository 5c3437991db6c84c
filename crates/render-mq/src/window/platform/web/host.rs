//! What host takes from the world, in a browser: the files of `web/files.js`, and no threads.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::tz::{Offset, TimeZone};
use tricade_host::platform::{Destination, Job, Lock, Platform, Storage};

use super::bridge::{ask, call};

#[derive(Debug)]
pub struct Browser;

impl Platform for Browser {
    fn storage(&self) -> &dyn Storage {
        self
    }

    fn unix_ms(&self) -> i64 {
        ask("clock", "").as_i64().unwrap_or_default()
    }

    fn time_zone(&self) -> TimeZone {
        let seconds = ask("zone", "").as_i64().unwrap_or_default();
        Offset::from_seconds(seconds as i32).map_or(TimeZone::UTC, TimeZone::fixed)
    }

    fn entropy(&self) -> u64 {
        let bytes = call("entropy", "", &[]).unwrap_or_default();
        u64::from_le_bytes(bytes.try_into().unwrap_or_default())
    }

    fn site(&self) -> Option<String> {
        ask("site", "").as_str().map(str::to_owned)
    }

    fn erases_idle_storage(&self) -> bool {
        ask("erasesIdleStorage", "") == true
    }

    /// At once: a tab can be closed with no warning, and a write does not wait for a disk.
    fn in_background(&self, job: Job) {
        job();
    }

    fn finish_background(&self) {}
}

fn on_file(name: &str, path: &Path, bytes: &[u8]) -> io::Result<Vec<u8>> {
    call(name, &path.to_string_lossy(), bytes).map_err(|error| match &*error {
        "NotFoundError" => ErrorKind::NotFound.into(),
        "QuotaExceededError" => io::Error::other("the browser's storage is full"),
        _ => io::Error::other("the browser does not let this page keep anything"),
    })
}

impl Storage for Browser {
    fn read_at(&self, path: &Path, offset: usize, limit: usize) -> io::Result<Vec<u8>> {
        on_file("read", path, format!("{offset} {limit}").as_bytes())
    }

    fn exists(&self, path: &Path) -> bool {
        ask("exists", &path.to_string_lossy()) == true
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(serde_json::from_value(ask(
            "list",
            &folder.to_string_lossy(),
        ))?)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        on_file("append", path, bytes).map(drop)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        on_file("write", path, bytes).map(drop)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if from == to {
            return Ok(());
        }
        self.replace(to, &self.read(from, usize::MAX)?)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        on_file("remove", path, &[]).map(drop)
    }

    /// Only one tab has the player's hands, and what two tabs append is stored apart.
    fn lock(&self, _folder: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn check_export(&self, _path: &Path) -> io::Result<Destination> {
        Ok(Destination::File)
    }

    fn export(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        on_file("download", path, bytes).map(drop)
    }
}
