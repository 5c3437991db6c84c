//! Lines of input as people's tools write them, read in constant memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

/// The longest line, in bytes of UTF-8.
pub const LONGEST_LINE: usize = 4096;

const LINE_FEED: u16 = b'\n' as u16;
const CARRIAGE_RETURN: u16 = b'\r' as u16;

/// Why one line could not be read. The lines after it still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line is not valid UTF-8; save the text as UTF-8")]
    NotUtf8,
    #[error("the line is not valid UTF-16; save the text as UTF-8")]
    NotUtf16,
}

/// A line without its ending and outer spaces, and its number from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct NumberedLine {
    pub number: u64,
    pub text: Result<String, LineError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// Splits UTF-8 or UTF-16 input at LF, CRLF or CR.
pub struct Lines<R> {
    reader: BufReader<R>,
    /// Unknown until the first bytes arrive.
    encoding: Option<Encoding>,
    /// The bytes that told the encoding, last first, still to be read as text.
    peeked: Vec<u8>,
    count: u64,
    after_carriage_return: bool,
    /// The rest of a line that was already refused as too long is still to come.
    skipping: bool,
    /// A terminal can be read again after Ctrl-D, so the end is remembered.
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: BufReader::new(reader),
            encoding: None,
            peeked: Vec::new(),
            count: 0,
            after_carriage_return: false,
            skipping: false,
            ended: false,
        }
    }

    /// The next line, or `None` at the end of input.
    ///
    /// `output` is flushed before any wait, so whoever is typing has seen every answer so far.
    pub fn read(&mut self, output: &mut dyn Write) -> io::Result<Option<NumberedLine>> {
        let mut units: Vec<u16> = Vec::new();
        while let Some(unit) = self.unit(output)? {
            let completes_crlf: bool = self.after_carriage_return && unit == LINE_FEED;
            self.after_carriage_return = unit == CARRIAGE_RETURN;
            match unit {
                _ if completes_crlf => {}
                LINE_FEED | CARRIAGE_RETURN if self.skipping => self.skipping = false,
                LINE_FEED | CARRIAGE_RETURN => return Ok(Some(self.line(self.decode(&units)))),
                _ if self.skipping => {}
                _ if units.len() == LONGEST_LINE => {
                    self.skipping = true;
                    return Ok(Some(self.line(Err(LineError::TooLong))));
                }
                _ => units.push(unit),
            }
        }
        Ok((!units.is_empty()).then(|| self.line(self.decode(&units))))
    }

    fn line(&mut self, text: Result<String, LineError>) -> NumberedLine {
        self.count += 1;
        NumberedLine {
            number: self.count,
            text,
        }
    }

    fn decode(&self, units: &[u16]) -> Result<String, LineError> {
        let text: String = if self.encoding == Some(Encoding::Utf8) {
            let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
            String::from_utf8(bytes).map_err(|_| LineError::NotUtf8)?
        } else {
            String::from_utf16(units).map_err(|_| LineError::NotUtf16)?
        };
        if text.len() > LONGEST_LINE {
            return Err(LineError::TooLong);
        }
        Ok(text.trim_matches(is_padding).to_owned())
    }

    /// One byte of UTF-8, or one code unit of UTF-16.
    fn unit(&mut self, output: &mut dyn Write) -> io::Result<Option<u16>> {
        let encoding: Encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.detect_encoding(output)?,
        };
        let Some(first) = self.byte(output)? else {
            return Ok(None);
        };
        if encoding == Encoding::Utf8 {
            return Ok(Some(first.into()));
        }
        // Half a unit at the end of input becomes a lone surrogate, so that its line is refused.
        Ok(Some(match (self.byte(output)?, encoding) {
            (None, _) => 0xd800,
            (Some(second), Encoding::Utf16Little) => u16::from_le_bytes([first, second]),
            (Some(second), _) => u16::from_be_bytes([first, second]),
        }))
    }

    /// UTF-16 starts with a byte-order mark or, without one, has a zero in its first letter.
    fn detect_encoding(&mut self, output: &mut dyn Write) -> io::Result<Encoding> {
        let first: Option<u8> = self.byte(output)?;
        // After a bare Enter, waiting for a second byte would hold up the answer to it.
        let would_wait: bool = first == Some(b'\n') && self.reader.buffer().is_empty();
        let second: Option<u8> = if would_wait { None } else { self.byte(output)? };
        let encoding: Encoding = match (first, second) {
            (Some(0xff), Some(0xfe)) | (Some(1..), Some(0)) => Encoding::Utf16Little,
            (Some(0xfe), Some(0xff)) | (Some(0), Some(1..)) => Encoding::Utf16Big,
            _ => Encoding::Utf8,
        };
        self.peeked = second.into_iter().chain(first).collect();
        self.encoding = Some(encoding);
        Ok(encoding)
    }

    fn byte(&mut self, output: &mut dyn Write) -> io::Result<Option<u8>> {
        if let Some(byte) = self.peeked.pop() {
            return Ok(Some(byte));
        }
        while !self.ended {
            if let Some(&byte) = self.reader.buffer().first() {
                self.reader.consume(1);
                return Ok(Some(byte));
            }
            output.flush()?;
            match self.reader.fill_buf() {
                Ok(bytes) => self.ended = bytes.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}

/// Spaces, and what tools add unseen: a byte-order mark, a zero-width space, DOS's end of file.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether a script's line asks for nothing: it is blank, or a `#` comment.
pub fn is_skipped(text: &str) -> bool {
    text.is_empty() || text.starts_with('#')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(input: impl Read) -> Vec<Result<String, LineError>> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.read(&mut io::sink()).unwrap())
            .map(|line| line.text)
            .collect()
    }

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let expected = ["look", "", "save Ċ😀"].map(|text| Ok(text.to_owned()));
        for ending in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}look {ending}{ending}\tsave Ċ😀");
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.clone().into_bytes(), little, big] {
                    assert_eq!(read_all(&bytes[..]), expected, "{bytes:?}");
                    assert_eq!(read_all(Trickle(&bytes)), expected, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn a_bad_line_spoils_only_itself() {
        let longest = "x".repeat(LONGEST_LINE);
        let input = [
            b"a\xff\n",
            longest.as_bytes(),
            b"\r\nx",
            longest.as_bytes(),
            b"\r\nb",
        ]
        .concat();
        assert_eq!(
            read_all(&input[..]),
            [
                Err(LineError::NotUtf8),
                Ok(longest),
                Err(LineError::TooLong),
                Ok("b".into())
            ]
        );
        assert_eq!(read_all(&b"\xff\xfea\0b"[..]), [Err(LineError::NotUtf16)]);
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let line = Lines::new(io::repeat(b'x')).read(&mut io::sink()).unwrap();
        assert_eq!(line.unwrap().text, Err(LineError::TooLong));
    }
}
