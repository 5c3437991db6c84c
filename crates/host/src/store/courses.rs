//! The player's drafts, the courses that they have received, and their best run of each.
//!
//! All of these are facts in the log, which only grows. So that a draft does not add a line for
//! every stroke, the editor writes it to a file of its own, and the file is moved into the log when
//! the courses are next listed or exported.

use std::path::{Path, PathBuf};

use tricade_core::hero::{Course, HeroGame};
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Game, Playback, Recorder, Score};

use super::{Log, Store, StoreError};
use crate::platform::text_of;
use crate::progress::{BestRun, Fact, Stamp, StoredCourse};

const FOLDER: &str = "drafts";
const EXTENSION: &str = "course";

#[derive(Clone, Debug)]
pub struct KeptCourse {
    pub id: u64,
    pub course: Course,
    /// The run that came with a received course. A draft has none.
    pub run: Option<SharedGame>,
}

impl KeptCourse {
    fn read(stored: &StoredCourse) -> Option<Self> {
        let (id, text): (u64, &str) = (stored.id, stored.text.as_deref()?);
        if stored.is_code {
            return Self::received(SharedGame::read(text).ok()?);
        }
        let course: Course = text.parse().ok()?;
        Some(Self {
            id,
            course,
            run: None,
        })
    }

    /// A course is received once, so a friend's later run takes the place of the earlier one.
    pub(crate) fn received(run: SharedGame) -> Option<Self> {
        let AnyGame::Hero(end) = run.end() else {
            return None;
        };
        let course: Course = end.course()?.pinned(end.options(), end.seed());
        Some(Self {
            id: course.fingerprint(),
            course,
            run: Some(run),
        })
    }
}

impl Store {
    /// The drafts and the received courses, from the latest.
    pub fn kept_courses(&self) -> Vec<KeptCourse> {
        self.settle_drafts();
        let mut stored: Vec<StoredCourse> =
            self.with_facts(|facts| facts.courses().cloned().collect());
        stored.sort_by_key(|course| std::cmp::Reverse((course.at, course.id)));
        stored.iter().filter_map(KeptCourse::read).collect()
    }

    /// Keeps a course as a new draft in place of `origin`, and returns its id.
    ///
    /// Each sitting makes a new draft. If two devices change the same one, both versions are kept.
    pub(crate) fn start_draft(&self, course: &Course, origin: Option<u64>) -> u64 {
        let id: u64 = self.platform.entropy();
        self.record(|log| {
            self.add_course(log, id, Some(course.to_string()), false);
            if let Some(old) = origin.and_then(|origin| log.facts.course(origin)) {
                // This outranks only the version that was opened, and not a later one of another tab.
                let (at, text): (Stamp, Option<String>) = (old.at.saturating_add(1), None);
                log.add(Fact::Course(StoredCourse {
                    at,
                    text,
                    ..old.clone()
                }));
            }
        });
        id
    }

    pub(crate) fn update_draft(&self, id: u64, course: &Course) {
        let (path, text): (PathBuf, String) = (self.draft_path(id), course.to_string());
        if self
            .lock(&path)
            .and_then(|_lock| self.replace(&path, text.as_bytes()))
            .is_err()
        {
            // The log keeps what it cannot write, and tries again. The file is now out of date.
            self.remove(&path).ok();
            self.record(|log| self.add_course(log, id, Some(text), false));
        }
    }

    /// Lists a course that came in a code. `None` if the code has no course.
    pub(crate) fn keep_received(&self, run: &SharedGame) -> Option<KeptCourse> {
        let kept = KeptCourse::received(run.clone())?;
        if let (Ok(code), false) = (run.code(), self.is_for_script()) {
            self.record(|log| self.add_course(log, kept.id, Some(code), true));
        }
        Some(kept)
    }

    pub(crate) fn remove_course(&self, id: u64) {
        self.settle_drafts();
        self.record(|log| self.add_course(log, id, None, false));
    }

    pub(crate) fn best_course_score(&self, course: &Course) -> Option<Score> {
        self.with_facts(|facts| Some(facts.ghost(&BestRun::level_of_course(course))?.score))
    }

    /// The player's best win of a course, under the title and the names that it has now.
    pub fn best_course_run(&self, course: &Course) -> Option<SharedGame> {
        let level: String = BestRun::level_of_course(course);
        let best: BestRun = self.with_facts(|facts| facts.ghost(&level).cloned())?;
        let run = SharedGame::read(&best.code).ok()?;
        let playback: Playback<HeroGame> = run.replay().playback().ok()?;
        let mut recorder =
            Recorder::new(course.start(playback.game().options(), playback.game().seed()));
        for step in playback {
            recorder.apply(step.ok()?.0).ok()?;
        }
        SharedGame::new(recorder.replay(), run.is_assisted()).ok()
    }

    /// Keeps a win of a course if it is the best so far.
    pub(crate) fn offer_course_run(&self, run: &SharedGame) {
        if let Some(run) = BestRun::of(run) {
            self.record(|log| {
                if log.facts.ghost(&run.level).is_none_or(|old| run.beats(old)) {
                    log.add(Fact::Ghost(run));
                }
            });
        }
    }

    /// Moves the drafts' files into the log. A file goes only once its fact is written.
    pub(super) fn settle_drafts(&self) {
        let paths: Vec<PathBuf> = self
            .list(&self.folder().join(FOLDER), EXTENSION)
            .unwrap_or_default();
        for path in paths {
            let Some((id, text)) = self.record(|log| {
                let (id, text): (u64, String) = self.read_draft(&path)?;
                self.add_course(log, id, Some(text.clone()), false);
                Some((id, text))
            }) else {
                continue;
            };
            if self.log().is_written()
                && let Ok(_lock) = self.lock(&path)
                && self.read_draft(&path) == Some((id, text))
            {
                self.remove(&path).ok();
            }
        }
    }

    fn read_draft(&self, path: &Path) -> Option<(u64, String)> {
        let id = u64::from_str_radix(path.file_stem()?.to_str()?, 16).ok()?;
        let bytes: Result<Vec<u8>, StoreError> = self.read(path);
        let course: Course = text_of(&bytes.ok()?).0.parse().ok()?;
        Some((id, course.to_string()))
    }

    fn add_course(&self, log: &mut Log, id: u64, text: Option<String>, is_code: bool) {
        let old: Option<&StoredCourse> = log.facts.course(id);
        if old.is_none_or(|old| old.text != text) {
            let at: Stamp = self.stamp_after(old.map_or(0, |old| old.at.saturating_add(1)));
            log.add(Fact::Course(StoredCourse {
                id,
                at,
                text,
                is_code,
            }));
        }
    }

    fn draft_path(&self, id: u64) -> PathBuf {
        self.folder()
            .join(FOLDER)
            .join(format!("{id:016x}.{EXTENSION}"))
    }
}
