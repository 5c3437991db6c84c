//! What is known or supposed about the secret, ball by ball.

use std::fmt::{self, Debug};

use serde::{Serialize, Serializer};

use crate::matching::{Ball, Pattern, Pole};

/// One ball at one end of its pole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Position {
    /// Whose ball it is.
    pub pole: Pole,
    /// The end that it is at.
    pub ball: Ball,
}

impl Position {
    pub(super) const fn flipped(self) -> Self {
        let ball: Ball = self.ball.opposite();
        Self { ball, ..self }
    }
}

/// Pencil marks: for each ball, up, down or nothing. It serialises as a list, with `null` for nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks {
    /// A bit for each ball that has a mark.
    marked: u8,
    /// Where the marked balls are. The others are up.
    pattern: Pattern,
}

impl Marks {
    pub(in crate::matching) const fn blank(poles: u8) -> Self {
        Self {
            marked: 0,
            pattern: Pattern::all_up(poles),
        }
    }

    pub(super) const fn of(pattern: Pattern) -> Self {
        Self {
            marked: u8::MAX >> (8 - pattern.len()),
            pattern,
        }
    }

    /// `None` if a bit is set beyond the last pole, or a ball is down without a mark.
    pub(in crate::matching) fn from_bits(poles: u8, marked: u8, down: u8) -> Option<Self> {
        Pattern::from_bits(poles, marked)?;
        let pattern = Pattern::from_bits(poles, down)?;
        (down & !marked == 0).then_some(Self { marked, pattern })
    }

    pub(in crate::matching) const fn marked_bits(self) -> u8 {
        self.marked
    }

    pub(in crate::matching) const fn down_bits(self) -> u8 {
        self.pattern.bits()
    }

    /// The mark on a pole, if it has one.
    pub fn get(self, pole: Pole) -> Option<Ball> {
        (self.marked & pole.bit() != 0).then(|| self.pattern.ball(pole))
    }

    /// The marks that there are, from left to right.
    pub fn iter(self) -> impl Iterator<Item = Position> + Clone {
        let position = move |pole| self.get(pole).map(|ball| Position { pole, ball });
        self.pattern.poles().filter_map(position)
    }

    /// The pattern that the marks spell, once every ball has one.
    pub fn pattern(self) -> Option<Pattern> {
        (self == Self::of(self.pattern)).then_some(self.pattern)
    }

    pub(super) const fn poles(self) -> u8 {
        self.pattern.len()
    }

    pub(super) fn unmarked(self) -> impl Iterator<Item = Pole> {
        let poles = self.pattern.poles();
        poles.filter(move |&pole| self.get(pole).is_none())
    }

    pub(in crate::matching) fn set(&mut self, pole: Pole, ball: Option<Ball>) {
        self.marked &= !pole.bit();
        self.marked |= ball.map_or(0, |_| pole.bit());
        if self.pattern.ball(pole) != ball.unwrap_or(Ball::Up) {
            self.pattern.flip(pole);
        }
    }

    pub(in crate::matching) fn with(mut self, more: &[Position]) -> Self {
        for position in more {
            self.set(position.pole, Some(position.ball));
        }
        self
    }

    fn each_pole(self) -> impl Iterator<Item = Option<Ball>> {
        self.pattern.poles().map(move |pole| self.get(pole))
    }
}

impl Debug for Marks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.each_pole()).finish()
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.each_pole())
    }
}
