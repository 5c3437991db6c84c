//! Fits the stage to a window of any shape, and is its camera.

use macroquad::prelude::*;

use crate::kit::Viewport;
use crate::scene::PAUSE_BUTTON;

/// How far the audience sits from the row of wands, which stands at z = 0.
const EYE_DISTANCE: f32 = 16.0;
const SHORTEST_WAND: f32 = 4.3;
const TALLEST_WAND: f32 = 7.0;
/// The room above the wands for the signs and the pelmet.
const HEADROOM: f32 = 2.9;
/// The room below the wands for the front of the stage.
const APRON: f32 = 1.15;

/// The least distance between wands.
const CLOSEST: f32 = 1.45;
/// The least width beside the wands. It leaves each of eight a finger's width on an upright phone.
const MIN_SIDES: f32 = 1.1;
/// The width beside the wands that the top hat and a curtain need.
const WING: f32 = 2.95;

/// Where the stage's units fall in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    size: Vec2,
    poles: u8,
    spacing: f32,
    /// Canvas units to one stage unit, at the wands.
    scale: f32,
    /// Where the middle of the stage floor is in the window.
    origin: Vec2,
    pub wand_height: f32,
    /// The room over the wands' tips that the signs leave free.
    overhead: f32,
    /// The room at the top of the window that the header takes.
    ceiling: f32,
    /// Half the width that the wands may use.
    room_reach: f32,
    /// How far the row of wands stands from the middle of the window.
    aside: f32,
}

impl Framing {
    /// Fills a canvas of `size`, keeping the stage clear of its bottom `footer` units.
    pub fn new(size: Vec2, footer: f32, poles: u8) -> Self {
        Self::within(
            size,
            Rect::new(0.0, 0.0, size.x, size.y - footer),
            poles,
            0.0,
        )
    }

    /// Fills a canvas of `size`, with the wands and their signs in `stage`.
    pub fn within(size: Vec2, stage: Rect, poles: u8, overhead: f32) -> Self {
        let free: Vec2 = stage.size().max(Vec2::ONE);
        let headroom: f32 = HEADROOM + overhead;
        let count: f32 = poles.into();
        let scale: f32 = (free.y / (SHORTEST_WAND + headroom + APRON))
            .min(free.x / (count * CLOSEST + MIN_SIDES));
        let room: Vec2 = free / scale;
        // A tall window gets longer wands, and then more room above and below.
        let wand_height: f32 = (room.y - headroom - APRON).min(TALLEST_WAND);
        let spare: f32 = room.y - headroom - APRON - wand_height;
        // The wands close up if that leaves room for the wings.
        let with_wings: f32 = (room.x - 2.0 * WING) / count;
        let spacing: f32 = if with_wings >= CLOSEST {
            with_wings
        } else {
            (room.x - 3.0) / count
        };
        Self {
            size,
            poles,
            spacing: spacing.clamp(CLOSEST, 2.3),
            scale,
            origin: vec2(
                size.x / 2.0,
                stage.y + free.y - (APRON + spare * 0.25) * scale,
            ),
            wand_height,
            overhead,
            ceiling: stage.y / scale,
            room_reach: room.x / 2.0,
            aside: (stage.center().x - size.x / 2.0) / scale,
        }
    }

    /// With at least this many canvas units from each wand to the next.
    pub fn spread(self, distance: f32) -> Self {
        Self {
            spacing: self.spacing.max(distance / self.scale),
            ..self
        }
    }

    /// With the wands moved to the middle of the window by `share`, from 0 to 1.
    pub fn centred(self, share: f32) -> Self {
        Self {
            aside: self.aside * (1.0 - share),
            ..self
        }
    }

    pub const fn aside(&self) -> f32 {
        self.aside
    }

    /// Canvas units to one stage unit, at the wands.
    pub const fn scale(&self) -> f32 {
        self.scale
    }

    /// Where a point among the wands is seen.
    pub fn on_canvas(&self, point: Vec2) -> Vec2 {
        self.origin + vec2(point.x, -point.y) * self.scale
    }

    /// The room for the signs and the pelmet.
    pub fn headroom(&self) -> f32 {
        self.top() - self.ceiling - self.wand_height - self.overhead
    }

    /// How far a curtain reaches in. Wands that stand aside take the eye with them, and it then sees
    /// less of the near curtain, which is made that much wider.
    pub fn drape_width(&self) -> f32 {
        let beside: f32 = (self.room_reach - self.row_reach()) * 0.55;
        beside.clamp(0.9, 2.8) + 0.12 * (self.reach() - self.room_reach).min(5.0)
    }

    pub fn pole_x(&self, index: usize) -> f32 {
        self.aside + (index as f32 - f32::from(self.poles - 1) / 2.0) * self.spacing
    }

    /// Half the width of the row of wands.
    pub fn row_reach(&self) -> f32 {
        f32::from(self.poles) * self.spacing / 2.0
    }

    /// Half the width that is visible at the wands.
    pub fn reach(&self) -> f32 {
        self.size.x / self.scale / 2.0
    }

    pub fn top(&self) -> f32 {
        self.origin.y / self.scale
    }

    pub fn bottom(&self) -> f32 {
        (self.origin.y - self.size.y) / self.scale
    }

    /// The middle of the space between the wands and the pelmet.
    pub fn sign_height(&self) -> f32 {
        self.top() - self.ceiling - self.headroom() / 2.0 - 0.15
    }

    /// The part of the window in which a click means this pole: the wand, its ball and its stand.
    pub fn pole_area(&self, index: usize) -> Rect {
        let corner = vec2(
            self.pole_x(index) - self.spacing / 2.0,
            -self.wand_height - 0.2,
        );
        let size: Vec2 = vec2(self.spacing, self.wand_height + 0.6) * self.scale;
        let corner: Vec2 = self.origin + corner * self.scale;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Where things stand beside the row of wands, if the window is wide enough for them. While
    /// the wands stand aside, they wait out of sight.
    pub fn wing_x(&self) -> Option<f32> {
        let room: f32 = self.reach() - self.row_reach();
        let x: f32 = self.row_reach() + (room * 0.37).min(2.2) + 2.0 * self.aside.abs();
        (room > WING - 0.01).then_some(x)
    }

    /// Half the width that a sign may take without running under the pause button.
    pub fn sign_reach(&self) -> f32 {
        let beside_button: bool =
            (self.top() - self.sign_height() - 1.2) * self.scale < PAUSE_BUTTON.bottom();
        self.reach()
            - 0.3
            - if beside_button {
                PAUSE_BUTTON.right() / self.scale
            } else {
                0.0
            }
    }

    /// The point at depth `z` that is seen in line with `(x, y)` at the wands.
    pub fn in_line(&self, x: f32, y: f32, z: f32) -> Vec3 {
        vec3(x, y, 0.0).lerp(self.eye(), z / EYE_DISTANCE)
    }

    fn eye(&self) -> Vec3 {
        vec3(self.aside, self.wand_height + 0.7, EYE_DISTANCE)
    }

    /// A camera that leans `sway` units to one side. The wands stay where they are in the window,
    /// and so under the pointer, while everything before and behind them shifts.
    pub fn camera(&self, sway: f32, viewport: Viewport) -> StageCamera {
        let eye: Vec3 = self.eye() + Vec3::X * sway;
        let depth: Vec4 = vec4(-eye.x, -eye.y, -0.6, -1.0) / EYE_DISTANCE;
        let perspective = Mat4::from_cols(Vec4::X, Vec4::Y, depth, Vec4::W);
        let zoom: Vec2 = 2.0 * self.scale / self.size;
        let middle: f32 = (self.top() + self.bottom()) / 2.0;
        StageCamera {
            matrix: Mat4::from_scale(zoom.extend(1.0))
                * Mat4::from_translation(Vec3::NEG_Y * middle)
                * perspective,
            viewport,
        }
    }
}

pub struct StageCamera {
    matrix: Mat4,
    viewport: Viewport,
}

impl Camera for StageCamera {
    fn matrix(&self) -> Mat4 {
        self.matrix
    }

    fn depth_enabled(&self) -> bool {
        true
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.viewport.pass.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        Some(self.viewport.area)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wand_is_drawn_inside_its_own_click_area_in_any_window() {
        let sizes = [
            (640, 360),
            (1280, 720),
            (3840, 2160),
            (360, 900),
            (2560, 400),
        ];
        for (width, height) in sizes.map(|(w, h)| (w as f32, h as f32)) {
            for poles in 3..=8 {
                let window = Rect::new(0.0, 0.0, width, height);
                let framing = Framing::new(window.size(), height * 0.15, poles);
                for index in 0..usize::from(poles) {
                    let area = framing.pole_area(index);
                    assert_eq!(window.combine_with(area), window);
                    for y in [0.0, framing.wand_height] {
                        let wand = vec3(framing.pole_x(index), y, 0.0);
                        let seen = framing
                            .camera(2.0, Viewport::default())
                            .matrix
                            .project_point3(wand);
                        let pixel = vec2(1.0 + seen.x, 1.0 - seen.y) / 2.0 * window.size();
                        assert!(area.contains(pixel), "{framing:?} pole {index}");
                    }
                }
            }
        }
    }
}
