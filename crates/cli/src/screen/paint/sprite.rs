//! Small pictures, each drawn twice: in pixels, and in letters for terminals without them.

use super::{Canvas, Ink, Rgb, palette};

/// In `pixels` a space is clear, `#`, `+` and `-` are the tint and its light and dark tones, and
/// a letter is one of the fixed colours of [`color_of`]. Both drawings face right.
pub struct Sprite {
    pub pixels: &'static [&'static str],
    pub letters: &'static [&'static str],
}

impl Sprite {
    /// A question mark, for something that a newer core has and that is not drawn yet.
    pub const UNKNOWN: Self = Self {
        pixels: &[" ### ", "#   #", "   # ", "  #  ", "     ", "  #  "],
        letters: &["???"],
    };

    /// Draws it centred on `x`, standing on the row of pixels `bottom`.
    pub fn draw(&self, canvas: &mut Canvas, x: i32, bottom: i32, tint: Rgb) {
        let rows: &[&str] = if canvas.has_pixels() {
            self.pixels
        } else {
            self.letters
        };
        let left: i32 = x - rows.iter().map(|row| row.len()).max().unwrap_or(0) as i32 / 2;
        for (up, row) in (1..).zip(rows.iter().rev()) {
            let indent: usize = row.len() - row.trim_start().len();
            for (x, mark) in (left..).zip(row.trim_end().chars()).skip(indent) {
                if !canvas.has_pixels() {
                    let top: i32 = 2 * (bottom.div_euclid(2) - up);
                    canvas.fill(x, top, 1, 2, Ink::new(tint, mark));
                } else if mark != ' ' {
                    canvas.dot(x, bottom - up, Ink::solid(color_of(mark, tint)));
                }
            }
        }
    }
}

fn color_of(mark: char, tint: Rgb) -> Rgb {
    match mark {
        '+' => tint.lighter(0.3),
        '-' => tint.darker(0.3),
        'k' => palette::BLACK,
        'w' => palette::WHITE,
        's' => Rgb::hex(0xbc_c6d4),
        'd' => Rgb::hex(0x66_7084),
        'y' => palette::GOLD,
        'o' => palette::ORANGE,
        'r' => Rgb::hex(0xe8_3030),
        'p' => palette::PINK,
        'g' => Rgb::hex(0x38_a848),
        'c' => palette::CYAN,
        'b' => palette::BLUE,
        'n' => palette::WOOD,
        'm' => Rgb::hex(0x6c_4820),
        'f' => Rgb::hex(0xff_ecd4),
        _ => tint,
    }
}
