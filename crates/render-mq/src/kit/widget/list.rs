//! A list that shows as many whole rows as fit, and scrolls by rows.

use std::ops::Range;

use macroquad::math::Rect;

use crate::kit::Canvas;
use crate::kit::color::{GRAPE, SAND};

const GAP: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct List {
    area: Rect,
    row_height: f32,
    length: usize,
    first: usize,
}

impl List {
    /// A list of `length` rows, scrolled as near to row `first` as it can be.
    pub fn new(area: Rect, row_height: f32, length: usize, first: usize) -> Self {
        let list = Self {
            area,
            row_height,
            length,
            first: 0,
        };
        Self {
            first: first.min(length.saturating_sub(list.capacity())),
            ..list
        }
    }

    pub fn capacity(&self) -> usize {
        (((self.area.h + GAP) / (self.row_height + GAP)) as usize).max(1)
    }

    pub fn visible(&self) -> Range<usize> {
        self.first..self.length.min(self.first + self.capacity())
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The first row in view after scrolling by `rows`.
    pub fn scrolled(&self, rows: i32) -> usize {
        let first: usize = self.first.saturating_add_signed(rows as isize);
        Self::new(self.area, self.row_height, self.length, first).first
    }

    /// The rows in view, each with its place.
    pub fn rows(self) -> impl Iterator<Item = (usize, Rect)> {
        self.visible().map(move |index| {
            let y: f32 = self.area.y + (index - self.first) as f32 * (self.row_height + GAP);
            (
                index,
                Rect::new(self.area.x, y, self.area.w, self.row_height),
            )
        })
    }

    /// Shows which part of the list is in view.
    pub fn draw_scroll_bar(&self, canvas: &mut Canvas, track: Rect) {
        let row = track.h / self.length.max(1) as f32;
        let height: f32 = (row * self.visible().len() as f32).max(track.w);
        let y: f32 = (track.y + row * self.first as f32).min(track.bottom() - height);
        canvas.rounded(track, track.w / 2.0, SAND);
        canvas.rounded(Rect::new(track.x, y, track.w, height), track.w / 2.0, GRAPE);
    }
}
