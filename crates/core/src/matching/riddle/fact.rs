//! What a card can say about the secret.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::candidates::Candidates;
use super::{Marks, Position};
use crate::matching::{Ball, Pattern, Pole};

/// A card, by its place among [`facts`](crate::matching::MatchingGame::facts). It prints and
/// serialises as its letter, from `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The cards from `A` on, to zip with the facts.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..super::MAX_CARDS as u8).map(Self)
    }

    /// The place in the list of facts, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&char::from(b'A' + self.0), formatter)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Neighbouring poles. It prints as `2 to 5`, or `2 and 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Span {
    /// The leftmost.
    pub first: Pole,
    /// The rightmost.
    pub last: Pole,
}

impl Span {
    /// The poles, from left to right.
    pub fn poles(self) -> impl ExactSizeIterator<Item = Pole> + Clone {
        Pattern::all_up(self.last.number())
            .poles()
            .skip(self.first.index())
    }

    fn contains(self, pole: Pole) -> bool {
        (self.first..=self.last).contains(&pole)
    }

    pub(super) fn down_in(self, pattern: Pattern) -> u8 {
        let inside: u8 = (u8::MAX << self.first.index()) & (u8::MAX >> (8 - self.last.number()));
        (pattern.bits() & inside).count_ones() as u8
    }
}

impl Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint: &str = if self.poles().len() == 2 { "and" } else { "to" };
        write!(formatter, "{} {joint} {}", self.first, self.last)
    }
}

/// Something true of the secret.
///
/// It prints as a sentence. With `{:#}` the sentence does not spell out a picture, for a frontend
/// that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fact {
    /// This ball is at this end.
    Is(Position),
    /// This ball is down, and all to its left are up.
    First {
        /// The leftmost pole whose ball is down.
        pole: Pole,
    },
    /// This ball is down, and all to its right are up.
    Last {
        /// The rightmost pole whose ball is down.
        pole: Pole,
    },
    /// Two balls are both up or both down.
    Same {
        /// The two, from the left.
        poles: [Pole; 2],
    },
    /// One of two balls is up, and the other down.
    Differ {
        /// The two, from the left.
        poles: [Pole; 2],
    },
    /// Either `when` is false, or `then` is true.
    If {
        /// The condition.
        when: Position,
        /// What follows from it.
        then: Position,
    },
    /// Exactly so many of these balls are down.
    Count {
        /// The balls that are counted.
        span: Span,
        /// How many of them are down.
        down: u8,
    },
    /// Strictly more balls are down in one span than in another.
    More {
        /// The span with more.
        more: Span,
        /// The span with fewer.
        fewer: Span,
    },
    /// The longest run of neighbours at this end is exactly so long.
    LongestRun {
        /// The end.
        ball: Ball,
        /// How many balls it has.
        length: u8,
    },
    /// The balls that are down form exactly so many runs. A lone ball is a run too.
    Groups {
        /// How many runs there are.
        groups: u8,
    },
    /// Exactly so many balls of a picture are where the secret has them.
    Picture {
        /// The picture.
        picture: Pattern,
        /// How many of its balls are right.
        right: u8,
    },
}

/// How pencil marks stand with one fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    /// It depends on the balls that have no mark.
    Open,
    /// The fact is true, wherever the other balls are.
    Met,
    /// The fact is false, wherever the other balls are.
    Broken,
}

impl Fact {
    /// Whether the marks already make the fact true or false.
    pub fn fit(self, marks: Marks) -> Fit {
        let left = |truth: bool| {
            Candidates::matching(marks.poles(), |pattern| self.holds(pattern) == truth).given(marks)
        };
        if left(true).is_empty() {
            Fit::Broken
        } else if left(false).is_empty() {
            Fit::Met
        } else {
            Fit::Open
        }
    }

    /// Whether the fact says anything about this pole's ball.
    pub fn speaks_of(self, pole: Pole) -> bool {
        match self {
            Self::Is(position) => position.pole == pole,
            Self::First { pole: first } => pole <= first,
            Self::Last { pole: last } => pole >= last,
            Self::Same { poles } | Self::Differ { poles } => poles.contains(&pole),
            Self::If { when, then } => when.pole == pole || then.pole == pole,
            Self::Count { span, .. } => span.contains(pole),
            Self::More { more, fewer } => more.contains(pole) || fewer.contains(pole),
            Self::LongestRun { .. } | Self::Groups { .. } | Self::Picture { .. } => true,
        }
    }

    pub(super) fn holds(self, pattern: Pattern) -> bool {
        let is = |position: Position| pattern.ball(position.pole) == position.ball;
        match self {
            Self::Is(position) => is(position),
            Self::First { pole } => pattern.bits().trailing_zeros() as usize == pole.index(),
            Self::Last { pole } => pattern.bits() >> pole.index() == 1,
            Self::Same { poles: [a, b] } => pattern.ball(a) == pattern.ball(b),
            Self::Differ { poles: [a, b] } => pattern.ball(a) != pattern.ball(b),
            Self::If { when, then } => !is(when) || is(then),
            Self::Count { span, down } => span.down_in(pattern) == down,
            Self::More { more, fewer } => more.down_in(pattern) > fewer.down_in(pattern),
            Self::LongestRun { ball, length } => longest_run(pattern, ball) == length,
            Self::Groups { groups: count } => groups(pattern) == count,
            Self::Picture { picture, right } => picture.agreement(pattern) == right,
        }
    }
}

pub(super) fn longest_run(pattern: Pattern, ball: Ball) -> u8 {
    let mut runs: u8 = match ball {
        Ball::Down => pattern.bits(),
        Ball::Up => !pattern.bits() & Marks::of(pattern).marked_bits(),
    };
    let mut length: u8 = 0;
    // Each round shortens every run by one ball.
    while runs != 0 {
        runs &= runs >> 1;
        length += 1;
    }
    length
}

/// Counts the down balls whose left neighbour is not down.
pub(super) fn groups(pattern: Pattern) -> u8 {
    (pattern.bits() & !(pattern.bits() << 1)).count_ones() as u8
}

impl Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is = |count: u8| if count == 1 { "is" } else { "are" };
        let is_spelt_out: bool = !out.alternate();
        match *self {
            Self::Is(Position { pole, ball }) => write!(out, "Ball {pole} is {ball}."),
            Self::First { pole } => write!(out, "Ball {pole} is the leftmost down ball."),
            Self::Last { pole } => write!(out, "Ball {pole} is the rightmost down ball."),
            Self::Same { poles: [a, b] } => {
                write!(out, "Balls {a} and {b} are both up or both down.")
            }
            Self::Differ { poles: [a, b] } => {
                write!(out, "Balls {a} and {b} differ: one up, one down.")
            }
            Self::If { when, then } => write!(
                out,
                "If ball {} is {}, then ball {} is {}.",
                when.pole, when.ball, then.pole, then.ball
            ),
            Self::Count { span, down } => {
                write!(
                    out,
                    "Exactly {} of balls {span} {} down.",
                    word(down),
                    is(down)
                )
            }
            Self::More { more, fewer } => {
                write!(out, "Balls {more} have more down than balls {fewer}.")
            }
            Self::LongestRun { ball, length } => {
                write!(
                    out,
                    "The longest run of {ball} balls is exactly {}.",
                    word(length)
                )
            }
            Self::Groups { groups } => {
                let runs: &str = if groups == 1 { "run" } else { "separate runs" };
                write!(out, "The down balls form exactly {} {runs}.", word(groups))
            }
            Self::Picture { picture, right } => {
                let verb: &str = if right == 1 { "matches" } else { "match" };
                write!(
                    out,
                    "Exactly {} of these balls {verb} the secret",
                    word(right)
                )?;
                for pole in picture.poles().filter(|_| is_spelt_out) {
                    let joint: char = if pole.number() == 1 { ':' } else { ',' };
                    write!(out, "{joint} {pole} {}", picture.ball(pole))?;
                }
                write!(out, ".")
            }
        }
    }
}

/// Amounts are words, so that a digit always names a ball.
fn word(amount: u8) -> &'static str {
    const WORDS: [&str; 9] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    WORDS.get(usize::from(amount)).unwrap_or(&"many")
}
