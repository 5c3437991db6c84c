//! Levels, composed from designed encounters. Each version of the rules has its own composer.

mod builder;
mod candidates;
pub(super) mod course;
mod encounter;
pub(super) mod first;
mod repertoire;
pub(super) mod second;

use std::ops::Range;

pub(super) use encounter::Topic;

use super::orc::Orcs;
use super::terrain::{CELLS, Cell};
use super::{Course, Options};
use crate::{Rules, Seed};

/// A level before play.
pub(super) struct Layout {
    pub(super) cells: [Cell; CELLS],
    pub(super) orcs: Orcs,
    /// Where in its pattern the boss begins.
    pub(super) boss_opening: u8,
    /// Empty if it has none.
    pub(super) set_piece: Range<u8>,
    /// What it was drawn from, if it was not generated.
    pub(super) course: Option<Course>,
}

/// One of the designed pieces that a level is composed of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The line of text that it is drawn from, which serves as its name.
    pub sketch: &'static str,
    /// Its first location.
    pub start: u8,
    /// Whether it is meant to be met again and again: the set piece, or a lesson of level 1.
    pub recurs: bool,
}

/// The passages of the level that a game starts on, in order. `None` under rules 1.
pub fn outline(options: Options, seed: Seed) -> Option<Vec<Passage>> {
    match options.rules() {
        Rules::V1 => None,
        Rules::V2 => Some(second::passages(options, seed)),
    }
}

/// A level that begins with `sketch`, and is plain island from there to the arena.
#[cfg(test)]
pub(super) fn sketched(options: Options, sketch: &str, chests: [super::Weapon; 5]) -> Layout {
    let random = crate::random::Random::new(Seed::default(), 0);
    let mut builder = builder::Builder::new(options, chests.into(), random);
    builder.draw(sketch);
    while builder.location < super::tuning::ARENA_START {
        builder.draw("#");
    }
    builder.draw_finale();
    builder.finish()
}

/// Every sketch that rules 1 has.
#[cfg(test)]
pub(super) fn every_sketch() -> impl Iterator<Item = &'static str> {
    use encounter::*;
    let rests = [OPENINGS, PURSES, TREASURIES, ARMOURIES, LEAPS, FILLERS];
    let rests = rests.into_iter().flatten().copied();
    rests.chain(ENCOUNTERS.iter().map(|it| it.sketch))
}
