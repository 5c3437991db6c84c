//! Where a new game's seed comes from.

use std::convert::Infallible;

use jiff::tz::TimeZone;
use tricade_core::Seed;

use crate::Store;
pub use crate::games::SeedChoice;
use crate::progress::Day;

impl SeedChoice {
    /// The seed to start on now.
    pub fn seed(self, store: &Store) -> Seed {
        match self {
            Self::Fresh => store.fresh_seed(),
            Self::Daily => Seed::from(Day::at(store.platform().unix_ms(), &TimeZone::UTC).number()),
            Self::Chosen(seed) => seed,
        }
    }

    /// The seed that was asked for, as a session takes it: `None` leaves it to draw a fresh one.
    pub fn chosen(self, store: &Store) -> Option<Seed> {
        (self != Self::Fresh).then(|| self.seed(store))
    }
}

/// Reads `--seed`. Blank text is a seed there like any other, so a script never turns random.
pub fn parse_seed(text: &str) -> Result<SeedChoice, Infallible> {
    Ok(match SeedChoice::from(text) {
        SeedChoice::Fresh => SeedChoice::Chosen(Seed::from(text)),
        choice => choice,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_changes_at_midnight_utc() {
        let seed = |moment: &str| {
            Day::at(
                moment.parse::<jiff::Timestamp>().unwrap().as_millisecond(),
                &TimeZone::UTC,
            )
            .number()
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
