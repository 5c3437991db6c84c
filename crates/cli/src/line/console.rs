//! The two ends of the conversation: lines coming in, and answers going out.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use tricade_host::text;

use crate::input::{self, Lines, NumberedLine};
use crate::output::{Format, wrap, write_lines};

/// Who is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Someone at a terminal, who gets a prompt and for whom time is real.
    Person,
    /// A pipe or a file, which gets text.
    Script,
    /// Whatever asked for `--json`.
    Program,
}

impl Audience {
    pub fn detect(format: Format) -> Self {
        match format {
            Format::Json => Self::Program,
            Format::Text if io::stdin().is_terminal() && io::stdout().is_terminal() => Self::Person,
            Format::Text => Self::Script,
        }
    }
}

pub struct Console<'a> {
    pub audience: Audience,
    pub output: &'a mut dyn Write,
    lines: Lines<io::Stdin>,
}

impl<'a> Console<'a> {
    pub fn new(audience: Audience, output: &'a mut dyn Write) -> Self {
        Self {
            audience,
            output,
            lines: Lines::new(io::stdin()),
        }
    }

    /// The next line that is not blank or a comment, or `None` at the end of input.
    pub fn ask(&mut self) -> io::Result<Option<NumberedLine>> {
        if self.audience != Audience::Program {
            // Sets each answer apart from the next.
            writeln!(self.output)?;
        }
        loop {
            if self.audience == Audience::Person {
                write!(self.output, "> ")?;
            }
            match self.lines.read(self.output)? {
                Some(NumberedLine { text: Ok(text), .. }) if input::is_skipped(&text) => {}
                // After Ctrl-D the cursor is still on the prompt's line.
                None if self.audience == Audience::Person => {
                    return writeln!(self.output).map(|()| None);
                }
                line => return Ok(line),
            }
        }
    }

    /// Says why a line was refused. A script's author needs its number to find it.
    pub fn refuse(&mut self, number: u64, cause: impl Display) -> io::Result<()> {
        let cause: String = text::safe(&cause.to_string());
        match self.audience {
            Audience::Person => write_lines(self.output, &wrap(&format!("error: {cause}"), "")),
            _ => writeln!(self.output, "error: line {number}: {cause}"),
        }
    }
}
