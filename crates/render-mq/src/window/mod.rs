//! Where the app runs: a desktop's window or a browser's page, and the frames that both go through.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod frame;
pub mod platform;
