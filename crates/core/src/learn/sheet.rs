//! Writes an observation from left to right, so that the code reads as its table does.

use std::mem;

/// The part of an observation that is still to be written. What is never written is zero.
pub(crate) struct Sheet<'a>(&'a mut [f32]);

impl<'a> Sheet<'a> {
    #[inline]
    pub(crate) fn blank(numbers: &'a mut [f32]) -> Self {
        numbers.fill(0.0);
        Self(numbers)
    }

    /// Takes the next numbers, as a sheet of their own.
    #[inline]
    pub(crate) fn block(&mut self, length: usize) -> Self {
        let (block, rest) = mem::take(&mut self.0).split_at_mut(length);
        self.0 = rest;
        Self(block)
    }

    /// Takes the next numbers, as `count` sheets of one length.
    #[inline]
    pub(crate) fn rows(
        &mut self,
        count: usize,
        length: usize,
    ) -> impl Iterator<Item = Self> + use<'a> {
        self.block(count * length)
            .0
            .chunks_exact_mut(length)
            .map(Self)
    }

    #[inline]
    pub(crate) fn put<const N: usize>(&mut self, numbers: [f32; N]) {
        self.block(N).0.copy_from_slice(&numbers);
    }

    /// Takes the next `count` numbers, and writes 1 at each of these places among them.
    #[inline]
    pub(crate) fn mark(&mut self, count: usize, places: impl IntoIterator<Item = usize>) {
        let block: Self = self.block(count);
        places.into_iter().for_each(|place| block.0[place] = 1.0);
    }
}
