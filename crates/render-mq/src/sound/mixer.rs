//! Turns the window's requests into samples. It knows nothing of devices.

use std::sync::mpsc::{Receiver, TryRecvError};

use tricade_core::GameKind;

use super::Sound;
use super::music::Piece;
use super::tone::{SAMPLE_RATE, Tone, Voice};
use crate::kit::ease::scatter;

/// An effect that would need more voices than this is dropped.
const MAX_VOICES: usize = 64;
/// The share of the way to a new volume that each sample goes: about 10 ms, so no click.
const VOLUME_GLIDE: f32 = 100.0 / SAMPLE_RATE as f32;

/// What is heard, apart from effects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub effects: f32,
    pub music: f32,
    pub piece: Option<GameKind>,
}

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Play(Sound),
    Set(Levels),
}

/// Voices that share a volume.
#[derive(Default)]
struct Bus {
    voices: Vec<Voice>,
    gain: f32,
}

impl Bus {
    fn sample(&mut self, volume: f32) -> f32 {
        // Squared, so that a slider's steps sound about equal.
        self.gain += (volume * volume - self.gain) * VOLUME_GLIDE;
        if volume == 0.0 && self.gain < 1e-5 {
            self.gain = 0.0;
            self.voices.clear();
        }
        self.voices.iter_mut().filter_map(Voice::next).sum::<f32>() * self.gain
    }
}

pub struct Mixer {
    requests: Receiver<Request>,
    levels: Levels,
    effects: Bus,
    music: Bus,
    step: usize,
    samples_to_step: u32,
    draws: u32,
}

impl Mixer {
    pub fn new(requests: Receiver<Request>) -> Self {
        Self {
            requests,
            levels: Levels::default(),
            effects: Bus::default(),
            music: Bus::default(),
            step: 0,
            samples_to_step: 0,
            draws: 0,
        }
    }

    /// Forgets the effects asked for while there was no device, whose moment has passed. Returns
    /// whether more requests can come.
    pub fn catch_up(&mut self) -> bool {
        self.effects.voices.clear();
        loop {
            match self.requests.try_recv() {
                Ok(Request::Set(levels)) => self.set(levels),
                Ok(Request::Play(_)) => {}
                Err(end) => return end == TryRecvError::Empty,
            }
        }
    }

    /// Writes the next mono samples, each within -1..=1.
    pub fn fill(&mut self, samples: &mut [f32]) {
        self.take_requests();
        for sample in samples {
            self.advance_music();
            let sum: f32 =
                self.effects.sample(self.levels.effects) + self.music.sample(self.levels.music);
            // A pile-up is rounded off, not clipped.
            *sample = sum.tanh();
        }
        for bus in [&mut self.effects, &mut self.music] {
            bus.voices.retain(|voice| !voice.is_over());
        }
    }

    fn take_requests(&mut self) {
        // Five coins at once should sound like a coin, not five times as loud.
        let mut started: Vec<Sound> = Vec::new();
        while let Ok(request) = self.requests.try_recv() {
            match request {
                Request::Set(levels) => self.set(levels),
                Request::Play(sound) if started.contains(&sound) => {}
                Request::Play(sound) => {
                    started.push(sound);
                    self.play(sound);
                }
            }
        }
    }

    fn set(&mut self, levels: Levels) {
        if levels.piece != self.levels.piece {
            (self.step, self.samples_to_step) = (0, SAMPLE_RATE / 4);
        }
        self.levels = levels;
    }

    fn play(&mut self, sound: Sound) {
        let ratio: f32 = 1.0 + sound.variation() * (2.0 * scatter(self.draw()) - 1.0);
        let tones: Vec<Tone> = sound.tones();
        if self.effects.voices.len() + tones.len() <= MAX_VOICES {
            for tone in tones {
                let voice = Voice::new(tone.transposed(ratio), self.draw());
                self.effects.voices.push(voice);
            }
        }
    }

    fn advance_music(&mut self) {
        let Some(piece) = self.levels.piece.map(Piece::of) else {
            return;
        };
        if self.samples_to_step == 0 {
            for tone in piece.tones(self.step) {
                let voice = Voice::new(tone, self.draw());
                self.music.voices.push(voice);
            }
            (self.step, self.samples_to_step) = (self.step + 1, piece.step_samples());
        }
        self.samples_to_step -= 1;
    }

    fn draw(&mut self) -> u32 {
        self.draws = self.draws.wrapping_add(2);
        self.draws
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use strum::IntoEnumIterator;

    use super::*;

    fn mixer(effects: f32, music: f32, piece: Option<GameKind>) -> (Sender<Request>, Mixer) {
        let (sender, receiver) = channel();
        let mut mixer = Mixer::new(receiver);
        sender
            .send(Request::Set(Levels {
                effects,
                music,
                piece,
            }))
            .unwrap();
        listen(&mut mixer, 0.1);
        (sender, mixer)
    }

    fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize];
        samples.chunks_mut(512).for_each(|block| mixer.fill(block));
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_effect_is_audible_unclipped_its_own_and_over_in_three_seconds() {
        let mut heard = Vec::new();
        for sound in Sound::iter() {
            let (sender, mut mixer) = mixer(1.0, 0.0, None);
            sender.send(Request::Play(sound)).unwrap();
            let samples = listen(&mut mixer, 3.0);
            assert!(
                (0.05..0.8).contains(&peak(&samples)),
                "{sound:?} {}",
                peak(&samples)
            );
            assert!(
                samples[0] == 0.0 && mixer.effects.voices.is_empty(),
                "{sound:?}"
            );
            assert!(!heard.contains(&samples), "{sound:?}");
            heard.push(samples);
        }
    }

    #[test]
    fn an_effect_varies_a_little_in_pitch() {
        let (sender, mut mixer) = mixer(1.0, 0.0, None);
        let cycles = [(); 20].map(|()| {
            sender.send(Request::Play(Sound::Fall)).unwrap();
            let samples = listen(&mut mixer, 1.0);
            samples
                .windows(2)
                .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
                .count()
        });
        let spread = *cycles.iter().max().unwrap() as f32 / *cycles.iter().min().unwrap() as f32;
        assert!((1.03..1.12).contains(&spread), "{spread}");
    }

    #[test]
    fn each_game_has_its_own_quiet_loop_that_keeps_going() {
        let mut heard = Vec::new();
        for &game in GameKind::ALL {
            let samples = listen(&mut mixer(0.0, 1.0, Some(game)).1, 24.0);
            for part in samples.chunks(3 * SAMPLE_RATE as usize) {
                assert!((0.03..0.25).contains(&peak(part)), "{game} {}", peak(part));
            }
            assert!(!heard.contains(&samples));
            heard.push(samples);
        }
    }

    #[test]
    fn each_volume_silences_only_its_own_sounds() {
        let loudness = |effects, music, piece| {
            let (sender, mut mixer) = mixer(effects, music, piece);
            sender.send(Request::Play(Sound::Coin)).unwrap();
            peak(&listen(&mut mixer, 1.0))
        };
        assert_eq!(loudness(0.0, 0.0, Some(GameKind::Hero)), 0.0);
        assert_eq!(loudness(0.0, 1.0, None), 0.0);
        assert_eq!(
            loudness(1.0, 0.0, Some(GameKind::Hero)),
            loudness(1.0, 0.0, None)
        );
        assert!(loudness(0.5, 0.0, None) < loudness(1.0, 0.0, None) / 2.0);
        assert!(loudness(0.0, 1.0, Some(GameKind::Hero)) > 0.03);
    }

    #[test]
    fn muting_silences_what_is_already_playing() {
        let (sender, mut mixer) = mixer(1.0, 1.0, Some(GameKind::Matching));
        sender.send(Request::Play(Sound::Trombone)).unwrap();
        assert!(peak(&listen(&mut mixer, 0.5)) > 0.1);
        sender
            .send(Request::Set(Levels {
                piece: Some(GameKind::Matching),
                ..Levels::default()
            }))
            .unwrap();
        listen(&mut mixer, 0.2);
        assert_eq!(peak(&listen(&mut mixer, 1.0)), 0.0);
    }

    #[test]
    fn a_flood_of_effects_stays_within_the_voices_and_the_range() {
        let (sender, mut mixer) = mixer(1.0, 0.0, None);
        for _ in 0..30 {
            Sound::iter().for_each(|sound| sender.send(Request::Play(sound)).unwrap());
            assert!(peak(&listen(&mut mixer, 0.02)) <= 1.0);
            assert!((1..=MAX_VOICES).contains(&mixer.effects.voices.len()));
        }
    }

    #[test]
    fn effects_asked_for_before_the_device_opened_are_not_played_late() {
        let (sender, mut mixer) = mixer(1.0, 0.0, None);
        sender.send(Request::Play(Sound::Explosion)).unwrap();
        mixer.catch_up();
        assert_eq!(peak(&listen(&mut mixer, 0.2)), 0.0);
    }
}
