//! Plays through the system's own interface on macOS and Windows.

use std::thread;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use super::mixer::Mixer;
use super::tone::SAMPLE_RATE;

const BLOCK_SAMPLES: usize = 1024;

/// Plays until the program ends, if there is a device.
pub fn play(mut mixer: Mixer) {
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK_SAMPLES,
    };
    let mut mono: Vec<f32> = Vec::new();
    let fill = move |stereo: &mut [f32]| {
        if mono.is_empty() {
            mixer.catch_up();
        }
        mono.resize(stereo.len() / 2, 0.0);
        mixer.fill(&mut mono);
        for (pair, &sample) in stereo.chunks_mut(2).zip(&mono) {
            pair.fill(sample);
        }
    };
    // The device plays for as long as it is kept.
    if let Ok(_device) = run_output_device(parameters, fill) {
        loop {
            thread::park();
        }
    }
}
