//! The courses that come with the game.

use super::Course;

const TEXTS: [&str; 12] = [
    include_str!("../../../courses/01-stepping-stones.course"),
    include_str!("../../../courses/02-strike.course"),
    include_str!("../../../courses/03-one-bounce.course"),
    include_str!("../../../courses/04-high-tide.course"),
    include_str!("../../../courses/05-short-fuse.course"),
    include_str!("../../../courses/06-now-you-see-it.course"),
    include_str!("../../../courses/07-tilting-at-windmills.course"),
    include_str!("../../../courses/08-borrowed-time.course"),
    include_str!("../../../courses/09-the-gauntlet.course"),
    include_str!("../../../courses/10-fire-walk.course"),
    include_str!("../../../courses/11-the-long-drop.course"),
    include_str!("../../../courses/12-eye-of-the-needle.course"),
];

/// The twelve courses that come with the game, from the easiest to the hardest.
pub fn shipped() -> Vec<Course> {
    let parse = |text: &str| text.parse().expect("the shipped courses are tested");
    TEXTS.map(parse).into()
}
