//! The characters, and the things that they throw.

pub mod body;
pub mod boss;
pub mod companion;
pub mod face;
pub mod hero;
pub mod missiles;
pub mod orc;
