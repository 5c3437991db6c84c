//! The menus' palette, and the tones that flat shading needs.

use macroquad::color::Color;

/// Text on light cards, and the colour of every shadow.
pub const INK: Color = rgb(0x2a2350);
/// Secondary text on light cards.
pub const SLATE: Color = rgb(0x5d5680);
/// The face of a card.
pub const CREAM: Color = rgb(0xfff8ec);
/// Wells and rows set into a card.
pub const SAND: Color = rgb(0xf1e4cf);
/// Text on dark backings.
pub const SNOW: Color = rgb(0xffffff);
/// The main action, coins and stars. It carries [`INK`] text.
pub const GOLD: Color = rgb(0xffc533);
/// Ordinary buttons. This and the next three carry [`SNOW`] text.
pub const GRAPE: Color = rgb(0x6350d0);
/// What destroys or loses.
pub const BERRY: Color = rgb(0xcf3355);
/// What is on, right or won.
pub const LEAF: Color = rgb(0x1c8149);
/// Island Hero's accent.
pub const OCEAN: Color = rgb(0x1673c4);

/// One material as it looks facing the light, side on, and in shade.
#[derive(Clone, Copy)]
pub struct Tones {
    pub light: Color,
    pub mid: Color,
    pub dark: Color,
}

impl Tones {
    /// The tones of a material that has only one colour of its own.
    pub fn of(mid: Color) -> Self {
        Self {
            light: lighten(mid, 0.33),
            mid,
            dark: darken(mid, 0.21),
        }
    }
}

/// Three tones from `0xRRGGBB`, the lightest first.
pub const fn tones(light: u32, mid: u32, dark: u32) -> Tones {
    Tones {
        light: rgb(light),
        mid: rgb(mid),
        dark: rgb(dark),
    }
}

/// An opaque colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::from_hex(hex)
}

/// `from` at 0, `to` at 1.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount.clamp(0.0, 1.0)))
}

/// The same colour with its opacity multiplied.
pub fn fade(color: Color, opacity: f32) -> Color {
    color.with_alpha(color.a * opacity.clamp(0.0, 1.0))
}

/// The lit tone: towards warm white.
pub fn lighten(color: Color, amount: f32) -> Color {
    mix(color, rgb(0xfffdf2).with_alpha(color.a), amount)
}

/// The shaded tone: towards deep violet, which stays richer than black.
pub fn darken(color: Color, amount: f32) -> Color {
    mix(color, rgb(0x1a1038).with_alpha(color.a), amount)
}

/// The lip under a card or a button: the same hue, deeper, so that pale faces get no grey edge.
pub fn underside(color: Color) -> Color {
    let deepen = |channel: f32| 0.84 * channel.powf(2.0).max(0.7 * channel);
    Color::new(
        deepen(color.r),
        0.97 * deepen(color.g),
        0.95 * deepen(color.b),
        color.a,
    )
}

/// The contrast ratio of two opaque colours as WCAG defines it, from 1 to 21.
pub fn contrast(first: Color, second: Color) -> f32 {
    let linear = |channel: f32| match channel {
        ..=0.04045 => channel / 12.92,
        _ => ((channel + 0.055) / 1.055).powf(2.4),
    };
    let light = |color: Color| {
        0.05 + 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
    };
    light(first).max(light(second)) / light(first).min(light(second))
}

/// [`INK`] or [`SNOW`], whichever reads better on `backing`.
pub fn text_on(backing: Color) -> Color {
    if contrast(INK, backing) > contrast(SNOW, backing) {
        INK
    } else {
        SNOW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_enough_contrast_on_every_backing() {
        for backing in [CREAM, SAND, GOLD, GRAPE, BERRY, LEAF, OCEAN, INK, SLATE] {
            assert!(contrast(text_on(backing), backing) >= 4.5, "{backing:?}");
        }
        assert!(contrast(SLATE, SAND) >= 4.5);
        assert!(contrast(BERRY, CREAM) >= 4.5);
    }
}
