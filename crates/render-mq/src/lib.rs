//! Tricade in a window. This API is internal.
//!
//! `window` opens a desktop's window or joins a browser's page, and runs the frames of an `app`. The app
//! takes `input`, drives host's flow, and draws the flow's `page` over a game's `scene`. Both draw with
//! the `kit`.

mod app;
mod input;
mod kit;
mod page;
mod picture;
mod scene;
mod sound;
mod trace;
mod window;

pub use picture::hero_picture;

/// Does what the program's arguments ask, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    window::desktop::launch::main()
}

/// Starts the game in the page.
#[cfg(target_family = "wasm")]
pub fn run() {
    window::platform::web::main();
}
