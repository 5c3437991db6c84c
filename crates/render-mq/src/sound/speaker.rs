//! The window's end of the mixer.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use tricade_core::GameKind;

use super::Sound;
use super::mixer::{Levels, Request};

/// Requests beyond this many are dropped, so that a stuck device costs no memory.
const BACKLOG: usize = 256;

/// Plays effects and music. No call waits, and with no sound device they all do nothing.
pub struct Speaker {
    requests: SyncSender<Request>,
    wanted: Levels,
    sent: Levels,
}

impl Speaker {
    /// A speaker, and what it asks of a mixer. It is silent until the volumes are set.
    pub(super) fn with_requests() -> (Self, Receiver<Request>) {
        let (requests, receiver) = sync_channel(BACKLOG);
        let (wanted, sent) = (Levels::default(), Levels::default());
        (
            Self {
                requests,
                wanted,
                sent,
            },
            receiver,
        )
    }

    pub fn play(&mut self, sound: Sound) {
        let _ = self.requests.try_send(Request::Play(sound));
    }

    /// Chooses a game's loop, or none. Choosing the one that is playing does not restart it.
    pub fn set_music(&mut self, game: Option<GameKind>) {
        self.wanted.piece = game;
        self.send_levels();
    }

    /// Each from 0, silent, to 1.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        (self.wanted.effects, self.wanted.music) = (effects, music);
        self.send_levels();
    }

    fn send_levels(&mut self) {
        if self.wanted != self.sent && self.requests.try_send(Request::Set(self.wanted)).is_ok() {
            self.sent = self.wanted;
        }
    }
}
