//! A UTC day, and the three games that everyone gets on it.

use std::fmt::{self, Display};

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tricade_core::hero::{self, Helmet, Level, World};
use tricade_core::{GameKind, Grade, Rules, Seed, escape, matching};

use crate::{Setup, Store};

/// It prints as `2030-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// How hard a day of the week is.
struct Weekday {
    level: Level,
    purse: u32,
    riddle: Grade,
    mystery: Grade,
}

/// From Monday. Each day is harder than the one before in something.
#[rustfmt::skip]
const WEEK: [Weekday; 7] = [
    Weekday { level: Level::One, purse: 100, riddle: Grade::Easy, mystery: Grade::Easy },
    Weekday { level: Level::One, purse: 50, riddle: Grade::Medium, mystery: Grade::Easy },
    Weekday { level: Level::Two, purse: 100, riddle: Grade::Medium, mystery: Grade::Easy },
    Weekday { level: Level::Two, purse: 50, riddle: Grade::Medium, mystery: Grade::Medium },
    Weekday { level: Level::Two, purse: 0, riddle: Grade::Hard, mystery: Grade::Medium },
    Weekday { level: Level::Three, purse: 100, riddle: Grade::Hard, mystery: Grade::Hard },
    Weekday { level: Level::Three, purse: 0, riddle: Grade::Hard, mystery: Grade::Hard },
];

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

    /// The day's game of a kind. People share these, so they must never change.
    pub fn setup(self, kind: GameKind) -> Setup {
        let weekday: &Weekday = &WEEK[self.of_week()];
        let number = (self.0 - FIRST).get_days() as usize;
        if kind == GameKind::Matching {
            return Setup::Matching(matching::Options::default().with_riddle(weekday.riddle));
        }
        if kind == GameKind::Escape {
            return Setup::Escape(escape::Options::default().with_mystery(weekday.mystery));
        }
        let options = (hero::Options::default().with_rules(Rules::V2))
            .with_world(World::ALL[number % 6])
            .with_helmet(Helmet::ALL[number / 6 % 4])
            .with_level(weekday.level);
        Setup::Hero(options.with_purse(weekday.purse).unwrap_or(options))
    }

    /// Unlike that of `--seed daily`, whose games give nothing of these away.
    pub fn seed(self, kind: GameKind) -> Seed {
        Seed::from(
            u64::from(Seed::from(format!("{self} {}", kind.name()).as_str())) % 1_000_000_000,
        )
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
