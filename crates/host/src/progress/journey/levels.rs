//! The journey's levels, and the companions that wait at the end of each world.

use tricade_core::Rules;
use tricade_core::hero::{Helmet, Level, Options, World};

use super::Goal;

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
            "Win on one life".to_owned(),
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

/// Each seed is the one of the first sixty with the most kinds of orc, ground and obstacle, and the
/// least plain running. Each goal is one that only some of a dozen varied wins by the solver meet.
/// The facts know a level by its place here.
#[rustfmt::skip]
pub const LEVELS: [Landmark; 18] = {
    use Goal::{Bounces, Coins, Dashes, Mercy, Orcs, Seconds, Shoves};
    use Level::{One, Three, Two};
    use World::{Downhill, Ghostville, Jotunheim, Meadow, Tropics, Underworld};
    [
        at(Meadow, One, 59, Orcs(9)),
        at(Meadow, Two, 8, Bounces(3)),
        at(Meadow, Three, 1, Shoves(3)),
        at(Jotunheim, One, 29, Shoves(10)),
        at(Jotunheim, Two, 4, Orcs(19)),
        at(Jotunheim, Three, 26, Coins(210)),
        at(Ghostville, One, 59, Coins(190)),
        at(Ghostville, Two, 6, Seconds(58)),
        at(Ghostville, Three, 25, Bounces(4)),
        at(Tropics, One, 43, Dashes(156)),
        at(Tropics, Two, 11, Shoves(3)),
        at(Tropics, Three, 36, Mercy(2)),
        at(Downhill, One, 14, Mercy(6)),
        at(Downhill, Two, 22, Orcs(10)),
        at(Downhill, Three, 50, Seconds(66)),
        at(Underworld, One, 41, Seconds(56)),
        at(Underworld, Two, 28, Coins(170)),
        at(Underworld, Three, 10, Dashes(165)),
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
