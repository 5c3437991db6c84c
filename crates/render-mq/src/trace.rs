//! A log for programs that drive the real window. It gets a line for each change of screen, each
//! button's place, and each event of the game played or watched.

pub use sink::is_on;

/// Appends a line, which is only made if there is a log.
pub fn line(text: impl FnOnce() -> String) {
    if is_on() {
        sink::append(&text());
    }
}

/// The file that `TRICADE_TRACE` names.
#[cfg(not(target_family = "wasm"))]
mod sink {
    use std::env;
    use std::fs::File;
    use std::io::Write;
    use std::sync::LazyLock;

    static FILE: LazyLock<Option<File>> = LazyLock::new(|| {
        let path = env::var_os("TRICADE_TRACE")?;
        File::options().create(true).append(true).open(path).ok()
    });

    pub fn is_on() -> bool {
        FILE.is_some()
    }

    pub fn append(line: &str) {
        if let Some(mut file) = FILE.as_ref() {
            // A log that cannot be written is no reason to disturb the game.
            let _ = file.write_all(format!("{line}\n").as_bytes());
        }
    }
}

/// The page's list `window.tricadeTrace`, if it has one.
#[cfg(target_family = "wasm")]
mod sink {
    use std::sync::LazyLock;

    use crate::window::platform::web::bridge::{ask, tell};

    pub fn is_on() -> bool {
        static IS_ON: LazyLock<bool> = LazyLock::new(|| ask("isTraced", "") == true);
        *IS_ON
    }

    pub fn append(line: &str) {
        tell("trace", line);
    }
}
