//! The weapons.

mod arsenal;
mod shot;
mod special;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use arsenal::Stats;
pub(super) use arsenal::{Arsenal, FIRST_ARSENAL, SECOND_ARSENAL};
pub(super) use shot::Shot;
pub use special::{Knack, Special};

use super::HeroGame;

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

/// Name and title.
#[rustfmt::skip]
static NAMES: [[&str; 2]; Weapon::ALL.len()] = [
    ["sword", "Sword"], ["lance", "Lance"], ["hammer", "Hammer"], ["knives", "Knives"],
    ["shuriken", "Shuriken"], ["axe", "Axe"], ["bow", "Bow"], ["bomb", "Bomb"],
];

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
        NAMES[self as usize][0]
    }

    /// When it does double damage under rules 2, if ever.
    pub fn knack(self) -> Option<Knack> {
        SECOND_ARSENAL[self as usize][0].knack
    }

    /// What it gains at the top level under rules 2.
    pub fn special(self) -> Special {
        let [.., top] = &SECOND_ARSENAL[self as usize];
        top.special.expect("every weapon's top level has a special")
    }
}

impl HeroGame {
    pub(super) fn weapon_stats(&self, weapon: Weapon, level: u8) -> &'static Stats {
        &self.edition().arsenal[weapon as usize][usize::from(level) - 1]
    }

    fn equipped_stats(&self) -> Option<&'static Stats> {
        let weapon: Weapon = self.equipped?;
        Some(self.weapon_stats(weapon, self.weapon_levels[weapon as usize]))
    }
}

impl Display for Weapon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(NAMES[*self as usize][1])
    }
}
