//! One game's part of the journey, as far as a player has come along it.

use tricade_core::GameKind;
use tricade_core::hero::World;

use super::{Companion, LEVELS, Rung, ladder};
use crate::Score;
use crate::progress::{Challenge, Profile};

/// A puzzle that will not yield blocks nothing: this many unsolved ones are open at a time.
const OPEN_RUNGS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub kind: GameKind,
    pub stops: Vec<Stop>,
    /// The stop whose details show. At first it is the next one to win.
    pub chosen: usize,
}

/// A level or a rung.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub challenge: Challenge,
    pub title: String,
    /// The world's twist, or the rung's lesson.
    pub about: &'static str,
    pub world: Option<World>,
    pub is_open: bool,
    /// Its three medals or stars.
    pub earned: [bool; 3],
    /// What each medal is for. A rung has none.
    pub medals: Vec<String>,
    pub best: Option<Score>,
    /// Who waits here. They are free once the stop is won.
    pub companion: Option<Companion>,
}

impl Stop {
    pub const fn is_won(&self) -> bool {
        self.earned[0]
    }
}

impl Track {
    pub fn new(kind: GameKind, profile: &Profile) -> Self {
        let (mut stops, max_open): (Vec<Stop>, usize) = if kind == GameKind::Hero {
            (
                (0..LEVELS.len())
                    .map(|index| level(index, profile))
                    .collect(),
                1,
            )
        } else {
            let rungs = ladder(kind).iter().enumerate();
            (
                rungs
                    .map(|(index, it)| rung(kind, index, it, profile))
                    .collect(),
                OPEN_RUNGS,
            )
        };
        for stop in stops
            .iter_mut()
            .filter(|stop| !stop.is_won())
            .skip(max_open)
        {
            stop.is_open = false;
        }
        let lacks = |stop: &Stop| stop.earned.contains(&false);
        let next: Option<usize> = stops.iter().position(|stop| !stop.is_won());
        Self {
            kind,
            chosen: next.or_else(|| stops.iter().position(lacks)).unwrap_or(0),
            stops,
        }
    }

    /// `Islands`, `Riddles` or `Mysteries`.
    pub const fn name(kind: GameKind) -> &'static str {
        match kind {
            GameKind::Hero => "Islands",
            GameKind::Matching => "Riddles",
            GameKind::Escape => "Mysteries",
            _ => "Journey",
        }
    }

    /// The medals or stars that have been earned.
    pub fn earned(&self) -> usize {
        self.stops
            .iter()
            .flat_map(|stop| stop.earned)
            .filter(|&earned| earned)
            .count()
    }

    pub fn most(&self) -> usize {
        3 * self.stops.len()
    }

    /// Such as `7 of 54 medals`.
    pub fn standing(&self) -> String {
        let noun: &str = if self.kind == GameKind::Hero {
            "medals"
        } else {
            "stars"
        };
        format!("{} of {} {noun}", self.earned(), self.most())
    }

    pub fn freed(&self) -> impl Iterator<Item = Companion> {
        self.stops
            .iter()
            .filter(|stop| stop.is_won())
            .filter_map(|stop| stop.companion)
    }
}

fn level(index: usize, profile: &Profile) -> Stop {
    let (landmark, challenge) = (&LEVELS[index], Challenge::Level(index));
    Stop {
        title: challenge.name(),
        about: crate::text::hero::world(landmark.world),
        world: Some(landmark.world),
        is_open: true,
        earned: profile.earned(&challenge),
        medals: landmark.medals().into(),
        best: profile.best(&challenge),
        companion: landmark.companion(),
        challenge,
    }
}

fn rung(kind: GameKind, index: usize, rung: &Rung, profile: &Profile) -> Stop {
    let challenge = Challenge::Rung(kind, index);
    Stop {
        title: format!("{}. {}", index + 1, rung.title),
        about: rung.lesson,
        world: None,
        is_open: true,
        earned: profile.earned(&challenge),
        medals: Vec::new(),
        best: None,
        companion: None,
        challenge,
    }
}
