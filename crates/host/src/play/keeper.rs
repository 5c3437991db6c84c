//! Keeping a game for Continue, off the frame's thread.

use std::sync::{Arc, Mutex};

use tricade_core::Recorder;

use crate::games::{self, Playable};
use crate::platform::guard;
use crate::store::Store;
use crate::store::save_file::{Label, SaveFile};

/// Holds the newest state that has not been written. Moves made during a slow write share the next.
#[derive(Debug)]
pub(super) struct Keeper<G>(Arc<Mutex<Option<State<G>>>>);

type State<G> = (Recorder<G>, Label);

impl<G: Playable> Keeper<G> {
    pub(super) fn new() -> Self {
        Self(Arc::default())
    }

    pub(super) fn keep_soon(&self, store: &Store, recorder: Recorder<G>, label: Label) {
        *guard(&self.0) = Some((recorder, label));
        let (waiting, writer) = (Arc::clone(&self.0), store.clone());
        store.platform().in_background(Box::new(move || {
            let newest: Option<(Recorder<G>, Label)> = guard(&waiting).take();
            if let Some((recorder, label)) = newest {
                writer.keep_game(&save_file(&recorder, label));
            }
        }));
    }
}

pub(super) fn save_file<G: Playable>(recorder: &Recorder<G>, mut label: Label) -> SaveFile {
    label.progress = games::progress(recorder.game());
    SaveFile {
        game: recorder.game().clone().into(),
        label,
        history: Some(recorder.replay()),
    }
}
