//! Finding the word that someone meant: any letter case, an unambiguous prefix, or a suggestion.

use std::fmt::{self, Display};

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// A list longer than this buries the suggestion, so it is left out of the message.
const MAX_LISTED: usize = 12;

/// Why typed text named none of the choices. It prints as a sentence that says what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct WordError {
    noun: &'static str,
    typed: String,
    miss: Miss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Miss {
    Blank { choices: Vec<String> },
    Ambiguous { matches: Vec<String> },
    Unknown { choices: Vec<String> },
}

/// The value whose name is `typed`, or the only one whose name starts with it.
///
/// Letter case, extra spaces and the kind of dash make no difference. In a name of several words,
/// a later word serves too. `noun` says in an error what was being chosen.
///
/// ```
/// let sides = [("left", -1), ("right", 1)];
/// assert_eq!(tricade_host::words::choose(" R", "door", sides), Ok(1));
/// ```
pub fn choose<N: AsRef<str>, T>(
    typed: &str,
    noun: &'static str,
    choices: impl IntoIterator<Item = (N, T)>,
) -> Result<T, WordError> {
    let wanted: String = fold(typed);
    let (names, mut values): (Vec<String>, Vec<T>) = choices
        .into_iter()
        .map(|(name, value)| (name.as_ref().to_lowercase(), value))
        .unzip();
    let matches: Vec<usize> = best_matches(&wanted, &names);
    let miss: Miss = match matches[..] {
        _ if wanted.is_empty() => Miss::Blank { choices: names },
        [only] => return Ok(values.swap_remove(only)),
        [] => Miss::Unknown { choices: names },
        _ => Miss::Ambiguous {
            matches: matches.iter().map(|&index| names[index].clone()).collect(),
        },
    };
    Err(WordError {
        noun,
        typed: typed.trim().to_owned(),
        miss,
    })
}

/// The name that `typed` starts, or else the one fewest edits away. The earlier one wins a tie.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Edit distance is quadratic, and no name is anywhere near this long.
    let wanted: String = fold(typed).chars().take(80).collect();
    names.into_iter().min_by_key(|name| {
        let name: String = fold(name);
        let edits: usize = strsim::damerau_levenshtein(&wanted, &name);
        (!name.starts_with(&wanted), edits)
    })
}

/// The matches of the strictest kind that has any: whole name, its start, a later word's start.
fn best_matches(wanted: &str, names: &[String]) -> Vec<usize> {
    let later_word = format!(" {wanted}");
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|name| name == wanted,
        &|name| name.starts_with(wanted),
        &|name| name.contains(&later_word),
    ];
    tests
        .iter()
        .map(|test| {
            (0..names.len())
                .filter(|&index| test(&fold(&names[index])))
                .collect::<Vec<usize>>()
        })
        .find(|matches| !matches.is_empty())
        .unwrap_or_default()
}

/// `text` in lower case, with every dash as `-` and full-width letters and digits as plain ones.
pub fn plain(text: &str) -> String {
    let dash = |c: char| {
        if matches!(c, '‐'..='―' | '−') {
            '-'
        } else {
            c
        }
    };
    text.nfkc().map(dash).flat_map(char::to_lowercase).collect()
}

/// [`plain`], with one space wherever there were spaces, dashes or underscores.
pub fn fold(text: &str) -> String {
    let text: String = plain(text).replace(['-', '_'], " ");
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}

impl Display for WordError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, typed): (&str, String) = (self.noun, text::quoted(&self.typed));
        match &self.miss {
            Miss::Blank { choices } => {
                write!(formatter, "name the {noun}: {}", text::list(choices, "or"))
            }
            Miss::Ambiguous { matches } => write!(
                formatter,
                "{typed} could be {}; type more of it",
                text::list(matches, "or")
            ),
            Miss::Unknown { choices } => {
                write!(formatter, "there is no {noun} {typed}")?;
                if let Some(word) = nearest(&self.typed, choices.iter().map(String::as_str)) {
                    write!(formatter, "; the nearest is \"{word}\"")?;
                }
                if (2..=MAX_LISTED).contains(&choices.len()) {
                    write!(formatter, " (choose {})", text::list(choices, "or"))?;
                }
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(typed: &str) -> Result<&'static str, String> {
        let names = ["save", "saves", "show", "give-up", "Music Box"];
        choose(typed, "word", names.map(|name| (name, name))).map_err(|error| error.to_string())
    }

    #[test]
    fn case_spaces_dashes_and_prefixes_make_no_difference() {
        assert_eq!(pick("  SH "), Ok("show"));
        assert_eq!(pick("give  up"), Ok("give-up"));
        assert_eq!(pick("give–up"), Ok("give-up"));
        assert_eq!(pick("Ｓｈｏｗ"), Ok("show"));
        assert_eq!(pick("box"), Ok("Music Box"));
    }

    #[test]
    fn a_whole_name_beats_a_longer_one() {
        assert_eq!(pick("save"), Ok("save"));
    }

    #[test]
    fn a_miss_says_what_to_type() {
        assert_eq!(
            pick("sa").unwrap_err(),
            r#""sa" could be save or saves; type more of it"#
        );
        assert_eq!(
            pick("shwo").unwrap_err(),
            r#"there is no word "shwo"; the nearest is "show" (choose save, saves, show, give-up or music box)"#
        );
        assert!(pick(" ").unwrap_err().starts_with("name the word: save,"));
    }
}
