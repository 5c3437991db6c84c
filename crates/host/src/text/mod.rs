//! The words that both frontends show: instructions, and sentences for what happens.

pub mod course;
pub mod escape;
pub mod hero;
mod instructions;
pub mod matching;
mod phrases;
mod printable;
pub mod riddle;

pub use instructions::{instructions, tagline};
pub use phrases::{brief_result, capitalised, count, duration, list, minutes};
pub use printable::{quoted, safe, steers};
