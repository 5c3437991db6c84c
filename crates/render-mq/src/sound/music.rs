//! A quiet loop for each game: eight bars of tune over a bass and chords.

use tricade_core::GameKind;

use super::tone::{SAMPLE_RATE, Tone, Wave, pitch_of};

/// In a tune, no new note.
const REST: u8 = 0;

const fn major(root: u8) -> [u8; 3] {
    [root, root + 4, root + 7]
}

const fn minor(root: u8) -> [u8; 3] {
    [root, root + 3, root + 7]
}

/// What the accompaniment plays on a step.
#[derive(Clone, Copy)]
enum Beat {
    Root,
    Fifth,
    Chord,
    Brush,
    Pause,
}
use Beat::{Brush, Chord, Fifth, Pause, Root};

pub struct Piece {
    step_seconds: f32,
    lead: Wave,
    /// The steps for which a note rings.
    ring: f32,
    /// One beat for each step of a bar.
    rhythm: &'static [Beat],
    /// Each bar's chord, and its tune as MIDI notes.
    bars: [([u8; 3], &'static [u8]); 8],
}

/// A skipping march.
const HERO: Piece = Piece {
    step_seconds: 0.217,
    lead: Wave::Pluck,
    ring: 2.0,
    rhythm: &[Root, Brush, Chord, Root, Fifth, Brush, Chord, Brush],
    bars: [
        (major(48), &[72, REST, 76, 79, REST, 76, 79, 81]),
        (major(43), &[79, REST, 74, REST, 71, 74, REST, REST]),
        (minor(45), &[72, REST, 76, 81, REST, 79, 76, 72]),
        (major(41), &[77, REST, 76, REST, 74, REST, REST, REST]),
        (major(48), &[72, REST, 76, 79, REST, 76, 79, 84]),
        (major(41), &[81, REST, 77, REST, 81, 84, REST, 81]),
        (major(43), &[79, REST, 77, 74, REST, 71, 74, REST]),
        (major(48), &[72, REST, REST, REST, REST, REST, 67, REST]),
    ],
};

/// A music-box waltz.
const MATCHING: Piece = Piece {
    step_seconds: 0.24,
    lead: Wave::Bell,
    ring: 3.5,
    rhythm: &[Root, Pause, Chord, Pause, Chord, Brush],
    bars: [
        (major(41), &[72, REST, 77, REST, 81, 80]),
        (major(41), &[81, REST, REST, REST, 77, REST]),
        (minor(43), &[74, REST, 79, REST, 82, 81]),
        (major(48), &[79, REST, REST, REST, 76, REST]),
        (minor(50), &[77, REST, 81, REST, 86, 84]),
        (major(46), &[82, REST, 77, REST, 74, REST]),
        (major(48), &[72, 76, 79, REST, 82, 76]),
        (major(41), &[77, REST, REST, REST, REST, REST]),
    ],
};

/// On tiptoe, with a clock ticking.
const ESCAPE: Piece = Piece {
    step_seconds: 0.33,
    lead: Wave::Pluck,
    ring: 3.0,
    rhythm: &[Root, Pause, Brush, Fifth, Pause, Chord, Brush, Pause],
    bars: [
        (minor(45), &[69, REST, REST, 72, REST, 71, REST, REST]),
        (minor(45), &[REST, REST, 76, 75, 76, REST, REST, REST]),
        (major(41), &[77, REST, REST, 72, REST, 69, REST, REST]),
        (major(40), &[71, REST, REST, REST, 68, REST, REST, REST]),
        (minor(45), &[69, REST, REST, 72, REST, 76, REST, REST]),
        (minor(50), &[77, REST, 74, REST, REST, 69, REST, REST]),
        (major(40), &[71, REST, REST, 74, REST, 68, REST, REST]),
        (minor(45), &[69, REST, REST, REST, REST, REST, REST, REST]),
    ],
};

impl Piece {
    pub fn of(game: GameKind) -> &'static Self {
        match game {
            GameKind::Matching => &MATCHING,
            GameKind::Escape => &ESCAPE,
            _ => &HERO,
        }
    }

    pub fn step_samples(&self) -> u32 {
        (self.step_seconds * SAMPLE_RATE as f32) as u32
    }

    /// The tones that start on a step. Steps go on round the loop for ever.
    pub fn tones(&self, step: usize) -> Vec<Tone> {
        let (bar, beat): (usize, usize) = (step / self.rhythm.len(), step % self.rhythm.len());
        let (chord, tune): ([u8; 3], &[u8]) = self.bars[bar % self.bars.len()];
        let tone = |wave: Wave, note: u8, steps: f32, gain: f32| {
            Tone::new(wave, pitch_of(note), steps * self.step_seconds, gain)
        };
        let mut tones: Vec<Tone> = match self.rhythm[beat] {
            Root => vec![tone(Wave::Pluck, chord[0], 2.5, 0.085)],
            Fifth => vec![tone(Wave::Pluck, chord[2], 2.0, 0.065)],
            Chord => chord
                .map(|note| tone(Wave::Sine, note + 12, 1.6, 0.028))
                .to_vec(),
            Brush => vec![Tone::new(Wave::Noise, 5500.0, 0.04, 0.025)],
            Pause => Vec::new(),
        };
        // Every third time round the tune rests, so that it does not wear.
        if tune[beat] != REST && bar / self.bars.len() % 3 != 2 {
            tones.push(tone(self.lead, tune[beat], self.ring, 0.055));
        }
        tones
    }
}
