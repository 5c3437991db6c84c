//! Lines of input as people's tools write them, read in constant memory.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

/// The longest line, in bytes of UTF-8.
pub const LONGEST_LINE: usize = 4096;

const CHUNK: usize = 8192;

/// Why one line could not be read. The lines after it still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line is not valid {0}; save the text as UTF-8")]
    NotText(&'static str),
}

/// A line without its ending and outer spaces, and its number from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct NumberedLine {
    pub number: u64,
    pub text: Result<String, LineError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Char(char),
    Malformed,
}

/// Splits text at LF, CRLF or CR. It is UTF-8, unless a byte-order mark says otherwise.
pub struct Lines<R> {
    reader: R,
    decoder: Decoder,
    decoded: VecDeque<Piece>,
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
            reader,
            decoder: UTF_8.new_decoder(),
            decoded: VecDeque::new(),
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
        let mut text = String::new();
        let mut is_malformed = false;
        let mut has_ending = false;
        while !has_ending && let Some(piece) = self.piece(output)? {
            let completes_crlf = self.after_carriage_return && piece == Piece::Char('\n');
            if piece != Piece::Char('\0') {
                self.after_carriage_return = piece == Piece::Char('\r');
            }
            match piece {
                _ if completes_crlf => {}
                Piece::Char('\n' | '\r') => has_ending = !std::mem::take(&mut self.skipping),
                _ if self.skipping => {}
                Piece::Char(character) => text.push(character),
                Piece::Malformed => {
                    is_malformed = true;
                    text.push('?');
                }
            }
            if text.len() > LONGEST_LINE {
                self.skipping = true;
                return Ok(Some(self.numbered(Err(LineError::TooLong))));
            }
        }
        if text.is_empty() && !has_ending {
            return Ok(None);
        }
        let not_text = LineError::NotText(self.decoder.encoding().name());
        let text: Option<String> = tidied(&text).filter(|_| !is_malformed);
        Ok(Some(self.numbered(text.ok_or(not_text))))
    }

    fn numbered(&mut self, text: Result<String, LineError>) -> NumberedLine {
        self.count += 1;
        NumberedLine {
            number: self.count,
            text,
        }
    }

    fn piece(&mut self, output: &mut dyn Write) -> io::Result<Option<Piece>> {
        while self.decoded.is_empty() && !self.ended {
            output.flush()?;
            self.decode_more()?;
        }
        Ok(self.decoded.pop_front())
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let mut chunk = [0_u8; CHUNK];
        let mut bytes: &[u8] = match self.reader.read(&mut chunk) {
            Ok(length) => &chunk[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(error),
        };
        self.ended = bytes.is_empty();
        let mut text = String::with_capacity(CHUNK);
        loop {
            let (result, used) = self
                .decoder
                .decode_to_string_without_replacement(bytes, &mut text, self.ended);
            self.decoded.extend(text.drain(..).map(Piece::Char));
            bytes = &bytes[used..];
            match result {
                DecoderResult::InputEmpty => return Ok(()),
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.decoded.push_back(Piece::Malformed),
            }
        }
    }
}

/// A line without its padding. Zero bytes pad plain ASCII, as in UTF-16 that has lost its mark.
/// Among any other characters they mean that the line is not text.
fn tidied(line: &str) -> Option<String> {
    let is_plain = |c: char| matches!(c, '\0' | '\t' | ' '..='~');
    (!line.contains('\0') || line.chars().all(is_plain))
        .then(|| line.replace('\0', "").trim_matches(is_padding).to_owned())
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

    fn encodings(text: &str) -> [Vec<u8>; 3] {
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [text.into(), little, big]
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        for ending in ["\n", "\r\n", "\r"] {
            for (mark, last) in [("", "save it"), ("\u{feff}", "save Ċ😀")] {
                let expected = ["look", "", last].map(|text| Ok(text.to_owned()));
                for bytes in encodings(&format!("{mark}look {ending}{ending}\t{last}")) {
                    assert_eq!(read_all(&bytes[..]), expected, "{bytes:?}");
                    assert_eq!(read_all(Trickle(&bytes)), expected, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn other_scripts_need_utf_8_or_a_mark_and_are_refused_without_either() {
        for line in ["save café", "new привет", "give–up", "save 😀"] {
            let [plain, little, big] = encodings(line);
            assert_eq!(read_all(Trickle(&plain)), [Ok(line.to_owned())]);
            for bytes in [little, big] {
                assert_eq!(read_all(&bytes[..]), [Err(LineError::NotText("UTF-8"))]);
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
                Err(LineError::NotText("UTF-8")),
                Ok(longest),
                Err(LineError::TooLong),
                Ok("b".into())
            ]
        );
        assert_eq!(
            read_all(&b"\xff\xfea\0b"[..]),
            [Err(LineError::NotText("UTF-16LE"))]
        );
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        let line = Lines::new(io::repeat(b'x')).read(&mut io::sink()).unwrap();
        assert_eq!(line.unwrap().text, Err(LineError::TooLong));
    }
}
