//! Numbers as exponential-Golomb codes, in which small ones are short. Bits fill a byte from its top.

use super::ShareError;

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// A number below 2^`order` takes `order` + 1 bits, and each doubling takes two more.
    pub(super) fn number(&mut self, number: u64, order: u32) {
        let shifted: u128 = u128::from(number) + (1 << order);
        let top: u32 = shifted.ilog2();
        self.0.extend((order..top).map(|_| false));
        self.0
            .extend((0..=top).rev().map(|bit| shifted >> bit & 1 == 1));
    }

    pub(super) fn finish(self) -> Vec<u8> {
        let byte = |bits: &[bool]| {
            (0..8)
                .rev()
                .zip(bits)
                .map(|(place, &bit)| u8::from(bit) << place)
                .sum()
        };
        self.0.chunks(8).map(byte).collect::<Vec<u8>>()
    }
}

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub(super) fn flag(&mut self) -> Result<bool, ShareError> {
        let byte: u8 = *self
            .bytes
            .get(self.position / 8)
            .ok_or(ShareError::Impossible)?;
        let bit: u8 = byte >> (7 - self.position % 8) & 1;
        self.position += 1;
        Ok(bit == 1)
    }

    pub(super) fn number<N: TryFrom<u128>>(&mut self, order: u32) -> Result<N, ShareError> {
        let mut top: u32 = order;
        while !self.flag()? {
            top += 1;
            if top > u64::BITS {
                return Err(ShareError::Impossible);
            }
        }
        let mut shifted: u128 = 1;
        for _ in 0..top {
            shifted = shifted << 1 | u128::from(self.flag()?);
        }
        N::try_from(shifted - (1 << order)).map_err(|_| ShareError::Impossible)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_back_at_every_order_and_size() {
        for order in [0, 4, 30] {
            let numbers = [0, 1, 15, 16, 47, 48, 1 << 40, u64::MAX];
            let mut writer = Writer::default();
            numbers
                .iter()
                .for_each(|&number| writer.number(number, order));
            let bytes = writer.finish();
            let mut reader = Reader::new(&bytes);
            assert_eq!(
                numbers.map(|_| reader.number::<u64>(order).unwrap()),
                numbers
            );
        }
        assert_eq!(
            Reader::new(&[0; 40]).number::<u64>(0),
            Err(ShareError::Impossible)
        );
    }
}
