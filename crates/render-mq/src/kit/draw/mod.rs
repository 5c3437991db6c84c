//! From shapes and text down to triangles.

pub mod canvas;
pub mod color;
mod glyphs;
mod gpu;
mod materials;
pub mod pen;
mod raster;
mod shapes;
mod stills;
pub mod text;
mod triangles;

pub use gpu::Viewport;
