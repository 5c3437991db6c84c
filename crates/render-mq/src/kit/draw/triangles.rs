//! Turns outlines and strips into triangles, with a fringe that smooths their edges.

use std::mem;

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::canvas::{Batch, Canvas};

/// The most corners that one polygon has.
const MAX_CORNERS: usize = 128;

/// On a thumbnail, shapes narrower than these many pixels are left out, and get no fringe. Software
/// GL pays for each triangle, and at that size they would be most of them.
const SPECK: f32 = 2.0;
const DETAIL: f32 = 8.0;

impl Canvas {
    /// A strip through pairs of points, shading from each pair's first point to its second.
    pub fn band(&mut self, rungs: impl Iterator<Item = (Vec2, Vec2)>, first: Color, second: Color) {
        // A band with a gradient is already soft.
        let feathered: bool = self.feathered && first == second;
        let (first, second): ([u8; 4], [u8; 4]) = (self.bytes(first), self.bytes(second));
        let across: u16 = if feathered { 4 } else { 2 };
        let mut base: u16 = self.begin_shape(Batch::Shapes);
        for (index, (a, b)) in rungs.take(MAX_CORNERS / 2 + 8).enumerate() {
            let a: Vec2 = self.transform.transform_point2(a);
            let b: Vec2 = self.transform.transform_point2(b);
            if feathered {
                let out: Vec2 = (b - a).normalize_or_zero() * 0.5;
                self.push_vertex(a - out, Vec2::ZERO, clear(first));
                self.push_vertex(a + out * 0.5, Vec2::ZERO, first);
                self.push_vertex(b - out * 0.5, Vec2::ZERO, second);
                self.push_vertex(b + out, Vec2::ZERO, clear(second));
            } else {
                self.push_vertex(a, Vec2::ZERO, first);
                self.push_vertex(b, Vec2::ZERO, second);
            }
            if index > 0 {
                for at in base..base + across - 1 {
                    self.push_quad([at, at + 1, at + 1 + across, at + across]);
                }
                base += across;
            }
        }
    }

    /// Fills the outline that `trace` writes, as a fan from its first corner.
    pub(super) fn fill(
        &mut self,
        trace: impl FnOnce(&mut Vec<Vec2>),
        shade: impl Fn(Vec2) -> Color,
    ) {
        let mut outline: Vec<Vec2> = mem::take(&mut self.outline);
        outline.clear();
        trace(&mut outline);
        outline.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-5));
        outline.truncate(MAX_CORNERS);
        let count: usize = outline.len();
        outline.extend_from_within(..);
        let (corners, pixels): (&mut [Vec2], &mut [Vec2]) = outline.split_at_mut(count);
        let (mut low, mut high): (Vec2, Vec2) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        for pixel in pixels.iter_mut() {
            *pixel = self.transform.transform_point2(*pixel);
            (low, high) = (low.min(*pixel), high.max(*pixel));
        }
        let is_under = |pixels: f32| self.is_thumbnail && (high - low).max_element() < pixels;
        let feathered: bool = self.feathered && !is_under(DETAIL);
        if count >= 3 && !is_under(SPECK) && self.shows(low, high) {
            let mut colors: [[u8; 4]; MAX_CORNERS] = [[0; 4]; MAX_CORNERS];
            for (color, &corner) in colors.iter_mut().zip(&*corners) {
                *color = self.bytes(shade(corner));
            }
            let area: f32 = (high - low).x * (high - low).y;
            self.fan(pixels, &colors[..count], area, feathered);
        }
        self.outline = outline;
    }

    fn fan(&mut self, pixels: &[Vec2], colors: &[[u8; 4]], area: f32, feathered: bool) {
        let batch: Batch = self.batch_for(area, || colors.iter().all(|color| color[3] == u8::MAX));
        let corners = || pixels.iter().copied().zip(colors.iter().copied());
        let mut base: u16 = self.begin_shape(batch);
        self.push_vertices(corners());
        for at in base + 1..base + pixels.len() as u16 - 1 {
            self.push_triangle([base, at, at + 1]);
        }
        if feathered {
            if batch == Batch::Solids {
                base = self.begin_shape(Batch::Shapes);
                self.push_vertices(corners());
            }
            self.feather(base, pixels, colors);
        }
    }

    /// Adds a fringe outside a filled outline. Outside only, so that neighbours leave no seam.
    fn feather(&mut self, base: u16, pixels: &[Vec2], colors: &[[u8; 4]]) {
        let count: usize = pixels.len();
        let next = |index: usize| if index + 1 == count { 0 } else { index + 1 };
        let area: f32 = pixels
            .windows(2)
            .map(|edge| (edge[0] - pixels[0]).perp_dot(edge[1] - pixels[0]))
            .sum();
        let normal = |index: usize| {
            (pixels[index] - pixels[next(index)])
                .normalize_or_zero()
                .perp()
                * area.signum()
        };
        let mut before: Vec2 = normal(count - 1);
        self.push_vertices((0..count).map(|index| {
            let after: Vec2 = normal(index);
            let mitre: Vec2 = (before + after) / (1.0 + before.dot(after)).max(0.5);
            before = after;
            (pixels[index] + mitre, clear(colors[index]))
        }));
        let fringe = base + count as u16;
        for index in 0..count {
            let (here, there): (u16, u16) = (index as u16, next(index) as u16);
            self.push_quad([base + here, fringe + here, fringe + there, base + there]);
        }
    }
}

fn clear([red, green, blue, _]: [u8; 4]) -> [u8; 4] {
    [red, green, blue, 0]
}
