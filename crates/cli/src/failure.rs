//! Why a command did not do its work, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use tricade_host::{StoreError, text};

/// What ends the program with status 1. Bad usage is clap's to report, with status 2.
#[derive(Debug)]
pub enum Failure {
    /// Standard input or output failed.
    Stream(io::Error),
    /// A file, a name or a code was bad. The text says why.
    Data(String),
    /// The cause has been printed already.
    Reported,
}

impl Failure {
    pub fn data(cause: impl Display) -> Self {
        Self::Data(cause.to_string())
    }

    /// Prints the cause and returns the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            // The reader has all that it wants, as with `| head`.
            Self::Stream(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => complain("error", format!("input or output failed: {error}")),
            Self::Data(cause) => complain("error", cause),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::data(error)
    }
}

/// Writes one line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn complain(label: &str, cause: impl Display) {
    let line = format!("{label}: {}\n", text::safe(&cause.to_string()));
    io::stderr().write_all(line.as_bytes()).ok();
}
