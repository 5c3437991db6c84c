//! The journey's levels, and the companions that wait at the end of each world.

use tricade_core::Rules;
use tricade_core::hero::{Helmet, Level, Options, World};

use super::Goal::{self, Seconds};

/// One level of the journey.
#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    pub world: World,
    pub level: Level,
    pub seed: u64,
    pub goal: Goal,
}

impl Landmark {
    pub fn options(&self, helmet: Helmet) -> Options {
        (Options::default().with_rules(Rules::V2))
            .with_world(self.world)
            .with_level(self.level)
            .with_helmet(helmet)
    }

    /// What each of its three medals is for.
    pub fn medals(&self) -> [String; 3] {
        [
            "Win".to_owned(),
            "Win with no resurrection".to_owned(),
            self.goal.to_string(),
        ]
    }

    /// Who is freed for good by winning it.
    pub fn companion(&self) -> Option<Companion> {
        Companion::of(self.world).filter(|_| self.level == Level::Three)
    }
}

const fn at(world: World, level: Level, seed: u64, goal: Goal) -> Landmark {
    Landmark {
        world,
        level,
        seed,
        goal,
    }
}

/// The profile knows a level by its place here.
#[rustfmt::skip]
pub const LEVELS: [Landmark; 18] = {
    use Level::{One, Three, Two};
    use World::{Downhill, Ghostville, Jotunheim, Meadow, Tropics, Underworld};
    [
        at(Meadow, One, 1, Seconds(70)),
        at(Meadow, Two, 1, Seconds(70)),
        at(Meadow, Three, 1, Seconds(70)),
        at(Jotunheim, One, 1, Seconds(70)),
        at(Jotunheim, Two, 1, Seconds(70)),
        at(Jotunheim, Three, 1, Seconds(70)),
        at(Ghostville, One, 1, Seconds(70)),
        at(Ghostville, Two, 1, Seconds(70)),
        at(Ghostville, Three, 1, Seconds(70)),
        at(Tropics, One, 1, Seconds(70)),
        at(Tropics, Two, 1, Seconds(70)),
        at(Tropics, Three, 1, Seconds(70)),
        at(Downhill, One, 1, Seconds(70)),
        at(Downhill, Two, 1, Seconds(70)),
        at(Downhill, Three, 1, Seconds(70)),
        at(Underworld, One, 1, Seconds(70)),
        at(Underworld, Two, 1, Seconds(70)),
        at(Underworld, Three, 1, Seconds(70)),
    ]
};

/// The friend whom a world's boss keeps in a cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Companion {
    pub world: World,
    pub name: &'static str,
    /// Such as `the rabbit`.
    pub creature: &'static str,
}

impl Companion {
    #[rustfmt::skip]
    pub const ALL: [Self; 6] = [
        Self { world: World::Meadow, name: "Clover", creature: "the rabbit" },
        Self { world: World::Jotunheim, name: "Floe", creature: "the penguin" },
        Self { world: World::Ghostville, name: "Wick", creature: "the little ghost" },
        Self { world: World::Tropics, name: "Mango", creature: "the parrot" },
        Self { world: World::Downhill, name: "Scree", creature: "the goat" },
        Self { world: World::Underworld, name: "Ember", creature: "the dragon" },
    ];

    pub fn of(world: World) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|companion| companion.world == world)
    }
}

/// What is told once the last level is won.
pub const ENDING: [&str; 3] = [
    "The last cage is open, and the last boss has gone over the edge.",
    "Ember spreads her wings, and carries all six friends and their hero back over every island they crossed.",
    "They land in the meadow at sunset. For the first time in his life, the hero stands still.",
];
