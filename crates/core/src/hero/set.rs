//! Sets of locations and of orcs, as bits.

/// A set of locations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Locations(pub(super) [u64; 2]);

impl Locations {
    pub(super) fn has(&self, location: u8) -> bool {
        self.0[usize::from(location / 64 % 2)] >> (location % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, location: u8) {
        self.0[usize::from(location / 64 % 2)] |= 1 << (location % 64);
    }
}

/// A set of orc ids, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    pub(super) fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let id: u8 = (self.0 != 0).then_some(self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(id)
        })
    }
}
