//! A UTC day, and the three games that everyone gets on it.

use std::fmt::{self, Display};

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tricade_core::{Daily, GameKind, Seed};

use crate::{Setup, Store};

/// It prints as `2030-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// A clock outside these days is wrong, and gets the nearer of them.
const FIRST: Date = date(1970, 1, 1);
const LAST: Date = date(9999, 12, 30);

impl Day {
    pub fn today(store: &Store) -> Self {
        Self::at(store.platform().unix_ms())
    }

    pub(crate) fn at(unix_ms: i64) -> Self {
        let moment = Timestamp::from_millisecond(unix_ms.max(0));
        Self(moment.map_or(LAST, |moment| moment.to_zoned(TimeZone::UTC).date()))
    }

    /// So many days later, or earlier.
    #[must_use]
    pub fn plus(self, days: i16) -> Self {
        Self(
            self.0
                .saturating_add(Span::new().days(days))
                .clamp(FIRST, LAST),
        )
    }

    #[must_use]
    pub fn first_of_month(self) -> Self {
        Self(self.0.first_of_month())
    }

    /// From 1.
    pub fn of_month(self) -> i16 {
        self.0.day().into()
    }

    pub fn days_in_month(self) -> i16 {
        self.0.days_in_month().into()
    }

    /// From 0 for Monday.
    pub fn of_week(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// `Friday 1 March`.
    pub fn in_words(self) -> String {
        self.0.strftime("%A %-d %B").to_string()
    }

    /// `March 2030`.
    pub fn month_in_words(self) -> String {
        self.0.strftime("%B %Y").to_string()
    }

    /// The day's three games.
    pub fn games(self) -> Daily {
        Daily::new(self.0.year(), self.0.month(), self.0.day()).expect("a day is never before 1970")
    }

    /// The options of the day's game of a kind.
    pub fn setup(self, kind: GameKind) -> Setup {
        match kind {
            GameKind::Matching => Setup::Matching(self.games().riddle()),
            GameKind::Escape => Setup::Escape(self.games().mystery()),
            _ => Setup::Hero(self.games().level()),
        }
    }

    /// Unlike that of `--seed daily`, whose games give nothing of these away.
    pub fn seed(self, kind: GameKind) -> Seed {
        self.games().seed(kind)
    }

    /// The date as the number YYYYMMDD.
    pub(crate) fn number(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

impl Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let date: Date = String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)?;
        Ok(Self(date.clamp(FIRST, LAST)))
    }
}
