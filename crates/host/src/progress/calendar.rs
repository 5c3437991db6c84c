//! The days that have been played: each one's attempts, the streak and the calendar.

use std::fmt::{self, Display};
use std::time::Duration;

use tricade_core::{GameKind, Score};

use super::{Day, DayResult, Profile};
use crate::text;

/// A flight that moves the clock on by this many hours can leave no time to play on one date.
const DATE_SKIPPING_HOURS: i8 = 12;

/// How the scored attempt stands. It prints as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Open,
    Begun,
    Ended {
        won: bool,
        score: Option<Score>,
        assisted: bool,
        /// How long a puzzle took to win, if it was timed.
        time: Option<Duration>,
    },
}

impl Attempt {
    pub const fn has_ended(self) -> bool {
        matches!(self, Self::Ended { .. })
    }

    /// What choosing the game does now.
    pub const fn verb(self) -> &'static str {
        match self {
            Self::Open => "Play",
            Self::Begun => "Resume",
            Self::Ended { .. } => "Practise",
        }
    }
}

impl Display for Attempt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match *self {
            Self::Open => "Only your first try is scored".to_owned(),
            Self::Begun => "Begun".to_owned(),
            Self::Ended {
                won,
                score,
                assisted,
                time,
            } => {
                let time: Option<String> = time.map(|time| format!(", in {}", text::minutes(time)));
                let assisted: &str = if assisted { ", assisted" } else { "" };
                text::brief_result(won, score) + &time.unwrap_or_default() + assisted
            }
        })
    }
}

/// A month of days.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// From its first. [`Day::of_week`] gives each one's column.
    pub days: Vec<CalendarDay>,
    pub month: Day,
    pub now: Day,
}

#[derive(Clone, Copy, Debug)]
pub struct CalendarDay {
    pub day: Day,
    /// A day to come is shut.
    pub is_open: bool,
    pub attempts: [Attempt; 3],
}

impl Calendar {
    pub fn new(within: Day, now: Day, profile: &Profile) -> Self {
        let month: Day = within.first_of_month();
        let day = |day: Day| CalendarDay {
            day,
            is_open: day <= now,
            attempts: [GameKind::Hero, GameKind::Matching, GameKind::Escape]
                .map(|kind| profile.attempt(kind, day)),
        };
        let days = (0..month.days_in_month()).map(|after| day(month.plus(after)));
        Self {
            days: days.collect(),
            month,
            now,
        }
    }
}

impl Profile {
    pub fn attempt(&self, kind: GameKind, day: Day) -> Attempt {
        match self.days.get(&(day, kind)) {
            Some(result) => Attempt::Ended {
                won: result.won,
                score: result.score,
                assisted: result.assisted,
                time: (result.won && result.solving_ms > 0)
                    .then(|| Duration::from_millis(result.solving_ms)),
            },
            None if self.begun.contains_key(&(day, kind)) => Attempt::Begun,
            None => Attempt::Open,
        }
    }

    /// The days in a row on which one of that day's games was begun, and then played to its end.
    ///
    /// It is counted from the days played, so a clock that jumps and comes back loses nothing. The
    /// last of them may be yesterday or, after travelling west, tomorrow.
    pub fn streak(&self, now: Day) -> u32 {
        self.streak_in_zone(now, self.zone)
    }

    pub(crate) fn streak_in_zone(&self, now: Day, zone: i8) -> u32 {
        let before: Option<Day> = self.day_before(now, Some(zone)).map(|result| result.day);
        let last_days = [now.plus(1), now].into_iter().chain(before);
        last_days.map(|day| self.streak_on(day)).max().unwrap_or(0)
    }

    /// The streak whose last day is this one.
    pub fn streak_on(&self, day: Day) -> u32 {
        let earlier = |later: &&DayResult| self.day_before(later.day, later.zone);
        std::iter::successors(self.played_on(day), earlier).count() as u32
    }

    fn played_on(&self, day: Day) -> Option<&DayResult> {
        let mut results = (GameKind::ALL.iter()).filter_map(|&kind| self.days.get(&(day, kind)));
        results.find(|result| result.on_the_day)
    }

    /// The played day that a streak would run on from, for a player who is now in `zone`.
    fn day_before(&self, day: Day, zone: Option<i8>) -> Option<&DayResult> {
        let may_have_skipped = |earlier: &&DayResult| match (earlier.zone, zone) {
            (Some(from), Some(to)) => to.saturating_sub(from) >= DATE_SKIPPING_HOURS,
            // East of Greenwich, the change from UTC days to the player's own can skip one too.
            (None, Some(to)) => to > 0,
            (_, None) => false,
        };
        let across_a_gap = || self.played_on(day.plus(-2)).filter(may_have_skipped);
        let earlier: Option<&DayResult> = self.played_on(day.plus(-1)).or_else(across_a_gap);
        earlier.filter(|earlier| earlier.day < day)
    }
}
