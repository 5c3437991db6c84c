//! What is particular to each desktop, and to the browser. The rest of the window asks a [`Desktop`].

#[cfg(not(target_family = "wasm"))]
mod clipboard;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "macos.rs")]
mod native;
#[cfg(not(target_family = "wasm"))]
mod signals;
#[cfg(target_family = "wasm")]
pub mod web;

use macroquad::math::IVec2;

#[cfg(target_family = "wasm")]
pub use web::{ThreadTime, lettering_font, text_font};
#[cfg(not(target_family = "wasm"))]
pub use {
    cpu_time::ThreadTime, dejavu::sans::bold as lettering_font,
    dejavu::sans_condensed::bold as text_font, native::Native, signals::Signals,
};

use crate::input::System;

/// The window's size where nothing is scaled, unless another is asked for.
pub const USUAL_SIZE: IVec2 = IVec2::new(1280, 720);

/// Each default is right for a desktop on which miniquad needs no help.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page opens no window")
)]
pub trait Desktop: System {
    /// Sends what is printed to the terminal that started the program, if one did.
    fn attach_console() {}

    /// Whether OpenGL is drawn by a graphics card, and not in software.
    fn has_gpu(&self) -> bool {
        true
    }

    /// What [`USUAL_SIZE`] comes to, in the units that a window is opened with.
    fn usual_size(&self) -> IVec2 {
        USUAL_SIZE
    }

    /// Why there is no window, given the message that miniquad panicked with.
    fn explain_failure(panic: &str) -> String {
        format!("OpenGL did not start ({panic})")
    }

    /// Called in the first frame. `is_usual` tells that no size was asked for.
    fn window_opened(&mut self, _is_usual: bool) {}

    /// Called when a text field takes the keyboard, and when it gives it back.
    fn set_typing(&mut self, _is_typing: bool) {}

    /// Puts text on the clipboard, and says whether that worked if it is known yet.
    #[cfg(not(target_family = "wasm"))]
    fn copy(&mut self, text: String) -> Option<bool> {
        clipboard::write(text)
    }

    #[cfg(target_family = "wasm")]
    fn copy(&mut self, text: String) -> Option<bool>;

    /// Lets the player choose a file. Only a browser is asked to.
    fn pick_file(&mut self) {}

    /// Only a browser is asked to.
    fn show_guide(&mut self) {}

    fn set_fullscreen(&mut self, is_on: bool) {
        macroquad::window::set_fullscreen(is_on);
    }
}

/// [`USUAL_SIZE`] at the desktop's scale, or as near to that as leaves room on the screen.
#[cfg(any(target_os = "linux", windows, test))]
fn scaled_size(scale: f32, screen: IVec2) -> IVec2 {
    const SHARE_OF_SCREEN: f32 = 0.9;
    let room = SHARE_OF_SCREEN * (screen.as_vec2() / USUAL_SIZE.as_vec2()).min_element();
    (USUAL_SIZE.as_vec2() * scale.min(room).max(1.0))
        .round()
        .as_ivec2()
}

#[cfg(test)]
mod tests {
    use macroquad::math::ivec2;

    use super::*;

    #[test]
    fn the_window_grows_with_the_scale_until_it_nears_the_screens_edge() {
        assert_eq!(scaled_size(2.0, ivec2(3840, 2160)), ivec2(2560, 1440));
        assert_eq!(scaled_size(1.5, ivec2(1920, 1080)), ivec2(1728, 972));
        assert_eq!(scaled_size(1.0, ivec2(3840, 2160)), USUAL_SIZE);
        assert_eq!(scaled_size(2.0, USUAL_SIZE), USUAL_SIZE);
    }
}
