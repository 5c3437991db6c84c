//! The weapons, and the table of what each does at each level.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// A weapon, used by every dash while it is equipped. It prints as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weapon {
    /// A tall arc, which catches orcs above and below.
    Sword,
    /// A narrow thrust with a long reach.
    Lance,
    /// A short blow that sends orcs flying, shields and all, and drives the boss back.
    Hammer,
    /// Straight throws, one more with each level.
    Knives,
    /// A straight throw that goes through several orcs.
    Shuriken,
    /// A lob that returns, and so hits shield-bearers from behind.
    Axe,
    /// A fast arrow with the longest range.
    Bow,
    /// A lob whose burst hurts every orc around, shield or not, and never the hero.
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flight {
    /// Held in front of the hero.
    Swing,
    Straight,
    /// Loses `drag` of its speed each tick, until it comes back.
    Return {
        drag: i32,
    },
    /// Falls, and bursts on whatever it meets.
    Burst {
        radius: i32,
    },
}

/// One level of one weapon.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stats {
    pub(super) flight: Flight,
    pub(super) damage: u8,
    /// Shots for each dash.
    pub(super) count: u8,
    /// Orcs that one shot can hit.
    pub(super) pierce: u8,
    pub(super) life: u8,
    pub(super) speed: i32,
    /// The speed given to an orc that is hit.
    pub(super) knock_back: i32,
    pub(super) half_width: i32,
    pub(super) half_height: i32,
}

const SWING: Stats = Stats {
    flight: Flight::Swing,
    damage: 0,
    count: 1,
    pierce: u8::MAX,
    life: 8,
    speed: 0,
    knock_back: 0,
    half_width: 0,
    half_height: 0,
};

const THROW: Stats = Stats {
    flight: Flight::Straight,
    pierce: 1,
    life: 14,
    speed: 600,
    half_width: 300,
    half_height: 200,
    ..SWING
};

/// Name, title and the three levels.
#[rustfmt::skip]
static WEAPONS: [(&str, &str, [Stats; 3]); Weapon::ALL.len()] = [
    ("sword", "Sword", [
        Stats { damage: 4, half_width: 500, half_height: 900, ..SWING },
        Stats { damage: 5, half_width: 640, half_height: 1150, ..SWING },
        Stats { damage: 6, half_width: 780, half_height: 1400, ..SWING },
    ]),
    ("lance", "Lance", [
        Stats { damage: 4, half_width: 1100, half_height: 260, ..SWING },
        Stats { damage: 5, half_width: 1450, half_height: 320, ..SWING },
        Stats { damage: 6, half_width: 1800, half_height: 380, ..SWING },
    ]),
    ("hammer", "Hammer", [
        Stats { damage: 2, knock_back: 420, half_width: 460, half_height: 650, ..SWING },
        Stats { damage: 3, knock_back: 520, half_width: 540, half_height: 780, ..SWING },
        Stats { damage: 4, knock_back: 620, half_width: 620, half_height: 900, ..SWING },
    ]),
    ("knives", "Knives", [
        Stats { damage: 4, count: 1, life: 12, ..THROW },
        Stats { damage: 4, count: 2, life: 12, ..THROW },
        Stats { damage: 4, count: 3, life: 12, ..THROW },
    ]),
    ("shuriken", "Shuriken", [
        Stats { damage: 4, pierce: 2, half_height: 280, ..THROW },
        Stats { damage: 5, pierce: 3, half_width: 350, half_height: 350, ..THROW },
        Stats { damage: 6, pierce: 5, half_width: 420, half_height: 420, ..THROW },
    ]),
    ("axe", "Axe", [
        Stats { damage: 4, half_width: 380, half_height: 380, ..AXE },
        Stats { damage: 5, half_width: 460, half_height: 460, ..AXE },
        Stats { damage: 6, half_width: 540, half_height: 540, ..AXE },
    ]),
    ("bow", "Bow", [
        Stats { damage: 4, speed: 900, life: 14, half_width: 450, ..THROW },
        Stats { damage: 5, speed: 1000, life: 15, half_width: 500, ..THROW },
        Stats { damage: 6, speed: 1100, life: 16, half_width: 550, pierce: 2, ..THROW },
    ]),
    ("bomb", "Bomb", [
        Stats { damage: 4, flight: Flight::Burst { radius: 1500 }, ..BOMB },
        Stats { damage: 5, flight: Flight::Burst { radius: 2000 }, ..BOMB },
        Stats { damage: 6, flight: Flight::Burst { radius: 2600 }, ..BOMB },
    ]),
];

const AXE: Stats = Stats {
    flight: Flight::Return { drag: 90 },
    pierce: u8::MAX,
    life: 24,
    speed: 1080,
    ..THROW
};

const BOMB: Stats = Stats {
    life: 16,
    speed: 460,
    half_height: 300,
    ..THROW
};

impl Weapon {
    /// Every weapon.
    pub const ALL: &[Self] = &[
        Self::Sword,
        Self::Lance,
        Self::Hammer,
        Self::Knives,
        Self::Shuriken,
        Self::Axe,
        Self::Bow,
        Self::Bomb,
    ];

    /// The level past which a duplicate pays coins instead.
    pub const TOP_LEVEL: u8 = 3;

    /// The lower-case name that commands and files use.
    pub fn name(self) -> &'static str {
        WEAPONS[self as usize].0
    }

    pub(super) fn stats(self, level: u8) -> &'static Stats {
        &WEAPONS[self as usize].2[usize::from(level) - 1]
    }
}

impl Display for Weapon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(WEAPONS[*self as usize].1)
    }
}
