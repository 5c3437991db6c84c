//! The synthesiser: a tone describes one sweep of one wave, and a voice plays it.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    /// Pure and round: thuds, whistles, bass.
    Sine,
    /// A few soft harmonics that die away first, like a plucked string.
    Pluck,
    /// Struck metal or glass.
    Bell,
    /// Bright and buzzing, like a horn.
    Brass,
    /// Hiss around the pitch: wind, blasts, scrapes.
    Noise,
}

/// One note or noise. Times are in seconds and pitches in hertz.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Wave,
    pitch: f32,
    final_pitch: f32,
    delay: f32,
    length: f32,
    attack: f32,
    /// The share of its length for which it stays at full strength.
    hold: f32,
    gain: f32,
    wobble_rate: f32,
    wobble_depth: f32,
}

/// The pitch of a MIDI note number: 60 is middle C, and each step is a semitone.
pub fn pitch_of(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

impl Tone {
    /// A tone that starts at once and dies away over `length`.
    pub const fn new(wave: Wave, pitch: f32, length: f32, gain: f32) -> Self {
        Self {
            wave,
            pitch,
            final_pitch: pitch,
            delay: 0.0,
            length,
            attack: 0.003,
            hold: 0.0,
            gain,
            wobble_rate: 0.0,
            wobble_depth: 0.0,
        }
    }

    pub const fn sliding_to(self, final_pitch: f32) -> Self {
        Self {
            final_pitch,
            ..self
        }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Fades in over `attack`, and sounds in full for half of its length.
    pub const fn swelling(self, attack: f32) -> Self {
        Self {
            attack,
            hold: 0.5,
            ..self
        }
    }

    /// Vibrato: `rate` times a second, by the share `depth` of the pitch.
    pub const fn wobbling(self, rate: f32, depth: f32) -> Self {
        Self {
            wobble_rate: rate,
            wobble_depth: depth,
            ..self
        }
    }

    pub const fn transposed(self, ratio: f32) -> Self {
        Self {
            pitch: self.pitch * ratio,
            final_pitch: self.final_pitch * ratio,
            ..self
        }
    }
}

/// A tone that is sounding. It yields its samples.
pub struct Voice {
    tone: Tone,
    silent_samples: u32,
    age: f32,
    pitch: f32,
    /// What the pitch is multiplied by at each sample.
    slide: f32,
    /// In turns.
    phase: f32,
    noise: Noise,
}

impl Voice {
    /// Voices with different seeds hiss differently.
    pub fn new(tone: Tone, seed: u32) -> Self {
        Self {
            tone,
            silent_samples: (tone.delay * SAMPLE_RATE as f32) as u32,
            age: 0.0,
            pitch: tone.pitch,
            slide: (tone.final_pitch / tone.pitch).powf(SAMPLE_SECONDS / tone.length),
            phase: 0.0,
            noise: Noise {
                bits: seed | 1,
                low: 0.0,
                band: 0.0,
            },
        }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.tone.length
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.silent_samples > 0 {
            self.silent_samples -= 1;
            return Some(0.0);
        }
        if self.is_over() {
            return None;
        }
        let tone: &Tone = &self.tone;
        // It starts from silence and returns to it, so that it never clicks.
        let left: f32 = ((1.0 - self.age / tone.length) / (1.0 - tone.hold)).min(1.0);
        let strength: f32 = (self.age / tone.attack).min(1.0) * left * left;
        let pitch: f32 =
            self.pitch * (1.0 + tone.wobble_depth * (self.age * tone.wobble_rate * TAU).sin());
        let angle: f32 = self.phase * TAU;
        // Bending a sine's phase with another adds overtones, which here fade with the note.
        let sample: f32 = match tone.wave {
            Wave::Sine => angle.sin(),
            Wave::Pluck => (angle + 1.5 * strength * strength * (2.0 * angle).sin()).sin(),
            Wave::Bell => (angle + 1.1 * strength * (3.5 * angle).sin()).sin(),
            Wave::Brass => 0.8 * (angle + (0.8 + 2.2 * strength) * angle.sin()).sin(),
            Wave::Noise => self.noise.around(pitch),
        };
        self.age += SAMPLE_SECONDS;
        self.pitch *= self.slide;
        // Two turns, after which the bell's overtone is back in step too.
        self.phase = (self.phase + pitch * SAMPLE_SECONDS) % 2.0;
        Some(sample * strength * tone.gain)
    }
}

/// White noise through a state-variable band-pass filter.
struct Noise {
    bits: u32,
    low: f32,
    band: f32,
}

impl Noise {
    fn around(&mut self, pitch: f32) -> f32 {
        self.bits = self
            .bits
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        let white = self.bits as i32 as f32 / i32::MAX as f32;
        // The filter is unstable much above this limit.
        let step: f32 = (TAU * pitch * SAMPLE_SECONDS).min(0.9);
        self.low += step * self.band;
        self.band += step * (white - self.low - self.band);
        // A narrower band passes less, so low noise is raised to sound as strong.
        self.band / step.sqrt()
    }
}
