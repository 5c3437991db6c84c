//! The checksum of the stored form, without encoding the level's cells every time.
//!
//! The cells make up most of the stored bytes, and only the two flags at the end of each cell ever
//! change.

use super::{CellV1, RunV1, Stored, store_cell};
use crate::codec;
use crate::hero::HeroGame;
use crate::hero::terrain::{CELLS, Terrain};

/// A level's list of cells as bytes, with nothing fallen or spent.
#[derive(Debug)]
pub(in crate::hero) struct EncodedCells {
    bytes: Vec<u8>,
    /// Where each cell's bytes end.
    ends: Vec<usize>,
}

impl EncodedCells {
    fn of(terrain: &Terrain) -> Self {
        let mut bytes: Vec<u8> = codec::encode(&CELLS);
        let append = |cell| {
            let cell: CellV1 = store_cell(cell, false, false);
            codec::append(&cell, &mut bytes);
            bytes.len()
        };
        let ends: Vec<usize> = terrain.cells().iter().map(append).collect();
        Self { bytes, ends }
    }
}

pub(in crate::hero) fn checksum(game: &HeroGame) -> u64 {
    let cells: &EncodedCells = game
        .terrain
        .encoded
        .get_or_init(|| EncodedCells::of(&game.terrain));
    let stored = Stored::with_cells(game, Vec::new());
    let others: Vec<u8> = codec::encode(&stored);
    let (before, after) = others.split_at(others.len() - bytes_after_cells(&stored));
    // The last of these bytes is the length of the empty list of cells.
    let start: usize = before.len() - 1;
    let mut bytes: Vec<u8> = [&before[..start], &cells.bytes, after].concat();
    for location in game.fallen.iter() {
        bytes[start + cells.ends[usize::from(location)] - 2] = 1;
    }
    for location in game.spent.iter() {
        bytes[start + cells.ends[usize::from(location)] - 1] = 1;
    }
    codec::checksum(&bytes)
}

fn bytes_after_cells(stored: &Stored) -> usize {
    let in_run = |run: &RunV1| codec::size(&(&run.orcs, &run.shots, &run.axes, &run.countdowns));
    match stored {
        Stored::V1(run) => in_run(run),
        Stored::V2 { run, additions } => in_run(run) + codec::size(additions),
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use crate::hero::{HeroGame, Options};
    use crate::{Game, Rules, codec};

    #[test]
    fn it_is_the_checksum_of_the_whole_stored_form() {
        let (mut fallen, mut spent) = (0, 0);
        for rules in [Rules::V1, Rules::V2] {
            let first = Options::default().with_rules(rules);
            for options in iter::successors(Some(first), |level| level.next_level()) {
                let mut game = HeroGame::new(options, 7.into());
                for actions in game.solve().unwrap().chunks(97) {
                    actions.iter().for_each(|&action| drop(game.apply(action)));
                    assert_eq!(game.checksum(), codec::checksum(&codec::encode(&game)));
                }
                fallen += game.fallen.iter().count();
                spent += game.spent.iter().count();
            }
        }
        assert!(fallen > 50 && spent > 50);
    }
}
