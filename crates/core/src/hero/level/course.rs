//! Lays a course out. Its plain marks are those of the sketches, and the rest adjust what they draw.

use super::Layout;
use super::builder::Builder;
use super::second::chest_weapons;
use crate::Seed;
use crate::hero::course::Mark;
use crate::hero::terrain::Fixture;
use crate::hero::{Options, Weapon};
use crate::random::Random;

/// The level, and for each location that a mark made, that mark's place in `marks`.
///
/// A mark that names a timing or a weapon still makes the seed's draw, so it changes nothing else.
pub(in crate::hero) fn lay_out(
    marks: &[Mark],
    options: Options,
    seed: Seed,
) -> (Layout, Vec<usize>) {
    let mut random = Random::new(seed, 0);
    let weapons: Vec<Weapon> = chest_weapons(options, &mut random);
    let mut builder = Builder::new(options, weapons, random);
    let mut origins: Vec<usize> = Vec::new();
    let mut timing: Option<u8> = None;
    for (index, &mark) in marks.iter().enumerate() {
        match mark {
            Mark::NewLine => builder.begin_sketch(),
            Mark::Timing(ticks) => timing = Some(ticks),
            Mark::FINISH => builder.draw_holding(b'#', Fixture::Finish),
            Mark::Symbol(symbol) => builder.draw_mark(symbol),
            Mark::Chest(weapon) => builder.draw_holding(b'!', Fixture::WeaponChest { weapon }),
            Mark::ChestPair { high, low } => {
                builder.draw_holding(b'&', Fixture::ChestPair { high, low });
            }
        }
        if matches!(mark, Mark::NewLine | Mark::Symbol(b'|')) {
            timing = None;
        }
        if usize::from(builder.location) > origins.len() {
            origins.push(index);
            if let Some(ticks) = timing {
                builder.retime_last(ticks);
            }
        }
    }
    builder.draw_finale();
    (builder.finish(), origins)
}
