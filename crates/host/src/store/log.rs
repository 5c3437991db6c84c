//! `progress.log`, which holds the facts. It is only ever added to.
//!
//! Each line is a checksum and one fact. A torn or damaged line therefore costs that line alone, and
//! a line from a later release is passed over and kept.

use std::io::Write;
use std::mem;
use std::path::PathBuf;
use std::sync::MutexGuard;

use foldhash::{HashSet, HashSetExt};

use super::{Store, StoreError, salvage};
use crate::platform::{Lock, guard};
use crate::progress::{Fact, Facts, Stamp};

pub(super) const FILE: &str = "progress.log";
/// Eight hexadecimal digits and a space.
const CHECKSUM_BYTES: usize = 9;
/// So many bytes are read again, to notice that the file has been replaced.
const OVERLAP_BYTES: usize = 64;
/// The file is read in pieces of this size, so that years of play are never in memory twice.
const PIECE_BYTES: usize = 256 * 1024;
/// Few facts are shorter than this.
const SHORT_LINE_BYTES: usize = 128;
/// Whatever the clock says, there is room for later stamps.
const MAX_CLOCK: Stamp = Stamp::MAX / 2;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The facts that this program knows, and how far it has read their file.
#[derive(Debug, Default)]
pub(crate) struct Log {
    pub(crate) facts: Facts,
    /// The lines that are in `facts` and not yet in the file.
    unwritten: Vec<u8>,
    bytes_read: usize,
    lines_read: usize,
    last_bytes: Vec<u8>,
    /// Whether the file ends in the middle of a line.
    is_torn: bool,
    /// The name and the checksum of each damaged line that has not been dealt with.
    damaged: Vec<(String, u32)>,
    has_checked_old_files: bool,
}

impl Log {
    pub(crate) fn add(&mut self, fact: Fact) {
        encode(&fact, &mut self.unwritten);
        self.facts.add(fact);
    }

    pub(super) fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// Forgets a file that has been replaced, and keeps what has yet to be written.
    fn start_again(&mut self) {
        let unwritten: Vec<u8> = mem::take(self).unwritten;
        lines(&unwritten).for_each(|line| _ = self.learn(line));
        self.unwritten = unwritten;
    }

    /// Takes in what has been added to the file since it was last read.
    fn read(&mut self, bytes: &[u8]) {
        let whole: usize = (bytes.iter().rposition(|&byte| byte == b'\n')).map_or(0, |end| end + 1);
        for (number, line) in (self.lines_read + 1..).zip(lines(&bytes[..whole])) {
            if !self.learn(line) && !line.is_empty() {
                self.damaged
                    .push((name_line(number, line), crc32fast::hash(line)));
            }
        }
        self.skip(&bytes[..whole]);
        // Another running copy may be half way through this line, so it is not called damaged yet.
        self.is_torn = whole < bytes.len();
        self.learn(bytes[whole..].trim_ascii());
    }

    /// Adds a line's fact, if this release knows it. Returns whether the line is sound.
    fn learn(&mut self, line: &[u8]) -> bool {
        let Some(json) = verified(line) else {
            return false;
        };
        if let Ok(fact) = serde_json::from_str::<Fact>(json) {
            self.facts.add(fact);
        }
        true
    }

    fn skip(&mut self, bytes: &[u8]) {
        self.bytes_read += bytes.len();
        self.lines_read += memchr::memchr_iter(b'\n', bytes).count();
        (self.last_bytes).extend(&bytes[bytes.len().saturating_sub(OVERLAP_BYTES)..]);
        (self.last_bytes).drain(..self.last_bytes.len().saturating_sub(OVERLAP_BYTES));
    }
}

impl Store {
    /// Looks at the facts, with whatever other running copies have added.
    pub(crate) fn with_facts<T>(&self, look: impl FnOnce(&mut Facts) -> T) -> T {
        look(&mut self.log().facts)
    }

    /// Adds facts in one write. No other running copy can add any between `decide` and that write.
    /// If the write fails the facts still count, and it is tried again.
    pub(crate) fn record<T>(&self, decide: impl FnOnce(&mut Log) -> T) -> T {
        let mut log: MutexGuard<Log> = self.log();
        let lock: Result<Lock, StoreError> = self.lock_log(&mut log);
        let decision: T = decide(&mut log);
        let written: Result<(), StoreError> = lock.and_then(|_lock| self.append(&mut log));
        self.note_write(written);
        decision
    }

    /// A stamp that follows `earlier`, and every other that this program has seen.
    pub(crate) fn stamp_after(&self, earlier: Stamp) -> Stamp {
        let now: Stamp = self.platform.unix_ms().min(MAX_CLOCK);
        let latest: &mut Stamp = &mut self.memory().latest;
        *latest = earlier.max(*latest).saturating_add(1).max(now);
        *latest
    }

    /// The log, up to date. The first call also takes in the files of earlier releases.
    pub(super) fn try_log(&self) -> Result<MutexGuard<'_, Log>, StoreError> {
        let mut log: MutexGuard<Log> = guard(&self.log);
        self.catch_up(&mut log)?;
        let waiting: usize = log.unwritten.len();
        let has_new_damage: bool = self.report_damage(&mut log);
        if has_new_damage || !log.has_checked_old_files {
            self.migrate(&mut log, has_new_damage)?;
            log.has_checked_old_files = true;
        }
        if log.unwritten.len() > waiting {
            // None of this is lost if it is not written, since the next start works it out again.
            let _ = self.write_log(&mut log);
        }
        Ok(log)
    }

    /// As [`try_log`](Self::try_log), but play goes on if the file cannot be read.
    pub(super) fn log(&self) -> MutexGuard<'_, Log> {
        self.try_log().unwrap_or_else(|_| guard(&self.log))
    }

    pub(super) fn write_log(&self, log: &mut Log) -> Result<(), StoreError> {
        if log.is_written() {
            return Ok(());
        }
        let _lock: Lock = self.lock_log(log)?;
        self.append(log)
    }

    /// Every sound line that another device should have, whether or not it has been written.
    pub(super) fn export_log(&self) -> Result<Vec<u8>, StoreError> {
        let text: Vec<u8> = self.whole_log(&*self.try_log()?)?;
        let is_shared = |json: &str| !json.starts_with(Fact::LOCAL_PREFIX);
        let mut shared: Vec<u8> = Vec::with_capacity(text.len());
        for line in lines(&text).filter(|line| verified(line).is_some_and(is_shared)) {
            shared.extend(line);
            shared.push(b'\n');
        }
        Ok(shared)
    }

    /// Adds the lines of `text` that the log lacks, and returns how many were damaged.
    pub(super) fn merge_lines(&self, log: &mut Log, text: &[u8]) -> Result<usize, StoreError> {
        let ours: Vec<u8> = self.whole_log(log)?;
        // A set that grew would read every line again each time.
        let mut known: HashSet<&[u8]> = HashSet::with_capacity(text.len() / SHORT_LINE_BYTES);
        known.extend(lines(&ours));
        let mut damaged: usize = 0;
        for line in lines(text).filter(|line| !line.is_empty() && known.insert(line)) {
            if log.learn(line) {
                log.unwritten.extend(line);
                log.unwritten.push(b'\n');
            } else {
                damaged += 1;
            }
        }
        Ok(damaged)
    }

    fn log_path(&self) -> PathBuf {
        self.folder().join(FILE)
    }

    fn whole_log(&self, log: &Log) -> Result<Vec<u8>, StoreError> {
        let mut text: Vec<u8> = self.read_whole(&self.log_path())?;
        text.push(b'\n');
        text.extend(&log.unwritten);
        Ok(text)
    }

    fn lock_log(&self, log: &mut Log) -> Result<Lock, StoreError> {
        let lock: Lock = self.lock(&self.log_path())?;
        self.catch_up(log)?;
        Ok(lock)
    }

    fn catch_up(&self, log: &mut Log) -> Result<(), StoreError> {
        let mut limit: usize = PIECE_BYTES;
        loop {
            let before: usize = log.bytes_read;
            let offset: usize = before - log.last_bytes.len();
            let piece: Vec<u8> = self.read_piece(&self.log_path(), offset, limit)?;
            let Some(added) = piece.strip_prefix(&log.last_bytes[..]) else {
                log.start_again();
                continue;
            };
            log.read(added);
            if piece.len() < limit {
                break;
            }
            if log.bytes_read == before {
                // The line is longer than a piece.
                limit = limit.saturating_mul(2);
            }
        }
        let latest: &mut Stamp = &mut self.memory().latest;
        *latest = log.facts.latest().max(*latest);
        Ok(())
    }

    /// The caller holds the lock from [`lock_log`](Self::lock_log).
    fn append(&self, log: &mut Log) -> Result<(), StoreError> {
        if log.is_written() {
            return Ok(());
        }
        let text: &[u8] = if log.is_torn {
            &[b"\n", &log.unwritten[..]].concat()
        } else {
            &log.unwritten
        };
        let path: PathBuf = self.log_path();
        (self.storage().append(&path, text)).map_err(|cause| StoreError::write(&path, cause))?;
        let written: Vec<u8> = mem::take(&mut log.unwritten);
        if !log.is_torn {
            log.skip(&written);
        }
        Ok(())
    }

    /// Tells the player of each damaged line once, and returns whether there was a new one.
    fn report_damage(&self, log: &mut Log) -> bool {
        let mut lines: Vec<String> = Vec::new();
        for (name, checksum) in mem::take(&mut log.damaged) {
            let task = format!("reported {checksum:08x}");
            if !log.facts.is_done(&task) {
                log.add(Fact::Done(task));
                lines.push(name);
            }
        }
        let has_new_damage: bool = !lines.is_empty();
        if has_new_damage {
            let path: PathBuf = self.log_path();
            self.warn(StoreError::DamagedLines { path, lines });
        }
        has_new_damage
    }
}

/// Adds a fact's line to `text`.
pub(super) fn encode(fact: &Fact, text: &mut Vec<u8>) {
    let json: String = serde_json::to_string(fact).expect("a fact is plain data");
    let checksum: u32 = crc32fast::hash(json.as_bytes());
    writeln!(text, "{checksum:08x} {json}").expect("memory takes every write");
}

/// A damaged line's number and, if that can still be told, what it held.
fn name_line(number: usize, line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let held: &str = match salvage::fields(&text).next().unwrap_or_default().0 {
        "ended" => "a finished game",
        "day" | "begun" => "one of a day's games",
        "stop" => "a stop on the journey",
        "ghost" => "a ghost",
        "bought" => "a purchase",
        _ => return number.to_string(),
    };
    format!("{number} ({held})")
}

/// The JSON of a line whose checksum is right.
fn verified(line: &[u8]) -> Option<&str> {
    let (checksum, json): (&str, &str) = str::from_utf8(line)
        .ok()?
        .split_at_checked(CHECKSUM_BYTES)?;
    let checksum = u32::from_str_radix(checksum.trim_end(), 16).ok()?;
    (checksum == crc32fast::hash(json.as_bytes())).then_some(json)
}

/// The lines, without the carriage returns and the byte-order mark that an editor may have added.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text: &[u8] = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let mut start: usize = 0;
    let ends = memchr::memchr_iter(b'\n', text).chain([text.len()]);
    ends.map(move |end| text[mem::replace(&mut start, end + 1)..end].trim_ascii())
}
