//! The kinds of orc, and the table of what each is like.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::Rules;
use crate::hero::edition::members_under;
use crate::hero::tuning::{FLARE_PERIOD, GLIDE_PERIOD, HALF_HERO, ORC_HOP_PERIOD, STRIDE};

/// A kind of orc. It prints as it is called in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// Meadow: stands under a spiked hat, which eliminates a hero who lands on it.
    Thistle,
    /// Jotunheim: winds up, then skates at him. He meets it with a dash, or is in the air.
    Skater,
    /// Ghostville: flares at regular times. A touch then eliminates the hero, and weapons pass
    /// through it.
    Wraith,
    /// Tropics: winds up, then blows a dart along the ground.
    Darter,
    /// Downhill: bobs over a gap, and comes down on a hero who passes under it.
    Glider,
    /// Underworld: lights its keg when he is near. A shove puts the fuse out.
    Imp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::hero) enum Habit {
    Hop,
    Leap,
    Block,
    Throw,
    Bristle,
    Charge,
    Flare,
    Dart,
    Glide,
    Burst,
}

impl Habit {
    /// The length of its cycle in ticks, if it acts on a timer and does not react to the hero.
    pub fn period(self) -> Option<u64> {
        match self {
            Self::Hop => Some(ORC_HOP_PERIOD),
            Self::Glide => Some(GLIDE_PERIOD),
            Self::Flare => Some(FLARE_PERIOD),
            Self::Leap
            | Self::Block
            | Self::Throw
            | Self::Bristle
            | Self::Charge
            | Self::Dart
            | Self::Burst => None,
        }
    }

    pub fn attacks(self) -> bool {
        matches!(
            self,
            Self::Leap | Self::Throw | Self::Charge | Self::Dart | Self::Burst
        )
    }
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
    /// How near the hero must be before the orc can attack or touch him.
    pub sight: i32,
    pub wind_up_ticks: u8,
    pub cooldown_ticks: u8,
}

pub(in crate::hero) const MAX_ORC_SIZE: i32 = 1280;

#[rustfmt::skip]
static ORCS: [Stats; OrcKind::ALL.len()] = [
    Stats { name: "green", title: "green orc", habit: Habit::Hop, size: 1024, health: 3, coins: 3, shove_speed: 320, sight: HALF_HERO + 512, wind_up_ticks: 0, cooldown_ticks: 0 },
    Stats { name: "red", title: "red orc", habit: Habit::Leap, size: MAX_ORC_SIZE, health: 10, coins: 8, shove_speed: 195, sight: 5 * STRIDE / 2, wind_up_ticks: 30, cooldown_ticks: 50 },
    Stats { name: "shield", title: "shield-bearer", habit: Habit::Block, size: 1152, health: 6, coins: 6, shove_speed: 240, sight: HALF_HERO + 576, wind_up_ticks: 0, cooldown_ticks: 0 },
    Stats { name: "thrower", title: "thrower", habit: Habit::Throw, size: 1024, health: 4, coins: 6, shove_speed: 320, sight: 11 * STRIDE / 2, wind_up_ticks: 40, cooldown_ticks: 120 },
    Stats { name: "thistle", title: "thistle orc", habit: Habit::Bristle, size: 1024, health: 9, coins: 5, shove_speed: 300, sight: HALF_HERO + 512, wind_up_ticks: 0, cooldown_ticks: 0 },
    Stats { name: "skater", title: "skater", habit: Habit::Charge, size: 1024, health: 7, coins: 6, shove_speed: 320, sight: 7 * STRIDE / 2, wind_up_ticks: 36, cooldown_ticks: 70 },
    Stats { name: "wraith", title: "wraith", habit: Habit::Flare, size: MAX_ORC_SIZE, health: 6, coins: 7, shove_speed: 320, sight: HALF_HERO + 640, wind_up_ticks: 30, cooldown_ticks: 0 },
    Stats { name: "darter", title: "darter", habit: Habit::Dart, size: 1024, health: 5, coins: 6, shove_speed: 320, sight: 11 * STRIDE / 2, wind_up_ticks: 36, cooldown_ticks: 90 },
    Stats { name: "glider", title: "glider", habit: Habit::Glide, size: 1024, health: 5, coins: 7, shove_speed: 320, sight: HALF_HERO + 512, wind_up_ticks: 0, cooldown_ticks: 0 },
    Stats { name: "imp", title: "keg imp", habit: Habit::Burst, size: 1024, health: 8, coins: 6, shove_speed: 380, sight: 3 * STRIDE / 2, wind_up_ticks: 72, cooldown_ticks: 30 },
];

impl OrcKind {
    /// Every kind. [`under`](Self::under) lists those of one version of the rules.
    pub const ALL: &[Self] = {
        use OrcKind::*;
        &[
            Green, Red, Shield, Thrower, Thistle, Skater, Wraith, Darter, Glider, Imp,
        ]
    };

    /// Every kind that a version of the rules has.
    pub const fn under(rules: Rules) -> &'static [Self] {
        members_under(Self::ALL, 4, rules)
    }

    /// How long it signals an attack, or 0 if it has none to signal.
    pub fn wind_up_ticks(self) -> u8 {
        self.stats().wind_up_ticks
    }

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
