//! The two forms that output takes: text for people and JSON for programs.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use textwrap::{Options, WordSplitter};
use tricade_host::text;
use unicode_width::UnicodeWidthStr;

/// Prose is wrapped to fit the narrowest common terminal.
pub const WIDTH: usize = 79;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// Writes one JSON value on a line of its own.
pub fn write_json(output: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *output, Printable))?;
    writeln!(output)
}

/// Compact JSON that also escapes the control codes which JSON itself allows in a string.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let mut rest: &str = fragment;
        while let Some((at, c)) = rest.char_indices().find(|&(_, c)| text::steers(c)) {
            write!(writer, "{}\\u{:04x}", &rest[..at], u32::from(c))?;
            rest = &rest[at + c.len_utf8()..];
        }
        writer.write_all(rest.as_bytes())
    }
}

/// Breaks a paragraph into lines, between words. Each line but the first starts with `indent`.
pub fn wrap(paragraph: &str, indent: &str) -> Vec<String> {
    // A long word may be a code or a path, which must stay whole to be copied.
    let options: Options = wrapping(WIDTH).subsequent_indent(indent).break_words(false);
    let lines = textwrap::wrap(paragraph, options).into_iter();
    lines.map(Cow::into_owned).collect()
}

/// Breaks lines at spaces only, since the games' codes have hyphens in them.
pub fn wrapping(columns: usize) -> Options<'static> {
    Options::new(columns).word_splitter(WordSplitter::NoHyphenation)
}

/// Lines up cells in columns, by the width that a terminal gives them.
pub fn table<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    });
    let padded =
        |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
    rows.iter()
        .map(|row| row.iter().zip(widths).map(padded).collect::<String>())
        .map(|line| line.trim_end().to_owned())
        .collect()
}

pub fn write_lines(output: &mut dyn Write, lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(output, "{line}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_carries_no_raw_control_code_and_reads_back_the_same() {
        let text = "a\x1b\u{7f}\u{9b}\u{202e}é";
        let mut bytes = Vec::new();
        write_json(&mut bytes, &text).unwrap();
        assert_eq!(bytes, "\"a\\u001b\\u007f\\u009b\\u202eé\"\n".as_bytes());
        assert_eq!(serde_json::from_slice::<String>(&bytes).unwrap(), text);
    }

    #[test]
    fn columns_line_up_in_any_script() {
        let rows = [["保存", "x"], ["abc", "y"]].map(|row| row.map(String::from));
        assert_eq!(table(&rows), ["保存  x", "abc   y"]);
    }
}
