//! What a run did, and the goals that are judged by it.

use std::fmt::{self, Display};

use tricade_core::Replay;
use tricade_core::hero::{Defeat, Event, HeroGame};

use crate::text::{count, duration};

/// What happened in a run of Island Hero. It is counted from the replay, so saves need not hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub ticks: u64,
    pub orcs: u32,
    /// Found on the way, whatever the purse held and a resurrection cost.
    pub coins: u32,
    /// Orcs beaten by the abyss or a cliff.
    pub shoved: u32,
    pub bounces: u32,
    pub dashes: u32,
}

impl Tally {
    /// `None` unless the replay is of Island Hero.
    pub fn of(replay: &Replay) -> Option<Self> {
        let mut playback = replay.playback::<HeroGame>().ok()?;
        let mut tally = Self::default();
        for (_, events) in playback.by_ref().flatten() {
            events.iter().for_each(|&event| tally.add(event));
        }
        tally.ticks = playback.game().tick();
        Some(tally)
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::OrcBeaten { by, coins, .. } => {
                self.orcs += 1;
                self.shoved += u32::from(matches!(by, Defeat::Abyss | Defeat::Cliff));
                self.coins = self.coins.saturating_add(coins);
            }
            Event::CoinTaken { coins, .. }
            | Event::CoinChestOpened { coins }
            | Event::SpareWeaponPaid { coins, .. } => self.coins = self.coins.saturating_add(coins),
            Event::Bounced { .. } => self.bounces += 1,
            Event::Dashed => self.dashes += 1,
            _ => {}
        }
    }
}

/// A level's own goal. It counts only in a run that is won. It prints as an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// At least so many.
    Orcs(u32),
    Coins(u32),
    Shoves(u32),
    Bounces(u32),
    /// At most so many.
    Seconds(u32),
    Dashes(u32),
    Mercy(u32),
}

impl Goal {
    /// By how much a run missed it, in words, or `None` if it did not.
    pub fn shortfall(self, run: &Tally) -> Option<String> {
        let short = |wanted: u32, got: u32, noun: &str| {
            (got < wanted).then(|| format!("{} short", count(wanted - got, noun)))
        };
        let over = |most: u32, got: u32, noun: &str| {
            (got > most).then(|| format!("{} too many", count(got - most, noun)))
        };
        match self {
            Self::Orcs(orcs) => short(orcs, run.orcs, "orc"),
            Self::Coins(coins) => short(coins, run.coins, "coin"),
            Self::Shoves(orcs) => short(orcs, run.shoved, "orc"),
            Self::Bounces(bounces) => short(bounces, run.bounces, "bounce"),
            Self::Seconds(seconds) => {
                let late: u64 = run.ticks.saturating_sub(ticks(seconds));
                (late > 0).then(|| format!("{} too slow", duration(late.max(6))))
            }
            Self::Dashes(dashes) => over(dashes, run.dashes, "dash"),
            Self::Mercy(orcs) => over(orcs, run.orcs, "orc"),
        }
    }
}

impl Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match *self {
            Self::Orcs(orcs) => format!("Beat {}", count(orcs, "orc")),
            Self::Coins(coins) => format!("Find {coins} coins"),
            Self::Shoves(orcs) => format!("Shove {} off", count(orcs, "orc")),
            Self::Bounces(bounces) => format!("Bounce on orcs {}", count(bounces, "time")),
            Self::Seconds(seconds) => format!("Win within {seconds} seconds"),
            Self::Dashes(dashes) => format!("Win within {dashes} dashes"),
            Self::Mercy(orcs) => format!("Beat no more than {}", count(orcs, "orc")),
        })
    }
}

fn ticks(seconds: u32) -> u64 {
    u64::from(seconds * tricade_core::TICKS_PER_SECOND)
}
