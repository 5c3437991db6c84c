//! The codes on one line, which may be a row as a spreadsheet saves it.

use tricade_core::escape::RoomCode;
use tricade_host::words;

/// No code holds any of these, so it does not matter which one the spreadsheet chose.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Debug, PartialEq, Eq)]
pub enum Row {
    /// The cells that are meant as codes, whether or not they are good ones.
    Codes(Vec<String>),
    /// Words with no digit, such as a header. This is the first cell.
    Heading(String),
    Empty,
}

pub fn read(line: &str) -> Row {
    let cells: Vec<String> = cells(line);
    let codes: Vec<String> = cells
        .iter()
        .filter(|cell| is_meant_as_code(cell))
        .cloned()
        .collect();
    if !codes.is_empty() {
        return Row::Codes(codes);
    }
    // Of an index and a mistyped code, the longer is the one to complain about.
    let with_digits = cells.iter().filter(|cell| cell.contains(char::is_numeric));
    match (with_digits.max_by_key(|cell| cell.len()), cells.first()) {
        (Some(cell), _) => Row::Codes(vec![cell.clone()]),
        (None, Some(first)) => Row::Heading(first.clone()),
        (None, None) => Row::Empty,
    }
}

/// The cells that hold something, without their quotes.
fn cells(line: &str) -> Vec<String> {
    // Setting a reader up takes longer than decoding a code.
    if !line.contains(SEPARATORS) && !line.contains('"') {
        return vec![line.to_owned()];
    }
    let line: String = line.replace(SEPARATORS, ",");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .trim(csv::Trim::All)
        .from_reader(line.as_bytes());
    let record: csv::StringRecord = reader.records().flatten().next().unwrap_or_default();
    record
        .iter()
        .filter(|cell| !cell.is_empty())
        .map(String::from)
        .collect()
}

/// A code has two dashes, as a date does, but starts with a letter.
fn is_meant_as_code(cell: &str) -> bool {
    cell.parse::<RoomCode>().is_ok()
        || (cell.starts_with(char::is_alphabetic) && words::plain(cell).matches('-').count() >= 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes(cells: &[&str]) -> Row {
        Row::Codes(cells.iter().map(|&cell| cell.to_owned()).collect())
    }

    #[test]
    fn the_code_is_found_whatever_stands_around_it() {
        for line in [
            "A-415-B",
            "\"A-415-B\",",
            "A-415-B;;",
            "3\tA-415-B",
            "2024-01-02,A-415-B,\"a; b\"",
        ] {
            assert_eq!(read(line), codes(&["A-415-B"]), "{line}");
        }
    }

    #[test]
    fn a_mistyped_code_is_never_passed_over() {
        assert_eq!(read("A-415-B,A-41-B"), codes(&["A-415-B", "A-41-B"]));
        assert_eq!(read("7,A415B"), codes(&["A415B"]));
        assert_eq!(read("A-ABC-B"), codes(&["A-ABC-B"]));
        assert_eq!(read("Room-code,note"), Row::Heading("Room-code".into()));
        assert_eq!(read(",,"), Row::Empty);
    }
}
