//! Keys, clicks and signals, gathered into one queue.

mod burst;
mod event;
mod held;
mod press;
mod stale;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub use held::{HeldKey, Repeats};
pub use press::Press;
pub use stale::StaleKeys;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// In most terminals, a held key's repeats come as this too.
    Press(Press),
    /// A repeat that the terminal has marked as one.
    Repeat(Press),
    Release(Press),
    Click(Position),
    /// Text that the terminal has marked as pasted.
    Paste(String),
    /// Text that came as keys, faster than anyone types. Enter is a line feed in it.
    Burst(String),
    Resize,
    FocusLost,
    /// Ctrl-Z.
    SuspendJob,
    /// SIGTSTP.
    #[cfg(unix)]
    SuspendSelf,
    /// SIGCONT. Whoever had the terminal meanwhile may have changed its modes.
    #[cfg(unix)]
    Continued,
    /// Ctrl-C, a signal to end, or the loss of the terminal.
    Stop,
}

/// An input and when it was read, which a slow frame must not blur.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub input: Input,
    pub at: Instant,
}

impl Arrival {
    fn now(input: Input) -> Self {
        Self {
            input,
            at: Instant::now(),
        }
    }
}

pub struct Inputs {
    sender: Sender<Arrival>,
    receiver: Receiver<Arrival>,
}

impl Inputs {
    pub fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel::<Arrival>();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    /// The terminal is read on a thread of its own because crossterm never returns from a read
    /// of one that has hung up, and the game must still be kept then.
    pub fn listen_to_terminal(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(arrivals) = burst::gather(event::read) {
                if arrivals
                    .into_iter()
                    .any(|arrival| sender.send(arrival).is_err())
                {
                    return;
                }
            }
            sender.send(Arrival::now(Input::Stop)).ok();
        })?;
        Ok(())
    }

    /// The next input, if one comes within `patience`.
    pub fn next(&self, patience: Duration) -> Option<Arrival> {
        self.receiver.recv_timeout(patience).ok()
    }

    /// The inputs that have already come, but not so many that a flood holds up the next frame.
    pub fn waiting(&self) -> impl Iterator<Item = Arrival> {
        self.receiver.try_iter().take(256)
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Arrival>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let input: Input = match signal {
                SIGTSTP => Input::SuspendSelf,
                SIGCONT => Input::Continued,
                _ => Input::Stop,
            };
            // Once the screen has closed, Ctrl-C ends a wait for the reader of a `--record` pipe.
            if sender.send(Arrival::now(input)).is_err() && signal == SIGINT {
                emulate_default_handler(signal).ok();
            }
        }
    })?;
    Ok(())
}
