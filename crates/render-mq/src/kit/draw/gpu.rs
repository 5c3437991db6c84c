//! Hands a canvas's triangles to macroquad. The only part of the kit that needs a window.

use std::time::Duration;

use macroquad::camera::{Camera, set_camera};
use macroquad::material::{gl_use_default_material, gl_use_material};
use macroquad::math::{Mat4, Rect, Vec2};
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::{FilterMode, Image, RenderPass, Texture2D};

use super::canvas::Batch;
use super::glyphs::{ATLAS_SIDE, Upload};
use super::materials::Materials;
use super::stills::Stills;
use crate::window::platform::ThreadTime;

/// Where a camera draws.
#[derive(Clone, Default)]
pub struct Viewport {
    /// In device pixels, as GL counts them: left, bottom, width, height.
    pub area: (i32, i32, i32, i32),
    /// A still's, or `None` for the window.
    pub pass: Option<RenderPass>,
}

pub(super) struct Gpu {
    atlas: Texture2D,
    materials: Option<Materials>,
    pub(super) stills: Stills,
    /// That of the still which is being drawn.
    pub(super) pass: Option<RenderPass>,
    /// CPU time spent in the GL driver, which draws the batches when the camera changes.
    pub(super) driver_time: Duration,
}

impl Gpu {
    pub(super) fn new() -> Self {
        // Clear white, so that filtering at a glyph's edge does not darken it.
        let clear: Vec<u8> = [255, 255, 255, 0].repeat(ATLAS_SIDE * ATLAS_SIDE);
        let atlas = Texture2D::from_rgba8(ATLAS_SIDE as u16, ATLAS_SIDE as u16, &clear);
        atlas.set_filter(FilterMode::Linear);
        Self {
            atlas,
            materials: Materials::load(),
            stills: Stills::default(),
            pass: None,
            driver_time: Duration::ZERO,
        }
    }

    pub(super) fn upload(&self, upload: Upload) {
        let (width, height): (u16, u16) = (upload.width as u16, upload.height as u16);
        let bytes: Vec<u8> = upload
            .coverage
            .iter()
            .flat_map(|&alpha| [255, 255, 255, alpha])
            .collect();
        let image = Image {
            bytes,
            width,
            height,
        };
        self.atlas.update_part(
            &image,
            upload.x as i32,
            upload.y as i32,
            width.into(),
            height.into(),
        );
    }

    pub(super) fn draw(&self, batch: Batch, mesh: &mut Mesh) {
        mesh.texture = match batch {
            Batch::Solids | Batch::Shapes => None,
            Batch::Glyphs => Some(self.atlas.weak_clone()),
            Batch::Still(number) => self.stills.texture(number),
        };
        if let Some(materials) = &self.materials {
            gl_use_material(materials.of(batch));
        }
        draw_mesh(mesh);
        gl_use_default_material();
    }

    /// From now on, draws device pixels and only inside `clip`.
    pub(super) fn clip(&mut self, clip: Rect, window: Vec2) {
        let start = ThreadTime::now();
        let viewport: Viewport = self.viewport(clip, window);
        set_camera(&ClipCamera { clip, viewport });
        self.driver_time += start.elapsed();
    }

    pub(super) fn viewport(&self, clip: Rect, window: Vec2) -> Viewport {
        let bottom: f32 = window.y - clip.bottom();
        Viewport {
            area: [clip.x, bottom, clip.w, clip.h].map(|it| it as i32).into(),
            pass: self.pass.clone(),
        }
    }
}

struct ClipCamera {
    clip: Rect,
    viewport: Viewport,
}

impl Camera for ClipCamera {
    fn matrix(&self) -> Mat4 {
        let clip: Rect = self.clip;
        Mat4::orthographic_rh_gl(clip.x, clip.right(), clip.bottom(), clip.y, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.viewport.pass.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        Some(self.viewport.area)
    }
}
