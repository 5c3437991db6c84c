//! The settings file as TOML, with the lines that are not TOML set aside.

use toml_edit::{Document, DocumentMut, Table, TomlError};

use super::{Mistake, reading};

/// Makes a line a comment while the rest is parsed. No keyboard types its second character.
const ASIDE: &str = "#\u{f0000}";
/// A file with more lines than this that are not TOML is something else, and none of it is used.
const MAX_ASIDE: usize = 40;
/// How many lines a list may be spread over, in a file that has a mistake.
const LONGEST_STATEMENT: usize = 16;

pub(super) struct Parsed {
    document: Document<String>,
    /// The lines that are not TOML, as they were written and in the file's order.
    aside: Vec<String>,
    pub mistakes: Vec<Mistake>,
}

impl Parsed {
    pub fn new(text: &str) -> Result<Self, Mistake> {
        let written: Vec<&str> = text.split_inclusive('\n').collect();
        let mut mistakes: Vec<Mistake> = match Document::parse(text) {
            Ok(_) => Vec::new(),
            Err(_) => malformed(&written),
        };
        // What is still wrong is wrong only among the other lines, as a repeated name is.
        while mistakes.len() <= MAX_ASIDE {
            let is_aside = |line: usize| mistakes.iter().any(|mistake| mistake.line == line);
            let (mut rest, mut aside) = (String::new(), Vec::new());
            for (&text, line) in written.iter().zip(1..) {
                if is_aside(line) {
                    rest += &format!("{ASIDE}\n");
                    aside.push(text.trim_end().to_owned());
                } else {
                    rest += text;
                }
            }
            match Document::parse(rest.clone()) {
                Ok(document) => {
                    return Ok(Self {
                        document,
                        aside,
                        mistakes,
                    });
                }
                Err(error) => mistakes.push(Mistake {
                    line: line_at(&rest, error.span().map_or(0, |span| span.start)),
                    cause: error
                        .message()
                        .replace("duplicate key", "this is already set above"),
                }),
            }
        }
        Err(Mistake {
            line: mistakes[0].line,
            cause: format!("over {MAX_ASIDE} lines are not settings"),
        })
    }

    pub fn root(&self) -> &Table {
        self.document.as_table()
    }

    pub fn line_of(&self, key: &toml_edit::Key) -> usize {
        line_at(self.document.raw(), key.span().map_or(0, |span| span.start))
    }

    /// The text after `edit`, with the lines that were set aside back in their places. `edit`
    /// returns the names that it has set: a bad line for one of those stays as a comment, or
    /// correcting it would set the name twice.
    pub fn edited(self, edit: impl FnOnce(&mut DocumentMut) -> Vec<String>) -> String {
        let mut document = self.document.into_mut();
        let set: Vec<String> = edit(&mut document);
        let mut aside = self.aside.into_iter().map(|line| {
            let is_replaced = set.iter().any(|name| name == first_word(&line));
            if is_replaced {
                format!("# {line}")
            } else {
                line
            }
        });
        let restored = |line: &str| {
            let put_back = (line == ASIDE).then(|| aside.next()).flatten();
            put_back.unwrap_or_else(|| line.to_owned()) + "\n"
        };
        document.to_string().lines().map(restored).collect()
    }
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// The lines that start no whole statement. Each is tried apart from the rest, since a parser
/// that meets an unclosed list blames the good line after it.
fn malformed(lines: &[&str]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let mut next: usize = 0;
    while next < lines.len() && mistakes.len() <= MAX_ASIDE {
        let rest: &[&str] = &lines[next..];
        let is_whole = |&count: &usize| Document::parse(rest[..count].concat()).is_ok();
        let length = (1..=rest.len().min(LONGEST_STATEMENT)).find(is_whole);
        if let (None, Err(error)) = (length, Document::parse(rest[0])) {
            mistakes.push(Mistake {
                line: next + 1,
                cause: explain(rest[0], &error),
            });
        }
        next += length.unwrap_or(1);
    }
    mistakes
}

/// The parser guesses at what was meant: to it, `tropics` is a misspelt `true`.
fn explain(line: &str, error: &TomlError) -> String {
    let name = first_word(line);
    let value = line.split_once('=').map(|(_, value)| value.trim());
    if line.trim_end().contains('\r') {
        "the lines end with a carriage return alone".to_owned()
    } else if line.contains('\u{a0}') {
        "there is a no-break space; type a plain one".to_owned()
    } else if value.is_none() && !name.is_empty() {
        format!("there is no = after {name}")
    } else if let Some(advice) = value.and_then(|value| reading::advice(name, value)) {
        advice
    } else {
        error.message().trim().replace('\n', "; ")
    }
}

fn first_word(line: &str) -> &str {
    let mut words = line
        .trim_start()
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    words.next().unwrap_or_default()
}
