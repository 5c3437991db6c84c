//! An earlier run of the same level, to race against.

use std::cmp::Ordering;

use tricade_core::hero::{
    ARENA, BossView, Helmet, HeroGame, LAST_LOCATION, Motion, STRIDE, Status,
};
use tricade_core::{Game, Playback, Replay, TICKS_PER_SECOND};

use crate::Session;
use crate::progress::BestRun;
use tricade_core::share::SharedGame;

#[derive(Debug)]
pub struct Ghost {
    /// `Your best` or `Your friend`.
    pub name: &'static str,
    pub helmet: Helmet,
    /// One for each tick, from the first.
    trail: Vec<Footprint>,
    has_won: bool,
}

/// Where a ghost is at some tick, in the game's own units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub x: i32,
    pub y: i32,
    pub motion: Motion,
    leg: u16,
    location: u8,
    /// The furthest that it has come.
    progress: u32,
}

/// How the player stands against a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// By this many ticks.
    Ahead(u64),
    Tied,
    /// By this many ticks.
    Behind(u64),
    /// The ghost never came this far.
    Past,
}

impl Ghost {
    /// The friend of a race, or else the player's best run if the setting `shows_best` is on.
    pub fn against(session: &Session<HeroGame>, shows_best: bool) -> Option<Self> {
        if let Some(rival) = session.rival() {
            let name: &str = if rival.is_by_solver() {
                "The computer"
            } else {
                "Your friend"
            };
            return Self::of(name, rival.replay());
        }
        let game: &HeroGame = Some(session.game()).filter(|_| shows_best)?;
        let level: String = BestRun::level_of(game);
        let best: BestRun = session
            .store()
            .with_facts(|facts| facts.ghost(&level).cloned())?;
        Self::of("Your best", SharedGame::read(&best.code).ok()?.replay())
    }

    /// `None` unless the replay is of Island Hero.
    fn of(name: &'static str, replay: &Replay) -> Option<Self> {
        let mut playback: Playback<HeroGame> = replay.playback().ok()?;
        playback.by_ref().map_while(Result::ok).for_each(drop);
        let has_won: bool = playback.game().status() == Status::Won;

        let mut playback: Playback<HeroGame> = replay.playback().ok()?;
        let mut trail: Vec<Footprint> = vec![Footprint::of(playback.game(), has_won)];
        while let Some(Ok(_)) = playback.next() {
            trail.truncate(playback.game().tick() as usize);
            let mut step = Footprint::of(playback.game(), has_won);
            // On ice the boss wins ground back.
            step.progress = (trail.last())
                .map_or(0, |last| last.progress)
                .max(step.progress);
            trail.push(step);
        }
        Some(Self {
            name,
            helmet: playback.game().options().helmet(),
            trail,
            has_won,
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

    /// Its location now, or where its run ended. In another leg of Endless it is at an end of this one.
    pub fn location(&self, game: &HeroGame) -> u8 {
        let step: Option<&Footprint> = self.trail.get(game.tick() as usize).or(self.trail.last());
        step.map_or(0, |step| match step.leg.cmp(&game.leg()) {
            Ordering::Less => 0,
            Ordering::Equal => step.location,
            Ordering::Greater => LAST_LOCATION,
        })
    }

    pub fn gap(&self, game: &HeroGame) -> Gap {
        let (now, here): (u64, u32) = (game.tick(), progress(game, self.has_won));
        let arrives = self.trail.partition_point(|step| step.progress < here) as u64;
        let leaves = self.trail.partition_point(|step| step.progress <= here) as u64;
        if arrives == self.trail.len() as u64 {
            Gap::Past
        } else if now < arrives {
            Gap::Ahead(arrives - now)
        } else if now >= leaves {
            Gap::Behind(now + 1 - leaves)
        } else {
            Gap::Tied
        }
    }

    /// Such as `1.2 s ahead of your best`.
    pub fn standing(&self, game: &HeroGame) -> String {
        self.describe(self.gap(game))
    }

    pub fn describe(&self, gap: Gap) -> String {
        let name: String = self.name.to_lowercase();
        // The least gap that there is must not read as none.
        let seconds = |ticks: u64| (ticks as f32 / TICKS_PER_SECOND as f32).max(0.1);
        match gap {
            Gap::Ahead(ticks) => format!("{:.1} s ahead of {name}", seconds(ticks)),
            Gap::Tied => format!("tied with {name}"),
            Gap::Behind(ticks) => format!("{:.1} s behind {name}", seconds(ticks)),
            Gap::Past => format!("further than {name}"),
        }
    }
}

impl Footprint {
    fn of(game: &HeroGame, is_race_to_win: bool) -> Self {
        let hero = game.hero();
        Self {
            x: hero.x,
            y: hero.y,
            motion: hero.motion,
            leg: game.leg(),
            location: game.location(),
            progress: progress(game, is_race_to_win),
        }
    }
}

/// A number that grows through a run. A boss can be beaten anywhere in the arena, so in a race to win
/// what counts there is the harm done to him, and not the hero's location.
fn progress(game: &HeroGame, is_race_to_win: bool) -> u32 {
    /// Shoving the boss all the way off counts about as much as taking all his health.
    const SHOVE_PER_POINT: i32 = STRIDE / 64;
    if game.status() == Status::Won {
        return u32::MAX;
    }
    if !is_race_to_win || !ARENA.contains(&game.location()) {
        return game.distance();
    }
    let boss: BossView = game.boss();
    u32::from(boss.full_health - boss.health) + (boss.x / SHOVE_PER_POINT).unsigned_abs()
}
