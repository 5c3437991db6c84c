//! Small pieces of the sentences.

use std::fmt::Display;

/// `A`, `A and B`, or `A, B and C`.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 step` or `2 steps`.
pub(super) fn count(number: u8, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The label of the statement at this place: `A`, `B` and so on.
pub(super) const fn letter(place: usize) -> char {
    (b'A' + place as u8) as char
}

/// `Shot A means that …`, or `Shots A and C together mean that …`.
pub(super) fn deduction(noun: &str, labels: &[impl Display], conclusion: &str) -> String {
    match labels {
        [label] => format!("{noun} {label} means that {conclusion}."),
        _ => format!("{noun}s {} together mean that {conclusion}.", list(labels)),
    }
}
