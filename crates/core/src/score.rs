//! One measure of how well any game went.

use std::cmp::{Ordering, Reverse};
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::TICKS_PER_SECOND;

/// How well a game went. Among the scores of one mode, the better one is the greater.
///
/// ```
/// use tricade_core::Score;
///
/// assert!(Score::Clicks(2) > Score::Clicks(3));
/// let quick = Score::Distance { location: 122, ticks: 2400 };
/// assert!(quick > Score::Distance { location: 122, ticks: 2500 });
/// assert_eq!(quick.to_string(), "location 122 in 0:40.0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// A level of Island Hero. Further is better, and then quicker.
    Distance {
        /// Where the hero is. A win counts as [`LAST_LOCATION`](crate::hero::LAST_LOCATION),
        /// or as a course's finish.
        location: u8,
        /// The ticks that were played.
        ticks: u64,
    },
    /// The clicks that won Classic or Skill. Fewer are better.
    Clicks(u32),
    /// The code entries that were left on escaping the maze. More are better.
    EntriesLeft(u8),
    /// The stars of a won Riddle or Mystery, from 1 to [`MAX_STARS`](Self::MAX_STARS).
    Stars(u8),
    /// A run of Endless. Further is better, and then quicker.
    Endless {
        /// The locations that were passed, over all the legs.
        distance: u32,
        /// The ticks that were played.
        ticks: u64,
    },
}

impl Score {
    /// The stars of a perfect Riddle or Mystery.
    pub const MAX_STARS: u8 = 3;

    /// The stars, if this is the score of a Riddle or a Mystery.
    pub const fn stars(self) -> Option<u8> {
        match self {
            Self::Stars(stars) => Some(stars),
            _ => None,
        }
    }

    /// The kind comes first only so that the order is total.
    fn sort_key(self) -> (u8, i64, Reverse<u64>) {
        match self {
            Self::Distance { location, ticks } => (0, location.into(), Reverse(ticks)),
            Self::Clicks(clicks) => (1, -i64::from(clicks), Reverse(0)),
            Self::EntriesLeft(entries) => (2, entries.into(), Reverse(0)),
            Self::Stars(stars) => (3, stars.into(), Reverse(0)),
            Self::Endless { distance, ticks } => (4, distance.into(), Reverse(ticks)),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = |ticks: u64| {
            let tenths: u64 = ticks / u64::from(TICKS_PER_SECOND / 10);
            format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
        };
        formatter.pad(&match *self {
            Self::Distance { location, ticks } => format!("location {location} in {}", time(ticks)),
            Self::Endless { distance, ticks } => format!("distance {distance} in {}", time(ticks)),
            Self::Clicks(1) => "1 click".into(),
            Self::Clicks(clicks) => format!("{clicks} clicks"),
            Self::EntriesLeft(1) => "1 entry left".into(),
            Self::EntriesLeft(entries) => format!("{entries} entries left"),
            Self::Stars(1) => "1 star".into(),
            Self::Stars(stars) => format!("{stars} stars"),
        })
    }
}
