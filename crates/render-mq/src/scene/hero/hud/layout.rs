//! Where each part of the HUD goes. Every size follows from the text and the room.

use macroquad::math::{Rect, Vec2, vec2};

use crate::kit::layout::centered;
use crate::kit::text::Align;
use crate::scene::Frame;
use crate::scene::hero::camera;

/// Between the HUD and the edge of the window.
pub const MARGIN: f32 = 18.0;
/// Between two parts of the HUD.
pub const GAP: f32 = 8.0;
/// The size of the HUD's ordinary text in a large window.
const TEXT_SIZE: f32 = 21.0;
/// In a narrower panel, a sign would take too many lines.
const MIN_PANEL_EMS: f32 = 13.0;
/// The height of the boss's health and a sign together.
const MAX_STACK_EMS: f32 = 8.0;

/// The size of the HUD's ordinary text. Other lengths are multiples of it.
pub fn em(frame: &Frame) -> f32 {
    (TEXT_SIZE * frame.text_scale).max(frame.min_text())
}

/// Hangs things from the top of the window, each as high as it can go without touching another.
pub struct TopArea {
    width: f32,
    /// The hero's hop reaches this high.
    limit: f32,
    taken: Vec<Rect>,
}

impl TopArea {
    pub fn new(frame: &Frame) -> Self {
        Self {
            width: frame.size.x,
            limit: camera::level_at(frame.size, camera::HEADROOM),
            taken: vec![frame.pause_corner()],
        }
    }

    /// The widest that anything can be.
    pub fn room(&self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    pub fn hang(&mut self, size: Vec2, side: Align) -> Rect {
        let place: Rect = self.find(size, side);
        self.taken.push(place);
        place
    }

    /// The same for something that is left out if it is too wide, or would hide the hero.
    pub fn hang_if_clear(&mut self, size: Vec2, side: Align) -> Option<Rect> {
        let fits: bool = size.x <= self.room() && self.find(size, side).bottom() <= self.limit;
        fits.then(|| self.hang(size, side))
    }

    fn find(&self, size: Vec2, side: Align) -> Rect {
        let highest_at = |x: f32| {
            let is_above = |other: &&Rect| other.x < x + size.x + GAP && x < other.right() + GAP;
            let bottoms = self.taken.iter().filter(is_above).map(Rect::bottom);
            let y: f32 = bottoms.fold(MARGIN - GAP, f32::max) + GAP;
            Rect::new(x, y, size.x, size.y)
        };
        match side {
            Align::Center => highest_at((self.width - size.x) / 2.0),
            Align::Right => highest_at(self.width - MARGIN - size.x),
            Align::Left => {
                let at_edge: Rect = highest_at(MARGIN);
                let by_pause_button: Rect = highest_at(self.taken[0].right() + 1.5 * GAP);
                let fits: bool = by_pause_button.right() <= self.width - MARGIN;
                if fits && by_pause_button.y < at_edge.y {
                    by_pause_button
                } else {
                    at_edge
                }
            }
        }
    }
}

/// The room for panels at the bottom of the window. They are stacked from its foot upward.
#[derive(Clone, Copy)]
pub struct Footer {
    window: Vec2,
    left: f32,
    bottom: f32,
}

impl Footer {
    /// Above the badges in a tall window. In a short one it is beside them, if a few words fit there.
    pub fn new(frame: &Frame, badges: Option<Rect>) -> Self {
        let whole = Self {
            window: frame.size,
            left: MARGIN,
            bottom: frame.size.y - MARGIN - GAP,
        };
        badges.map_or(whole, |badges| {
            let left: f32 = badges.right() + 2.0 * GAP;
            let beside = Self { left, ..whole };
            let bottom: f32 = badges.y - 2.0 * GAP;
            let above = Self { bottom, ..whole };
            let is_tall: bool = above.has_room_for(MAX_STACK_EMS * em(frame));
            if is_tall || beside.room() < MIN_PANEL_EMS * em(frame) {
                above
            } else {
                beside
            }
        })
    }

    /// The widest that a panel can be.
    pub fn room(&self) -> f32 {
        self.window.x - MARGIN - self.left
    }

    /// Puts a panel on the stack, as near to the middle of the window as it can be.
    pub fn stack(&mut self, size: Vec2) -> Rect {
        let mut panel: Rect = centered(vec2(self.window.x / 2.0, 0.0), size);
        (panel.x, panel.y) = (panel.x.max(self.left), self.bottom - size.y);
        self.bottom = panel.y - GAP;
        panel
    }

    /// Whether a panel of this height would stay under the ground that the hero hops on.
    pub fn has_room_for(&self, height: f32) -> bool {
        self.bottom - height >= camera::level_at(self.window, 0.0)
    }

    /// The same as [`stack`](Self::stack), but in a tall window the panel rises to this many hero
    /// sizes under the ground, where the eye is and the thumbs are not.
    pub fn float(mut self, size: Vec2, depth: f32) -> Rect {
        let panel: Rect = self.stack(size);
        let y: f32 = panel.y.min(camera::level_at(self.window, -depth));
        Rect { y, ..panel }
    }
}
