//! Undo and redo, without limit.

use serde::{Deserialize, Serialize};

/// Each entry is a move that leads back, or forward, by one step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History<M> {
    back: Vec<M>,
    forward: Vec<M>,
}

impl<M> Default for History<M> {
    fn default() -> Self {
        Self {
            back: Vec::new(),
            forward: Vec::new(),
        }
    }
}

impl<M> History<M> {
    /// Notes a new move, by the one that would undo it.
    pub fn note(&mut self, back: M) {
        self.back.push(back);
        self.forward.clear();
    }

    /// The move that an undo would make.
    pub fn to_undo(&self) -> Option<&M> {
        self.back.last()
    }

    pub fn to_redo(&self) -> Option<&M> {
        self.forward.last()
    }

    /// Notes that the last move was undone, by the one that would redo it.
    pub fn note_undo(&mut self, forward: M) {
        self.back.pop();
        self.forward.push(forward);
    }

    pub fn note_redo(&mut self, back: M) {
        self.forward.pop();
        self.back.push(back);
    }

    /// Forgets the moves that can no longer be undone.
    pub fn forget(&mut self, is_final: impl Fn(&M) -> bool) {
        self.back.retain(|back| !is_final(back));
    }
}
