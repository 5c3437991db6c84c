//! Stored forms as bytes, and the checksum over them. The only module that knows bincode.

use bincode::{ErrorKind, Options};
use crc64fast::Digest;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::LoadError;

/// Little-endian, variable-length integers, and no trailing bytes.
fn format() -> impl Options {
    bincode::DefaultOptions::new()
}

pub(crate) fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    let mut bytes: Vec<u8> = Vec::with_capacity(2048);
    append(value, &mut bytes);
    bytes
}

pub(crate) fn append<T: Serialize>(value: &T, bytes: &mut Vec<u8>) {
    format()
        .serialize_into(bytes, value)
        .expect("stored forms are plain data, and a vector takes any length");
}

/// The length of what `encode` gives.
pub(crate) fn size<T: Serialize>(value: &T) -> usize {
    let size = format().serialized_size(value);
    size.expect("stored forms are plain data") as usize
}

/// Decodes from a slice, where a false length cannot make bincode allocate more than is there.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    format().deserialize(bytes).map_err(|error| match *error {
        ErrorKind::Io(_) => LoadError::impossible("its contents end too early"),
        other => LoadError::impossible(other),
    })
}

/// CRC-64/XZ.
pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    let mut digest = Digest::new();
    digest.write(bytes);
    digest.sum64()
}
