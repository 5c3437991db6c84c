//! The courses that come with the game.

use super::Course;
use super::Difficulty::{self, Easy, Hard, Medium, VeryHard};

/// Judging all twelve takes seconds, so the estimates are written here, and a test checks them.
#[rustfmt::skip]
const SHIPPED: [(&str, Difficulty); 12] = [
    (include_str!("../../../courses/01-stepping-stones.course"), Easy),
    (include_str!("../../../courses/02-strike.course"), Easy),
    (include_str!("../../../courses/03-one-bounce.course"), Easy),
    (include_str!("../../../courses/04-high-tide.course"), Easy),
    (include_str!("../../../courses/05-short-fuse.course"), Easy),
    (include_str!("../../../courses/06-now-you-see-it.course"), Medium),
    (include_str!("../../../courses/07-tilting-at-windmills.course"), Medium),
    (include_str!("../../../courses/08-borrowed-time.course"), Medium),
    (include_str!("../../../courses/09-the-gauntlet.course"), Medium),
    (include_str!("../../../courses/10-fire-walk.course"), Hard),
    (include_str!("../../../courses/11-the-long-drop.course"), Hard),
    (include_str!("../../../courses/12-eye-of-the-needle.course"), VeryHard),
];

/// The twelve courses that come with the game, from the easiest to the hardest, each with the
/// [judge's](super::Judge) estimate.
pub fn shipped() -> impl Iterator<Item = (Course, Difficulty)> {
    let parse = |text: &str| text.parse().expect("the shipped courses are tested");
    SHIPPED
        .into_iter()
        .map(move |(text, difficulty)| (parse(text), difficulty))
}
