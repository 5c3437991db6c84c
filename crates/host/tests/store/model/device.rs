//! A simulated device whose writes can fail, and running copies on it that can be killed at any write.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use tricade_host::Store;
use tricade_host::platform::{Destination, Job, Lock, Platform, Simulated, Storage};

pub const FOLDER: &str = "data";

/// A bug that a test plants between the store and its files, to show that the model notices it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// A write that the disk refused is reported as done, and so never tried again.
    SwallowsFailures,
    /// Each running copy writes the log as it knows it, over what the other has added.
    OverwritesTheLog,
    /// An ending is stored a second time under another run.
    CountsTwice,
    /// What follows a torn line is joined on to it.
    IgnoresTornLines,
    /// An unfinished game's first file is never replaced.
    KeepsStaleGames,
    /// A save that is given a second name gets no file.
    DropsOlderSaves,
}

/// One running copy's view of a device.
#[derive(Debug, Default)]
pub struct Process {
    pub device: Arc<Simulated>,
    /// Only its jobs are used, so that a kill forgets this copy's and no other's.
    own: Simulated,
    bug: Option<Bug>,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// The writes to go until the kill, and how much of the last one is done, in percent.
    kill: Option<(u32, usize)>,
    is_dead: bool,
    has_torn_a_line: bool,
    appended: Vec<u8>,
}

impl Process {
    pub fn on(device: &Arc<Simulated>, bug: Option<Bug>) -> (Arc<Self>, Store) {
        let process = Arc::new(Self {
            device: device.clone(),
            bug,
            ..Self::default()
        });
        (process.clone(), Store::on(process, FOLDER))
    }

    /// A fresh start that can read the device's files and change none.
    pub fn observer(device: &Arc<Simulated>) -> Store {
        let (process, store) = Self::on(device, None);
        process.state().is_dead = true;
        store
    }

    pub fn set_kill(&self, kill: Option<(u32, usize)>) {
        self.state().kill = kill;
    }

    pub fn is_dead(&self) -> bool {
        self.state().is_dead
    }

    pub fn has_torn_a_line(&self) -> bool {
        self.state().has_torn_a_line
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Makes a write, and gives it the percentage of itself that is done.
    fn write(&self, write: impl FnOnce(usize) -> io::Result<()>) -> io::Result<()> {
        let kill = self.state().kill;
        let result = match kill {
            _ if self.is_dead() => Err(ErrorKind::Interrupted.into()),
            Some((0, percent)) => {
                self.state().is_dead = true;
                write(percent).and(Err(ErrorKind::Interrupted.into()))
            }
            _ => {
                self.set_kill(kill.map(|(writes, percent)| (writes - 1, percent)));
                write(100)
            }
        };
        result.or_else(|error| self.has(Bug::SwallowsFailures).then_some(()).ok_or(error))
    }

    /// Any write but an append is done whole or not at all.
    fn write_whole(&self, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        self.write(|percent| if percent >= 50 { write() } else { Ok(()) })
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }
}

impl Platform for Process {
    fn storage(&self) -> &dyn Storage {
        self
    }

    fn unix_ms(&self) -> i64 {
        self.device.unix_ms()
    }

    fn time_zone(&self) -> TimeZone {
        self.device.time_zone()
    }

    fn entropy(&self) -> u64 {
        self.device.entropy()
    }

    fn in_background(&self, job: Job) {
        self.own.in_background(job);
    }

    fn finish_background(&self) {
        self.own.finish_background();
    }
}

impl Storage for Process {
    fn read_at(&self, path: &Path, offset: usize, limit: usize) -> io::Result<Vec<u8>> {
        self.device.files.read_at(path, offset, limit)
    }

    fn exists(&self, path: &Path) -> bool {
        self.device.files.exists(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.device.files.list(folder)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let name = path.to_string_lossy();
        if (self.has(Bug::KeepsStaleGames) && name.contains("unfinished") && self.exists(path))
            || (self.has(Bug::DropsOlderSaves) && name.contains("older"))
        {
            return Ok(());
        }
        self.write_whole(|| self.device.files.replace(path, bytes))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write_whole(|| self.device.files.create(path, bytes))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let bytes: Vec<u8> = match self.bug {
            Some(Bug::IgnoresTornLines) => bytes.trim_ascii_start().to_vec(),
            Some(Bug::CountsTwice) => [bytes, &under_other_runs(bytes)].concat(),
            Some(Bug::OverwritesTheLog) => {
                self.state().appended.extend(bytes);
                let known = self.state().appended.clone();
                return self.replace(path, &known);
            }
            _ => bytes.to_vec(),
        };
        self.write(|percent| {
            let written = &bytes[..bytes.len() * percent / 100];
            self.device.files.append(path, written)?;
            self.state().has_torn_a_line |= written.last().is_some_and(|&last| last != b'\n');
            Ok(())
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write_whole(|| self.device.files.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.write_whole(|| self.device.files.remove(path))
    }

    fn lock(&self, folder: &Path) -> io::Result<Lock> {
        self.device.files.lock(folder)
    }

    fn check_export(&self, _: &Path) -> io::Result<Destination> {
        Ok(Destination::File)
    }

    /// An export goes to another disk, which always has room.
    fn export(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.own.files.export(path, bytes)
    }
}

impl Process {
    pub fn exported(&self, path: &Path) -> Vec<u8> {
        self.own.files.read(path, usize::MAX).unwrap()
    }
}

fn under_other_runs(lines: &[u8]) -> Vec<u8> {
    let facts = lines
        .split(|&byte| byte == b'\n')
        .filter_map(|line| line.get(9..));
    let endings = facts.filter_map(|json| {
        let mut fact: serde_json::Value = serde_json::from_slice(json).ok()?;
        let run = &mut fact.get_mut("ended")?["run"];
        *run = (run.as_u64()? ^ 1).into();
        Some(crate::log_line(&fact.to_string()))
    });
    endings.collect::<String>().into_bytes()
}
