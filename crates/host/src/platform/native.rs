//! A desktop: real files, the system's clock and one thread for background work.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::mpsc::{self, SendError, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use directories::ProjectDirs;
use jiff::tz::TimeZone;

use super::disk::Disk;
use super::{Job, Platform, Storage};

#[derive(Debug, Default)]
pub struct Native {
    disk: Disk,
    worker: OnceLock<Sender<Job>>,
}

impl Native {
    /// The folder named by `TRICADE_HOME`, or else the system's folder for a program's data.
    pub fn data_folder() -> PathBuf {
        env::var_os("TRICADE_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from)
            .or_else(|| Some(ProjectDirs::from("", "", "Tricade")?.data_dir().to_owned()))
            // An account with no home, as in some containers.
            .unwrap_or_else(|| PathBuf::from(".tricade"))
    }
}

impl Platform for Native {
    fn storage(&self) -> &dyn Storage {
        &self.disk
    }

    fn unix_ms(&self) -> i64 {
        let ms = |span: Duration| i64::try_from(span.as_millis()).unwrap_or(i64::MAX);
        match SystemTime::UNIX_EPOCH.elapsed() {
            Ok(after) => ms(after),
            Err(before) => -ms(before.duration()),
        }
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::system()
    }

    fn entropy(&self) -> u64 {
        // The standard library keys each `RandomState` from the operating system's randomness.
        RandomState::new().hash_one(self.unix_ms())
    }

    fn in_background(&self, job: Job) {
        // With no thread to be had, the job is done here and now.
        if let Err(SendError(job)) = self.worker.get_or_init(start_worker).send(job) {
            job();
        }
    }

    fn finish_background(&self) {
        if self.worker.get().is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.in_background(Box::new(move || drop(done)));
            let _hung_up = wait.recv();
        }
    }
}

/// The path that someone means by what they typed or dropped into a field, where no shell has
/// removed the quotes or expanded a `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed: &str = typed.trim();
    let unquoted: Option<&str> = [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| typed.strip_prefix(open)?.strip_suffix(close));
    let path: PathBuf = match unquoted {
        Some(inside) => inside.into(),
        None if cfg!(windows) => typed.into(),
        // A terminal escapes the spaces in the name of a file that is dropped on it.
        None => typed.replace("\\ ", " ").into(),
    };
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

fn start_worker() -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let _detached = thread::Builder::new()
        .name("background".to_owned())
        .spawn(move || jobs.into_iter().for_each(|job| job()));
    sender
}
