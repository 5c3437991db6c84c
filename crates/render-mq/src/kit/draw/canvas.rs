//! The surface that everything flat is drawn on: a transform, a clip and a batch of triangles.

use std::mem;
use std::time::Duration;

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, Vec4};
use macroquad::models::{Mesh, Vertex};
use macroquad::texture::RenderPass;
use macroquad::window::clear_background;

use super::color::INK;
use super::glyphs::Glyphs;
use super::gpu::{Gpu, Viewport};
use super::raster::Raster;

/// The shorter side of a window or an inset one, in units. 16:9 is 1280 × 720, and 9:16 is 720 × 1280.
pub const SHORT_SIDE: f32 = 720.0;

/// A batch is handed over at this size, which leaves room for one more shape in a draw call.
const BATCH_INDICES: usize = 3600;

/// An opaque shape of more pixels than this saves more in blending than its draw call costs.
const LARGE_SHAPE: f32 = 24_000.0;

/// An inset window whose shorter side has fewer pixels than this is a thumbnail.
const THUMBNAIL_SIDE: f32 = 240.0;

/// The size in units of an area of any size.
pub fn size_in_units(area: Vec2) -> Vec2 {
    let area: Vec2 = area.max(Vec2::ONE);
    area * SHORT_SIDE / area.min_element()
}

/// Where an upright rectangle lands under a transform that keeps it upright.
pub(super) fn transformed_rect(transform: Affine2, rect: Rect) -> Rect {
    let corner: Vec2 = transform.transform_point2(rect.point());
    let opposite: Vec2 = transform.transform_point2(rect.point() + rect.size());
    let (low, size): (Vec2, Vec2) = (corner.min(opposite), (opposite - corner).abs());
    Rect::new(low.x, low.y, size.x, size.y)
}

/// Each corner is rounded, so that rectangles which touch still do.
fn on_whole_pixels(rect: Rect) -> Rect {
    let low: Vec2 = rect.point().round();
    let size: Vec2 = (rect.point() + rect.size()).round() - low;
    Rect::new(low.x, low.y, size.x, size.y)
}

/// What the triangles in the batch are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Batch {
    /// Large opaque shapes, which need no blending.
    Solids,
    Shapes,
    Glyphs,
    Still(usize),
}

/// Draws shapes, text and widgets in painter's order.
pub struct Canvas {
    gpu: Option<Gpu>,
    raster: Option<Raster>,
    mesh: Mesh,
    batch: Batch,
    /// In device pixels, like `clip` and everything in `mesh`.
    window: Vec2,
    clip: Rect,
    size: Vec2,
    /// Device pixels to a CSS pixel.
    pixel_ratio: f32,
    opacity: f32,
    /// Parts of the window that will be drawn over.
    pub(super) hidden: Vec<Rect>,
    pub(super) transform: Affine2,
    pub(super) glyphs: Glyphs,
    /// Whether slanted edges get a one-pixel fringe, which smooths them without MSAA.
    pub(super) feathered: bool,
    /// Whether this is an inset window so small that fine detail can be spared.
    pub(super) is_thumbnail: bool,
    /// Spare room for a shape's outline, kept so that drawing allocates nothing.
    pub(super) outline: Vec<Vec2>,
    /// The lines of text in this frame, each with its box in device pixels.
    #[cfg(test)]
    pub written: Vec<(String, Rect)>,
    /// How many of those lines were written before the page, by the scene.
    #[cfg(test)]
    pub scene_lines: usize,
    /// The corners of the shapes' triangles, if this canvas records them.
    #[cfg(test)]
    triangles: Option<Vec<Vertex>>,
}

impl Canvas {
    /// A canvas that does all the work of drawing and shows nothing. It needs no display.
    pub fn headless() -> Self {
        let mut canvas = Self {
            gpu: None,
            raster: None,
            mesh: Mesh {
                vertices: Vec::new(),
                indices: Vec::new(),
                texture: None,
            },
            batch: Batch::Shapes,
            window: Vec2::ONE,
            clip: Rect::default(),
            size: Vec2::ONE,
            pixel_ratio: 1.0,
            opacity: 1.0,
            hidden: Vec::new(),
            transform: Affine2::IDENTITY,
            glyphs: Glyphs::new(),
            feathered: true,
            is_thumbnail: false,
            outline: Vec::new(),
            #[cfg(test)]
            written: Vec::new(),
            #[cfg(test)]
            scene_lines: 0,
            #[cfg(test)]
            triangles: None,
        };
        canvas.begin_frame(Vec2::new(1280.0, 720.0));
        canvas
    }

    /// The canvas of the open window.
    pub fn on_window() -> Self {
        Self {
            gpu: Some(Gpu::new()),
            ..Self::headless()
        }
    }

    /// Leaves edges to MSAA.
    pub fn without_feathering(self) -> Self {
        Self {
            feathered: false,
            ..self
        }
    }

    /// Draws one frame of this many pixels in software. Text is left out.
    pub fn rasterized(
        mut self,
        width: usize,
        height: usize,
        draw: impl FnOnce(&mut Self),
    ) -> Raster {
        self.raster = Some(Raster::new(width, height));
        self.begin_frame(Vec2::new(width as f32, height as f32));
        draw(&mut self);
        self.flush();
        self.raster.expect("it was set above")
    }

    /// Starts a frame on a window of this many device pixels.
    pub fn begin_frame(&mut self, window: Vec2) {
        self.glyphs.make_room();
        if let Some(gpu) = &mut self.gpu {
            gpu.stills.begin_frame();
        }
        #[cfg(test)]
        self.written.clear();
        self.fill_window(window);
    }

    /// Hands over what has been drawn so far.
    pub fn flush(&mut self) {
        for upload in self.glyphs.take_uploads() {
            if let Some(gpu) = &self.gpu {
                gpu.upload(upload);
            }
        }
        if let Some(gpu) = self.gpu.as_ref().filter(|_| !self.mesh.indices.is_empty()) {
            gpu.draw(self.batch, &mut self.mesh);
        }
        if let (Some(raster), Batch::Solids | Batch::Shapes) = (&mut self.raster, self.batch) {
            raster.draw(&self.mesh, self.clip);
        }
        #[cfg(test)]
        self.record();
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }

    /// The whole of the window, or of the inset one being drawn, in units.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Device pixels to one unit under the present transform.
    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.matrix2.determinant().abs().sqrt()
    }

    /// Says how many device pixels make a CSS pixel.
    pub fn set_pixel_ratio(&mut self, ratio: f32) {
        self.pixel_ratio = ratio;
    }

    pub fn pixel_ratio(&self) -> f32 {
        self.pixel_ratio
    }

    /// Draws with `transform` applied first. Calls nest.
    pub fn transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer: Affine2 = self.transform;
        self.transform = outer * transform;
        draw(self);
        self.transform = outer;
    }

    /// Draws around a new origin, turned clockwise by `angle` radians, and scaled. A negative
    /// scale mirrors.
    pub fn placed(&mut self, origin: Vec2, angle: f32, scale: Vec2, draw: impl FnOnce(&mut Self)) {
        self.transformed(
            Affine2::from_scale_angle_translation(scale, angle, origin),
            draw,
        );
    }

    /// Draws scaled about a point that stays where it is.
    pub fn zoomed(&mut self, center: Vec2, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.placed(center * (1.0 - scale), 0.0, Vec2::splat(scale), draw);
    }

    /// Draws with every colour's opacity multiplied.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer: f32 = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        if self.opacity > 0.0 {
            draw(self);
        }
        self.opacity = outer;
    }

    /// Draws only inside `rect`, which must be upright on screen. Each call costs a draw call.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer: Rect = self.clip;
        let inner: Option<Rect> =
            outer.intersect(on_whole_pixels(transformed_rect(self.transform, rect)));
        if let Some(inner) = inner.filter(|inner| inner.size().min_element() >= 1.0) {
            self.set_clip(inner);
            draw(self);
            self.set_clip(outer);
        }
    }

    /// Draws inside `rect` as if it were a whole window of that shape.
    pub fn inset_window(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer: Vec2 = self.size;
        self.size = size_in_units(rect.size());
        let scale: Vec2 = rect.size() / self.size;
        let pixels: f32 = rect.size().min_element() * self.pixels_per_unit();
        let was_thumbnail: bool = mem::replace(&mut self.is_thumbnail, pixels < THUMBNAIL_SIDE);
        self.clipped(rect, |canvas| canvas.placed(rect.point(), 0.0, scale, draw));
        (self.size, self.is_thumbnail) = (outer, was_thumbnail);
    }

    /// Like [`Self::inset_window`], but `draw` is called only if the last frame did not show the still
    /// of this number at this size.
    pub fn still_window(&mut self, number: usize, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let place: Rect = on_whole_pixels(transformed_rect(self.transform, rect));
        // A texture has no MSAA, so it is drawn at twice the size.
        let pixels: Vec2 = 2.0 * place.size().max(Vec2::ONE);
        self.flush();
        let Some(gpu) = &mut self.gpu else {
            return self.inset_window(rect, draw);
        };
        if let Some(target) = gpu.stills.show(number, pixels) {
            let outer = (self.window, self.size, self.transform, self.clip);
            self.draw_to(Some(target.render_pass));
            self.fill_window(pixels);
            clear_background(INK);
            draw(self);
            self.draw_to(None);
            (self.window, self.size, self.transform, _) = outer;
            self.set_clip(outer.3);
        }
        let base: u16 = self.begin_shape(Batch::Still(number));
        for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            let uv: Vec2 = corner.with_y(1.0 - corner.y);
            self.push_vertex(place.point() + corner * place.size(), uv, [u8::MAX; 4]);
        }
        self.push_quad([base, base + 1, base + 2, base + 3]);
    }

    /// Draws what will be partly hidden by `covers`, and saves the work that would not show.
    pub fn behind(&mut self, covers: &[Rect], draw: impl FnOnce(&mut Self)) {
        let in_pixels = |cover: &Rect| transformed_rect(self.transform, *cover);
        self.hidden.extend(covers.iter().map(in_pixels));
        draw(self);
        self.hidden.clear();
    }

    /// Lets `draw` use macroquad itself, with its own camera on the given viewport. A headless
    /// canvas does not call it, so meshes and materials are made in here on first use.
    pub fn with_gl(&mut self, draw: impl FnOnce(Viewport)) {
        self.flush();
        if let Some(gpu) = &mut self.gpu {
            gpu.clip(self.clip, self.window);
            draw(gpu.viewport(self.clip, self.window));
            gpu.clip(self.clip, self.window);
        }
    }

    /// The CPU time that the GL driver has taken since the last call.
    pub fn take_driver_time(&mut self) -> Duration {
        self.gpu
            .as_mut()
            .map(|gpu| mem::take(&mut gpu.driver_time))
            .unwrap_or_default()
    }

    fn fill_window(&mut self, window: Vec2) {
        self.window = window.max(Vec2::ONE);
        self.size = size_in_units(window);
        self.transform = Affine2::from_scale(self.window / self.size);
        self.set_clip(Rect::new(0.0, 0.0, self.window.x, self.window.y));
    }

    /// It takes effect with the next clip.
    fn draw_to(&mut self, pass: Option<RenderPass>) {
        self.flush();
        if let Some(gpu) = &mut self.gpu {
            gpu.pass = pass;
        }
    }

    fn set_clip(&mut self, clip: Rect) {
        self.flush();
        self.clip = clip;
        if let Some(gpu) = &mut self.gpu {
            gpu.clip(clip, self.window);
        }
    }

    /// Whether a box in device pixels shows at all.
    pub(super) fn shows(&self, low: Vec2, high: Vec2) -> bool {
        let is_in_view: bool = high.cmpge(self.clip.point()).all()
            && low.cmple(self.clip.point() + self.clip.size()).all();
        is_in_view
            && !self
                .hidden
                .iter()
                .any(|cover| cover.contains(low) && cover.contains(high))
    }

    /// The batch for a shape that is about this many pixels.
    pub(super) fn batch_for(&self, pixels: f32, is_opaque: impl FnOnce() -> bool) -> Batch {
        if pixels > LARGE_SHAPE && is_opaque() {
            Batch::Solids
        } else {
            Batch::Shapes
        }
    }

    /// Starts a shape, and returns the index that its first vertex will have.
    pub(super) fn begin_shape(&mut self, batch: Batch) -> u16 {
        if self.batch != batch || self.mesh.indices.len() > BATCH_INDICES {
            self.flush();
            self.batch = batch;
        }
        self.mesh.vertices.len() as u16
    }

    pub(super) fn bytes(&self, color: Color) -> [u8; 4] {
        color.with_alpha(color.a * self.opacity).into()
    }

    pub(super) fn push_vertex(&mut self, pixel: Vec2, uv: Vec2, color: [u8; 4]) {
        self.mesh.vertices.push(vertex(pixel, uv, color));
    }

    pub(super) fn push_vertices(&mut self, corners: impl Iterator<Item = (Vec2, [u8; 4])>) {
        let vertices = corners.map(|(pixel, color)| vertex(pixel, Vec2::ZERO, color));
        self.mesh.vertices.extend(vertices);
    }

    pub(super) fn push_triangle(&mut self, corners: [u16; 3]) {
        self.mesh.indices.extend_from_slice(&corners);
    }

    pub(super) fn push_quad(&mut self, [a, b, c, d]: [u16; 4]) {
        self.mesh.indices.extend_from_slice(&[a, b, c, a, c, d]);
    }
}

#[cfg(test)]
impl Canvas {
    /// A headless canvas that keeps the shapes drawn on it.
    pub fn recording() -> Self {
        Self {
            triangles: Some(Vec::new()),
            ..Self::headless()
        }
    }

    /// Whether a box in device pixels lies outside a part of the window that drawing is cut to.
    pub(super) fn clips_away(&self, rect: Rect) -> bool {
        self.clip.size() != self.window && !self.clip.overlaps(&rect)
    }

    /// Marks the end of the scene's text.
    pub fn begin_page(&mut self) {
        self.scene_lines = self.written.len();
    }

    /// The corners of every triangle since the last call, three by three, in device pixels.
    pub fn take_triangles(&mut self) -> Vec<Vertex> {
        self.flush();
        self.triangles.as_mut().map(mem::take).unwrap_or_default()
    }

    fn record(&mut self) {
        if let Some(triangles) = &mut self.triangles
            && self.batch != Batch::Glyphs
        {
            let Mesh {
                vertices, indices, ..
            } = &self.mesh;
            triangles.extend(indices.iter().map(|&index| vertices[usize::from(index)]));
        }
    }
}

fn vertex(pixel: Vec2, uv: Vec2, color: [u8; 4]) -> Vertex {
    Vertex {
        position: pixel.extend(0.0),
        uv,
        color,
        normal: Vec4::ZERO,
    }
}
