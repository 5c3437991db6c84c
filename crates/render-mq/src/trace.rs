//! A log for programs that drive the real window. If `TRICADE_TRACE` names a file, it gets a line
//! for each change of screen, each button's place, and each event of the game played or watched.

use std::env;
use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;

static FILE: LazyLock<Option<File>> = LazyLock::new(|| {
    File::options()
        .create(true)
        .append(true)
        .open(env::var_os("TRICADE_TRACE")?)
        .ok()
});

pub fn is_on() -> bool {
    FILE.is_some()
}

/// Appends a line, which is only made if there is a log.
pub fn line(text: impl FnOnce() -> String) {
    if let Some(mut file) = FILE.as_ref() {
        // A log that cannot be written is no reason to disturb the game.
        let _ = file.write_all(format!("{}\n", text()).as_bytes());
    }
}
