//! Big block letters and digits, five dots high.

use super::{Canvas, Ink, Rgb};

pub const HEIGHT: i32 = 5;

/// The rows of a glyph from the top, separated by `/`.
fn glyph(character: char) -> &'static str {
    match character.to_ascii_uppercase() {
        '0' => "###/# #/# #/# #/###",
        '1' => " # /## / # / # /###",
        '2' => "###/  #/###/#  /###",
        '3' => "###/  #/ ##/  #/###",
        '4' => "# #/# #/###/  #/  #",
        '5' => "###/#  /###/  #/###",
        '6' => "###/#  /###/# #/###",
        '7' => "###/  #/  #/ # / # ",
        '8' => "###/# #/###/# #/###",
        '9' => "###/# #/###/  #/###",
        'A' => " ## /#  #/####/#  #/#  #",
        'C' => " ###/#   /#   /#   / ###",
        'D' => "### /#  #/#  #/#  #/### ",
        'E' => "####/#   /### /#   /####",
        'I' => "###/ # / # / # /###",
        'K' => "#  #/# # /##  /# # /#  #",
        'L' => "#  /#  /#  /#  /###",
        'N' => "#  #/## #/# ##/#  #/#  #",
        'O' => " ## /#  #/#  #/#  #/ ## ",
        'P' => "### /#  #/### /#   /#   ",
        'R' => "### /#  #/### /# # /#  #",
        'S' => " ###/#   / ## /   #/### ",
        'T' => "###/ # / # / # / # ",
        'U' => "#  #/#  #/#  #/#  #/ ## ",
        'W' => "#   #/#   #/# # #/## ##/#   #",
        'Y' => "# #/# #/ # / # / # ",
        '!' => "#/#/#/ /#",
        _ => " / / / / ",
    }
}

fn advance(character: char) -> i32 {
    glyph(character).find('/').unwrap_or(0) as i32 + 1
}

/// Writes `text` centred on `x`, each dot `scale` pixels square. `look` gives each character, by
/// its place, a colour and how far it is lifted.
pub fn write(
    canvas: &mut Canvas,
    (x, top): (i32, i32),
    scale: i32,
    text: &str,
    look: impl Fn(usize) -> (Rgb, i32),
) {
    let mut left: i32 = x - (text.chars().map(advance).sum::<i32>() - 1) * scale / 2;
    for (place, character) in text.chars().enumerate() {
        let (color, lift): (Rgb, i32) = look(place);
        // Letters have no half rows to spare, so they keep to whole ones.
        let top: i32 = if canvas.has_pixels() {
            top - lift
        } else {
            top & !1
        };
        for (ink, offset) in [
            (Ink::backdrop(color.darker(0.7)), 1),
            (Ink::solid(color), 0),
        ] {
            for (down, row) in (0..HEIGHT).zip(glyph(character).split('/')) {
                for (across, _) in (0..).zip(row.chars()).filter(|&(_, dot)| dot == '#') {
                    let (x, y): (i32, i32) = (left + across * scale, top + down * scale);
                    canvas.fill(x + offset, y + offset, scale, scale, ink);
                }
            }
        }
        left += advance(character) * scale;
    }
}
