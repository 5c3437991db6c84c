//! The three games that everyone gets on a date.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::SignedDuration;
use jiff::civil::{Date, date};
use thiserror::Error;

use crate::escape::{self, EscapeGame};
use crate::hero::{self, Helmet, HeroGame, Level, World};
use crate::matching::{self, MatchingGame};
use crate::{AnyGame, Game, GameKind, Grade, Rules, Seed};

/// The three games of one date, which are the same for everyone and in every release.
///
/// It is read from its date and prints as it, in the form `2030-03-01`.
///
/// ```
/// use tricade_core::{AnyGame, Daily, GameKind};
///
/// let daily: Daily = "2030-03-01".parse()?;
/// let riddle: AnyGame = daily.game(GameKind::Matching);
/// assert!(daily.has(&riddle));
/// assert_eq!(Daily::of(&riddle), Some(daily));
/// # Ok::<(), tricade_core::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Daily(Date);

/// The text is not a date that has games.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a date from 1970 on, written like 2030-03-01")]
pub struct DateError(String);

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

// The world changes each day, and the helmet after each round of the worlds. These are lists of
// their own, so that a new world or helmet changes no day's game.
const WORLDS: [World; 6] = {
    use World::*;
    [Meadow, Jotunheim, Ghostville, Tropics, Downhill, Underworld]
};
const HELMETS: [Helmet; 4] = [
    Helmet::Knight,
    Helmet::Viking,
    Helmet::Ninja,
    Helmet::Ranger,
];
const RULES: Rules = Rules::V2;

/// Seeds have at most nine digits, so that they are easy to pass to a friend.
const SEEDS: u64 = 1_000_000_000;
const FIRST: Date = date(1970, 1, 1);
const LAST_SEARCHED: Date = date(2099, 12, 31);

impl Daily {
    /// The games of this date, or `None` if it is not a date from 1970 to 9999.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        Self::on(Date::new(year, month, day).ok()?)
    }

    /// The games of the UTC date at so many seconds since 1970, or `None` past the year 9999.
    /// Players get the games of their own date, so add their time zone's offset first.
    pub fn at_unix_time(seconds: u64) -> Option<Self> {
        let since = SignedDuration::from_secs(seconds.try_into().ok()?);
        Self::on(FIRST.checked_add(since).ok()?)
    }

    fn on(date: Date) -> Option<Self> {
        (date >= FIRST).then_some(Self(date))
    }

    /// The day that a game belongs to, if there is one before the year 2100. The game may be at
    /// any point of its play. This searches the dates, so [`has`](Self::has) is far quicker.
    pub fn of(game: &AnyGame) -> Option<Self> {
        let dates = std::iter::successors(Some(FIRST), |date| date.tomorrow().ok());
        let mut days = dates.take_while(|&date| date <= LAST_SEARCHED).map(Self);
        days.find(|day| day.has(game))
    }

    /// Whether a game has the options and the seed of one of this day's three.
    pub fn has(self, game: &AnyGame) -> bool {
        let has_options: bool = match game {
            AnyGame::Hero(game) => game.options() == self.level() && game.course().is_none(),
            AnyGame::Matching(game) => game.options() == self.riddle(),
            AnyGame::Escape(game) => game.options() == self.mystery(),
        };
        has_options && game.seed() == self.seed(game.kind())
    }

    /// Starts the day's game of a kind.
    pub fn game(self, kind: GameKind) -> AnyGame {
        let seed: Seed = self.seed(kind);
        match kind {
            GameKind::Hero => HeroGame::new(self.level(), seed).into(),
            GameKind::Matching => MatchingGame::new(self.riddle(), seed).into(),
            GameKind::Escape => EscapeGame::new(self.mystery(), seed).into(),
        }
    }

    /// The seed of the day's game of a kind.
    pub fn seed(self, kind: GameKind) -> Seed {
        let hash: u64 = Seed::from(format!("{self} {}", kind.name()).as_str()).into();
        Seed::from(hash % SEEDS)
    }

    /// The options of the day's level of Island Hero.
    pub fn level(self) -> hero::Options {
        let number = (self.0.duration_since(FIRST).as_hours() / 24) as usize;
        hero::Options::default()
            .with_rules(RULES)
            .with_world(WORLDS[number % WORLDS.len()])
            .with_helmet(HELMETS[number / WORLDS.len() % HELMETS.len()])
            .with_level(self.weekday().level)
            .with_purse(self.weekday().purse)
            .expect("no day's purse is over the limit")
    }

    /// The options of the day's Riddle.
    pub fn riddle(self) -> matching::Options {
        let options = matching::Options::default().with_rules(RULES);
        options.with_riddle(self.weekday().riddle)
    }

    /// The options of the day's Mystery.
    pub fn mystery(self) -> escape::Options {
        let options = escape::Options::default().with_rules(RULES);
        options.with_mystery(self.weekday().mystery)
    }

    fn weekday(self) -> &'static Weekday {
        &WEEK[self.0.weekday().to_monday_zero_offset() as usize]
    }
}

impl FromStr for Daily {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let date: Option<Date> = text.trim().parse().ok();
        date.and_then(Self::on)
            .ok_or_else(|| DateError(text.into()))
    }
}

impl Display for Daily {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}
