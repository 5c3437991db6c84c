//! Text that stays on a terminal for a while and is then erased.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

/// How soon a signal is noticed.
const GLANCE: Duration = Duration::from_millis(40);

/// Shows one line of ASCII for `time`, then overwrites it with spaces, which any terminal can do.
///
/// A line that wrapped could not be gone back to, so it is the first of `wordings` that fits.
pub fn flash(output: &mut dyn Write, wordings: &[String], time: Duration) -> io::Result<()> {
    let room: usize = room();
    let fitting: Option<&String> = wordings.iter().find(|text| text.len() <= room);
    let text: &str = fitting.or(wordings.last()).map_or("", String::as_str);
    let text: &str = text.get(..room).unwrap_or(text);
    let hush = Hush::start()?;
    // From the margin, where the erasing starts: after typing ahead, a prompt is still there.
    write!(output, "\r{text}")?;
    output.flush()?;
    let end = Instant::now() + time;
    while Instant::now() < end && !hush.interrupted() {
        thread::sleep(GLANCE.min(end.saturating_duration_since(Instant::now())));
    }
    write!(output, "\r{}\r", " ".repeat(text.len()))?;
    output.flush()
}

/// The columns that can be written on. Some terminals wrap as soon as the last is filled.
fn room() -> usize {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., _)) => usize::from(columns) - 1,
        _ => crate::output::WIDTH,
    }
}

#[cfg(unix)]
use unix::Hush;

/// Other consoles echo only while a line is being read.
#[cfg(not(unix))]
struct Hush;

#[cfg(not(unix))]
impl Hush {
    fn start() -> io::Result<Self> {
        Ok(Self)
    }

    fn interrupted(&self) -> bool {
        false
    }
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
    use std::sync::{Arc, LazyLock};

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::{flag, low_level};

    /// Ctrl-C and SIGTERM end the program as usual, but not before the echo is back on.
    struct Signals {
        at_once: Arc<AtomicBool>,
        pending: Arc<AtomicUsize>,
    }

    static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
        let at_once: Arc<AtomicBool> = Arc::new(AtomicBool::new(true));
        let pending: Arc<AtomicUsize> = Arc::default();
        for signal in [SIGINT, SIGTERM] {
            // If this fails the signal keeps its default, and the shell resets the terminal.
            flag::register_conditional_default(signal, Arc::clone(&at_once))
                .and_then(|_| flag::register_usize(signal, Arc::clone(&pending), signal as usize))
                .ok();
        }
        Signals { at_once, pending }
    });

    /// While it lives, typed keys are kept but not echoed. An echoed Enter would move the cursor
    /// off the line that is to be erased.
    pub struct Hush(Termios);

    impl Hush {
        pub fn start() -> io::Result<Self> {
            let hush = Self(tcgetattr(io::stdin())?);
            let mut quiet: Termios = hush.0.clone();
            quiet.local_modes -= LocalModes::ECHO | LocalModes::ECHONL;
            SIGNALS.at_once.store(false, SeqCst);
            tcsetattr(io::stdin(), OptionalActions::Now, &quiet)?;
            Ok(hush)
        }

        pub fn interrupted(&self) -> bool {
            SIGNALS.pending.load(SeqCst) != 0
        }
    }

    impl Drop for Hush {
        fn drop(&mut self) {
            // A terminal that has gone away needs no restoring.
            tcsetattr(io::stdin(), OptionalActions::Now, &self.0).ok();
            SIGNALS.at_once.store(true, SeqCst);
            if self.interrupted() {
                low_level::emulate_default_handler(SIGNALS.pending.load(SeqCst) as i32).ok();
            }
        }
    }
}
