//! Pictures made of character cells, for terminals of every ability.

mod abilities;
mod canvas;
mod color;
pub mod font;
mod show;
mod sparks;
mod sprite;

pub use abilities::{Abilities, Charset, Colors};
pub use canvas::{Canvas, Ink};
pub use color::{Rgb, palette};
pub use show::Show;
pub use sparks::{Sparks, scatter};
pub use sprite::Sprite;
