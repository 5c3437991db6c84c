//! Windows: its console, its input method, and the size of a window that is not fullscreen.

use macroquad::math::{IVec2, Vec2, ivec2};
use macroquad::miniquad::window;
use winsafe::co::SM;
use winsafe::{AttachConsole, GetSystemMetrics, PidParent};

use super::{Desktop, clipboard, scaled_size};
use crate::input::{Family, NoAnswer, System};

pub struct Native {
    /// The size to go back to, which miniquad forgets in fullscreen.
    windowed: Option<IVec2>,
}

impl Native {
    pub fn new() -> Self {
        Self { windowed: None }
    }
}

impl System for Native {
    fn family(&self) -> Family {
        Family::Windows
    }

    fn clipboard(&mut self) -> Result<String, NoAnswer> {
        clipboard::read()
    }
}

impl Desktop for Native {
    fn attach_console() {
        // After a double click there is none.
        let _ = AttachConsole(PidParent::Parent);
    }

    /// The scale is known only now, since miniquad asks for true pixels as it opens the window.
    fn window_opened(&mut self, is_usual: bool) {
        self.set_typing(false);
        if is_usual && window::dpi_scale() > 1.0 {
            centre(usual_size());
        }
    }

    /// An input method that is on takes the letter keys for itself.
    fn set_typing(&mut self, is_typing: bool) {
        window::set_ime_enabled(is_typing);
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        window::set_fullscreen(is_on);
        if is_on {
            self.windowed = Some(Vec2::from(window::screen_size()).as_ivec2());
        } else {
            centre(self.windowed.unwrap_or_else(usual_size));
        }
    }
}

fn screen() -> IVec2 {
    ivec2(
        GetSystemMetrics(SM::CXSCREEN),
        GetSystemMetrics(SM::CYSCREEN),
    )
}

fn usual_size() -> IVec2 {
    scaled_size(window::dpi_scale(), screen())
}

fn centre(size: IVec2) {
    let corner = ((screen() - size) / 2).max(IVec2::ZERO).as_uvec2();
    window::set_window_size(size.x as u32, size.y as u32);
    window::set_window_position(corner.x, corner.y);
}
