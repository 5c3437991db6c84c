//! The worlds, and the table of what sets each apart.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::OrcKind;
use super::level::Topic;

/// A world, with its own twist and boss. It prints as its title.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum World {
    /// Giant dandelions bear one bounce.
    #[default]
    Meadow,
    /// Shoved orcs slide far over the ice.
    Jotunheim,
    /// Phantom islands fade in and out.
    Ghostville,
    /// Rafts rise and sink.
    Tropics,
    /// The land falls away, over wider chasms.
    Downhill,
    /// Fireballs leap out of the gaps.
    Underworld,
}

pub(super) struct Stats {
    name: &'static str,
    title: &'static str,
    /// The encounters that only this world has.
    pub(super) twist: Topic,
    /// The speed that a shoved orc loses each tick.
    pub(super) friction: i32,
    /// How far the land falls at every gap and every encounter, in half hero sizes.
    pub(super) descent: i32,
    native: OrcKind,
}

#[rustfmt::skip]
static WORLDS: [Stats; World::ALL.len()] = [
    Stats { name: "meadow", title: "Meadow", twist: Topic::Dandelions, friction: 16, descent: 0, native: OrcKind::Thistle },
    Stats { name: "jotunheim", title: "Jotunheim", twist: Topic::Ice, friction: 4, descent: 0, native: OrcKind::Skater },
    Stats { name: "ghostville", title: "Ghostville", twist: Topic::Phantoms, friction: 16, descent: 0, native: OrcKind::Wraith },
    Stats { name: "tropics", title: "Tropics", twist: Topic::Rafts, friction: 16, descent: 0, native: OrcKind::Darter },
    Stats { name: "downhill", title: "Downhill", twist: Topic::Drops, friction: 16, descent: 1, native: OrcKind::Glider },
    Stats { name: "underworld", title: "Underworld", twist: Topic::Fireballs, friction: 16, descent: 0, native: OrcKind::Imp },
];

impl World {
    /// Every world, in the order of play.
    pub const ALL: &[Self] = &[
        Self::Meadow,
        Self::Jotunheim,
        Self::Ghostville,
        Self::Tropics,
        Self::Downhill,
        Self::Underworld,
    ];

    /// The lower-case name that commands and files use.
    pub fn name(self) -> &'static str {
        self.stats().name
    }

    /// The kind of orc that lives only here, from rules 2.
    pub fn native_orc(self) -> OrcKind {
        self.stats().native
    }

    pub(super) fn stats(self) -> &'static Stats {
        &WORLDS[self as usize]
    }
}

impl Display for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.stats().title)
    }
}
