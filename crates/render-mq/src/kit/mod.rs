//! The one drawing kit that serves every screen and scene.
//!
//! Everything is drawn on a [`Canvas`], in units of which the shorter side has
//! [`SHORT_SIDE`](canvas::SHORT_SIDE), with y down. Characters and things are drawn on it through
//! a [`Pen`](pen::Pen). Only `draw::gpu` touches GL, so all the rest runs in tests with no display.

mod draw;
pub mod ease;
pub mod layout;
mod widget;

pub use draw::canvas::Canvas;
pub use draw::text::Text;
pub use draw::{Viewport, canvas, color, pen, text};
pub use widget::{button, field, focus, icon, toast};

/// The smallest side of anything that can be pressed, in CSS pixels.
pub const MIN_TARGET_PIXELS: f32 = 44.0;
/// The smallest size of text, in CSS pixels.
pub const MIN_TEXT_PIXELS: f32 = 12.0;
