//! A particular game that the player sets out to do well in, as opposed to free play.

use serde::{Deserialize, Serialize};
use tricade_core::hero::Helmet;
use tricade_core::{GameKind, Seed, escape, matching};

use super::Day;
use crate::journey::{LEVELS, ladder};
use crate::{AnySession, Setup, Store, each_game};
use tricade_core::share::SharedGame;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    /// A level of the journey, by its place from 0.
    Level(usize),
    /// A puzzle of a ladder, by its place from 0.
    Rung(GameKind, usize),
    Daily(GameKind, Day),
    /// Against the game in this share code.
    Race(String),
}

impl Challenge {
    /// Its game. Only on the journey does the player choose the helmet.
    pub fn game(&self, helmet: Helmet) -> Option<(Setup, Seed)> {
        Some(match *self {
            Self::Level(index) => {
                let landmark = LEVELS.get(index)?;
                (Setup::Hero(landmark.options(helmet)), landmark.seed.into())
            }
            Self::Rung(kind, index) => {
                let rung = ladder(kind).get(index)?;
                let setup: Setup = if kind == GameKind::Matching {
                    Setup::Matching(matching::Options::default().with_riddle(rung.grade))
                } else {
                    Setup::Escape(escape::Options::default().with_mystery(rung.grade))
                };
                (setup, rung.seed.into())
            }
            Self::Daily(kind, day) => (day.setup(kind), day.seed(kind)),
            Self::Race(_) => self
                .rival()
                .map(|rival| (Setup::of(rival.end()), rival.end().seed()))?,
        })
    }

    /// Starts it or, if it is a day's scored game that was left unfinished, takes that up.
    pub fn start(&self, store: &Store, helmet: Helmet) -> Option<AnySession> {
        let (mut setup, seed): (Setup, Seed) = self.game(helmet)?;
        if let Some(unfinished) = store.unfinished_attempt(self) {
            return Some(unfinished);
        }
        if matches!(self, Self::Level(_)) {
            setup = setup.with_purse(store.coins_for_purse());
        }
        // A race may be on a course, which the options and the seed do not give.
        let start = (self.rival()).map_or_else(|| setup.game(seed), |it| it.replay().start());
        let mut any = AnySession::unseen(store, start);
        each_game!(&mut any, session => session.take_on(self.clone()));
        Some(any)
    }

    /// Such as `Meadow 2`, `Riddle 7` or `Daily 2030-03-01`.
    pub fn name(&self) -> String {
        match *self {
            Self::Level(index) => (LEVELS.get(index)).map_or_else(String::new, |landmark| {
                format!("{} {}", landmark.world, landmark.level)
            }),
            Self::Rung(GameKind::Matching, index) => format!("Riddle {}", index.saturating_add(1)),
            Self::Rung(_, index) => format!("Mystery {}", index.saturating_add(1)),
            Self::Daily(_, day) => format!("Daily {day}"),
            Self::Race(_) => "Race".to_owned(),
        }
    }

    /// What the player should bear in mind, said as the game starts.
    pub fn briefing(&self) -> Option<String> {
        match *self {
            Self::Level(index) => Some(format!(
                "{}. Goal: {}.",
                self.name(),
                LEVELS.get(index)?.goal
            )),
            Self::Rung(kind, index) => Some(ladder(kind).get(index)?.lesson.to_owned()),
            Self::Daily(..) | Self::Race(_) => None,
        }
    }

    /// The one after it on the journey.
    pub fn next(&self) -> Option<Self> {
        match *self {
            Self::Level(index) => (index < LEVELS.len() - 1).then(|| Self::Level(index + 1)),
            Self::Rung(kind, index) => {
                (index < ladder(kind).len().saturating_sub(1)).then(|| Self::Rung(kind, index + 1))
            }
            Self::Daily(..) | Self::Race(_) => None,
        }
    }

    /// The game that is being raced.
    pub fn rival(&self) -> Option<SharedGame> {
        match self {
            Self::Race(code) => SharedGame::read(code).ok(),
            Self::Level(_) | Self::Rung(..) | Self::Daily(..) => None,
        }
    }

    /// What the profile files it under. A race is not filed.
    pub(super) fn key(&self) -> Option<String> {
        match *self {
            Self::Level(index) => Some(format!("hero {}", index.checked_add(1)?)),
            Self::Rung(kind, index) => Some(format!("{} {}", kind.name(), index.checked_add(1)?)),
            Self::Daily(kind, day) => Some(format!("{day} {}", kind.name())),
            Self::Race(_) => None,
        }
    }
}
