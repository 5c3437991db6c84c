//! What rides on the wands: beach balls, or a look that was bought.

use std::f32::consts::TAU;

use tricade_host::progress::Look;

use crate::screen::paint::{Canvas, Ink, Rgb, palette};

const STRIPES: [(Rgb, char); 6] = [
    (Rgb::hex(0xf0_4040), '#'),
    (palette::WHITE, 'o'),
    (palette::BLUE, '#'),
    (palette::GOLD, 'o'),
    (Rgb::hex(0x30_c060), '#'),
    (palette::WHITE, 'o'),
];

const RIND: [(Rgb, char); 2] = [(Rgb::hex(0x1d_7b40), '#'), (palette::GREEN, ':')];
const BANDS: [(Rgb, char); 2] = [(palette::ORANGE, '='), (palette::PINK, 'o')];
const MIRRORS: [(Rgb, char); 2] = [(palette::WHITE, '+'), (palette::MUTED, '#')];

pub fn draw(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, spin: f32, look: Option<Look>) {
    let alternate = |pair: [(Rgb, char); 2], place: i32| pair[place.rem_euclid(2) as usize];
    let turned = (spin * 2.0) as i32;
    for down in -radius..=radius {
        let half: i32 = (radius * radius + radius - down * down).isqrt();
        for across in -half..=half {
            let (mut color, letter): (Rgb, char) = match look {
                Some(Look::Watermelons) => alternate(RIND, across + turned),
                Some(Look::Planets) => alternate(BANDS, down.div_euclid(2)),
                Some(Look::DiscoBalls) => alternate(MIRRORS, across + down + turned),
                // The other looks are other games'.
                _ => beach_stripe(across, down, spin),
            };
            if across + down > radius && canvas.has_backdrops() {
                color = color.darker(0.25);
            }
            canvas.dot(x + across, y + down, Ink::new(color, letter));
        }
    }
    if look == Some(Look::Planets) {
        let ring = Ink::new(palette::GOLD, '-');
        canvas.line((x - radius - 1, y + 1), (x + radius + 1, y - 1), ring);
    }
}

fn beach_stripe(across: i32, down: i32, spin: f32) -> (Rgb, char) {
    if (across, down) == (0, 0) {
        return (palette::WHITE, 'o');
    }
    let turn: f32 = ((down as f32).atan2(across as f32) + spin).rem_euclid(TAU) / TAU;
    STRIPES[(turn * STRIPES.len() as f32) as usize % STRIPES.len()]
}
