//! The strikes of the attacks that any boss can have: the smash, the sweep and the breath.

use tricade_core::hero::Attack;

use super::look;
use crate::kit::ease;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::moment::{Moment, sizes};
use crate::scene::hero::palette::{DANGER, FLAME, Tones};

/// The rock of a smash. It grows over the hero as `wind_up` goes from 0 to 1, and drops on him as
/// `fallen` does.
pub fn boulder(floor: Pen, wind_up: f32, fallen: f32, moment: &Moment) {
    let height: f32 = (5.2 - 0.8 * wind_up) * (1.0 - fallen) + 0.9 * fallen;
    let tremble: f32 = (moment.time * 40.0).sin() * 0.05 * wind_up * (1.0 - fallen);
    let rock: Pen = floor
        .at(tremble, height)
        .scaled(ease::out_back(wind_up * 4.0) * (0.6 + 0.3 * wind_up));
    let tones: Tones = look::element(moment.world());
    rock.glow((0.0, 0.0), (1.9, 1.9), DANGER.with_alpha(0.7));
    rock.turned(moment.time).star(9, 1.3, 0.8, tones.dark);
    rock.ball((0.0, 0.0), 0.95, tones);
}

/// Shards that burst from the floor between `left` and `right`.
pub fn shock_wave(floor: Pen, (left, right): Point, struck: f32, tones: Tones) {
    let height: f32 = sizes(Attack::Sweep.zone().end)
        * ease::out_back(0.2 + struck * 4.0)
        * ease::progress(struck, 1.15, 0.8);
    for shard in 0..((right - left) / 0.45) as u32 + 1 {
        let x: f32 = right - shard as f32 * 0.45;
        floor.spike(
            (x, -0.05),
            0.32,
            (x - 0.25, height * (0.75 + 0.35 * ease::scatter(shard))),
            tones,
        );
    }
}

/// A torrent from the boss's mouth that rolls overhead.
pub fn breath(floor: Pen, (left, right): Point, struck: f32, moment: &Moment) {
    let tones = Tones {
        light: FLAME.light,
        ..look::element(moment.world())
    };
    let ceiling: f32 = sizes(Attack::Breath.zone().start);
    let swell: f32 = ease::out(0.3 + struck * 4.0) * ease::progress(struck, 1.3, 0.7);
    for (girth, color) in [(1.0, tones.dark), (0.72, tones.mid), (0.36, tones.light)] {
        let rungs = (0..=36).map(|step| {
            let along: f32 = (right + 1.0 - left) * step as f32 / 36.0;
            let spread: f32 = ease::out(along / 2.2);
            let half: f32 = (0.1
                + spread * (0.9 + 0.14 * (along * 3.2 - moment.time * 30.0).sin()))
                * girth
                * swell;
            let (x, y): Point = (right + 1.0 - along, 1.3 + (ceiling - 0.3) * spread);
            [(x, y - half), (x, y + half)]
        });
        floor.ribbon(rungs, color, color);
    }
}
