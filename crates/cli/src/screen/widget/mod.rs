//! The small kit that every page is made of.

mod field;
mod list;
mod surface;

pub use field::Field;
pub use list::List;
pub use surface::{Shortcut, Surface, clip, row, strong, tinted, wrap};
