//! From a file's bytes to its text, and whether some of them were not valid.

use std::borrow::Cow;

#[cfg(not(target_family = "wasm"))]
pub(crate) fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text, is_lossy)
}

/// The page has the browser decode a text file, since encoding_rs would add an eighth to the download.
#[cfg(target_family = "wasm")]
pub(crate) fn text_of(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    (
        String::from_utf8_lossy(bytes),
        str::from_utf8(bytes).is_err(),
    )
}
