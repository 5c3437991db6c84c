//! From a file's bytes to its text, and whether some of them were not valid.

use std::borrow::Cow;

pub fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text, is_lossy)
}
