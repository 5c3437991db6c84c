//! A day's three games, with the player's results.

use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use super::Setup;
use crate::progress::{Attempt, Challenge, Day, Profile};
use crate::text;

#[derive(Clone, Debug)]
pub struct Today {
    pub day: Day,
    /// False for a day from the calendar, which is scored but joins no streak.
    pub is_now: bool,
    pub games: Vec<DailyGame>,
    /// See [`Profile::streak`].
    pub streak: u32,
}

#[derive(Clone, Debug)]
pub struct DailyGame {
    pub challenge: Challenge,
    pub setup: Setup,
    pub attempt: Attempt,
}

impl Today {
    pub fn new(day: Day, now: Day, profile: &Profile) -> Self {
        let game = |&kind: &GameKind| DailyGame {
            challenge: Challenge::Daily(kind, day),
            setup: Setup::of_day(day, kind),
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
    /// Such as `Tropics 2, as the Ninja, starting with 50 coins` or `Riddle, hard`.
    pub fn describe(&self) -> String {
        match self.setup {
            Setup::Hero(options) => {
                let purse: String = text::count(options.purse(), "coin");
                let (level, helmet): (String, Helmet) = (self.setup.mode().name, options.helmet());
                format!("{level}, as the {helmet}, starting with {purse}")
            }
            Setup::Matching(_) | Setup::Escape(_) => self.setup.mode().name,
        }
    }
}
