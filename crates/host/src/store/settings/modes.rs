//! What the settings file calls the puzzles' modes.

use tricade_core::escape::{self, Difficulty};
use tricade_core::{Grade, matching};

pub(super) fn matching() -> Vec<(String, matching::Options)> {
    let classic = matching::Options::default();
    let skill = matching::Options::SKILL_POLES
        .filter_map(|poles| Some((format!("skill {poles}"), classic.with_skill(poles).ok()?)));
    let riddles = graded("riddle", |grade| classic.with_riddle(grade));
    let plain = [("classic".to_owned(), classic)].into_iter();
    plain.chain(skill).chain(riddles).collect()
}

pub(super) fn escape() -> Vec<(String, escape::Options)> {
    let normal = escape::Options::default();
    let easy: escape::Options = normal.with_difficulty(Difficulty::Easy);
    let mysteries = graded("mystery", |grade| normal.with_mystery(grade));
    let mazes = [("normal".to_owned(), normal), ("easy".to_owned(), easy)].into_iter();
    mazes.chain(mysteries).collect()
}

/// The name of these options, or else of the first mode.
pub(super) fn name_of<T: PartialEq>(options: &T, mut modes: Vec<(String, T)>) -> String {
    let index: Option<usize> = modes.iter().position(|(_, mode)| mode == options);
    modes.swap_remove(index.unwrap_or(0)).0
}

fn graded<T>(noun: &str, options: impl Fn(Grade) -> T) -> impl Iterator<Item = (String, T)> {
    let mode = move |&grade: &Grade| (format!("{grade} {noun}").to_lowercase(), options(grade));
    Grade::ALL.iter().map(mode)
}
