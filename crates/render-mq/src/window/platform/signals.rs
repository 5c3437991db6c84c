//! Requests to end that come as signals. They close the window as its own button does.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};
use signal_hook::flag;

pub struct Signals(Arc<AtomicBool>);

impl Signals {
    pub fn catch() -> Self {
        let caught = Arc::new(AtomicBool::new(false));
        // A second Ctrl-C ends a window that is stuck. A session that closes sends the other
        // signals several times over, so those must wait for the game to be kept.
        let interrupted = Arc::new(AtomicBool::new(false));
        let _ = flag::register_conditional_default(SIGINT, interrupted.clone());
        let _ = flag::register(SIGINT, interrupted);
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            // A signal that cannot be caught still ends the program, as of the last autosave.
            let _ = flag::register(signal, caught.clone());
        }
        Self(caught)
    }

    pub fn asks_to_end(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// SIGHUP, unless Linux says that it is to be ignored, as under `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    (ignored.unwrap_or(0) & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
