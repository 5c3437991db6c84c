//! The window's icon: three dots, one for each game, on a rounded tile.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::conf::Icon;

use crate::kit::color::{GOLD, INK, mix, rgb};

const DOTS: [(Vec2, Color); 3] = [
    (vec2(0.0, -0.36), GOLD),
    (vec2(-0.38, 0.3), rgb(0x4fc3f7)),
    (vec2(0.38, 0.3), rgb(0xff6f91)),
];

pub fn window_icon() -> Icon {
    Icon {
        small: pixels(16),
        medium: pixels(32),
        big: pixels(64),
    }
}

fn pixels<const BYTES: usize>(side: usize) -> [u8; BYTES] {
    let half: f32 = side as f32 / 2.0;
    let inside = |distance: f32| (0.5 - distance * half).clamp(0.0, 1.0);
    let mut bytes: [u8; BYTES] = [0; BYTES];
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        let at: Vec2 = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / half - 1.0;
        let tile: f32 = inside((at.abs() - 0.55).max(Vec2::ZERO).length() - 0.45);
        let color: Color = DOTS.iter().fold(INK, |under, &(center, dot)| {
            mix(under, dot, inside(at.distance(center) - 0.33))
        });
        pixel.copy_from_slice(&<[u8; 4]>::from(color.with_alpha(tile)));
    }
    bytes
}
