//! The kinds of orc, and the table of what each is like.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::hero::tuning::{HALF_HERO, STRIDE};

/// A kind of orc. It prints as it is called in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OrcKind {
    /// Light, and hops high enough to come down on a hero who slips under it.
    Green,
    /// Heavy and tough. It crouches, then leaps at the hero.
    Red,
    /// Blocks weapons from the front, but can be shoved.
    Shield,
    /// Winds up, then lobs an axe at the hero's location.
    Thrower,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::hero) enum Habit {
    Hop,
    Leap,
    Block,
    Throw,
}

pub(in crate::hero) struct Stats {
    name: &'static str,
    title: &'static str,
    pub habit: Habit,
    pub size: i32,
    pub health: u8,
    pub coins: u32,
    /// The speed that a dash gives it.
    pub shove_speed: i32,
    /// How near the hero must be before it matters, to attack or to touch.
    pub sight: i32,
    pub wind_up_ticks: u8,
    pub cooldown_ticks: u8,
}

pub(in crate::hero) const LARGEST_ORC: i32 = 1280;

#[rustfmt::skip]
static ORCS: [Stats; OrcKind::ALL.len()] = [
    Stats { name: "green", title: "green orc", habit: Habit::Hop, size: 1024, health: 3, coins: 3, shove_speed: 320, sight: HALF_HERO + 512, wind_up_ticks: 0, cooldown_ticks: 0 },
    Stats { name: "red", title: "red orc", habit: Habit::Leap, size: LARGEST_ORC, health: 10, coins: 8, shove_speed: 195, sight: 5 * STRIDE / 2, wind_up_ticks: 30, cooldown_ticks: 50 },
    Stats { name: "shield", title: "shield-bearer", habit: Habit::Block, size: 1152, health: 6, coins: 6, shove_speed: 240, sight: HALF_HERO + 576, wind_up_ticks: 0, cooldown_ticks: 0 },
    Stats { name: "thrower", title: "thrower", habit: Habit::Throw, size: 1024, health: 4, coins: 6, shove_speed: 320, sight: 11 * STRIDE / 2, wind_up_ticks: 40, cooldown_ticks: 120 },
];

impl OrcKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Green, Self::Red, Self::Shield, Self::Thrower];

    /// The lower-case name that JSON uses.
    pub fn name(self) -> &'static str {
        self.stats().name
    }

    /// The side of its square body.
    pub fn size(self) -> i32 {
        self.stats().size
    }

    /// Its health when unhurt.
    pub fn health(self) -> u8 {
        self.stats().health
    }

    pub(in crate::hero) fn stats(self) -> &'static Stats {
        &ORCS[self as usize]
    }
}

impl Display for OrcKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.stats().title)
    }
}
