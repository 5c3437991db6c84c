//! What the player chooses before a run.

use std::fmt::{self, Display};

use super::tuning::RESURRECTION_PRICE;
use super::{Helmet, World};
use crate::Rules;

/// The world, level and helmet of a run. The default is Meadow, level 1, as a knight, under the
/// newest rules.
///
/// Starting coins, Endless and the newer helmets exist only from rules 2 on, so choosing any of
/// them also chooses at least those rules.
///
/// ```
/// use tricade_core::Rules;
/// use tricade_core::hero::Options;
///
/// assert_eq!(Options::default().rules(), Rules::V2);
/// assert_eq!(Options::default().with_rules(Rules::V1).with_endless(true).rules(), Rules::V2);
/// assert_eq!(Options::default().with_purse(101), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    rules: Rules,
    world: World,
    level: Level,
    helmet: Helmet,
    endless: bool,
    purse: u8,
}

impl Options {
    /// The most coins that a game can start with: the price of a resurrection.
    pub const MAX_PURSE: u32 = RESURRECTION_PRICE;

    /// The same options in another world.
    #[must_use]
    pub const fn with_world(self, world: World) -> Self {
        Self { world, ..self }
    }

    /// The same options on another level.
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The same options with another helmet. It changes his perk and the chests' weapons.
    #[must_use]
    pub const fn with_helmet(self, helmet: Helmet) -> Self {
        Self { helmet, ..self }.with_implied_rules()
    }

    /// The same options under another version of the rules. If that version lacks one of the
    /// options, the oldest version that has them all is used.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }.with_implied_rules()
    }

    /// The same options for a game that runs on from each beaten boss into the next world, or not.
    #[must_use]
    pub const fn with_endless(self, endless: bool) -> Self {
        Self { endless, ..self }.with_implied_rules()
    }

    /// The same options with coins to start with, or `None` for more than
    /// [`MAX_PURSE`](Self::MAX_PURSE).
    #[must_use]
    pub const fn with_purse(self, coins: u32) -> Option<Self> {
        if coins > Self::MAX_PURSE {
            return None;
        }
        Some(
            Self {
                purse: coins as u8,
                ..self
            }
            .with_implied_rules(),
        )
    }

    const fn with_implied_rules(self) -> Self {
        let is_new: bool = self.endless
            || self.purse > 0
            || self.helmet as usize >= Helmet::under(Rules::V1).len();
        match self.rules {
            Rules::V1 if is_new => Self {
                rules: Rules::V2,
                ..self
            },
            Rules::V1 | Rules::V2 => self,
        }
    }

    /// Whether the game runs on from each beaten boss.
    pub const fn is_endless(self) -> bool {
        self.endless
    }

    /// The coins that he starts with.
    pub const fn purse(self) -> u32 {
        self.purse as u32
    }

    /// The world.
    pub const fn world(self) -> World {
        self.world
    }

    /// The level.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The helmet.
    pub const fn helmet(self) -> Helmet {
        self.helmet
    }

    /// The version of the rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The level that a win leads to: this world's next, then the next world's first.
    pub fn next_level(self) -> Option<Self> {
        match Level::from_number(self.level.number() + 1) {
            Some(level) => Some(self.with_level(level)),
            None => {
                let world: World = *World::ALL.get(self.world as usize + 1)?;
                Some(self.with_world(world).with_level(Level::One))
            }
        }
    }
}

/// One of a world's levels, in rising difficulty. It prints as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Teaches each thing before it tests it.
    #[default]
    One,
    /// Wider gaps, and every kind of orc.
    Two,
    /// The widest gaps, and the quickest boss.
    Three,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Three];

    /// The level's number, from 1.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The level with this number, if there is one.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }
}

impl Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}
