//! An eased camera that looks ahead of the hero, and shakes.

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::HeroGame;

use super::moment::{STRIDE, sizes};
use crate::kit::ease;
use crate::kit::layout::is_upright;

/// The smallest part of the world that a window shows, in hero sizes. It fits the hero and five
/// strides across, and a windmill with the island under it.
const MIN_VIEW: Vec2 = vec2(15.0, 11.6);
/// An upright window is wider in hero sizes, so that it looks as far ahead as one of 16:9.
const UPRIGHT_WIDTH: f32 = 18.4;
/// At least this much is in view behind the hero, in hero sizes.
const MIN_BEHIND: f32 = 2.4;
/// The height of the ground above the bottom of the window, as a share of the window's height. In
/// an upright window it is higher, to keep clear of the player's thumbs.
const GROUND_LINE: f32 = 0.37;
const UPRIGHT_GROUND_LINE: f32 = 0.5;

/// The largest share of the window that lies behind the hero.
const MAX_BEHIND: f32 = 0.23;

/// How high the hero's head reaches at the top of a hop, in hero sizes.
pub const HEADROOM: f32 = 3.0;

pub struct Camera {
    /// The point of the world that it follows.
    focus: Vec2,
    /// A copy of the focus's height that follows it slowly. The backdrop moves by the difference,
    /// so it shifts when the land drops but stays in view through a long descent.
    settled_height: f32,
    /// How hard the camera is shaking, from 0 to 1. Hits add to it and it fades with time. The
    /// shake grows with its square.
    shakiness: f32,
    /// Above 1 it is closer than usual.
    zoom: f32,
}

/// The part of the world that a window shows.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The lower left corner and the size, in hero sizes.
    pub corner: Vec2,
    pub size: Vec2,
    /// Canvas units to a hero size.
    pub unit: f32,
    /// How much of its width lies behind the point that the camera follows.
    pub behind: f32,
}

impl Sight {
    /// Where a point of the world is on the canvas.
    pub fn project(&self, point: Vec2) -> Vec2 {
        vec2(
            point.x - self.corner.x,
            self.corner.y + self.size.y - point.y,
        ) * self.unit
    }

    /// The height of the ground that the camera follows, above the window's lower edge.
    pub fn ground(&self) -> f32 {
        ground_in(self.size)
    }

    pub fn right(&self) -> f32 {
        self.corner.x + self.size.x
    }

    /// Whether anything within `reach` of `x` can be in sight.
    pub fn shows(&self, x: f32, reach: f32) -> bool {
        (self.corner.x - reach..self.right() + reach).contains(&x)
    }
}

impl Camera {
    pub fn on(focus: Vec2) -> Self {
        Self {
            focus,
            settled_height: focus.y,
            shakiness: 0.0,
            zoom: 1.0,
        }
    }

    pub fn follow(&mut self, target: Vec2, seconds: f32) {
        self.focus.x = ease::approach(self.focus.x, target.x, 7.0, seconds);
        self.focus.y = ease::approach(self.focus.y, target.y, 3.5, seconds);
        self.settled_height = ease::approach(self.settled_height, self.focus.y, 0.6, seconds);
        self.shakiness = (self.shakiness - 1.7 * seconds).max(0.0);
    }

    pub fn zoom_to(&mut self, zoom: f32, seconds: f32) {
        self.zoom = ease::approach(self.zoom, zoom, 2.0, seconds);
    }

    /// Jumps to a zoom, with no easing.
    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom = zoom;
    }

    pub fn shake(&mut self, shakiness: f32) {
        self.shakiness = (self.shakiness + shakiness).min(1.0);
    }

    pub fn steady(&mut self) {
        self.shakiness = 0.0;
    }

    /// How far the backdrop has scrolled. Each of its layers moves by a fraction of this.
    pub fn scroll(&self) -> Vec2 {
        vec2(
            self.focus.x,
            (self.focus.y - self.settled_height).clamp(-4.0, 4.0),
        )
    }

    /// What a canvas of this size shows at `time`.
    pub fn sight(&self, canvas: Vec2, time: f32) -> Sight {
        let least: Vec2 = if is_upright(canvas) {
            MIN_VIEW.with_x(UPRIGHT_WIDTH)
        } else {
            MIN_VIEW
        };
        let unit: f32 = (canvas / least).min_element() * self.zoom;
        let size: Vec2 = canvas / unit;
        let behind: f32 =
            (MIN_BEHIND + (size.x - least.x).max(0.0) * 0.42).min(size.x * MAX_BEHIND);
        let shake: Vec2 =
            vec2((time * 61.0).sin(), (time * 47.0).cos()) * self.shakiness.powi(2) * 0.4;
        Sight {
            corner: self.focus - vec2(behind, ground_in(size)) + shake,
            size,
            unit,
            behind,
        }
    }
}

/// How far down a canvas of this size a height above the ground is drawn, at the usual zoom.
pub fn level_at(canvas: Vec2, height: f32) -> f32 {
    (Camera::on(Vec2::ZERO).sight(canvas, 0.0))
        .project(Vec2::Y * height)
        .y
}

fn ground_in(window: Vec2) -> f32 {
    window.y
        * if is_upright(window) {
            UPRIGHT_GROUND_LINE
        } else {
            GROUND_LINE
        }
}

/// The zoom for a boss fight. An upright window usually pulls back to show the way ahead, which a
/// fight does not need.
pub fn zoom_for_arena(canvas: Vec2) -> f32 {
    if is_upright(canvas) {
        1.08 * UPRIGHT_WIDTH / MIN_VIEW.x
    } else {
        1.08
    }
}

/// Where the camera should look: at the hero, and part of the way up or down to the next ground.
pub fn aim(game: &HeroGame, hero: Vec2) -> Vec2 {
    let location: u8 = game.location();
    let behind: f32 = sizes(game.cell(location).base);
    let ahead: f32 = (location + 1..location + 8)
        .map(|ahead| sizes(game.cell(ahead).base))
        .find(|&height| height != behind)
        .unwrap_or(behind);
    // Over a chasm he sinks towards the next ground, and the camera goes with him that far.
    let here: f32 = hero.y.max(ahead).min(behind);
    vec2(hero.x, here + ((ahead - here) * 0.55).clamp(-3.4, 0.8))
}

/// Where he leaps from and where he can land, for the gap that he is in or about to reach.
fn crossing(game: &HeroGame) -> Option<(u8, u8)> {
    let is_gap = |location: &u8| game.cell(*location).ground.is_none();
    let gap: u8 = (game.location()..game.location() + 4).find(is_gap)?;
    let landing: u8 = (gap..gap + 12).find(|location| !is_gap(location))?;
    Some((gap.saturating_sub(1).max(game.location()), landing))
}

/// The zoom that shows the far side of a wide gap from its brink, so that no leap is blind.
pub fn zoom_for_gap(game: &HeroGame, canvas: Vec2) -> f32 {
    let usual: Sight = Camera::on(Vec2::ZERO).sight(canvas, 0.0);
    crossing(game).map_or(1.0, |(brink, landing)| {
        (usual.size.x * (1.0 - MAX_BEHIND) / (f32::from(landing - brink) * STRIDE - 0.3)).min(1.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upright_phone_looks_as_far_ahead_as_a_desktop() {
        let ahead = |canvas| Camera::on(Vec2::ZERO).sight(canvas, 0.0).right();
        assert!(ahead(vec2(720.0, 1558.0)) >= ahead(vec2(1280.0, 720.0)));
    }
}
