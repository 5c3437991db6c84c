//! A date on the player's own calendar.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, Zoned};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tricade_core::Daily;

/// It prints as `2030-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// A clock outside these days is wrong, and gets the nearer of them.
const FIRST: Date = date(1970, 1, 1);
const LAST: Date = date(9999, 12, 30);

impl Day {
    /// The date in a time zone, at so many milliseconds since 1970 began.
    pub fn at(unix_ms: i64, zone: &TimeZone) -> Self {
        Self(moment(unix_ms, zone).date().clamp(FIRST, LAST))
    }

    /// The minutes from that moment to the next date, rounded up.
    pub(crate) fn minutes_left(unix_ms: i64, zone: &TimeZone) -> u64 {
        let now: Zoned = moment(unix_ms, zone);
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        let ms: i128 = midnight.map_or(0, |midnight| now.duration_until(&midnight).as_millis());
        u64::try_from(ms).unwrap_or(0).div_ceil(60_000)
    }

    /// How many whole hours a time zone is ahead of UTC at that moment.
    pub(crate) fn hours_east(unix_ms: i64, zone: &TimeZone) -> i8 {
        (moment(unix_ms, zone).offset().seconds() / 3600) as i8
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

    /// The date as the number YYYYMMDD.
    pub(crate) fn number(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

fn moment(unix_ms: i64, zone: &TimeZone) -> Zoned {
    let moment: Timestamp = Timestamp::from_millisecond(unix_ms.max(0)).unwrap_or(Timestamp::MAX);
    moment.to_zoned(zone.clone())
}

impl From<Daily> for Day {
    fn from(daily: Daily) -> Self {
        daily
            .to_string()
            .parse()
            .expect("a day's games print as their date")
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, jiff::Error> {
        Ok(Self(text.parse::<Date>()?.clamp(FIRST, LAST)))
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
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
