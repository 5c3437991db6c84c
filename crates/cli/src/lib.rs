//! Tricade in a terminal: full-screen, line by line, or as JSON.
//!
//! This API is internal. It is a library only so that its parsers can be fuzzed.

mod args;
mod decode;
mod failure;
pub mod input;
pub mod line;
mod output;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tricade_host::text;

use args::{Cli, Task};
use failure::Failure;
use output::Format;

const BAD_USAGE: u8 = 2;

/// Does what the program's arguments ask, and returns its exit status.
pub fn run() -> ExitCode {
    let cli: Cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(message) => return print_usage(&message),
    };
    let mut output: BufWriter<io::Stdout> = BufWriter::new(io::stdout());
    let result: Result<(), Failure> = dispatch(cli, &mut output);
    let flushed: Result<(), Failure> = output.flush().map_err(Failure::from);
    result
        .and(flushed)
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(cli: Cli, output: &mut dyn Write) -> Result<(), Failure> {
    let format: Format = if cli.json { Format::Json } else { Format::Text };
    match cli.task {
        None => Ok(Cli::command().print_help()?),
        Some(Task::Decode(args)) => decode::run(args, format, output),
        Some(Task::Completions { shell }) => {
            // clap_complete panics if it cannot write, so it writes to memory.
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tricade-cli", &mut script);
            Ok(output.write_all(&script)?)
        }
    }
}

/// Prints help, the version or a usage error. An error repeats what was typed, so it is made safe.
fn print_usage(message: &clap::Error) -> ExitCode {
    if !message.use_stderr() {
        return message.print().map_or_else(
            |error| Failure::from(error).report(),
            |()| ExitCode::SUCCESS,
        );
    }
    for line in message.to_string().lines() {
        writeln!(io::stderr(), "{}", text::safe(line)).ok();
    }
    ExitCode::from(BAD_USAGE)
}
