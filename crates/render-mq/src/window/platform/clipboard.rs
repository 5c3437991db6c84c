//! Using the clipboard without hanging on the program that owns it.

use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crate::input::NoAnswer;

/// The frame waits this long, so that keys typed after a paste come after it. It is short of a
/// stall, which would pause the game.
const PATIENCE: Duration = Duration::from_millis(350);

pub fn read() -> Result<String, NoAnswer> {
    let (answer, answered) = mpsc::channel();
    // The thread outlives our patience by a few seconds at most: arboard has a limit of its own.
    let ask = move || {
        let text = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
        let _ = answer.send(text.unwrap_or_default());
    };
    thread::Builder::new().spawn(ask).map_err(|_| NoAnswer)?;
    answered.recv_timeout(PATIENCE).map_err(|_| NoAnswer)
}

/// It says whether that worked, unless the clipboard is too slow to answer.
pub fn write(text: String) -> Option<bool> {
    // On X11 the text lasts only as long as something here holds the clipboard open.
    static HELD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let offer = move || {
        let mut clipboard = arboard::Clipboard::new().ok()?;
        clipboard.set_text(text).ok()?;
        *HELD.lock().ok()? = Some(clipboard);
        Some(())
    };
    let (answer, answered) = mpsc::channel();
    let _detached = thread::Builder::new().spawn(move || answer.send(offer().is_some()));
    answered.recv_timeout(PATIENCE).ok()
}
