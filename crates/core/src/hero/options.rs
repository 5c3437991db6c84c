//! What the player chooses before a run.

use std::fmt::{self, Display};

use super::{Helmet, World};
use crate::Rules;

/// The world, level and helmet of a run. The default is Meadow, level 1, as a knight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    rules: Rules,
    world: World,
    level: Level,
    helmet: Helmet,
}

impl Options {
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

    /// The same options with another helmet. It changes the weapons in the chests, and no more.
    #[must_use]
    pub const fn with_helmet(self, helmet: Helmet) -> Self {
        Self { helmet, ..self }
    }

    /// The same options under another version of the rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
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
