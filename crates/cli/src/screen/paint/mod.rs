//! Pictures made of character cells, for terminals of every ability.

mod abilities;
mod canvas;
mod color;
mod finale;
pub mod font;
mod sparks;
mod sprite;

pub use abilities::{Abilities, Charset, Colors};
pub use canvas::{Canvas, Ink};
pub use color::{Rgb, palette};
pub use finale::Finale;
pub use sparks::{Sparks, scatter};
pub use sprite::Sprite;
