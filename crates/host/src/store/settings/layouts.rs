//! Which key was pressed, for a frontend that is only told the character that it typed.

use unicode_normalization::UnicodeNormalization;

/// The letter keys of a US keyboard, row by row, and then the two that skip through a replay.
const US: &str = "qwertyuiopasdfghjklzxcvbnm,.";

/// What the same keys type in other scripts. Keyboards for these carry both marks. A space stands
/// for a key that types nothing peculiar to the script.
const SCRIPTS: [&str; 8] = [
    "йцукенгшщзфывапролдячсмитьбю",                         // Russian
    "           і",                                         // Ukrainian
    "        ў",                                            // Belarusian
    "љњ",                           // Serbian and Macedonian, whose other letters lie elsewhere
    " ςερτυθιοπασδφγηξκλζχψωβνμ",   // Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצתץ", // Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىةوز",  // Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", // Korean
];

/// The zeros of scripts whose number keys type digits of their own: full-width, Arabic, Persian,
/// Devanagari, Bengali and Thai.
const ZEROS: [char; 6] = ['０', '٠', '۰', '०', '০', '๐'];

/// The Latin mark on the key that types this lower-case character.
pub(super) fn latin(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    let place = |script: &&str| script.chars().position(|letter| letter == character);
    let by_place = SCRIPTS.iter().find_map(place);
    // An East Asian input method types full-width Latin letters.
    let is_wide = ('！'..='～').contains(&character);
    by_place
        .and_then(|place| US.chars().nth(place))
        .or_else(|| character.nfkc().next().filter(|_| is_wide))
        .unwrap_or(character)
}

/// Reads the keys marked 1 to 9, which on some keyboards type digits only with Shift.
///
/// The French 4 types `'` and its 6 types `-`. Those are other keys elsewhere, so they count only
/// once the language, or an earlier key such as `&` or `é`, has shown which keyboard this is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NumberRow {
    unshifted: &'static str,
}

const FRENCH: &str = "&é\"'(-è_ç";
const BELGIAN: &str = "&é\"'(§è!ç";
const CZECH: &str = "+ěščřžýáí";
const SLOVAK: &str = "+ľščťžýáí";

impl NumberRow {
    /// The row to expect in a locale such as `fr_FR.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        let unshifted = match locale.replace('-', "_").get(..5) {
            Some("fr_FR") => FRENCH,
            Some("fr_BE" | "nl_BE") => BELGIAN,
            Some("cs_CZ") => CZECH,
            Some("sk_SK") => SLOVAK,
            _ => "",
        };
        Self { unshifted }
    }

    /// The digit marked on the key that typed `character`.
    pub fn digit(&mut self, character: char) -> Option<char> {
        let character = character.to_lowercase().next()?;
        let is_telling = character == '&' || !character.is_ascii();
        if is_telling && !self.unshifted.contains(character) {
            let mut rows = [FRENCH, BELGIAN, CZECH, SLOVAK].into_iter();
            let typed_on = rows.find(|row| row.contains(character));
            self.unshifted = typed_on.unwrap_or(self.unshifted);
        }
        let place = self.unshifted.chars().position(|key| key == character);
        let above = |zero: char| char::from_digit((character as u32).checked_sub(zero as u32)?, 10);
        place
            .and_then(|place| char::from_digit(place as u32 + 1, 10))
            .or_else(|| above('0'))
            .or_else(|| ZEROS.into_iter().find_map(above))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_marked_p_r_h_and_m_are_found_in_each_script() {
        for typed in [
            "зкрь",
            "πρημ",
            "פריצ",
            "حقاة",
            "ㅔㄱㅗㅡ",
            "ｐｒｈｍ",
            "prhm",
        ] {
            assert_eq!(typed.chars().map(latin).collect::<String>(), "prhm");
        }
        assert_eq!(
            ['і', 'ў', 'б', 'ю', 'é', ' '].map(latin),
            ['s', 'o', ',', '.', 'é', ' ']
        );
    }

    fn digits(mut row: NumberRow, typed: &str) -> String {
        typed
            .chars()
            .map(|key| row.digit(key).unwrap_or(' '))
            .collect()
    }

    #[test]
    fn the_number_keys_work_without_shift() {
        for typed in [
            "12345678",
            "&é\"'(-è_",
            "&É\"'(§è!",
            "١٢٣٤٥٦٧٨",
            "１２３４５６７８",
        ] {
            assert_eq!(digits(NumberRow::default(), typed), "12345678");
        }
        assert_eq!(digits(NumberRow::of_locale("fr_FR.UTF-8"), "-'"), "64");
        assert_eq!(digits(NumberRow::of_locale("cs-CZ"), "+ěš"), "123");
    }

    #[test]
    fn punctuation_is_no_number_on_other_keyboards() {
        assert_eq!(digits(NumberRow::of_locale("en_US"), "-'+(_aß"), "       ");
    }
}
