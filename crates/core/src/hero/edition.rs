//! What differs between the versions of the rules. Nothing else in a tick asks for the version.

use super::boss::{self, Fight};
use super::level::{self, Layout};
use super::weapon::{self, Arsenal};
use super::{HeroGame, Options, World};
use crate::{Rules, Seed};

pub(super) struct Edition {
    /// Makes the level of a leg. The options name that leg's world and level.
    pub(super) generate: fn(Options, Seed, u16) -> Layout,
    pub(super) fights: &'static [Fight; World::ALL.len()],
    pub(super) arsenal: &'static Arsenal,
    /// For how many ticks the game remembers a dash. Knacks and parries depend on it.
    pub(super) dash_memory_ticks: u8,
    pub(super) has_perks: bool,
    /// Whether the hero switches to his best weapon as he enters the arena.
    pub(super) equips_best_weapon: bool,
}

static FIRST: Edition = Edition {
    generate: |options, seed, _| level::first::generate(options, seed),
    fights: &boss::FIRST_FIGHTS,
    arsenal: &weapon::FIRST_ARSENAL,
    dash_memory_ticks: 0,
    has_perks: false,
    equips_best_weapon: false,
};

static SECOND: Edition = Edition {
    generate: level::second::generate,
    fights: &boss::SECOND_FIGHTS,
    arsenal: &weapon::SECOND_ARSENAL,
    dash_memory_ticks: super::tuning::DASH_MEMORY_TICKS,
    has_perks: true,
    equips_best_weapon: true,
};

impl Edition {
    pub(super) fn of(rules: Rules) -> &'static Self {
        match rules {
            Rules::V1 => &FIRST,
            Rules::V2 => &SECOND,
        }
    }
}

/// The members of a list that a version of the rules has. Rules 1 have the `first` so many.
pub(super) const fn members_under<T>(every: &[T], first: usize, rules: Rules) -> &[T] {
    match rules {
        Rules::V1 => every.split_at(first).0,
        Rules::V2 => every,
    }
}

impl HeroGame {
    pub(super) fn edition(&self) -> &'static Edition {
        Edition::of(self.options.rules())
    }
}
