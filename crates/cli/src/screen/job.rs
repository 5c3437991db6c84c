//! Ctrl-Z and `fg`: stopping the program for the shell, and waiting to be wanted again.

use std::io;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;

use super::input::{Input, Inputs};

/// How often a program in the background looks whether it has the terminal again.
const GLANCE: Duration = Duration::from_millis(100);

/// Stops the program and whatever started it, as Ctrl-Z does. Returns when it is continued.
pub fn stop_all() -> io::Result<()> {
    // Started straight by a terminal, it has no shell that could ever say `fg`.
    if getsid(None)? != getpgrp() {
        kill_current_process_group(Signal::STOP)?;
    }
    Ok(())
}

/// Stops this process alone. Returns when it is continued.
pub fn stop_self() -> io::Result<()> {
    Ok(kill_process(getpid(), Signal::STOP)?)
}

/// Waits out a `bg`. Returns `false` if the program is told to end meanwhile.
pub fn wait_for_terminal(inputs: &Inputs) -> bool {
    while tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp()) {
        if inputs
            .next(GLANCE)
            .is_some_and(|arrival| arrival.input == Input::Stop)
        {
            return false;
        }
    }
    true
}
