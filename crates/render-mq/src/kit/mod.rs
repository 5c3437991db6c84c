//! The one drawing kit that serves every screen and scene.
//!
//! Everything is drawn on a [`Canvas`], in units of which the shorter side has
//! [`SHORT_SIDE`](canvas::SHORT_SIDE), with y down. Only `gpu` touches GL, so all the rest runs in
//! tests with no display.

pub mod button;
pub mod canvas;
mod card;
pub mod color;
pub mod ease;
pub mod field;
pub mod focus;
mod glyphs;
mod gpu;
pub mod icon;
pub mod layout;
pub mod list;
mod materials;
mod shapes;
pub mod text;
pub mod toast;
mod triangles;

pub use canvas::Canvas;
pub use gpu::Viewport;
pub use text::Text;
