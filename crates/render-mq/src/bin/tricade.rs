//! Tricade in a window, or in a browser.

// Or a double click would open a console too.
#![windows_subsystem = "windows"]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    tricade_render_mq::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    tricade_render_mq::run();
}
