//! Short-lived specks: dust, debris, fireworks and confetti.

use std::f32::consts::TAU;

use super::{Canvas, Ink, Rgb};

/// Pixels a second, every second.
const GRAVITY: f32 = 36.0;

/// A number from 0 up to 1 that looks random, and is always the same for the same `key`.
pub fn scatter(key: i32) -> f32 {
    let mixed: u32 = (key as u32 ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
    let mixed: u32 = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 13)) >> 8) as f32 / (1 << 24) as f32
}

struct Spark {
    place: (f32, f32),
    speed: (f32, f32),
    seconds_left: f32,
    color: Rgb,
}

#[derive(Default)]
pub struct Sparks {
    alive: Vec<Spark>,
    thrown: i32,
}

impl Sparks {
    /// Throws `count` sparks every way from a pixel, at up to `speed` pixels a second.
    pub fn burst(&mut self, (x, y): (i32, i32), count: u32, speed: f32, color: Rgb) {
        for index in 0..count {
            self.thrown = self.thrown.wrapping_add(2);
            let (sine, cosine): (f32, f32) = (TAU * (index as f32 + 0.5) / count as f32).sin_cos();
            let speed: f32 = speed * (0.55 + 0.45 * scatter(self.thrown));
            self.alive.push(Spark {
                place: (x as f32, y as f32),
                speed: (cosine * speed, sine * speed - 6.0),
                seconds_left: 0.2 + count as f32 * 0.02 * (0.5 + scatter(self.thrown + 1)),
                color,
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.alive.retain_mut(|spark| {
            spark.speed.1 += GRAVITY * seconds;
            spark.place.0 += spark.speed.0 * seconds;
            spark.place.1 += spark.speed.1 * seconds;
            spark.seconds_left -= seconds;
            spark.seconds_left > 0.0
        });
    }

    /// Draws them with the canvas's top left corner at `origin`.
    pub fn draw(&self, canvas: &mut Canvas, origin: (i32, i32)) {
        if canvas.is_calm {
            return;
        }
        for spark in &self.alive {
            let letter: char = if spark.seconds_left > 0.2 { '*' } else { '.' };
            let (x, y): (i32, i32) = (spark.place.0 as i32, spark.place.1 as i32);
            canvas.dot(x - origin.0, y - origin.1, Ink::new(spark.color, letter));
        }
    }
}
