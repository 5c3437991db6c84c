//! Plays through the system's own interface on macOS and Windows.

use std::sync::mpsc::{channel, sync_channel};
use std::thread;
use std::time::Duration;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use super::thread::Shared;
use super::tone::SAMPLE_RATE;

const BLOCK_SAMPLES: usize = 1024;
/// A device that has asked for no samples for this long is gone. It gives no other sign.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

/// Plays until the device goes away. With none, it returns at once.
pub fn play(mixer: &Shared) {
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK_SAMPLES,
    };
    let (beat, beats) = sync_channel(1);
    let mixer: Shared = mixer.clone();
    let mut mono: Vec<f32> = Vec::new();
    let fill = move |stereo: &mut [f32]| {
        let _ = beat.try_send(());
        if mono.is_empty() {
            mixer.lock().catch_up();
        }
        mono.resize(stereo.len() / 2, 0.0);
        mixer.lock().fill(&mut mono);
        for (pair, &sample) in stereo.chunks_mut(2).zip(&mono) {
            pair.fill(sample);
        }
    };
    // Closing a device that has gone can hang or panic, so each is kept on a thread of its own.
    let (_keep, kept) = channel::<()>();
    let _ = thread::Builder::new().spawn(move || {
        if let Ok(_device) = run_output_device(parameters, fill) {
            let _ = kept.recv();
        }
    });
    while beats.recv_timeout(LONGEST_SILENCE).is_ok() {}
}
