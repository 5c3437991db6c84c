//! Keeping a game for Continue: off the frame's thread, and never at a point of no return.

use std::iter;
use std::sync::{Arc, Mutex};

use tricade_core::{Game, Playback, Recorder, Replay, TICKS_PER_SECOND};

use crate::platform::guard;
use crate::store::Slot;
use crate::store::save_file::{Label, SaveFile};
use crate::{Playable, Store};

/// The first step back from a doomed state, in actions. Each further step is twice as long.
const FIRST_STEP_BACK: u32 = TICKS_PER_SECOND / 2;

/// Writes one game to its slot.
#[derive(Debug)]
pub(super) struct Keeper<G> {
    pub(super) slot: Slot,
    /// The newest state that has not been written. Moves made during a slow write share the next.
    waiting: Arc<Mutex<Option<Snapshot<G>>>>,
    /// The game's place among the unfinished ones, once it has been kept.
    order: Arc<Mutex<Option<u64>>>,
}

#[derive(Debug)]
struct Snapshot<G> {
    recorder: Recorder<G>,
    label: Label,
}

impl<G: Playable> Keeper<G> {
    pub(super) fn new(slot: Slot) -> Self {
        Self {
            slot,
            waiting: Arc::default(),
            order: Arc::default(),
        }
    }

    pub(super) fn keep_soon(&self, store: &Store, recorder: Recorder<G>, label: Label) {
        *guard(&self.waiting) = Some(Snapshot { recorder, label });
        let (waiting, order) = (Arc::clone(&self.waiting), Arc::clone(&self.order));
        let (writer, slot): (Store, Slot) = (store.clone(), self.slot.clone());
        store.platform().in_background(Box::new(move || {
            let newest: Option<Snapshot<G>> = guard(&waiting).take();
            if let Some(mut file) = newest.and_then(to_keep) {
                file.label.order =
                    *guard(&order).get_or_insert_with(|| writer.make_way(&slot, G::KIND));
                writer.write_slot(&slot, &file);
            }
        }));
    }
}

/// The game as it stands or, if it is a doomed run, as it stood shortly before. Going back is a
/// reload, and is marked as one. A puzzle's mistakes are not undone.
fn to_keep<G: Playable>(
    Snapshot {
        recorder,
        mut label,
    }: Snapshot<G>,
) -> Option<SaveFile> {
    if G::IS_PUZZLE || recorder.game().can_be_won() {
        return Some(save_file(&recorder, label));
    }
    label.assists.reload = true;
    let replay: Replay = recorder.replay();
    positions_back_from(replay.len())
        .filter_map(|at| rewind::<G>(&replay, at))
        .find(|earlier| earlier.game().can_be_won())
        .map(|earlier| save_file(&earlier, label))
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
    let mut recorder = Recorder::new(playback.game().clone());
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
