//! The tables of what each weapon does at each level, under each version of the rules.

use super::{Knack, Special, Weapon};

/// The stats of every weapon, indexed by weapon and then by level.
pub(in crate::hero) type Arsenal = [[Stats; Weapon::TOP_LEVEL as usize]; Weapon::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::hero) enum Flight {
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
#[derive(Debug, PartialEq, Eq, Hash)]
pub(in crate::hero) struct Stats {
    pub flight: Flight,
    pub damage: u8,
    /// Shots for each dash.
    pub count: u8,
    /// Orcs that one shot can hit.
    pub pierce: u8,
    pub life: u8,
    pub speed: i32,
    /// The speed given to an orc that is hit.
    pub knock_back: i32,
    pub half_width: i32,
    pub half_height: i32,
    pub knack: Option<Knack>,
    pub special: Option<Special>,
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
    knack: None,
    special: None,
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

#[rustfmt::skip]
pub(in crate::hero) static FIRST_ARSENAL: Arsenal = [
    [
        Stats { damage: 4, half_width: 500, half_height: 900, ..SWING },
        Stats { damage: 5, half_width: 640, half_height: 1150, ..SWING },
        Stats { damage: 6, half_width: 780, half_height: 1400, ..SWING },
    ],
    [
        Stats { damage: 4, half_width: 1100, half_height: 260, ..SWING },
        Stats { damage: 5, half_width: 1450, half_height: 320, ..SWING },
        Stats { damage: 6, half_width: 1800, half_height: 380, ..SWING },
    ],
    [
        Stats { damage: 2, knock_back: 420, half_width: 460, half_height: 650, ..SWING },
        Stats { damage: 3, knock_back: 520, half_width: 540, half_height: 780, ..SWING },
        Stats { damage: 4, knock_back: 620, half_width: 620, half_height: 900, ..SWING },
    ],
    [
        Stats { damage: 4, count: 1, life: 12, ..THROW },
        Stats { damage: 4, count: 2, life: 12, ..THROW },
        Stats { damage: 4, count: 3, life: 12, ..THROW },
    ],
    [
        Stats { damage: 4, pierce: 2, half_height: 280, ..THROW },
        Stats { damage: 5, pierce: 3, half_width: 350, half_height: 350, ..THROW },
        Stats { damage: 6, pierce: 5, half_width: 420, half_height: 420, ..THROW },
    ],
    [
        Stats { damage: 4, half_width: 380, half_height: 380, ..AXE },
        Stats { damage: 5, half_width: 460, half_height: 460, ..AXE },
        Stats { damage: 6, half_width: 540, half_height: 540, ..AXE },
    ],
    [
        Stats { damage: 4, speed: 900, life: 14, half_width: 450, ..THROW },
        Stats { damage: 5, speed: 1000, life: 15, half_width: 500, ..THROW },
        Stats { damage: 6, speed: 1100, life: 16, half_width: 550, pierce: 2, ..THROW },
    ],
    [
        Stats { damage: 4, flight: Flight::Burst { radius: 1500 }, ..BOMB },
        Stats { damage: 5, flight: Flight::Burst { radius: 2000 }, ..BOMB },
        Stats { damage: 6, flight: Flight::Burst { radius: 2600 }, ..BOMB },
    ],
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

const SWORD: Stats = Stats {
    knack: Some(Knack::High),
    ..SWING
};
const LANCE: Stats = Stats {
    knack: Some(Knack::Low),
    ..SWING
};
const HAMMER: Stats = Stats {
    knack: Some(Knack::Falling),
    ..SWING
};
const KNIVES: Stats = Stats {
    knack: Some(Knack::Quick),
    damage: 2,
    life: 8,
    speed: 1000,
    half_width: 500,
    half_height: 300,
    ..THROW
};
const SHURIKEN: Stats = Stats {
    knack: Some(Knack::Rising),
    ..THROW
};
const BOW: Stats = Stats {
    knack: Some(Knack::Patient),
    ..THROW
};

#[rustfmt::skip]
pub(in crate::hero) static SECOND_ARSENAL: Arsenal = [
    [
        Stats { damage: 3, half_width: 500, half_height: 1300, ..SWORD },
        Stats { damage: 4, half_width: 640, half_height: 1500, ..SWORD },
        Stats { damage: 6, half_width: 780, half_height: 1700, special: Some(Special::Deflect), ..SWORD },
    ],
    [
        Stats { damage: 4, half_width: 1100, half_height: 460, ..LANCE },
        Stats { damage: 5, half_width: 1450, half_height: 560, ..LANCE },
        Stats { damage: 7, half_width: 1800, half_height: 660, special: Some(Special::Skewer), ..LANCE },
    ],
    [
        Stats { damage: 2, knock_back: 420, half_width: 460, half_height: 650, ..HAMMER },
        Stats { damage: 3, knock_back: 560, half_width: 540, half_height: 780, ..HAMMER },
        Stats { damage: 4, knock_back: 720, half_width: 620, half_height: 900, special: Some(Special::Quake), ..HAMMER },
    ],
    [
        Stats { count: 1, ..KNIVES },
        Stats { count: 2, ..KNIVES },
        Stats { count: 3, special: Some(Special::Fan), ..KNIVES },
    ],
    [
        Stats { damage: 3, pierce: 2, half_height: 280, ..SHURIKEN },
        Stats { damage: 4, pierce: 2, half_width: 350, half_height: 350, ..SHURIKEN },
        Stats { damage: 6, pierce: 3, half_width: 420, half_height: 420, special: Some(Special::Seek), ..SHURIKEN },
    ],
    [
        Stats { damage: 5, half_width: 380, half_height: 380, ..AXE },
        Stats { damage: 7, half_width: 460, half_height: 460, ..AXE },
        Stats { damage: 9, half_width: 540, half_height: 540, special: Some(Special::Fetch), ..AXE },
    ],
    [
        Stats { damage: 4, speed: 900, life: 14, half_width: 450, ..BOW },
        Stats { damage: 6, speed: 1000, life: 15, half_width: 500, ..BOW },
        Stats { damage: 8, speed: 1100, life: 16, half_width: 550, pierce: 2, special: Some(Special::Kindle), ..BOW },
    ],
    [
        Stats { damage: 4, flight: Flight::Burst { radius: 1100 }, ..BOMB },
        Stats { damage: 6, flight: Flight::Burst { radius: 1400 }, ..BOMB },
        Stats { damage: 8, flight: Flight::Burst { radius: 1700 }, special: Some(Special::Cluster), ..BOMB },
    ],
];
