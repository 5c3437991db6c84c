//! What each effect is made of.

use super::Sound;
use super::tone::Wave::{Bell, Brass, Noise, Pluck, Sine};
use super::tone::{Tone, Wave, pitch_of};

/// A wave that slides from one pitch to another as it dies away.
const fn sweep(wave: Wave, from: f32, to: f32, length: f32, gain: f32) -> Tone {
    Tone::new(wave, from, length, gain).sliding_to(to)
}

const fn thud(pitch: f32, length: f32, gain: f32) -> Tone {
    sweep(Sine, pitch, pitch * 0.35, length, gain)
}

const fn tap(pitch: f32, gain: f32) -> Tone {
    Tone::new(Noise, pitch, 0.045, gain)
}

const fn whoosh(from: f32, to: f32, length: f32, gain: f32) -> Tone {
    sweep(Noise, from, to, length, gain).swelling(length * 0.3)
}

/// MIDI notes one after another, `gap` seconds apart, each ringing for `length`.
fn run(wave: Wave, notes: &[u8], gap: f32, length: f32, gain: f32) -> Vec<Tone> {
    let tone = |(&note, place): (&u8, u8)| {
        Tone::new(wave, pitch_of(note), length, gain).after(gap * f32::from(place))
    };
    notes.iter().zip(0..).map(tone).collect()
}

fn horn(note: u8, start: f32, length: f32) -> Tone {
    Tone::new(Brass, pitch_of(note), length, 0.15)
        .swelling(0.025)
        .after(start)
}

fn and(mut tones: Vec<Tone>, more: impl IntoIterator<Item = Tone>) -> Vec<Tone> {
    tones.extend(more);
    tones
}

fn fanfare() -> Vec<Tone> {
    let call: [Tone; 3] = [
        horn(67, 0.0, 0.13),
        horn(72, 0.12, 0.13),
        horn(76, 0.24, 0.13),
    ];
    let chord: [Tone; 4] = [60, 72, 76, 79].map(|note| horn(note, 0.38, 1.0).wobbling(5.5, 0.005));
    let cymbal = Tone::new(Noise, 6000.0, 1.1, 0.12).after(0.38);
    [&call[..], &chord, &[cymbal]].concat()
}

fn sad_trombone() -> Vec<Tone> {
    let wah = |note: u8, start: f32, length: f32| {
        Tone::new(Brass, pitch_of(note), length, 0.3)
            .swelling(0.1)
            .after(start)
    };
    let last: Tone = wah(55, 1.14, 1.3)
        .sliding_to(pitch_of(54))
        .wobbling(6.0, 0.025);
    vec![
        wah(58, 0.0, 0.4),
        wah(57, 0.38, 0.4),
        wah(56, 0.76, 0.4),
        last,
    ]
}

fn cluck() -> Vec<Tone> {
    let bok = |start: f32| sweep(Brass, 520.0, 330.0, 0.08, 0.28).after(start);
    let squawk: Tone = sweep(Brass, 640.0, 900.0, 0.3, 0.22)
        .swelling(0.02)
        .wobbling(42.0, 0.05);
    vec![bok(0.0), bok(0.14), bok(0.3), squawk.after(0.38)]
}

fn firework() -> Vec<Tone> {
    let crackle = [0.2, 0.27, 0.31, 0.4, 0.46, 0.57]
        .map(|start| tap(5000.0, 0.16 - start * 0.2).after(start));
    and(
        vec![
            thud(150.0, 0.25, 0.25),
            sweep(Noise, 1500.0, 300.0, 0.45, 0.22),
        ],
        crackle,
    )
}

impl Sound {
    /// How far its pitch may stray each time, as a share. Tunes stray less than noises.
    pub(super) fn variation(self) -> f32 {
        match self {
            Self::Win
            | Self::Lose
            | Self::NewBest
            | Self::Trombone
            | Self::Resurrect
            | Self::Herald => 0.01,
            _ => 0.05,
        }
    }

    pub(super) fn tones(self) -> Vec<Tone> {
        match self {
            Self::Focus => vec![Tone::new(Sine, 880.0, 0.045, 0.09)],
            Self::Select => run(Pluck, &[72, 79], 0.05, 0.13, 0.22),
            Self::Back => run(Pluck, &[74, 67], 0.05, 0.13, 0.18),
            Self::Refused => run(Brass, &[50, 50], 0.11, 0.12, 0.26),
            Self::Type => vec![tap(2800.0, 0.12), Tone::new(Sine, 620.0, 0.03, 0.08)],
            Self::Saved => run(Bell, &[76, 83], 0.09, 0.35, 0.18),
            Self::NewBest => run(Bell, &[79, 84, 88, 91, 96], 0.08, 0.55, 0.14),
            Self::Win => fanfare(),
            Self::Lose => run(Pluck, &[67, 63, 60, 55], 0.2, 0.7, 0.26),

            Self::Hop => vec![thud(260.0, 0.08, 0.14)],
            Self::Dash => vec![
                whoosh(700.0, 2600.0, 0.12, 0.16),
                sweep(Sine, 320.0, 560.0, 0.09, 0.13),
            ],
            Self::Blocked => vec![thud(170.0, 0.14, 0.4), tap(600.0, 0.2)],
            Self::Shove => vec![
                thud(240.0, 0.14, 0.4),
                sweep(Brass, 170.0, 110.0, 0.12, 0.16),
            ],
            Self::Swing => vec![whoosh(3400.0, 900.0, 0.13, 0.17)],
            Self::Throw => vec![whoosh(1200.0, 3800.0, 0.14, 0.14).wobbling(30.0, 0.4)],
            Self::Hit => vec![
                thud(330.0, 0.1, 0.35),
                sweep(Noise, 2400.0, 700.0, 0.09, 0.3),
            ],
            Self::Clang => and(run(Bell, &[85, 91], 0.0, 0.3, 0.15), [tap(4500.0, 0.2)]),
            Self::OrcBeaten => vec![
                sweep(Brass, 360.0, 110.0, 0.26, 0.26).wobbling(24.0, 0.08),
                tap(1300.0, 0.25),
            ],
            Self::Coin => run(Bell, &[83, 88], 0.06, 0.22, 0.14),
            Self::Chest => and(
                run(Bell, &[72, 76, 79, 84], 0.055, 0.35, 0.13),
                [thud(200.0, 0.1, 0.3)],
            ),
            Self::Weapon => and(
                run(Brass, &[67, 74], 0.09, 0.35, 0.18),
                [whoosh(3000.0, 6000.0, 0.3, 0.07)],
            ),
            Self::Upgrade => run(Brass, &[67, 71, 74, 79, 83], 0.07, 0.32, 0.16),
            Self::Equip => vec![
                tap(3500.0, 0.18),
                Tone::new(Bell, 1320.0, 0.13, 0.12).after(0.04),
            ],
            Self::Fuse => vec![whoosh(4000.0, 6000.0, 0.7, 0.11).wobbling(23.0, 0.3)],
            Self::Explosion => vec![
                thud(110.0, 0.6, 0.45),
                sweep(Noise, 1100.0, 70.0, 0.85, 0.5),
            ],
            Self::Creak => vec![
                sweep(Brass, 95.0, 150.0, 0.24, 0.13)
                    .swelling(0.04)
                    .wobbling(37.0, 0.25),
            ],
            Self::PlankFall => vec![tap(900.0, 0.25), sweep(Pluck, 240.0, 90.0, 0.25, 0.2)],
            Self::Bounce => vec![sweep(Pluck, 180.0, 560.0, 0.26, 0.3).wobbling(19.0, 0.12)],
            Self::BossRoar => vec![
                sweep(Brass, 115.0, 62.0, 1.0, 0.38)
                    .swelling(0.1)
                    .wobbling(27.0, 0.16),
                whoosh(600.0, 220.0, 1.0, 0.22),
            ],
            Self::BossWindUp => vec![
                sweep(Brass, 110.0, 330.0, 0.5, 0.2)
                    .swelling(0.25)
                    .wobbling(13.0, 0.04),
            ],
            Self::BossStrike => vec![
                thud(130.0, 0.4, 0.45),
                sweep(Noise, 1800.0, 180.0, 0.4, 0.35),
            ],
            Self::BossHit => vec![
                thud(190.0, 0.2, 0.4),
                sweep(Brass, 150.0, 85.0, 0.2, 0.2),
                tap(1700.0, 0.25),
            ],
            Self::Down => vec![
                sweep(Pluck, 620.0, 110.0, 0.55, 0.32).wobbling(14.0, 0.07),
                tap(900.0, 0.3),
            ],
            Self::Fall => vec![sweep(Sine, 1150.0, 230.0, 0.85, 0.2).swelling(0.03)],
            Self::Resurrect => run(Bell, &[60, 67, 72, 76, 79, 84, 88], 0.07, 0.7, 0.12),
            Self::Gem => run(Bell, &[88, 92, 95, 100], 0.04, 0.3, 0.12),
            Self::Keen => vec![sweep(Bell, 1900.0, 2500.0, 0.12, 0.09)],
            Self::Quake => vec![thud(90.0, 0.3, 0.24).wobbling(21.0, 0.2), tap(500.0, 0.1)],
            Self::Parry => and(
                run(Bell, &[79, 91], 0.04, 0.4, 0.17),
                [thud(420.0, 0.08, 0.3)],
            ),
            Self::Crack => vec![
                tap(3200.0, 0.3),
                tap(1800.0, 0.3).after(0.035),
                thud(280.0, 0.07, 0.2),
            ],
            Self::Herald => vec![
                horn(67, 0.0, 0.12),
                horn(67, 0.13, 0.12),
                horn(74, 0.26, 0.5),
            ],

            Self::BallUp => vec![
                sweep(Sine, 380.0, 1050.0, 0.3, 0.2).swelling(0.02),
                tap(2600.0, 0.12),
            ],
            Self::BallDown => vec![
                sweep(Sine, 950.0, 330.0, 0.3, 0.2).swelling(0.02),
                tap(2600.0, 0.12),
            ],
            Self::BallLands => vec![thud(300.0, 0.16, 0.32), thud(330.0, 0.1, 0.11).after(0.25)],
            Self::UhOh => vec![horn(64, 0.35, 0.16), horn(60, 0.55, 0.34)],
            Self::Reveal => run(Bell, &[76, 78, 80, 82, 84, 86, 88], 0.045, 0.5, 0.1),
            Self::Firework => firework(),
            Self::Cluck => cluck(),
            Self::Trombone => sad_trombone(),
            Self::Splat => vec![
                sweep(Noise, 1900.0, 280.0, 0.17, 0.4).wobbling(45.0, 0.5),
                thud(210.0, 0.09, 0.22),
            ],

            Self::Search => [0.0, 0.09, 0.2]
                .map(|start| whoosh(1100.0, 2100.0, 0.1, 0.14).after(start))
                .to_vec(),
            Self::CodeFound => run(Bell, &[74, 81, 86], 0.07, 0.4, 0.15),
            Self::Unlock => vec![
                tap(3000.0, 0.25),
                tap(1900.0, 0.25).after(0.08),
                thud(230.0, 0.13, 0.35).after(0.17),
            ],
            Self::Door => vec![
                sweep(Brass, 150.0, 260.0, 0.55, 0.11)
                    .swelling(0.15)
                    .wobbling(31.0, 0.14),
                thud(120.0, 0.2, 0.3).after(0.52),
            ],
            Self::Steps => [0.0, 0.2, 0.4, 0.6]
                .into_iter()
                .flat_map(|start| {
                    [thud(170.0, 0.08, 0.26), tap(900.0, 0.1)].map(|tone| tone.after(start))
                })
                .collect(),
            Self::Hint => run(Bell, &[81, 78, 86], 0.11, 0.45, 0.14),
        }
    }
}
