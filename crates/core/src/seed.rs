//! The seed that a game is made from.

use std::convert::Infallible;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::codec;

/// What a game is made from: a `u64`, or any text.
///
/// Text that is a decimal `u64` is that number. Any other text is trimmed, put in lower case and
/// hashed as UTF-8 with CRC-64/XZ. A seed prints as its number, which gives the same seed again.
///
/// ```
/// use tricade_core::Seed;
///
/// assert_eq!(Seed::from(" 7 "), Seed::from(7_u64));
/// assert_eq!(Seed::from("Blue Moon"), Seed::from("blue moon "));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seed(u64);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        let text: &str = text.trim();
        let hash = |_| codec::checksum(text.to_lowercase().as_bytes());
        Self(text.parse().unwrap_or_else(hash))
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> Self {
        seed.0
    }
}

impl Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
