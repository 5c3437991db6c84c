//! `decode`: Escape Room's decoder by itself.

mod row;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::{ArgGroup, Args};
use tricade_core::escape::{CodeError, MasterCode, Report, RoomCode};
use tricade_host::Store;
use tricade_host::args::{SeedChoice, parse_seed};
use tricade_host::text::quoted;

use crate::failure::{Failure, complain};
use crate::input::{self, Lines};
use crate::output::{Format, write_json};
use row::Row;

#[derive(Args)]
#[command(group(ArgGroup::new("source").required(true).args(["master", "seed"])))]
pub struct DecodeArgs {
    /// Room codes such as TIME-415-CLOCK. With none, one is read from each line of input
    #[arg(value_name = "CODE")]
    codes: Vec<OsString>,
    /// The master code to compare them with
    #[arg(long, value_name = "415-CLOCK")]
    master: Option<MasterCode>,
    /// Use the master code of the Escape Room game with this seed
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<SeedChoice>,
}

struct Decoder<'a> {
    master: MasterCode,
    format: Format,
    output: &'a mut dyn Write,
    any_report: bool,
    any_bad: bool,
}

/// Decodes every code, and fails at the end if any was bad.
pub fn run(args: DecodeArgs, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    let from_seed = || MasterCode::from_seed(args.seed.unwrap_or_default().seed(&Store::open()));
    let mut decoder: Decoder<'_> = Decoder {
        master: args.master.unwrap_or_else(from_seed),
        format,
        output,
        any_report: false,
        any_bad: false,
    };
    for (number, code) in (1..).zip(rejoined(&args.codes)) {
        decoder.decode("argument", number, &code)?;
    }
    if args.codes.is_empty() {
        decoder.decode_input()?;
    }
    if decoder.any_bad {
        return Err(Failure::Reported);
    }
    Ok(())
}

/// The arguments as text. A code typed with spaces, which the shell has cut up, is one again.
fn rejoined(args: &[OsString]) -> Vec<String> {
    let codes: Vec<String> = args
        .iter()
        .map(|arg| arg.to_string_lossy().into_owned())
        .collect();
    let whole: String = codes.join(" ");
    let is_cut_up: bool = matches!(whole.parse::<RoomCode>(), Err(CodeError::Spaces { .. }))
        && codes.iter().all(|code| code.parse::<RoomCode>().is_err());
    if is_cut_up { vec![whole] } else { codes }
}

impl Decoder<'_> {
    fn decode_input(&mut self) -> io::Result<()> {
        let mut lines = Lines::new(io::stdin());
        // Words above the first code are a header, but only if a code does follow them.
        let mut header: Option<(u64, String)> = None;
        let mut has_begun = io::stdin().is_terminal();
        while let Some(line) = lines.read(self.output)? {
            let row: Row = match line.text {
                Ok(text) if input::is_skipped(&text) => Row::Empty,
                Ok(text) => row::read(&text),
                Err(error) => {
                    self.reject("line", line.number, &error.to_string())?;
                    continue;
                }
            };
            match row {
                Row::Empty => {}
                Row::Heading(words) if has_begun => self.decode("line", line.number, &words)?,
                // It may be the header under a title, or something else where a code should be.
                Row::Heading(words) if header.is_some() => complain(
                    "warning",
                    format!(
                        "line {}: {} is taken for a header",
                        line.number,
                        quoted(&words)
                    ),
                ),
                Row::Heading(words) => header = Some((line.number, words)),
                Row::Codes(codes) => {
                    (has_begun, header) = (true, None);
                    for code in codes {
                        self.decode("line", line.number, &code)?;
                    }
                }
            }
        }
        header.map_or(Ok(()), |(number, words)| {
            self.decode("line", number, &words)
        })
    }

    fn decode(&mut self, place: &str, number: u64, text: &str) -> io::Result<()> {
        let report: Report = match text.parse::<RoomCode>() {
            Ok(code) => self.master.decode(&code),
            Err(error) => return self.reject(place, number, &error.to_string()),
        };
        if self.format == Format::Json {
            return write_json(self.output, &report);
        }
        if std::mem::replace(&mut self.any_report, true) {
            writeln!(self.output)?;
        }
        writeln!(self.output, "{report}")
    }

    fn reject(&mut self, place: &str, number: u64, cause: &str) -> io::Result<()> {
        self.any_bad = true;
        // So that the complaint stands after the reports before it, where both streams are shown.
        self.output.flush()?;
        complain("error", format!("{place} {number}: {cause}"));
        Ok(())
    }
}
