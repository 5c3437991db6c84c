//! A particular game that the player sets out to do well in, as opposed to free play.

use serde::{Deserialize, Serialize};
use tricade_core::GameKind;
use tricade_core::share::SharedGame;

use super::Day;
use super::journey::{LEVELS, ladder};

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

    /// Its game and its place on that game's track, if it is a stop on the journey.
    pub(crate) const fn stop(&self) -> Option<(GameKind, usize)> {
        match *self {
            Self::Level(index) => Some((GameKind::Hero, index)),
            Self::Rung(kind, index) => Some((kind, index)),
            Self::Daily(..) | Self::Race(_) => None,
        }
    }
}
