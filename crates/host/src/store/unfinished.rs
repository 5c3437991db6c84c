//! The games kept for Continue. Each has a file of its own, so that none displaces another.

use std::cmp::Reverse;
use std::mem;
use std::path::PathBuf;

use tricade_core::GameKind;

use super::name::SAVE_EXTENSION;
use super::save_file::{SaveFile, SaveSummary};
use super::{Store, StoreError};
use crate::games;
use crate::progress::Challenge;
use crate::{AnySession, Playable, each_game};

/// Where one unfinished game is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(pub(super) PathBuf);

/// A line of the list of unfinished games.
#[derive(Debug)]
pub struct Unfinished {
    pub slot: Slot,
    /// An error marks a file that does not load.
    pub summary: Result<SaveSummary, StoreError>,
}

struct Kept {
    slot: Slot,
    file: Result<SaveFile, StoreError>,
}

impl Store {
    /// Every unfinished game, from the one played last, and then those that do not load.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        self.platform.finish_background();
        let entry = |Kept { slot, file }| Unfinished {
            slot,
            summary: file.map(|file| self.summary(&file)),
        };
        self.kept().into_iter().map(entry).collect()
    }

    /// The game that [`continue_game`](Self::continue_game) would open.
    pub fn continuable(&self) -> Option<SaveSummary> {
        self.unfinished().into_iter().next()?.summary.ok()
    }

    /// Opens the unfinished game that was played last.
    ///
    /// # Errors
    ///
    /// No game is kept, or none of those kept loads.
    pub fn continue_game(&self) -> Result<AnySession, StoreError> {
        let newest: Option<Unfinished> = self.unfinished().into_iter().next();
        self.resume(&newest.ok_or(StoreError::NothingToContinue)?.slot)
    }

    /// Opens an unfinished game. It is no reload, and marks nothing.
    ///
    /// # Errors
    ///
    /// Its file has gone, or does not load.
    pub fn resume(&self, slot: &Slot) -> Result<AnySession, StoreError> {
        self.platform.finish_background();
        let file: SaveFile = self.read_slot(slot)?;
        Ok(AnySession::open(self, file, Some(slot.clone())))
    }

    /// Gives an unfinished game up, or deletes its file if that does not load.
    ///
    /// # Errors
    ///
    /// The file cannot be deleted.
    pub fn discard(&self, slot: &Slot) -> Result<(), StoreError> {
        if let Ok(mut session) = self.resume(slot) {
            session.give_up();
        }
        self.remove(&slot.0)
    }

    /// A day's scored game, if it was left unfinished.
    pub(crate) fn unfinished_attempt(&self, challenge: &Challenge) -> Option<AnySession> {
        let run: u64 = self.open_attempt(challenge)?;
        self.platform.finish_background();
        self.kept().into_iter().find_map(|Kept { slot, file }| {
            let file: SaveFile = file.ok().filter(|file| file.label.run == run)?;
            Some(AnySession::open(self, file, Some(slot)))
        })
    }

    /// Counts the puzzles that were past winning when their program was killed.
    pub(crate) fn count_hopeless_puzzles(&self) {
        fn is_hopeless<G: Playable>(game: &G) -> bool {
            G::IS_PUZZLE && !game.can_be_won()
        }
        for Kept { slot, file } in self.kept() {
            if let Ok(file) = file
                && each_game!(games::sort(file.game.clone()), game => is_hopeless(&game))
                && !matches!(file.label.challenge, Some(Challenge::Rung(..)))
                && self.history(file.label.run).counted.is_none()
            {
                each_game!(AnySession::open(self, file, Some(slot)), mut session => session.count());
            }
        }
    }

    pub(crate) fn new_slot(&self, kind: GameKind) -> Slot {
        let (kind, number): (&str, u64) = (kind.name(), self.platform.entropy());
        let name = format!("{kind}-{number:016x}.{SAVE_EXTENSION}");
        Slot(self.unfinished_folder().join(name))
    }

    /// Makes way for a game that is being taken up, and returns its place in the order of playing.
    /// Others of its kind that were only looked at are dropped.
    pub(crate) fn make_way(&self, own: &Slot, kind: GameKind) -> u64 {
        let mut last: u64 = 0;
        for Kept { slot, file } in self.kept() {
            let Ok(SaveFile { game, label, .. }) = file else {
                continue;
            };
            last = last.max(label.order);
            if slot != *own && game.kind() == kind && !label.begun {
                self.or_warn(self.remove(&slot.0));
            }
        }
        last.saturating_add(1)
    }

    pub(crate) fn write_slot(&self, slot: &Slot, file: &SaveFile) {
        let written: Result<(), StoreError> = self.replace_save(&slot.0, file);
        let was_failing: bool = mem::replace(&mut self.memory().cannot_keep, written.is_err());
        if !was_failing {
            self.or_warn(written);
        }
    }

    /// Has the next failure to keep a game reported, even if the last one was.
    pub(crate) fn report_next_failure(&self) {
        self.memory().cannot_keep = false;
    }

    /// Removes a game that is over, unless the first release has put another in its place.
    pub(crate) fn clear_slot(&self, slot: &Slot, run: u64) {
        if self.read_slot(slot).is_ok_and(|file| file.label.run == run) {
            self.or_warn(self.remove(&slot.0));
        }
    }

    fn unfinished_folder(&self) -> PathBuf {
        self.folder().join("unfinished")
    }

    fn read_slot(&self, slot: &Slot) -> Result<SaveFile, StoreError> {
        self.read_save(&slot.0, "Continue")
    }

    fn kept(&self) -> Vec<Kept> {
        // The first release kept one game of each kind, under these names.
        let first_release = (GameKind::ALL.iter())
            .map(|kind| self.folder().join(format!("continue-{}.save", kind.name())))
            .filter(|path| self.storage().exists(path));
        let listed = self.list(&self.unfinished_folder(), SAVE_EXTENSION);
        let mut kept: Vec<Kept> = first_release
            .chain(self.or_warn(listed).unwrap_or_default())
            .map(Slot)
            .map(|slot| Kept {
                file: self.read_slot(&slot),
                slot,
            })
            .collect();
        kept.sort_by_key(|kept| {
            let label = kept.file.as_ref().ok().map(|file| &file.label);
            Reverse(label.map(|label| (label.order, label.saved_at_ms)))
        });
        kept
    }
}
