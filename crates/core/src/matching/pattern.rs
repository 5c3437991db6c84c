//! Poles, balls, and a row of balls.

use std::fmt::{self, Debug, Display};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thiserror::Error;

/// The most poles that a game can have: a [`Pattern`] holds one bit for each.
pub(super) const MAX_POLES: u8 = 8;

/// A pole, numbered from 1 on the left as the player sees it.
///
/// ```
/// use tricade_core::matching::Pole;
///
/// assert_eq!(Pole::try_from(1).map(Pole::index), Ok(0));
/// assert!(Pole::try_from(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Pole(u8);

/// A number that no pole has in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("there is no wand {0}; wands are numbered from 1, and a game has at most {MAX_POLES}")]
pub struct PoleNumberError(u8);

impl Pole {
    /// The number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The place in a list of poles, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(super) const fn bit(self) -> u8 {
        1 << self.index()
    }
}

impl TryFrom<u8> for Pole {
    type Error = PoleNumberError;

    fn try_from(number: u8) -> Result<Self, PoleNumberError> {
        match number {
            1..=MAX_POLES => Ok(Self(number)),
            _ => Err(PoleNumberError(number)),
        }
    }
}

impl From<Pole> for u8 {
    fn from(pole: Pole) -> Self {
        pole.0
    }
}

impl Display for Pole {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}

/// Which end of its pole a ball is at. It prints as `up` or `down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ball {
    /// At the top, where every ball starts.
    Up,
    /// At the bottom.
    Down,
}

impl Ball {
    /// Both ends.
    pub const ALL: &[Self] = &[Self::Up, Self::Down];

    /// `up` or `down`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// The other end.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

impl Display for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// One ball for each pole: the board, or the secret.
///
/// It prints as words, `down up up`, and serialises as a list of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern {
    poles: u8,
    /// A bit for each ball that is down. Pole 1 is the lowest.
    down: u8,
}

impl Pattern {
    pub(super) const fn all_up(poles: u8) -> Self {
        Self { poles, down: 0 }
    }

    /// `None` if a bit is set beyond the last pole.
    pub(super) fn from_bits(poles: u8, down: u8) -> Option<Self> {
        (u32::from(down) >> poles == 0).then_some(Self { poles, down })
    }

    /// `None` if there are more balls than any game has.
    pub(super) fn from_balls(balls: &[Ball]) -> Option<Self> {
        let poles = u8::try_from(balls.len())
            .ok()
            .filter(|&poles| poles <= MAX_POLES)?;
        let bits = balls.iter().rev().map(|&ball| u8::from(ball == Ball::Down));
        let down: u8 = bits.fold(0, |higher, bit| higher << 1 | bit);
        Some(Self { poles, down })
    }

    /// Every pattern of so many balls.
    pub(super) fn every(poles: u8) -> impl Iterator<Item = Self> {
        (0_u16..1 << poles).map(move |down| Self {
            poles,
            down: down as u8,
        })
    }

    pub(super) const fn len(self) -> u8 {
        self.poles
    }

    pub(super) const fn bits(self) -> u8 {
        self.down
    }

    /// The poles, from left to right.
    pub fn poles(self) -> impl ExactSizeIterator<Item = Pole> + DoubleEndedIterator + Clone {
        (1..=self.poles).map(Pole)
    }

    /// The balls, from left to right.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Ball> + DoubleEndedIterator + Clone {
        self.poles().map(move |pole| self.ball(pole))
    }

    /// The ball on a pole, or `None` if the game has fewer poles.
    pub fn get(self, pole: Pole) -> Option<Ball> {
        (pole.0 <= self.poles).then(|| self.ball(pole))
    }

    pub(super) const fn ball(self, pole: Pole) -> Ball {
        match self.down & pole.bit() {
            0 => Ball::Up,
            _ => Ball::Down,
        }
    }

    pub(super) const fn flip(&mut self, pole: Pole) {
        self.down ^= pole.bit();
    }

    /// How many balls are at the same end in both patterns.
    pub(super) const fn agreement(self, other: Self) -> u8 {
        self.poles - (self.down ^ other.down).count_ones() as u8
    }
}

impl Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.iter().map(|ball| ball.to_string()).collect();
        formatter.pad(&words.join(" "))
    }
}

impl Debug for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let balls: Vec<Ball> = Vec::deserialize(deserializer)?;
        Self::from_balls(&balls)
            .ok_or_else(|| D::Error::invalid_length(balls.len(), &"at most 8 balls"))
    }
}
