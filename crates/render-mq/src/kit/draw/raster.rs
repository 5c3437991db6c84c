//! Fills the canvas's triangles in software, for pictures that are made with no display.

use std::ops::Range;

use macroquad::math::{Rect, Vec2, Vec4};
use macroquad::models::{Mesh, Vertex};

/// An opaque image, row by row from the top. Each pixel has a fourth byte that means nothing.
pub struct Raster {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            pixels: vec![[0; 4]; width * height],
        }
    }

    /// The red, green and blue bytes of the image, with each square of this side as one pixel.
    pub fn shrunk(&self, side: usize) -> Vec<u8> {
        let mut bytes: Vec<u8> = Vec::with_capacity(3 * self.pixels.len() / side.pow(2));
        for rows in self.pixels.chunks_exact(side * self.width) {
            for left in (0..self.width).step_by(side) {
                let square = (0..side).flat_map(|row| &rows[row * self.width + left..][..side]);
                let sum: Vec4 = square.map(|&pixel| channels(pixel)).sum();
                bytes.extend_from_slice(&rounded(sum / side.pow(2) as f32)[..3]);
            }
        }
        bytes
    }

    /// Blends a mesh over the image. `clip` is on whole pixels and within the image.
    pub(super) fn draw(&mut self, mesh: &Mesh, clip: Rect) {
        for &corners in mesh.indices.as_chunks::<3>().0 {
            self.fill(
                corners.map(|index| &mesh.vertices[usize::from(index)]),
                clip,
            );
        }
    }

    fn fill(&mut self, mut corners: [&Vertex; 3], clip: Rect) {
        corners.sort_unstable_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let [top, middle, bottom]: [Vec2; 3] = corners.map(|corner| corner.position.truncate());
        let (to_middle, to_bottom): (Vec2, Vec2) = (middle - top, bottom - top);
        let area: f32 = to_middle.perp_dot(to_bottom);
        let rows: Range<usize> = covered(top.y, bottom.y, clip.top(), clip.bottom());
        if rows.is_empty() || !area.is_normal() {
            return;
        }
        let [first, second, third]: [Vec4; 3] = corners.map(|corner| channels(corner.color));
        let across: Vec4 = ((second - first) * to_bottom.y - (third - first) * to_middle.y) / area;
        let down: Vec4 = ((third - first) * to_middle.x - (second - first) * to_bottom.x) / area;
        for row in rows {
            let y: f32 = row as f32 + 0.5;
            let edge =
                |from: Vec2, to: Vec2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            let long: f32 = edge(top, bottom);
            let short: f32 = if y < middle.y {
                edge(top, middle)
            } else {
                edge(middle, bottom)
            };
            let span: Range<usize> =
                covered(long.min(short), long.max(short), clip.left(), clip.right());
            let start: Vec4 =
                first + across * (span.start as f32 + 0.5 - top.x) + down * (y - top.y);
            if let Some(pixels) = self.pixels[row * self.width..].get_mut(span) {
                paint(pixels, start, across);
            }
        }
    }
}

/// The pixels whose centres are in `from..to`, so that triangles which touch share none.
fn covered(from: f32, to: f32, min: f32, max: f32) -> Range<usize> {
    let first_after = |edge: f32| (edge.max(min).min(max) + 0.5).next_down() as usize;
    first_after(from)..first_after(to)
}

fn paint(pixels: &mut [[u8; 4]], mut color: Vec4, step: Vec4) {
    if step == Vec4::ZERO {
        let flat: [u8; 4] = rounded(color);
        match flat[3] {
            u8::MAX => pixels.fill(flat),
            _ => pixels.iter_mut().for_each(|pixel| blend(pixel, flat)),
        }
        return;
    }
    for pixel in pixels {
        blend(pixel, rounded(color));
        color += step;
    }
}

fn blend(pixel: &mut [u8; 4], color: [u8; 4]) {
    let opacity = u16::from(color[3]);
    for (under, over) in pixel.iter_mut().zip(color) {
        *under =
            ((u16::from(over) * opacity + u16::from(*under) * (255 - opacity) + 127) / 255) as u8;
    }
}

fn channels(color: [u8; 4]) -> Vec4 {
    Vec4::from_array(color.map(f32::from))
}

fn rounded(color: Vec4) -> [u8; 4] {
    (color + 0.5).to_array().map(|channel| channel as u8)
}

#[cfg(test)]
mod tests {
    use macroquad::color::Color;

    use super::*;
    use crate::kit::Canvas;

    #[test]
    fn a_clipped_translucent_rectangle_covers_each_of_its_pixels_once() {
        let raster = Canvas::headless()
            .without_feathering()
            .rasterized(8, 8, |canvas| {
                canvas.clipped(Rect::new(0.0, 0.0, 360.0, 720.0), |canvas| {
                    canvas.rect(
                        Rect::new(-90.0, 360.0, 900.0, 900.0),
                        Color::new(1.0, 0.0, 0.0, 0.4),
                    );
                });
            });
        assert_eq!(raster.shrunk(4), [0, 0, 0, 0, 0, 0, 102, 0, 0, 0, 0, 0]);
    }
}
