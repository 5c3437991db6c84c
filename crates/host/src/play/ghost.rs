//! An earlier run of the same level, to race against.

use std::fmt::{self, Display};

use tricade_core::hero::{Helmet, HeroGame, Motion};
use tricade_core::{Game, Playback, Replay, TICKS_PER_SECOND};

use crate::progress::{Challenge, Profile};
use crate::{Playable, Session};
use tricade_core::share::SharedGame;

#[derive(Debug)]
pub struct Ghost {
    /// `Your best` or `Your friend`.
    pub name: &'static str,
    pub helmet: Helmet,
    /// One for each tick, from the first.
    trail: Vec<Footprint>,
}

/// Where a ghost is at some tick, in the game's own units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub x: i32,
    pub y: i32,
    pub motion: Motion,
    leg: u16,
    distance: u32,
}

/// How the player stands against a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// By this many ticks.
    Ahead(u64),
    Level,
    /// By this many ticks.
    Behind(u64),
    /// The ghost never came this far.
    Past,
}

impl Ghost {
    /// The friend of a race, or else the player's best run if that is switched on.
    pub fn against(session: &Session<HeroGame>, profile: &Profile) -> Option<Self> {
        if let Some(rival) = session.challenge().and_then(Challenge::rival) {
            return Self::of("Your friend", rival.replay());
        }
        let game = Some(session.game()).filter(|game| game.is_ranked() && profile.shows_ghost)?;
        let best = SharedGame::read(&profile.best_run(game)?.code).ok()?;
        Self::of("Your best", best.replay())
    }

    /// `None` unless the replay is of Island Hero.
    fn of(name: &'static str, replay: &Replay) -> Option<Self> {
        let mut playback: Playback<HeroGame> = replay.playback().ok()?;
        let mut trail: Vec<Footprint> = vec![Footprint::of(playback.game())];
        while let Some(Ok(_)) = playback.next() {
            trail.truncate(playback.game().tick() as usize);
            trail.push(Footprint::of(playback.game()));
        }
        let helmet: Helmet = playback.game().options().helmet();
        Some(Self {
            name,
            helmet,
            trail,
        })
    }

    /// Where it was `ticks_ago`, unless its run had ended or it was in another leg of Endless.
    pub fn beside(&self, game: &HeroGame, ticks_ago: u64) -> Option<Footprint> {
        let tick = game.tick().saturating_sub(ticks_ago) as usize;
        self.trail
            .get(tick)
            .copied()
            .filter(|step| step.leg == game.leg())
    }

    pub fn gap(&self, game: &HeroGame) -> Gap {
        let (now, here): (u64, u32) = (game.tick(), game.distance());
        let arrives = self.trail.partition_point(|step| step.distance < here) as u64;
        let leaves = self.trail.partition_point(|step| step.distance <= here) as u64;
        if arrives == self.trail.len() as u64 {
            Gap::Past
        } else if now < arrives {
            Gap::Ahead(arrives - now)
        } else if now >= leaves {
            Gap::Behind(now + 1 - leaves)
        } else {
            Gap::Level
        }
    }

    /// Such as `1.2 s ahead of your best`.
    pub fn standing(&self, game: &HeroGame) -> String {
        let (name, gap): (String, Gap) = (self.name.to_lowercase(), self.gap(game));
        match gap {
            Gap::Ahead(_) => format!("{gap} of {name}"),
            Gap::Level => format!("{gap} with {name}"),
            Gap::Behind(_) => format!("{gap} {name}"),
            Gap::Past => format!("{name} is {gap}"),
        }
    }
}

impl Footprint {
    fn of(game: &HeroGame) -> Self {
        let hero = game.hero();
        Self {
            x: hero.x,
            y: hero.y,
            motion: hero.motion,
            leg: game.leg(),
            distance: game.distance(),
        }
    }
}

impl Display for Gap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |ticks: u64| ticks as f32 / TICKS_PER_SECOND as f32;
        formatter.pad(&match *self {
            Self::Ahead(ticks) => format!("{:.1} s ahead", seconds(ticks)),
            Self::Level => "level".to_owned(),
            Self::Behind(ticks) => format!("{:.1} s behind", seconds(ticks)),
            Self::Past => "beaten".to_owned(),
        })
    }
}
