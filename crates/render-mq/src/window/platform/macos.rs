//! macOS, where sizes are in points and the system restores a window after fullscreen.

use super::{Desktop, clipboard};
use crate::input::{Family, NoAnswer, System};

pub struct Native;

impl Native {
    pub fn new() -> Self {
        Self
    }
}

impl System for Native {
    fn family(&self) -> Family {
        Family::MacOs
    }

    fn clipboard(&mut self) -> Result<String, NoAnswer> {
        clipboard::read()
    }
}

impl Desktop for Native {}
