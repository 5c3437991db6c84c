//! The helmets, and the table of their weapon sets and perks.

use std::fmt::{self, Display};
use std::ops::{Add, Div};

use serde::{Deserialize, Serialize};

use super::HeroGame;
use super::Weapon::{self, Axe, Bomb, Bow, Hammer, Knives, Lance, Shuriken, Sword};
use super::edition::members_under;
use crate::Rules;

/// A helmet, which decides the four weapons that chests can hold. It prints as its title.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Helmet {
    /// Sword, lance, hammer and knives.
    #[default]
    Knight,
    /// Axe, hammer, sword and bow.
    Viking,
    /// Shuriken, knives, sword and bomb.
    Ninja,
    /// Bow, lance, axe and bomb.
    Ranger,
    /// Sword, knives, bomb and bow. From rules 2.
    Pirate,
    /// Hammer, axe, shuriken and lance. From rules 2.
    Miner,
}

/// What a helmet does for the hero, from rules 2 on. No perk changes his hop or his stride.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Perk {
    /// Axes and darts bounce off him.
    Plate,
    /// His shoves are half as strong again.
    Brawn,
    /// Planks and fuses wait half as long again.
    Tread,
    /// He takes coins and gems from further away.
    Magnet,
    /// Orcs pay double.
    Plunder,
    /// Landing on an orc hurts it, and never him.
    Stomp,
}

struct Stats {
    name: &'static str,
    title: &'static str,
    weapons: [Weapon; 4],
    perk: Perk,
}

#[rustfmt::skip]
static HELMETS: [Stats; Helmet::ALL.len()] = [
    Stats { name: "knight", title: "Knight", weapons: [Sword, Lance, Hammer, Knives], perk: Perk::Plate },
    Stats { name: "viking", title: "Viking", weapons: [Axe, Hammer, Sword, Bow], perk: Perk::Brawn },
    Stats { name: "ninja", title: "Ninja", weapons: [Shuriken, Knives, Sword, Bomb], perk: Perk::Tread },
    Stats { name: "ranger", title: "Ranger", weapons: [Bow, Lance, Axe, Bomb], perk: Perk::Magnet },
    Stats { name: "pirate", title: "Pirate", weapons: [Sword, Knives, Bomb, Bow], perk: Perk::Plunder },
    Stats { name: "miner", title: "Miner", weapons: [Hammer, Axe, Shuriken, Lance], perk: Perk::Stomp },
];

impl Helmet {
    /// Every helmet. [`under`](Self::under) lists those of one version of the rules.
    pub const ALL: &[Self] = {
        use Helmet::*;
        &[Knight, Viking, Ninja, Ranger, Pirate, Miner]
    };

    /// Every helmet that a version of the rules has.
    pub const fn under(rules: Rules) -> &'static [Self] {
        members_under(Self::ALL, 4, rules)
    }

    /// The lower-case name that commands and files use.
    pub fn name(self) -> &'static str {
        HELMETS[self as usize].name
    }

    /// Its set of weapons.
    pub fn weapons(self) -> [Weapon; 4] {
        HELMETS[self as usize].weapons
    }

    /// What it does for him, from rules 2.
    pub fn perk(self) -> Perk {
        HELMETS[self as usize].perk
    }
}

impl Display for Helmet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(HELMETS[*self as usize].title)
    }
}

impl HeroGame {
    /// His helmet's perk, if these rules have perks.
    pub fn perk(&self) -> Option<Perk> {
        self.edition()
            .has_perks
            .then(|| self.options.helmet().perk())
    }

    /// Multiplies a value by one and a half if the hero has this perk.
    pub(super) fn boosted<N>(&self, perk: Perk, usual: N) -> N
    where
        N: Copy + From<u8> + Add<Output = N> + Div<Output = N>,
    {
        if self.perk() == Some(perk) {
            usual + usual / N::from(2)
        } else {
            usual
        }
    }
}
