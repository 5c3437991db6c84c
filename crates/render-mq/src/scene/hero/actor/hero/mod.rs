//! The hero, his helmets and his weapons.

pub mod ghost;
pub mod helmet;
mod look;
mod motion;
pub mod weapon;

pub use look::HeroLook;
pub use motion::{HeroMotion, star_trail};
