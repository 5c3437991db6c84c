//! Keeping a game for Continue: off the frame's thread, and never at a point of no return.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{iter, mem};

use tricade_core::{Game, Playback, Recorder, Replay, TICKS_PER_SECOND};

use super::Playable;
use crate::store::save_file::{Label, SaveFile};
use crate::{Store, StoreError};

/// The first step back from a doomed state, in actions. Each further step is twice as long.
const FIRST_STEP_BACK: u32 = TICKS_PER_SECOND / 2;

/// Runs one autosave at a time.
#[derive(Debug, Default)]
pub(super) struct Autosaver {
    running: Option<JoinHandle<Result<(), StoreError>>>,
    last_started: Option<Instant>,
    /// Whether the last one failed, so that a full disk is reported once and not at every try.
    failing: bool,
}

impl Autosaver {
    pub(super) fn is_due(&self, every: Duration) -> bool {
        self.last_started
            .is_none_or(|started| started.elapsed() >= every)
            && !self.is_busy()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.running.as_ref().is_some_and(|job| !job.is_finished())
    }

    /// Call [`wait`](Self::wait) first, for the last one's result.
    pub(super) fn start<G: Playable>(&mut self, store: Store, recorder: Recorder<G>, label: Label) {
        self.last_started = Some(Instant::now());
        // With no thread to be had, this turn is skipped. Leaving the game still saves it.
        self.running = thread::Builder::new()
            .name("autosave".to_owned())
            .spawn(move || keep(&store, &recorder, label))
            .ok();
    }

    /// Waits for the running autosave, and returns its error if that is news.
    pub(super) fn wait(&mut self) -> Option<StoreError> {
        let error: Option<StoreError> = self.running.take()?.join().ok()?.err();
        let was_failing: bool = mem::replace(&mut self.failing, error.is_some());
        error.filter(|_| !was_failing)
    }
}

impl Drop for Autosaver {
    /// A write that outlived its session could land on top of the next session's.
    fn drop(&mut self) {
        self.wait();
    }
}

/// Writes the game as it stands or, if it is doomed, as it stood shortly before. If it was doomed
/// from its start, whatever Continue held stays.
pub(super) fn keep<G: Playable>(
    store: &Store,
    recorder: &Recorder<G>,
    label: Label,
) -> Result<(), StoreError> {
    let replay: Replay = recorder.replay();
    let earlier = positions_back_from(replay.len()).filter_map(|at| rewind::<G>(&replay, at));
    let survivable: Option<Recorder<G>> = iter::once(recorder.clone())
        .chain(earlier)
        .find(|candidate| candidate.game().is_survivable());
    survivable.map_or(Ok(()), |recorder| {
        store.write_autosave(&save_file(&recorder, label))
    })
}

pub(super) fn save_file<G: Playable>(recorder: &Recorder<G>, label: Label) -> SaveFile {
    SaveFile {
        game: recorder.game().clone().into(),
        label,
        history: Some(recorder.replay()),
    }
}

/// The recording as it stood after `actions`, if the replay holds that far.
pub(super) fn rewind<G: Game>(replay: &Replay, actions: u32) -> Option<Recorder<G>> {
    let playback: Playback<G> = replay.playback().ok()?;
    let mut recorder: Recorder<G> = Recorder::new(playback.game().clone());
    for step in playback.take(actions as usize) {
        recorder.apply(step.ok()?.0).ok()?;
    }
    Some(recorder)
}

/// Ever earlier positions, down to the start.
fn positions_back_from(end: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some((end, FIRST_STEP_BACK)), |&(at, step)| {
        (at > 0).then(|| (at.saturating_sub(step), step * 2))
    })
    .skip(1)
    .map(|(at, _)| at)
}
