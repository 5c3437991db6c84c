//! The glyph atlas: letters of the font with their corners rounded off, at a few fixed sizes.

use std::collections::HashMap;
use std::sync::LazyLock;

use fontdue::{Font, FontSettings, Metrics};
use macroquad::math::{Rect, Vec2, vec2};

pub(super) const ATLAS_SIDE: usize = 2048;

/// Text of any size is scaled from one of these, so that animating a size costs no memory.
const SIZES: [u16; 9] = [12, 16, 21, 27, 36, 50, 72, 110, 170];

/// Of an em: the extra room that the rounded letters need.
const TRACKING: f32 = 0.022;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Usual,
    /// Swollen by about a fifteenth of an em, to lie behind the usual letter as its edge.
    Outline,
}

/// A blur, and the level of it at which the edge is drawn again. A lower level lies further out.
struct Rounding {
    /// In ems.
    spread: f32,
    level: f32,
    /// One over the blur's slope at that level, which makes the new edge a pixel wide.
    sharpness: f32,
    /// In ems, around the letter.
    margin: f32,
}

impl Weight {
    const fn rounding(self) -> Rounding {
        let (spread, level, sharpness, margin) = match self {
            Self::Usual => (0.04, 0.45, 2.6, 0.04),
            Self::Outline => (0.055, 0.07, 8.0, 0.11),
        };
        Rounding {
            spread,
            level,
            sharpness,
            margin,
        }
    }
}

static FONT: LazyLock<Font> = LazyLock::new(|| {
    Font::from_bytes(
        crate::window::platform::text_font(),
        FontSettings::default(),
    )
    .expect("the bundled font is valid")
});

/// The font's glyph for a character, or its box for one that it lacks.
pub(super) fn index(character: char) -> u16 {
    FONT.lookup_glyph_index(if character.is_whitespace() {
        ' '
    } else {
        character
    })
}

/// How far a glyph moves the pen, in ems.
pub(super) fn advance(glyph: u16) -> f32 {
    let width: f32 = FONT.metrics_indexed(glyph, 1.0).advance_width;
    if width > 0.0 { width + TRACKING } else { 0.0 }
}

pub(super) fn kerning(left: u16, right: u16) -> f32 {
    FONT.horizontal_kern_indexed(left, right, 1.0)
        .unwrap_or(0.0)
}

#[derive(Clone, Copy)]
pub(super) struct Sprite {
    /// In ems from the pen, on the baseline.
    pub(super) shape: Rect,
    pub(super) uv: Rect,
}

/// A new glyph's pixels, on their way to the texture.
pub(super) struct Upload {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) coverage: Vec<u8>,
}

/// Packs glyphs in rows as they are first used.
#[derive(Default)]
pub(super) struct Glyphs {
    sprites: HashMap<(u16, u16, Weight), Sprite>,
    uploads: Vec<Upload>,
    x: usize,
    y: usize,
    row_height: usize,
}

impl Glyphs {
    pub(super) fn new() -> Self {
        Self::default()
    }

    /// Starts the atlas afresh when it is nearly full. Call it between frames.
    pub(super) fn make_room(&mut self) {
        if self.y > ATLAS_SIDE * 3 / 4 {
            *self = Self::new();
        }
    }

    pub(super) fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    /// The glyph at about `pixels` to the em, or `None` if the atlas is full for this frame.
    pub(super) fn sprite(&mut self, glyph: u16, pixels: f32, weight: Weight) -> Option<Sprite> {
        let large_enough = |size: &u16| f32::from(*size) >= pixels * 0.97;
        let size: u16 = SIZES
            .into_iter()
            .find(large_enough)
            .unwrap_or(SIZES[SIZES.len() - 1]);
        if let Some(&sprite) = self.sprites.get(&(glyph, size, weight)) {
            return Some(sprite);
        }
        let sprite: Sprite = self.add(glyph, size.into(), &weight.rounding())?;
        self.sprites.insert((glyph, size, weight), sprite);
        Some(sprite)
    }

    fn add(&mut self, glyph: u16, size: f32, rounding: &Rounding) -> Option<Sprite> {
        let (metrics, sharp): (Metrics, Vec<u8>) = FONT.rasterize_indexed(glyph, size);
        let margin: usize = (size * rounding.margin) as usize + 2;
        let (width, height): (usize, usize) =
            (metrics.width + 2 * margin, metrics.height + 2 * margin);
        if self.x + width > ATLAS_SIDE {
            (self.x, self.y, self.row_height) = (0, self.y + self.row_height, 0);
        }
        if self.y + height > ATLAS_SIDE {
            return None;
        }
        let mut coverage: Vec<u8> = vec![0; width * height];
        for (row, pixels) in sharp.chunks(metrics.width.max(1)).enumerate() {
            coverage[(row + margin) * width + margin..][..pixels.len()].copy_from_slice(pixels);
        }
        round_off(&mut coverage, width, size, rounding);

        let (x, y): (usize, usize) = (self.x, self.y);
        self.uploads.push(Upload {
            x,
            y,
            width,
            height,
            coverage,
        });
        self.x += width;
        self.row_height = self.row_height.max(height);

        // Half a texel in from each side, so that filtering never reaches a neighbour.
        let extent: Vec2 = vec2(width as f32, height as f32) - 1.0;
        let top = metrics.ymin + metrics.height as i32;
        let corner: Vec2 = vec2(metrics.xmin as f32, -top as f32) - margin as f32 + 0.5;
        let scaled = |corner: Vec2, unit: f32| {
            Rect::new(
                corner.x / unit,
                corner.y / unit,
                extent.x / unit,
                extent.y / unit,
            )
        };
        Some(Sprite {
            shape: scaled(corner, size),
            uv: scaled(vec2(x as f32, y as f32) + 0.5, ATLAS_SIDE as f32),
        })
    }
}

/// Blurs a glyph and makes its edge sharp again. Straight edges come back a little further out,
/// and corners come back round.
fn round_off(coverage: &mut [u8], width: usize, size: f32, rounding: &Rounding) {
    let spread: f32 = size * rounding.spread;
    // At small sizes a corner is less than a pixel, and the blur would only close the counters.
    if spread < 0.8 {
        return;
    }
    let reach = (2.0 * spread).ceil() as isize;
    let bell: Vec<f32> = (-reach..=reach)
        .map(|at| (-0.5 * (at as f32 / spread).powi(2)).exp())
        .collect();
    let total: f32 = bell.iter().sum();
    let blur = |field: &[f32], stride: isize| {
        let mut blurred: Vec<f32> = vec![0.0; field.len()];
        for (at, weight) in (-reach..=reach).zip(&bell) {
            let shift: usize = (at * stride).unsigned_abs().min(field.len());
            let (to, from): (usize, usize) = if at < 0 { (shift, 0) } else { (0, shift) };
            for (sum, value) in blurred[to..].iter_mut().zip(&field[from..]) {
                *sum += value * weight / total;
            }
        }
        blurred
    };
    let sharp: Vec<f32> = coverage
        .iter()
        .map(|&byte| f32::from(byte) / 255.0)
        .collect();
    for (byte, value) in coverage
        .iter_mut()
        .zip(blur(&blur(&sharp, 1), width as isize))
    {
        *byte = (((value - rounding.level) * rounding.sharpness * spread + 0.5) * 255.0) as u8;
    }
}
