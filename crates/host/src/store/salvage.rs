//! Finding the sound parts of a JSON text, however damaged the rest of it is.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

/// Every `"name":` at any depth, with all the text that follows it.
pub(super) fn fields(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut start: usize = 0;
    text.match_indices(':').filter_map(move |(colon, _)| {
        let before: &str = &text[start..colon];
        start = colon + 1;
        let (_, name): (&str, &str) = before.trim_end().strip_suffix('"')?.rsplit_once('"')?;
        Some((name, text[start..].trim_start()))
    })
}

/// The text that follows the first field of this name.
pub(super) fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    fields(text).find_map(|(other, rest)| (other == name).then_some(rest))
}

/// The value that `text` begins with.
pub(super) fn value<T: DeserializeOwned>(text: &str) -> Option<T> {
    // A `Value` has a limit on its depth, which keeps the search of `objects` from being quadratic.
    let json: Value = Deserializer::from_str(text).into_iter().next()?.ok()?;
    serde_json::from_value(json).ok()
}

/// Every inner object that has the shape of a `T`.
pub(super) fn objects<T: DeserializeOwned>(text: &str) -> impl Iterator<Item = T> {
    let starts = text.match_indices('{').filter(|&(start, _)| start > 0);
    starts.filter_map(|(start, _)| value(&text[start..]))
}

/// The sound items of the list of numbers or names that `text` begins with.
pub(super) fn items<T: DeserializeOwned>(text: &str) -> impl Iterator<Item = T> {
    let list: &str = text.split([']', ':']).next().unwrap_or_default();
    list.split(['[', ',']).filter_map(value)
}
