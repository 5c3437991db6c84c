//! A day's three games with the player's results, the streak of days, and the calendar.

use std::fmt::{self, Display};

use tricade_core::GameKind;

use super::profile::Scored;
use super::{Challenge, Day, Profile};
use crate::{Score, Setup, Store, text};

#[derive(Clone, Debug)]
pub struct Today {
    pub day: Day,
    /// False for a day from the calendar, which is scored but joins no streak.
    pub is_now: bool,
    pub games: Vec<DailyGame>,
    /// The days in a row, up to today or yesterday, on which one of that day's games was played to its end.
    pub streak: u32,
}

#[derive(Clone, Debug)]
pub struct DailyGame {
    pub challenge: Challenge,
    pub setup: Setup,
    pub attempt: Attempt,
}

/// How the scored attempt stands. It prints as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Open,
    Begun,
    Ended {
        won: bool,
        score: Option<Score>,
        assisted: bool,
    },
}

impl Today {
    pub fn new(day: Day, now: Day, profile: &Profile) -> Self {
        let game = |&kind: &GameKind| DailyGame {
            challenge: Challenge::Daily(kind, day),
            setup: day.setup(kind),
            attempt: profile.attempt(kind, day),
        };
        Self {
            day,
            is_now: day == now,
            games: GameKind::ALL.iter().map(game).collect(),
            streak: profile.streak(now),
        }
    }

    pub fn done(&self) -> usize {
        self.games
            .iter()
            .filter(|game| game.attempt.has_ended())
            .count()
    }

    /// Such as `1 of 3 done, streak 4`.
    pub fn standing(&self) -> String {
        let done = format!("{} of {} done", self.done(), self.games.len());
        match self.streak {
            0 | 1 => done,
            days => format!("{done}, streak {days}"),
        }
    }
}

impl DailyGame {
    /// Such as `Tropics 2, Ninja, 50 coins` or `Riddle, hard`.
    pub fn describe(&self) -> String {
        match self.setup {
            Setup::Hero(options) => {
                let purse: String = text::count(options.purse(), "coin");
                format!("{}, {}, {purse}", self.setup.mode().name, options.helmet())
            }
            Setup::Matching(_) | Setup::Escape(_) => self.setup.mode().name,
        }
    }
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
            Self::Open => "The first try counts".to_owned(),
            Self::Begun => "Begun".to_owned(),
            Self::Ended {
                won,
                score,
                assisted,
            } => text::brief_result(won, score) + if assisted { ", assisted" } else { "" },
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
    fn attempt(&self, kind: GameKind, day: Day) -> Attempt {
        match self.scored(&Challenge::Daily(kind, day)) {
            None => Attempt::Open,
            Some(Scored { won: None, .. }) => Attempt::Begun,
            Some(&Scored {
                won: Some(won),
                score,
                assisted,
                ..
            }) => Attempt::Ended {
                won,
                score,
                assisted,
            },
        }
    }

    /// See [`Today::streak`]. It is counted from the days played, so a clock that jumps loses nothing.
    pub fn streak(&self, now: Day) -> u32 {
        let counts = |day: Day| {
            let mut games = GameKind::ALL
                .iter()
                .filter_map(|&kind| self.scored(&Challenge::Daily(kind, day)));
            games.any(|game| game.on_the_day && game.won.is_some())
        };
        let before = |day: &Day| Some(day.plus(-1)).filter(|before| before != day);
        let last: Option<Day> = if counts(now) { Some(now) } else { before(&now) };
        std::iter::successors(last, before)
            .take_while(|&day| counts(day))
            .count() as u32
    }
}

impl Store {
    /// Makes a run the scored attempt at a day's game, and says whether it came first.
    pub(crate) fn claim_attempt(&self, challenge: &Challenge, run: u64) -> bool {
        let (&Challenge::Daily(_, day), Some(key)) = (challenge, challenge.key()) else {
            return false;
        };
        let first = Scored {
            run,
            on_the_day: day == Day::today(self),
            ..Scored::default()
        };
        self.change_profile(|profile| profile.days.entry(key).or_insert(first).run == run)
            .unwrap_or(false)
    }

    /// The run of a day's scored game, while that has not ended.
    pub(crate) fn open_attempt(&self, challenge: &Challenge) -> Option<u64> {
        let profile: Profile = self.profile().ok().filter(|_| !self.is_for_script())?;
        let scored: &Scored = profile.scored(challenge)?;
        scored.won.is_none().then_some(scored.run)
    }
}
