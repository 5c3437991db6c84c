//! Lays out and draws the puzzles' nodes, for both puzzles' scenes.
//!
//! All of it is in the desk's own units. One is a CSS pixel on a phone, and more in a larger window
//! or with a larger text size, so text of [`SMALL`] units is never too small to read.

pub mod art;
mod block;
mod code;
mod layout;
mod paint;
mod panel;
mod tile;

use std::hash::{DefaultHasher, Hash, Hasher};

use tricade_host::pages::{self, View};

pub use block::Block;
pub use layout::{Layout, Region};

use crate::scene::{Cues, Frame, Role};
use crate::sound::Sound;

/// The sizes of text.
pub const SMALL: f32 = 12.05;
const BODY: f32 = 13.0;
const LARGE: f32 = 20.0;

/// Finds the nodes that a scene should show.
pub struct Nodes {
    /// The game's own, for a replay or the bot.
    watched: View,
    has_been_played: bool,
    /// Stands for the state of every control, as of the last frame.
    fingerprint: Option<u64>,
}

impl Nodes {
    pub fn new(watched: View) -> Self {
        Self {
            watched,
            has_been_played: false,
            fingerprint: None,
        }
    }

    /// The game has changed, and has made its own sound.
    pub fn follow(&mut self, watched: impl FnOnce() -> View) {
        self.fingerprint = None;
        if !self.has_been_played {
            self.watched = watched();
        }
    }

    /// Sounds a change that the game knows nothing of, such as a pencil mark.
    pub fn animate(&mut self, frame: &Frame, cues: &mut Cues) {
        let Some(view) = frame.view else { return };
        self.has_been_played = true;
        let mut hasher = DefaultHasher::new();
        for node in view.controls() {
            let is_on: bool = matches!(
                node.role,
                pages::Role::Switch { is_on: true } | pages::Role::Choice { is_chosen: true }
            );
            (&node.label, node.details(), is_on).hash(&mut hasher);
        }
        if self
            .fingerprint
            .replace(hasher.finish())
            .is_some_and(|old| old != hasher.finish())
        {
            cues.play(Sound::Type);
        }
    }

    /// A puzzle under a menu shows none, since its solving time has stopped.
    pub fn shown<'a>(&'a self, frame: &Frame<'a>) -> Option<&'a View> {
        let is_watched: bool = frame.role == Role::Watched && !self.has_been_played;
        (frame.view.or(is_watched.then_some(&self.watched)))
            .filter(|_| frame.role != Role::Backdrop)
    }
}
