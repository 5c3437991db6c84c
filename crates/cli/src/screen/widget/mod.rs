//! The small kit that the pages and the scenes are made of.

mod field;
mod shortcut;
mod surface;

pub use field::Field;
pub use shortcut::Shortcut;
pub use surface::{Surface, Target, clip, row, stars, strong, tinted, wrap};
