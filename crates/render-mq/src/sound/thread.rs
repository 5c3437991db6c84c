//! The thread that feeds a desktop's sound device.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::mixer::{Mixer, Request};
use super::{Speaker, device};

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

impl Speaker {
    /// Opens the device in the background, and again whenever it has gone away.
    pub fn new() -> Self {
        let (speaker, requests) = Self::with_requests();
        // A thread that cannot start is one more way to have no sound.
        let _ = thread::Builder::new()
            .name("sound".to_owned())
            .spawn(|| keep_playing(requests, device::play, RETRY));
        speaker
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound;

    #[test]
    fn a_device_that_comes_back_plays_what_is_new_and_nothing_stale() {
        let (speaker, receiver) = Speaker::with_requests();
        let mut speaker = Some(speaker);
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
