//! A code's body as text, and back out of whatever a chat program has made of that text.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::{MAX_CHARACTERS, ShareError};

const MARK: &str = "TC";
const VERSION: char = '1';
/// The body's length and a byte that checks it, which make four characters by themselves.
const HEAD_BYTES: usize = 3;
const CHECK_BYTES: usize = 4;
const CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// The body is decoded without its checksum, so its last character may carry bits of that.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// Chat programs leave these out of a link that ends in them.
const PUNCTUATION: [char; 2] = ['-', '_'];

/// The code that holds a body. The fuzzer uses it to get past the checksum.
///
/// # Errors
///
/// The body is over 65,535 bytes.
pub fn wrap(body: &[u8]) -> Result<String, ShareError> {
    let letters: String = encode(body)?;
    if letters.ends_with(PUNCTUATION) {
        // Readers ignore what follows the body's last field. With one byte more, the last
        // character holds only two bits, and so is a letter.
        return wrap(&[body, &[0]].concat());
    }
    Ok(format!("{MARK}{VERSION}-{letters}"))
}

/// The body of the first sound code in some text.
pub(super) fn unwrap(text: &str) -> Result<Vec<u8>, ShareError> {
    if text.chars().count() > MAX_CHARACTERS {
        return Err(ShareError::TooMuchText);
    }
    let mut first_error: Option<ShareError> = None;
    // Programs that typeset text make a long dash of one hyphen or of two, so try both readings.
    for (en_dash, em_dash) in [("-", "--"), ("--", "--"), ("-", "-")] {
        let letters: String = letters_of(&text.replace('–', en_dash).replace('—', em_dash));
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
    }
    Err(first_error.unwrap_or(ShareError::NoCode))
}

/// Spaces, line breaks, quote marks and the like are not in a code's alphabet, and so drop out.
fn letters_of(text: &str) -> String {
    let plain = |letter: char| match letter {
        // The typeset hyphen, the one that does not break, the figure dash and the minus sign.
        '\u{2010}'..='\u{2012}' | '\u{2212}' => Some('-'),
        _ => (letter.is_ascii_alphanumeric() || PUNCTUATION.contains(&letter)).then_some(letter),
    };
    text.chars().filter_map(plain).collect()
}

fn encode(body: &[u8]) -> Result<String, ShareError> {
    let length = u16::try_from(body.len()).map_err(|_| ShareError::TooLong)?;
    let check: [u8; CHECK_BYTES] = CHECK.checksum(body).to_le_bytes();
    Ok(BASE64.encode([&head(length)[..], body, &check].concat()))
}

fn head(length: u16) -> [u8; HEAD_BYTES] {
    let [low, high] = length.to_le_bytes();
    [low, high, CHECK.checksum(&[low, high]).to_le_bytes()[0]]
}

/// The length comes first, so that words after the code are not taken for part of it.
fn body(letters: &str) -> Result<Vec<u8>, ShareError> {
    let cut_short = |bytes: usize| ShareError::CutShort(characters_for(bytes) - letters.len());
    let found: Vec<u8> = decode(letters, HEAD_BYTES).ok_or_else(|| cut_short(HEAD_BYTES))?;
    let length = u16::from_le_bytes([found[0], found[1]]);
    if found != head(length) {
        return Err(ShareError::Damaged);
    }
    let body_end: usize = HEAD_BYTES + usize::from(length);
    let mut bytes: Vec<u8> =
        decode(letters, body_end).ok_or_else(|| cut_short(body_end + CHECK_BYTES))?;
    let body: Vec<u8> = bytes.split_off(HEAD_BYTES);
    // Comparing the text checks the checksum, and lets a code that lost its last dash through.
    let whole: String = encode(&body)?;
    if letters.starts_with(whole.trim_end_matches(PUNCTUATION)) {
        Ok(body)
    } else if whole.starts_with(letters) {
        Err(cut_short(body_end + CHECK_BYTES))
    } else {
        Err(ShareError::Damaged)
    }
}

const fn characters_for(bytes: usize) -> usize {
    (4 * bytes).div_ceil(3)
}

/// The first so many bytes, or `None` if the letters end before them.
fn decode(letters: &str, bytes: usize) -> Option<Vec<u8>> {
    BASE64.decode(letters.get(..characters_for(bytes))?).ok()
}
