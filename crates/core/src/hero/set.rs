//! Sets of locations and of orcs, as bits.

use std::num::NonZero;

use super::terrain::CELLS;

/// A set of locations. The last byte stays empty, so that any eight bits lie within two bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Locations([u8; CELLS / 8 + 1]);

impl Locations {
    pub(super) fn has(&self, location: u8) -> bool {
        self.0[byte(location)] >> (location % 8) & 1 == 1
    }

    /// The eight locations from `first` on, as the bits of a byte.
    pub(super) fn eight_from(&self, first: u8) -> u8 {
        let pair = u16::from_le_bytes([self.0[byte(first)], self.0[byte(first) + 1]]);
        (pair >> (first % 8)) as u8
    }

    /// Iterates from the lowest location.
    pub(super) fn iter(&self) -> impl Iterator<Item = u8> {
        let in_byte = |(place, &byte): (u8, &u8)| bits(byte.into()).map(move |bit| 8 * place + bit);
        (0..).zip(&self.0).flat_map(in_byte)
    }

    pub(super) fn insert(&mut self, location: u8) {
        self.0[byte(location)] |= 1 << (location % 8);
    }
}

fn byte(location: u8) -> usize {
    usize::from(location) % CELLS / 8
}

/// A set of orc ids, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct OrcIds(pub(super) u32);

impl OrcIds {
    pub(super) fn has(self, id: u8) -> bool {
        self.0 >> id & 1 == 1
    }

    pub(super) fn insert(&mut self, id: u8) {
        self.0 |= 1 << id;
    }

    pub(super) fn remove(&mut self, id: u8) {
        self.0 &= !(1 << id);
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = u8> {
        bits(self.0)
    }
}

/// The positions of the set bits, from the lowest.
#[inline]
pub(super) fn bits(mut word: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place: u32 = NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(place as u8)
    })
}
