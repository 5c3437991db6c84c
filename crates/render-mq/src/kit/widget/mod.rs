//! The parts that menus and panels are made of.

pub mod button;
mod card;
pub mod field;
pub mod focus;
pub mod icon;
pub mod toast;
