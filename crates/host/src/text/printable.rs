//! Making text from users and files safe to print.

/// How much of a user's text an error repeats.
const LONGEST_QUOTE: usize = 64;

/// `text` with every character that could steer a terminal replaced by `�`.
///
/// Those are the control codes, line breaks, and the marks that reverse the text after them.
pub fn safe(text: &str) -> String {
    text.chars()
        .map(|c| match c {
            '\t' => ' ',
            _ if steers(c) => char::REPLACEMENT_CHARACTER,
            _ => c,
        })
        .collect()
}

/// `text` made [`safe`], cut short if it is long, and in quotation marks.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("\"{}...\"", safe(&text[..end])),
        None => format!("\"{}\"", safe(text)),
    }
}

/// Whether [`safe`] replaces this character.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_replaced_and_any_script_is_kept() {
        assert_eq!(safe("a\x1b[2J\u{9b}\r\n\u{202e}b"), "a�[2J����b");
        assert_eq!(safe("保存 حفظ é"), "保存 حفظ é");
    }

    #[test]
    fn a_long_quotation_is_cut_between_characters() {
        assert_eq!(
            quoted(&"é".repeat(99)),
            format!("\"{}...\"", "é".repeat(64))
        );
    }
}
