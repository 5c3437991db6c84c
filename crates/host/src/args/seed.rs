//! Where a new game's seed comes from.

use std::convert::Infallible;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tricade_core::Seed;

use crate::Store;

/// Fresh seeds have at most nine digits, so that they are easy to pass to a friend.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// What the player asked for as a seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeedChoice {
    /// Nothing: every game gets a new one.
    #[default]
    Fresh,
    /// The word `daily`: the same for everyone on the same UTC day.
    Daily,
    /// A number, or any other text.
    Chosen(Seed),
}

impl SeedChoice {
    /// The seed to start on now.
    pub fn seed(self, store: &Store) -> Seed {
        match self {
            Self::Fresh => Seed::from(store.platform().entropy() % FRESH_SEEDS),
            Self::Daily => seed_of_day(store.platform().unix_ms()),
            Self::Chosen(seed) => seed,
        }
    }

    /// The seed that was asked for, as a session takes it: `None` leaves it to draw a fresh one.
    pub fn chosen(self, store: &Store) -> Option<Seed> {
        (self != Self::Fresh).then(|| self.seed(store))
    }
}

impl From<&str> for SeedChoice {
    fn from(text: &str) -> Self {
        match text.trim() {
            "" => Self::Fresh,
            word if word.eq_ignore_ascii_case("daily") => Self::Daily,
            text => Self::Chosen(Seed::from(text)),
        }
    }
}

/// Reads `--seed`. Blank text is a seed there like any other, so a script never turns random.
pub fn parse_seed(text: &str) -> Result<SeedChoice, Infallible> {
    Ok(match SeedChoice::from(text) {
        SeedChoice::Fresh => SeedChoice::Chosen(Seed::from(text)),
        choice => choice,
    })
}

/// The seed of a UTC day: its date as the number YYYYMMDD. A clock beyond the calendar's ends gets
/// its last day, or its first.
fn seed_of_day(unix_ms: i64) -> Seed {
    let end: Timestamp = if unix_ms > 0 {
        Timestamp::MAX
    } else {
        Timestamp::MIN
    };
    let date = Timestamp::from_millisecond(unix_ms)
        .unwrap_or(end)
        .to_zoned(TimeZone::UTC)
        .strftime("%Y%m%d")
        .to_string();
    Seed::from(date.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_changes_at_midnight_utc() {
        let seed = |moment: &str| {
            u64::from(seed_of_day(
                moment.parse::<Timestamp>().unwrap().as_millisecond(),
            ))
        };
        assert_eq!(seed("2030-03-01T23:59:59Z"), 20_300_301);
        assert_eq!(seed("2030-03-01T19:00:00-05:00"), 20_300_302);
    }

    #[test]
    fn daily_is_reserved_in_any_case_and_blank_is_fresh() {
        assert_eq!(SeedChoice::from(" Daily "), SeedChoice::Daily);
        assert_eq!(SeedChoice::from("  "), SeedChoice::Fresh);
        assert_eq!(SeedChoice::from("7"), SeedChoice::Chosen(Seed::from(7_u64)));
    }

    #[test]
    fn fresh_seeds_differ() {
        let fresh_seed = || SeedChoice::Fresh.seed(&Store::at(""));
        let first = fresh_seed();
        assert!((0..3).any(|_| fresh_seed() != first));
    }
}
