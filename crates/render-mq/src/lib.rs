//! Tricade in a window. This API is internal.
//!
//! `window`, or `platform::web` in a browser, runs each `frame` of an `app`, which drives host's flow
//! and draws its `page`. Under them it `show`s a game's `scene`: `hero`, `matching` or
//! `escape`. All of them draw with the `kit`.

mod app;
#[cfg(not(target_family = "wasm"))]
mod args;
#[cfg(not(target_family = "wasm"))]
mod cost;
mod demos;
mod desk;
#[cfg(not(target_family = "wasm"))]
mod emblem;
mod escape;
mod frame;
mod hero;
mod input;
mod kit;
#[cfg(not(target_family = "wasm"))]
mod launch;
mod matching;
#[cfg(not(target_family = "wasm"))]
mod pace;
mod page;
mod picture;
mod platform;
mod scene;
mod show;
mod sound;
mod trace;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use picture::hero_picture;

/// Does what the program's arguments ask, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    launch::main()
}

/// Starts the game in the page.
#[cfg(target_family = "wasm")]
pub fn run() {
    platform::web::main();
}
