//! The window's end of the sound thread.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use tricade_core::GameKind;

use super::mixer::{Levels, Mixer, Request};
use super::{Sound, device};

/// Requests beyond this many are dropped, so that a stuck device costs no memory.
const BACKLOG: usize = 256;
/// How often a device is looked for while there is none.
const RETRY: Duration = Duration::from_secs(2);

/// The mixer, which outlives each device that plays it.
#[derive(Clone)]
pub(super) struct Shared(Arc<Mutex<Mixer>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Plays on one device after another, for as long as the window's end is there.
fn keep_playing(requests: Receiver<Request>, mut play: impl FnMut(&Shared), retry: Duration) {
    let mixer = Shared(Arc::new(Mutex::new(Mixer::new(requests))));
    while mixer.lock().catch_up() {
        play(&mixer);
        thread::sleep(retry);
    }
}

/// Plays effects and music. No call waits, and with no sound device they all do nothing.
pub struct Speaker {
    requests: SyncSender<Request>,
    wanted: Levels,
    sent: Levels,
}

impl Speaker {
    /// Opens the device in the background, and again whenever it has gone away.
    /// It is silent until the volumes are set.
    pub fn new() -> Self {
        let (requests, receiver): (SyncSender<Request>, Receiver<Request>) = sync_channel(BACKLOG);
        // A thread that cannot start is one more way to have no sound.
        let _ = thread::Builder::new()
            .name("sound".to_owned())
            .spawn(|| keep_playing(receiver, device::play, RETRY));
        Self {
            requests,
            wanted: Levels::default(),
            sent: Levels::default(),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_comes_back_plays_what_is_new_and_nothing_stale() {
        let (requests, receiver) = sync_channel(BACKLOG);
        let (wanted, sent) = (Levels::default(), Levels::default());
        let mut speaker = Some(Speaker {
            requests,
            wanted,
            sent,
        });
        let is_heard = |mixer: &Shared| {
            let mut block = [0.0; 2048];
            mixer.lock().fill(&mut block);
            block.iter().any(|sample| sample.abs() > 0.01)
        };
        let (mut attempts, mut heard) = (0, Vec::new());
        let device = |mixer: &Shared| {
            attempts += 1;
            let window = speaker.as_mut().unwrap();
            window.set_volumes(1.0, 0.0);
            // The first and the third attempts find no device.
            if attempts % 2 == 0 {
                heard.push(is_heard(mixer));
                window.play(Sound::Explosion);
                heard.push(is_heard(mixer));
            }
            window.play(Sound::Explosion);
            speaker.take_if(|_| attempts == 4);
        };
        keep_playing(receiver, device, Duration::ZERO);
        assert_eq!(heard, [false, true, false, true]);
    }
}
