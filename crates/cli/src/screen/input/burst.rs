//! Tells a paste from typing, where the terminal sends both as keys.

use std::io;
use std::time::Duration;

use super::{Arrival, Input, Press};

/// No two fingers land this close together, several times over.
const KEY_GAP: Duration = Duration::from_millis(10);
/// A long paste comes in pieces.
const PIECE_GAP: Duration = Duration::from_millis(60);
/// A slow link can bunch a few real keys up, so shorter runs are left as keys.
const SHORTEST_TEXT: usize = 4;
/// Wand numbers, and one key pressed over and over, are given more room.
const SHORTEST_DIGITS: usize = 16;
/// Blanks do not count towards those, but this many of anything is no typing.
const LONGEST_KEYS: usize = 64;
/// More than any field holds. The rest of a paste is dropped as it comes.
const LONGEST_KEPT: usize = 16_384;

/// Waits for one input, and takes with it any text that follows at once.
///
/// `read` gives the next input, or `None` when none comes in the time that it is given.
pub fn gather(
    mut read: impl FnMut(Option<Duration>) -> io::Result<Option<Arrival>>,
) -> io::Result<Vec<Arrival>> {
    let mut keys: Vec<Arrival> = Vec::new();
    let mut text = String::new();
    let mut is_paste = false;
    let mut patience: Option<Duration> = None;
    let other: Option<Arrival> = loop {
        let Some(arrival) = read(patience)? else {
            break None;
        };
        match character(&arrival.input) {
            // A dash must not wait to see what follows it.
            Some(blank) if blank.is_whitespace() && keys.is_empty() => break Some(arrival),
            Some(_) if text.len() >= LONGEST_KEPT => continue,
            Some(character) => text.push(character),
            // Windows sends one after each pasted key.
            None if matches!(arrival.input, Input::Release(_)) && !keys.is_empty() => {}
            None => break Some(arrival),
        }
        if !is_paste {
            keys.push(arrival);
            is_paste = is_pasted(&text);
        }
        patience = Some(if is_paste { PIECE_GAP } else { KEY_GAP });
    };
    if is_paste {
        keys.truncate(1);
        keys[0].input = Input::Burst(text);
    }
    keys.extend(other);
    Ok(keys)
}

fn character(input: &Input) -> Option<char> {
    match input {
        Input::Press(Press::Char(character)) => Some(*character),
        Input::Press(Press::Enter) => Some('\n'),
        Input::Press(Press::Tab) => Some('\t'),
        _ => None,
    }
}

fn is_pasted(text: &str) -> bool {
    if text.len() >= LONGEST_KEYS {
        return true;
    }
    let marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
    let could_be_play =
        marks.iter().all(char::is_ascii_digit) || marks.iter().all(|&mark| mark == marks[0]);
    marks.len()
        >= if could_be_play {
            SHORTEST_DIGITS
        } else {
            SHORTEST_TEXT
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(text: &str) -> Vec<Input> {
        let press = |mark| {
            if mark == '\n' {
                Press::Enter
            } else {
                Press::Char(mark)
            }
        };
        text.chars().map(press).map(Input::Press).collect()
    }

    fn gathered(inputs: Vec<Input>) -> Vec<Input> {
        let mut inputs = inputs.into_iter().map(Arrival::now);
        let arrivals: Vec<Arrival> = gather(|_| Ok(inputs.next())).unwrap();
        arrivals.into_iter().map(|arrival| arrival.input).collect()
    }

    #[test]
    fn text_that_comes_at_once_is_one_input_with_its_first_letter() {
        for text in ["TIME-415-CLOCK", "hint", "two\nlines\n", "冒険の書"] {
            assert_eq!(gathered(presses(text)), [Input::Burst(text.into())]);
        }
    }

    #[test]
    fn a_windows_console_releases_each_pasted_key() {
        let both = |mark| [Input::Press, Input::Release].map(|kind| kind(Press::Char(mark)));
        let inputs: Vec<Input> = "SEA-300".chars().flat_map(both).collect();
        assert_eq!(gathered(inputs), [Input::Burst("SEA-300".into())]);
    }

    #[test]
    fn a_few_keys_that_a_slow_link_bunched_up_stay_keys() {
        for text in ["1", "ps", "12a\n", "13572468", "hhhh"] {
            assert_eq!(gathered(presses(text)), presses(text));
        }
    }

    #[test]
    fn a_huge_paste_is_cut_short_and_the_key_after_it_is_next() {
        let inputs = [presses(&"h".repeat(100_000)), vec![Input::Stop]].concat();
        assert_eq!(
            gathered(inputs),
            [Input::Burst("h".repeat(LONGEST_KEPT)), Input::Stop]
        );
    }
}
