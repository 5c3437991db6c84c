//! The lines at the top of a course.

use std::fmt::{self, Display};

use super::parse::Mistake;
use crate::Seed;
use crate::hero::{Helmet, Level, Options, World};

/// The most characters in a course's title.
pub const MAX_TITLE_CHARS: usize = 40;
/// The most characters in the name of an author or a remixer.
pub const MAX_NAME_CHARS: usize = 24;

pub(super) const KEYS: [&str; 7] = [
    "title", "author", "remixer", "world", "level", "helmet", "seed",
];

/// What a course says about itself, in lines such as `title: The Long Drop` before its marks.
///
/// The names in a [`Course`](super::Course) are short, are on one line, and hold no character that
/// could steer a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Header {
    /// At most [`MAX_TITLE_CHARS`] characters.
    pub title: Option<String>,
    /// Who first made it, in at most [`MAX_NAME_CHARS`] characters.
    pub author: Option<String>,
    /// Who last changed it, if that was someone else.
    pub remixer: Option<String>,
    /// Gives it its look, its native orc and its boss.
    pub world: Option<World>,
    /// How hard its boss is, and how often the marks `,` `'` and `O` appear.
    pub level: Option<Level>,
    /// Gives the hero his perk, and the chests their weapons.
    pub helmet: Option<Helmet>,
    /// Decides whatever the marks leave open.
    pub seed: Option<Seed>,
}

impl Header {
    /// Makes any text fit for a title or a name: on one line, with single spaces, with no `;` and
    /// no control code, and of at most `max_chars` characters. `None` if nothing is left.
    pub fn clean_name(text: &str, max_chars: usize) -> Option<String> {
        let kept = (text.chars()).filter(|&it| it.is_whitespace() || !is_unprintable(it));
        let words: String = single_spaced(&kept.collect::<String>().replace(';', ","));
        let name: String = words.chars().take(max_chars).collect();
        Some(name.trim_end().to_owned()).filter(|name| !name.is_empty())
    }

    pub(super) fn applied_to(&self, options: Options, seed: Seed) -> (Options, Seed) {
        let options: Options = options
            .with_world(self.world.unwrap_or(options.world()))
            .with_level(self.level.unwrap_or(options.level()))
            .with_helmet(self.helmet.unwrap_or(options.helmet()));
        (options, self.seed.unwrap_or(seed))
    }

    /// Takes the value of one of [`KEYS`]. A blank value leaves the line out.
    pub(super) fn set(&mut self, key: &'static str, value: &str) -> Result<(), Mistake> {
        let value: String = single_spaced(value);
        if value.is_empty() {
            return Ok(());
        }
        let was_set: bool = match key {
            "title" => self.title.replace(value).is_some(),
            "author" => self.author.replace(value).is_some(),
            "remixer" => self.remixer.replace(value).is_some(),
            "world" => (self.world.replace(value.parse().or(Err(Mistake::World))?)).is_some(),
            "level" => (self.level.replace(value.parse().or(Err(Mistake::Level))?)).is_some(),
            "helmet" => (self.helmet.replace(value.parse().or(Err(Mistake::Helmet))?)).is_some(),
            _ => self.seed.replace(Seed::from(value.as_str())).is_some(),
        };
        if was_set {
            return Err(Mistake::RepeatedKey(key));
        }
        self.check()
    }

    pub(super) fn check(&self) -> Result<(), Mistake> {
        let names: [(&'static str, &Option<String>, usize); 3] = [
            ("title", &self.title, MAX_TITLE_CHARS),
            ("author", &self.author, MAX_NAME_CHARS),
            ("remixer", &self.remixer, MAX_NAME_CHARS),
        ];
        for (key, name, max_chars) in names {
            let Some(name) = name else { continue };
            if name.chars().count() > max_chars {
                return Err(Mistake::LongName(key, max_chars));
            }
            if let Some(found) = name.chars().find(|&it| it == ';' || is_unprintable(it)) {
                return Err(Mistake::Unprintable(key, found));
            }
            if name.is_empty() || *name != single_spaced(name) {
                return Err(Mistake::Spacing(key));
            }
        }
        Ok(())
    }
}

/// Its lines, each with its line break.
impl Display for Header {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: [Option<String>; KEYS.len()] = [
            self.title.clone(),
            self.author.clone(),
            self.remixer.clone(),
            self.world.map(|world| world.name().to_owned()),
            self.level.map(|level| level.to_string()),
            self.helmet.map(|helmet| helmet.name().to_owned()),
            self.seed.map(|seed| seed.to_string()),
        ];
        for (key, value) in KEYS.iter().zip(values) {
            if let Some(value) = value {
                writeln!(formatter, "{key}: {value}")?;
            }
        }
        Ok(())
    }
}

fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The control codes, the line breaks, and the marks that reverse the text after them.
fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
