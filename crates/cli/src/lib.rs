//! Tricade in a terminal: full-screen, line by line, or as JSON.
//!
//! This API is internal. It is a library only so that its parsers can be fuzzed.

mod args;
mod commands;
mod failure;
pub mod input;
mod line;
mod output;
mod screen;
mod start;
mod sweep;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use tricade_host::progress::Challenge;
use tricade_host::{Store, text};

use args::{Cli, Task};
use commands::{check, decode, profile, records, replay, saves, share, solve, today};
use failure::{Failure, complain};
use line::{Audience, Console};
use output::Format;
use start::Start;

const BAD_USAGE: u8 = 2;

/// Does what the program's arguments ask, and returns its exit status.
pub fn run() -> ExitCode {
    let cli: Cli = match Cli::read(std::env::args_os().collect()) {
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
    let format: Format = cli.format();
    match cli.task {
        None => play(&cli, output, |_| Ok(None)),
        Some(Task::Play(ref asked)) => {
            play(&cli, output, |store| Ok(Some(Start::open(asked, store)?)))
        }
        Some(Task::Today { game: None }) => with_store(|store| today::run(store, format, output)),
        Some(Task::Today { game: Some(kind) }) => play(&cli, output, |store| {
            Ok(Some(Start::Challenge(Challenge::Daily(
                kind,
                store.today(),
            ))))
        }),
        Some(Task::Race { ref rival }) => play(&cli, output, |store| {
            let code: String = store.read_shared(rival)?.code().map_err(Failure::data)?;
            Ok(Some(Start::Challenge(Challenge::Race(code))))
        }),
        Some(Task::Check(args)) => check::run(&args, &Store::open(), format, output),
        Some(Task::Share { file }) => share::run(file.as_deref(), &Store::open(), format, output),
        Some(Task::Profile { transfer }) => {
            with_store(|store| profile::run(transfer, store, format, output))
        }
        Some(Task::Saves { change }) => {
            with_store(|store| saves::run(change, store, format, output))
        }
        Some(Task::Records) => with_store(|store| records::run(store, format, output)),
        Some(Task::Replay { file }) => replay::run(file.as_deref(), &Store::open(), format, output),
        Some(Task::Solve(game)) => solve::run(game, &Store::open().for_script(), format, output),
        Some(Task::Sweep(args)) => sweep::run(&args, format, output),
        Some(Task::Decode(args)) => decode::run(args, format, output),
        Some(Task::Completions { shell }) => {
            // clap_complete panics if it cannot write, so it writes to memory.
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tricade-cli", &mut script);
            Ok(output.write_all(&script)?)
        }
    }
}

/// Runs a command on the data folder, and then tells of any damage that was found there.
fn with_store(command: impl FnOnce(&Store) -> Result<(), Failure>) -> Result<(), Failure> {
    let store = Store::open();
    let result: Result<(), Failure> = command(&store);
    for warning in store.take_warnings() {
        complain("warning", warning);
    }
    result
}

/// Opens a game or the menu: full-screen where the terminal allows it, and otherwise line by line.
fn play(
    cli: &Cli,
    output: &mut dyn Write,
    start: impl FnOnce(&Store) -> Result<Option<Start>, Failure>,
) -> Result<(), Failure> {
    let audience = Audience::detect(cli.format());
    let store: Store = match audience {
        Audience::Person => Store::open(),
        // A script or a bot must not replace the game that a person has left to continue.
        Audience::Script | Audience::Program => Store::open().for_script(),
    };
    let start: Option<Start> = start(&store)?;
    let is_dumb: bool = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let result: Result<(), Failure> = if audience == Audience::Person && !cli.plain && !is_dumb {
        let charset: Option<screen::Charset> = cli.ascii.then_some(screen::Charset::Ascii);
        screen::run(store.clone(), start, charset)
    } else {
        line::run(Console::new(audience, output), store.clone(), start)
    };
    // The player has had a warning, and a script must be able to tell too.
    if store.has_lost_recording() {
        return Err(Failure::Reported);
    }
    result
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
