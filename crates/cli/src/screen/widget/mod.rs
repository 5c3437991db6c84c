//! The small kit that every page is made of.

mod field;
mod list;
mod shortcut;
mod surface;

pub use field::Field;
pub use list::List;
pub use shortcut::Shortcut;
pub use surface::{Surface, clip, row, stars, strong, tinted, wrap};
