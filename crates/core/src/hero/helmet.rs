//! The helmets, and the table of their weapon sets.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::Weapon::{self, Axe, Bomb, Bow, Hammer, Knives, Lance, Shuriken, Sword};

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
}

/// Name, title and weapons.
static HELMETS: [(&str, &str, [Weapon; 4]); Helmet::ALL.len()] = [
    ("knight", "Knight", [Sword, Lance, Hammer, Knives]),
    ("viking", "Viking", [Axe, Hammer, Sword, Bow]),
    ("ninja", "Ninja", [Shuriken, Knives, Sword, Bomb]),
    ("ranger", "Ranger", [Bow, Lance, Axe, Bomb]),
];

impl Helmet {
    /// Every helmet.
    pub const ALL: &[Self] = &[Self::Knight, Self::Viking, Self::Ninja, Self::Ranger];

    /// The lower-case name that commands and files use.
    pub fn name(self) -> &'static str {
        HELMETS[self as usize].0
    }

    /// Its set of weapons.
    pub fn weapons(self) -> [Weapon; 4] {
        HELMETS[self as usize].2
    }
}

impl Display for Helmet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(HELMETS[*self as usize].1)
    }
}
