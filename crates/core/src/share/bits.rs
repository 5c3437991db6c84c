//! Numbers as exponential-Golomb codes, in which small ones are short. Bits fill a byte from its top.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use super::ShareError;

const IN_MEMORY: &str = "a vector takes any length";

pub(super) struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Writer {
    pub(super) fn new() -> Self {
        Self(BitWriter::new(Vec::new()))
    }

    pub(super) fn flag(&mut self, flag: bool) {
        self.0.write_bit(flag).expect(IN_MEMORY);
    }

    /// A number below 2^`order` takes `order` + 1 bits, and each doubling takes two more.
    pub(super) fn number(&mut self, number: u64, order: u32) {
        let shifted: u128 = u128::from(number) + (1 << order);
        let top: u32 = shifted.ilog2();
        self.0.write_unary::<1>(top - order).expect(IN_MEMORY);
        self.0
            .write_var(top, shifted - (1 << top))
            .expect(IN_MEMORY);
    }

    /// Its length in bytes, and then its UTF-8.
    pub(super) fn text(&mut self, text: &str, order: u32) {
        self.number(text.len() as u64, order);
        self.0.write_bytes(text.as_bytes()).expect(IN_MEMORY);
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.0.byte_align().expect(IN_MEMORY);
        self.0.into_writer()
    }
}

pub(super) struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self(BitReader::new(bytes))
    }

    pub(super) fn flag(&mut self) -> Result<bool, ShareError> {
        self.0.read_bit().map_err(impossible)
    }

    pub(super) fn number<N: TryFrom<u128>>(&mut self, order: u32) -> Result<N, ShareError> {
        let top: u32 = order + self.0.read_unary::<1>().map_err(impossible)?;
        if top > u64::BITS {
            return Err(ShareError::Impossible);
        }
        let rest: u128 = self.0.read_var(top).map_err(impossible)?;
        N::try_from((1 << top) + rest - (1 << order)).map_err(|_| ShareError::Impossible)
    }

    pub(super) fn text(&mut self, order: u32) -> Result<String, ShareError> {
        let length: u16 = self.number(order)?;
        let bytes: Vec<u8> = self.0.read_to_vec(length.into()).map_err(impossible)?;
        String::from_utf8(bytes).map_err(|_| ShareError::Impossible)
    }
}

/// The body has passed its checksum, so one that ends too early was written wrongly.
fn impossible(_: io::Error) -> ShareError {
    ShareError::Impossible
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_back_at_every_order_and_size() {
        for order in [0, 4, 30] {
            let numbers = [0, 1, 15, 16, 47, 48, 1 << 40, u64::MAX];
            let mut writer = Writer::new();
            for number in numbers {
                writer.number(number, order);
            }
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
