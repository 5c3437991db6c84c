//! A platform for tests, on which nothing happens unless the test makes it.

use std::fmt::{self, Debug};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};

use jiff::tz::TimeZone;

use super::{Job, MemoryStorage, Platform, Storage, guard};

/// Files in memory, a clock that stands still, the same entropy on every run, and background work
/// that waits for [`finish_background`](Platform::finish_background).
#[derive(Default)]
pub struct Simulated {
    pub files: MemoryStorage,
    /// Makes it a browser that erases sites, as Safari does.
    pub erases_idle_storage: bool,
    unix_ms: AtomicI64,
    zone: Mutex<Option<TimeZone>>,
    draws: AtomicU64,
    jobs: Mutex<Vec<Job>>,
}

impl Simulated {
    pub fn set_clock(&self, unix_ms: i64) {
        self.unix_ms.store(unix_ms, Ordering::Relaxed);
    }

    /// Puts the clock so many hours ahead of UTC.
    pub fn set_zone(&self, hours: i8) {
        *guard(&self.zone) = Some(TimeZone::fixed(jiff::tz::offset(hours)));
    }

    /// Makes this device's entropy differ from that of the others in a test.
    pub fn set_device(&self, number: u32) {
        self.draws.store(u64::from(number) << 32, Ordering::Relaxed);
    }

    /// Forgets the background work that has not been done, as a kill does.
    pub fn kill(&self) {
        guard(&self.jobs).clear();
    }
}

impl Platform for Simulated {
    fn storage(&self) -> &dyn Storage {
        &self.files
    }

    fn unix_ms(&self) -> i64 {
        self.unix_ms.load(Ordering::Relaxed)
    }

    fn time_zone(&self) -> TimeZone {
        guard(&self.zone).clone().unwrap_or(TimeZone::UTC)
    }

    fn entropy(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.draws.fetch_add(1, Ordering::Relaxed).hash(&mut hasher);
        hasher.finish()
    }

    fn erases_idle_storage(&self) -> bool {
        self.erases_idle_storage
    }

    fn in_background(&self, job: Job) {
        guard(&self.jobs).push(job);
    }

    fn finish_background(&self) {
        let jobs: Vec<Job> = mem::take(&mut guard(&self.jobs));
        jobs.into_iter().for_each(|job| job());
    }
}

impl Debug for Simulated {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Simulated").finish_non_exhaustive()
    }
}
