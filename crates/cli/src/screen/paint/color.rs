//! Colours, and their nearest kin on terminals that have few.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The colours of text and panels, and those that several pictures share.
pub mod palette {
    use super::Rgb;

    pub const NIGHT: Rgb = Rgb::hex(0x14_1428);
    pub const PANEL: Rgb = Rgb::hex(0x1f_2038);
    pub const EDGE: Rgb = Rgb::hex(0x62_6688);
    pub const TEXT: Rgb = Rgb::hex(0xf4_f2ec);
    pub const MUTED: Rgb = Rgb::hex(0xa4_a8c0);
    pub const GOLD: Rgb = Rgb::hex(0xff_d23c);
    pub const ORANGE: Rgb = Rgb::hex(0xff_8a24);
    pub const RED: Rgb = Rgb::hex(0xff_5a54);
    pub const PINK: Rgb = Rgb::hex(0xff_80d0);
    pub const GREEN: Rgb = Rgb::hex(0x6c_e06c);
    pub const CYAN: Rgb = Rgb::hex(0x5c_dcf0);
    pub const BLUE: Rgb = Rgb::hex(0x48_78ff);
    pub const WOOD: Rgb = Rgb::hex(0xb0_7438);
    pub const WHITE: Rgb = Rgb::hex(0xff_ffff);
    pub const BLACK: Rgb = Rgb::hex(0x10_1018);

    /// The colours of a celebration, round and round.
    pub fn festive(index: i32) -> Rgb {
        [GOLD, PINK, CYAN, GREEN, ORANGE, WHITE][index.rem_euclid(6) as usize]
    }
}

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue]: [u8; 4] = code.to_be_bytes();
        Self(red, green, blue)
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share: f32 = share.clamp(0.0, 1.0);
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
        Self(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    pub fn darker(self, share: f32) -> Self {
        self.mix(palette::BLACK, share)
    }

    pub fn lighter(self, share: f32) -> Self {
        self.mix(palette::WHITE, share)
    }

    /// An entry of xterm's colour cube, or of its grey ramp for a colour with hardly any hue.
    pub fn among_256(self) -> Color {
        if self.spread() < 28 {
            let mean: u16 = (u16::from(self.0) + u16::from(self.1) + u16::from(self.2)) / 3;
            return Color::Indexed(match mean {
                244.. => 231,
                _ => 232 + (mean.saturating_sub(3) / 10).min(23) as u8,
            });
        }
        // The cube's levels are 0, 95, 135, 175, 215 and 255. With none between the first two,
        // a dark colour keeps its hue only if its stronger parts go up and its weaker ones down.
        let threshold: u8 = (self.high() - self.spread() / 2).min(64);
        let step = |value: u8| {
            if value < threshold {
                0
            } else {
                (value.max(75) - 35) / 40
            }
        };
        Color::Indexed(16 + 36 * step(self.0) + 6 * step(self.1) + step(self.2))
    }

    /// Chosen by hue, since by distance most soft colours would turn grey.
    pub fn among_16(self) -> u8 {
        const BRIGHT: u8 = 8;
        let (high, spread): (u8, u8) = (self.high(), self.spread());
        if high < 64 {
            return 0;
        }
        if spread < 48 {
            return match high {
                ..150 => BRIGHT,
                150..225 => 7,
                225.. => BRIGHT + 7,
            };
        }
        let lit = |value: u8| u8::from(value - (high - spread) > spread / 5 * 2);
        let hue: u8 = lit(self.0) + 2 * lit(self.1) + 4 * lit(self.2);
        if high > 215 { BRIGHT + hue } else { hue }
    }

    fn high(self) -> u8 {
        self.0.max(self.1).max(self.2)
    }

    fn spread(self) -> u8 {
        self.high() - self.0.min(self.1).min(self.2)
    }
}

impl From<Rgb> for Color {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

#[cfg(test)]
mod tests {
    use super::palette::*;
    use super::*;

    #[test]
    fn the_palette_keeps_its_hues_among_16_colours() {
        let numbers = [
            NIGHT, PANEL, EDGE, MUTED, TEXT, RED, GREEN, GOLD, BLUE, PINK, CYAN, WOOD,
        ];
        assert_eq!(
            numbers.map(Rgb::among_16),
            [0, 0, 8, 7, 15, 9, 10, 11, 12, 13, 14, 3]
        );
    }

    #[test]
    fn a_dark_colour_keeps_its_hue_among_256() {
        assert_eq!(Rgb::hex(0x28_1c58).among_256(), Color::Indexed(17));
        assert_eq!(Rgb::hex(0x3c_1018).among_256(), Color::Indexed(52));
    }

    #[test]
    fn colours_of_the_256_map_to_themselves() {
        assert_eq!(Rgb(255, 135, 0).among_256(), Color::Indexed(208));
        assert_eq!(Rgb(95, 175, 215).among_256(), Color::Indexed(74));
        assert_eq!(Rgb(128, 128, 128).among_256(), Color::Indexed(244));
    }
}
