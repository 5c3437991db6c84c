//! Numbers and lists as they are written in a sentence.

use std::fmt::Display;
use std::time::Duration;

use tricade_core::TICKS_PER_SECOND;

use crate::Score;

/// `1 click`, `3 clicks`, `2 entries`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match (number.into(), noun.strip_suffix("ry")) {
        (1, _) => format!("1 {noun}"),
        (number, Some(stem)) => format!("{number} {stem}ries"),
        (number, None) if noun.ends_with("sh") => format!("{number} {noun}es"),
        (number, None) => format!("{number} {noun}s"),
    }
}

/// `a, b and c`, with `last` as the word before the last item.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [earlier @ .., end] if !earlier.is_empty() => {
            format!("{} {last} {end}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// Game time as minutes, seconds and tenths: `1:07.5`.
pub fn duration(ticks: impl Into<u64>) -> String {
    let tenths: u64 = ticks.into() / u64::from(TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// A solving time in whole seconds: `4:07`, or `1:04:07`.
pub fn minutes(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    }
}

/// `Won in 1:07.5`, `Won, 2 stars` or `Lost at location 37`.
pub fn brief_result(won: bool, score: Option<Score>) -> String {
    match (won, score) {
        (true, Some(Score::Distance { ticks, .. })) => format!("Won in {}", duration(ticks)),
        (false, Some(Score::Distance { location, .. })) => format!("Lost at location {location}"),
        (true, Some(score)) => format!("Won, {score}"),
        (false, Some(score)) => capitalised(score),
        (true, None) => "Won".to_owned(),
        (false, None) => "Lost".to_owned(),
    }
}

/// `text` with its first letter in upper case, to start a sentence with an error or a name.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters: std::str::Chars<'_> = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_read_as_english() {
        assert_eq!(count(1_u8, "entry"), "1 entry");
        assert_eq!(count(0_u8, "entry"), "0 entries");
        assert_eq!(count(2_u8, "click"), "2 clicks");
        assert_eq!(list(["a"], "or"), "a");
        assert_eq!(list(["a", "b", "c"], "and"), "a, b and c");
        let times = [5_u32, 6, 3599, 3600, 4050].map(duration);
        assert_eq!(times, ["0:00.0", "0:00.1", "0:59.9", "1:00.0", "1:07.5"]);
        assert_eq!(capitalised("épée"), "Épée");
    }
}
