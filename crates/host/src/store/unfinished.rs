//! The games kept for Continue. A game is known by its run, and the copy with the latest move wins.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use tricade_core::{GameKind, LoadError};

use super::name::SAVE_EXTENSION;
use super::save_file::{Header, Label, SaveFile, SaveSummary};
use super::{Store, StoreError};
use crate::platform::Lock;
use crate::progress::{Challenge, Facts, Stamp};

pub(super) const FOLDER: &str = "unfinished";

/// Stands for one unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    path: PathBuf,
    /// `None` if the file does not load.
    pub(crate) run: Option<u64>,
}

/// A line of the list of unfinished games.
#[derive(Debug)]
pub struct Unfinished {
    pub slot: Slot,
    pub(super) bytes: Vec<u8>,
    header: Option<Header>,
    zone: TimeZone,
    summary: OnceCell<Result<SaveSummary, StoreError>>,
}

impl Unfinished {
    /// An error marks a file that does not load. For a file of an earlier release this loads the
    /// game, which is why it waits to be asked for.
    pub fn summary(&self) -> &Result<SaveSummary, StoreError> {
        (self.summary).get_or_init(|| SaveSummary::of(&self.bytes, &self.zone).map_err(not_loaded))
    }

    pub fn kind(&self) -> Option<GameKind> {
        self.header.as_ref().map(|header| header.kind)
    }

    /// Whether choosing this challenge goes on with this game. A day's practice is never resumed
    /// in place of its scored attempt.
    pub fn is_attempt_at(&self, challenge: &Challenge) -> bool {
        self.label()
            .is_some_and(|label| label.challenge.as_ref() == Some(challenge) && !label.is_practice)
    }

    pub(super) fn label(&self) -> Option<&Label> {
        self.header.as_ref().map(|header| &header.label)
    }

    pub(super) fn path(&self) -> &Path {
        &self.slot.path
    }

    fn recency(&self) -> Option<(Stamp, i64)> {
        self.label().map(Label::recency)
    }
}

impl Store {
    /// Every unfinished game, from the one played last, and then those that do not load.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        self.platform.finish_background();
        let mut games: Vec<Unfinished> = self.all_copies();
        self.drop_ended(&mut games);
        let mut runs: HashSet<u64> = HashSet::new();
        games.retain(|game| game.slot.run.is_none_or(|run| runs.insert(run)));
        games
    }

    /// The game that Continue would open.
    pub fn continuable(&self) -> Option<SaveSummary> {
        self.unfinished().first()?.summary().as_ref().ok().cloned()
    }

    /// The latest copy of an unfinished game. Another running copy may have played on since it was listed.
    pub(crate) fn read_unfinished(&self, slot: &Slot) -> Result<SaveFile, StoreError> {
        self.platform.finish_background();
        let mut copies: Vec<Unfinished> = self.own_copies(slot.run);
        copies.extend(self.read_copy(&slot.path));
        copies.sort_by_key(|copy| Reverse(copy.recency()));
        self.drop_ended(&mut copies);
        let latest: &Unfinished = copies.first().ok_or(StoreError::GameHasEnded)?;
        SaveFile::from_bytes(&latest.bytes).map_err(not_loaded)
    }

    /// A stamp for a move or an ending of this run, which follows every move in any copy of it.
    pub(crate) fn stamp_move(&self, label: &Label) -> Stamp {
        if self.is_for_script() {
            return self.stamp_after(label.stamp);
        }
        if !self.memory().has_listed_games {
            // The listing notes the latest move, so this game goes to the top even if the clock is slow.
            self.all_copies();
        }
        let kept: Vec<Unfinished> = self.own_copies(Some(label.run));
        let stamps = kept.iter().filter_map(|copy| Some(copy.label()?.stamp));
        self.stamp_after(stamps.fold(label.stamp, Stamp::max))
    }

    /// Keeps a game for Continue, unless a copy with a later move is kept.
    pub(crate) fn keep_game(&self, file: &SaveFile) {
        let bytes: Vec<u8> = file.to_bytes();
        (self.memory().unwritten_games).insert(file.label.run, bytes);
        self.note_write(self.write_games());
    }

    /// Writes the games that are waiting. Those that fail go on waiting.
    pub(super) fn write_games(&self) -> Result<(), StoreError> {
        let games: BTreeMap<u64, Vec<u8>> = mem::take(&mut self.memory().unwritten_games);
        let mut result: Result<(), StoreError> = Ok(());
        for (run, bytes) in games {
            if let Err(error) = self.write_game(run, &bytes, Self::replace_save) {
                self.memory().unwritten_games.entry(run).or_insert(bytes);
                result = Err(error);
            }
        }
        result
    }

    /// Has `write` write a run's file, unless that holds a later move.
    pub(super) fn write_game(
        &self,
        run: u64,
        bytes: &[u8],
        write: fn(&Self, &Path, &[u8]) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let path: PathBuf = self.own_path(run);
        let stamp = |bytes: &[u8]| Header::of(bytes).ok().map(|header| header.label.stamp);
        let _lock: Lock = self.lock(&path)?;
        if self.read_if_there(&path)?.and_then(|kept| stamp(&kept)) > stamp(bytes) {
            return Ok(());
        }
        write(self, &path, bytes)
    }

    /// Removes the file of a run that has ended, if its ending is safely written.
    pub(crate) fn clear_game(&self, run: u64) {
        self.drop_ended(&mut self.own_copies(Some(run)));
    }

    pub(crate) fn remove_unfinished(&self, slot: &Slot) -> Result<(), StoreError> {
        self.remove(&slot.path)
    }

    /// Takes the copies that an ending has overtaken out of the list, and out of storage.
    fn drop_ended(&self, games: &mut Vec<Unfinished>) {
        let log = self.log();
        games.retain(|game| {
            let Some(label) = game.label().filter(|label| is_over(label, &log.facts)) else {
                return true;
            };
            let waiting: Option<Vec<u8>> = self.memory().unwritten_games.get(&label.run).cloned();
            if waiting.as_ref() == Some(&game.bytes) {
                self.memory().unwritten_games.remove(&label.run);
            }
            if log.is_written() && log.facts.run(label.run).closed_at.is_some() {
                // A file that stays is passed over again next time.
                let _ = self.remove_if_unchanged(game);
            }
            false
        });
    }

    fn remove_if_unchanged(&self, game: &Unfinished) -> Result<(), StoreError> {
        let _lock: Lock = self.lock(game.path())?;
        if self.read(game.path())? == game.bytes {
            self.remove(game.path())?;
        }
        Ok(())
    }

    /// Where this release keeps a run. Earlier ones gave a file any name, and a run many files.
    fn own_path(&self, run: u64) -> PathBuf {
        (self.folder().join(FOLDER)).join(format!("{run:016x}.{SAVE_EXTENSION}"))
    }

    /// The copy of a run that waits to be written, and the one in its own file.
    fn own_copies(&self, run: Option<u64>) -> Vec<Unfinished> {
        let Some(run) = run else { return Vec::new() };
        let waiting: Option<Vec<u8>> = self.memory().unwritten_games.get(&run).cloned();
        let waiting: Option<Unfinished> = waiting.map(|it| self.copy(self.own_path(run), it));
        (waiting
            .into_iter()
            .chain(self.read_copy(&self.own_path(run))))
        .collect()
    }

    /// Every copy of every run, from the latest.
    fn all_copies(&self) -> Vec<Unfinished> {
        let waiting: BTreeMap<u64, Vec<u8>> = self.memory().unwritten_games.clone();
        let waiting =
            (waiting.into_iter()).map(|(run, bytes)| self.copy(self.own_path(run), bytes));
        let listed = self.list(&self.folder().join(FOLDER), SAVE_EXTENSION);
        // The first release kept one game of each kind, under these names.
        let first_release = (GameKind::ALL.iter())
            .map(|kind| self.folder().join(format!("continue-{}.save", kind.name())));
        let paths = (self.or_warn(listed).into_iter().flatten()).chain(first_release);
        let mut copies: Vec<Unfinished> = waiting
            .chain(paths.filter_map(|path| self.read_copy(&path)))
            .collect();
        copies.sort_by_cached_key(|copy| Reverse(copy.recency()));

        let latest: Option<(Stamp, i64)> = copies.first().and_then(Unfinished::recency);
        let mut memory = self.memory();
        memory.latest = memory.latest.max(latest.unwrap_or_default().0);
        memory.has_listed_games = true;
        copies
    }

    fn read_copy(&self, path: &Path) -> Option<Unfinished> {
        Some(match self.read_if_there(path).transpose()? {
            Ok(bytes) => self.copy(path.to_owned(), bytes),
            Err(error) => Unfinished {
                summary: Err(error).into(),
                ..self.copy(path.to_owned(), Vec::new())
            },
        })
    }

    fn copy(&self, path: PathBuf, bytes: Vec<u8>) -> Unfinished {
        let header: Option<Header> = Header::of(&bytes).ok();
        let run: Option<u64> = header.as_ref().map(|header| header.label.run);
        Unfinished {
            slot: Slot { path, run },
            bytes,
            header,
            zone: self.platform.time_zone(),
            summary: OnceCell::new(),
        }
    }
}

/// Whether an ending has overtaken this copy of a run. A loss overtakes the moves made before it. A
/// win also overtakes later ones, unless they were made by someone who had loaded the won run again.
pub(super) fn is_over(label: &Label, facts: &Facts) -> bool {
    let run = facts.run(label.run);
    run.closed_at >= Some(label.stamp) || (run.is_won && !label.follows_win)
}

fn not_loaded(cause: LoadError) -> StoreError {
    let what: String = "Continue".to_owned();
    StoreError::Load { what, cause }
}
