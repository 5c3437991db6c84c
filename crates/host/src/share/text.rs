//! A code's body as text, and back out of whatever a chat has made of that.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{CHECK, MOST_CHARACTERS, ShareError};

const MARK: &str = "TC";
const VERSION: char = '1';
/// The body's length and a byte that checks it, which make four characters by themselves.
const HEAD_BYTES: usize = 3;
const CHECK_BYTES: usize = 4;

/// The code that holds a body. The fuzzer uses it to get past the checksum.
///
/// # Errors
///
/// The body is over 65,535 bytes.
pub fn wrap(body: &[u8]) -> Result<String, ShareError> {
    let length = u16::try_from(body.len()).map_err(|_| ShareError::TooLong)?;
    let bytes: Vec<u8> = [&head(length)[..], body, &CHECK.checksum(body).to_le_bytes()].concat();
    Ok(format!("{MARK}{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// The body of the first sound code in some text.
pub(super) fn unwrap(text: &str) -> Result<Vec<u8>, ShareError> {
    if text.chars().count() > MOST_CHARACTERS {
        return Err(ShareError::TooMuchText);
    }
    // Spaces, line breaks, quote marks and the like are not of the alphabet, and so drop out.
    let is_kept = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let letters: String = text.chars().filter(is_kept).collect();
    let mut first_error: Option<ShareError> = None;
    for (at, _) in letters.match_indices(MARK) {
        let rest: &str = &letters[at + MARK.len()..];
        let found: Result<Vec<u8>, ShareError> = match rest.as_bytes() {
            [version, b'-', ..] if char::from(*version) == VERSION => body(&rest[2..]),
            [b'2'..=b'9', b'-', ..] => Err(ShareError::Newer),
            _ => continue,
        };
        match found {
            Ok(body) => return Ok(body),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or(ShareError::NoCode))
}

fn head(length: u16) -> [u8; HEAD_BYTES] {
    let [low, high] = length.to_le_bytes();
    [low, high, CHECK.checksum(&[low, high]).to_le_bytes()[0]]
}

/// The length comes first, so that words after the code are not taken for part of it.
fn body(letters: &str) -> Result<Vec<u8>, ShareError> {
    let found: Vec<u8> = decode(letters, HEAD_BYTES)?;
    let length = u16::from_le_bytes([found[0], found[1]]);
    if found != head(length) {
        return Err(ShareError::Damaged);
    }
    let bytes: Vec<u8> = decode(letters, HEAD_BYTES + usize::from(length) + CHECK_BYTES)?;
    let (body, check): (&[u8], &[u8]) = bytes[HEAD_BYTES..].split_at(length.into());
    if check != CHECK.checksum(body).to_le_bytes() {
        return Err(ShareError::Damaged);
    }
    Ok(body.to_vec())
}

fn decode(letters: &str, bytes: usize) -> Result<Vec<u8>, ShareError> {
    let wanted: usize = (4 * bytes).div_ceil(3);
    let letters: &str =
        (letters.get(..wanted)).ok_or_else(|| ShareError::CutShort(wanted - letters.len()))?;
    URL_SAFE_NO_PAD
        .decode(letters)
        .map_err(|_| ShareError::Damaged)
}
