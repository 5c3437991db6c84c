//! The colours of the magic show.

use macroquad::color::Color;
use tricade_core::matching::Ball;

pub const VELVET: Color = Color::from_hex(0xd2264b);
pub const BACKCLOTH: Color = Color::from_hex(0x6450d8);
pub const BOARDS: Color = Color::from_hex(0xe29a55);
pub const NIGHT: Color = Color::from_hex(0x150c2b);
pub const PLUM: Color = Color::from_hex(0x2f1857);
pub const EBONY: Color = Color::from_hex(0x1a1724);
pub const IVORY: Color = Color::from_hex(0xfffaf0);
pub const GOLD: Color = Color::from_hex(0xffc533);
pub const BRONZE: Color = Color::from_hex(0xc9661a);
pub const LAMP: Color = Color::from_hex(0xffe6ac);
pub const RED: Color = Color::from_hex(0xf5403c);
pub const TOMATO: Color = Color::from_hex(0xff5e33);
pub const ORANGE: Color = Color::from_hex(0xff9426);
pub const GREEN: Color = Color::from_hex(0x3fd67c);
pub const BLUE: Color = Color::from_hex(0x2f9dff);
pub const PINK: Color = Color::from_hex(0xff6fb7);
pub const RAIN: Color = Color::from_hex(0xb4dcff);
pub const STORM: Color = Color::from_hex(0x66759f);

/// Beach-ball stripes, confetti and fireworks.
pub const PARTY: [Color; 6] = [RED, GOLD, BLUE, PINK, GREEN, ORANGE];

/// The colour of a ball that a card or a pencil mark puts at this end.
pub const fn color_of(ball: Ball) -> Color {
    match ball {
        Ball::Up => Color::from_hex(0x7cd0ff),
        Ball::Down => Color::from_hex(0xffa648),
    }
}
