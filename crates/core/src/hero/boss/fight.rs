//! The table of each world's fight, under each version of the rules.

use serde::{Deserialize, Serialize};

use super::Attack::{self, *};
use crate::hero::tuning::{ARENA_PLANK_TICKS, BOSS_HEALTH, BOSS_SHOVE, HALF_HERO};
use crate::hero::{GroundKind, World};

/// How far a fight has come. Each phase has its own attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The phase in which a fight starts. Under rules 1 there is no other.
    First,
    /// Begins when the boss has lost half its health, or has been shoved half way to the edge.
    Second,
    /// Begins on level 3 with the blow that would have beaten the boss. It can then be beaten only
    /// while it is [reeling](crate::hero::Stance::Reeling).
    LastStand,
}

pub(in crate::hero) struct Fight {
    pub floor: GroundKind,
    /// How much lower each of the arena's locations is than the one before.
    pub step_down: i32,
    /// The locations where a fireball leaps through the floor.
    pub vents: &'static [u8],
    pub health: u8,
    /// How many thirds of a weapon's damage the boss takes.
    pub damage_thirds: u8,
    /// The same during its strike. It is lower, so that answering an attack is worth more than
    /// ignoring it.
    pub damage_thirds_in_strike: u8,
    /// The damage that the boss takes when one of its attacks is broken off.
    pub break_damage: u8,
    /// How far a dash drives the boss.
    pub shove: i32,
    /// How far it walks back towards the hero on each tick between its strikes.
    pub creep: i32,
    /// The ticks between one of the arena's planks dropping and the next, if they drop.
    pub plank_ticks: Option<u16>,
    /// The ticks between attacks, for each level.
    pub rest_ticks: [u8; 3],
    /// The attacks that it repeats in each phase. Each list has an attack that defeats steady
    /// tapping.
    pub patterns: &'static [&'static [Attack]],
}

const BRIDGE: Fight = Fight {
    floor: GroundKind::Plank,
    step_down: 0,
    vents: &[],
    health: BOSS_HEALTH,
    damage_thirds: 3,
    damage_thirds_in_strike: 3,
    break_damage: 0,
    shove: BOSS_SHOVE,
    creep: 0,
    plank_ticks: Some(ARENA_PLANK_TICKS),
    rest_ticks: [56, 42, 28],
    patterns: &[],
};

#[rustfmt::skip]
pub(in crate::hero) static FIRST_FIGHTS: [Fight; World::ALL.len()] = [
    Fight { patterns: &[&[Smash, Spikes, Sweep, Spikes]], ..BRIDGE },
    Fight { patterns: &[&[Sweep, Spikes, Sweep, Smash, Spikes]], ..BRIDGE },
    Fight { patterns: &[&[Spikes, Breath, Spikes, Smash]], ..BRIDGE },
    Fight { patterns: &[&[Sweep, Spikes, Breath, Spikes]], ..BRIDGE },
    Fight { patterns: &[&[Smash, Spikes, Smash, Sweep, Spikes]], ..BRIDGE },
    Fight { patterns: &[&[Breath, Spikes, Smash, Sweep, Spikes]], ..BRIDGE },
];

const DUEL: Fight = Fight {
    health: 250,
    damage_thirds: 2,
    damage_thirds_in_strike: 1,
    break_damage: 16,
    shove: 120,
    plank_ticks: None,
    rest_ticks: [44, 34, 26],
    ..BRIDGE
};

#[rustfmt::skip]
pub(in crate::hero) static SECOND_FIGHTS: [Fight; World::ALL.len()] = [
    Fight { floor: GroundKind::Dandelion, patterns: &[
        &[Haybale, Spikes, Acorn, Smash],
        &[Thicket, Acorn, Thicket, Haybale, Spikes],
        &[Acorn, Thicket],
    ], ..DUEL },
    Fight { floor: GroundKind::Island, shove: 190, creep: 8, patterns: &[
        &[IceWall, Spikes, Icicles, Smash],
        &[Snowballs, IceWall, Snowballs, Icicles, Spikes],
        &[Icicles, Snowballs],
    ], ..DUEL },
    Fight { floor: GroundKind::Phantom, patterns: &[
        &[Vanish, Stare, Smash],
        &[Shroud, Vanish, Stare],
        &[Vanish, Shroud],
    ], ..DUEL },
    Fight { floor: GroundKind::Raft, patterns: &[
        &[Coconuts, Spikes, Shell, Smash],
        &[Tide, Shell, Tide, Coconuts],
        &[Coconuts, Tide],
    ], ..DUEL },
    Fight { step_down: HALF_HERO, plank_ticks: Some(600), patterns: &[
        &[Boulders, Charge, Smash],
        &[Avalanche, Charge, Boulders],
        &[Avalanche, Charge],
    ], ..DUEL },
    Fight { vents: &[109, 111], patterns: &[
        &[Meteors, Spikes, Furnace, Smash],
        &[Lash, Furnace, Meteors],
        &[Furnace, Meteors],
    ], ..DUEL },
];
