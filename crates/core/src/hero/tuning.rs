//! The numbers of the rules. Lengths are in units, speeds in units a tick, times in ticks.
//!
//! Numbers that differ by weapon, orc, attack or world are in the table of that weapon, orc, attack
//! or world.

use std::ops::RangeInclusive;

/// The side of the hero's square body, which sets the scale of every length.
pub const HERO_SIZE: i32 = 1024;
/// The distance from one location to the next.
pub const STRIDE: i32 = 2560;
/// How high an undisturbed hop lifts his feet.
pub const HOP_HEIGHT: i32 = (HOP_SPEED + GRAVITY / 2).pow(2) / (2 * GRAVITY);
/// The locations where the boss fights.
pub const ARENA: RangeInclusive<u8> = ARENA_START..=ARENA_END;
/// Where the companion waits. The game is won before it, and a frontend shows him running there.
pub const LAST_LOCATION: u8 = 122;
/// The side of the boss's square body.
pub const BOSS_SIZE: i32 = 2664;
/// The side of a crate of TNT.
pub const TNT_SIZE: i32 = 960;
/// How far a TNT blast reaches: the next location on each side, and not the one after.
pub const BLAST_RADIUS: i32 = 3584;
/// From a windmill's hub to the tip of a blade.
pub const BLADE_LENGTH: i32 = 3380;

// Moving
pub(super) const HALF_HERO: i32 = HERO_SIZE / 2;
pub(super) const GRAVITY: i32 = 6;
/// With `GRAVITY`, a hop of 52 ticks.
pub(super) const HOP_SPEED: i32 = 153;
pub(super) const FALL_SPEED_LIMIT: i32 = 360;
pub(super) const DASH_TICKS: u8 = 8;
pub(super) const DASH_SPEED: i32 = STRIDE / DASH_TICKS as i32;
pub(super) const SPRING_TICKS: u8 = 5;
pub(super) const RECOVERY_TICKS: u8 = 8;
/// A ledge this far above his feet lifts him instead of blocking.
pub(super) const LEDGE_GRACE: i32 = 320;
/// Half the side of the box that hazards must touch.
pub(super) const HURT_RADIUS: i32 = 340;
/// How far the abyss is below the lower of the neighbouring grounds.
pub(super) const ABYSS_DEPTH: i32 = 4 * HERO_SIZE;
pub(super) const PLATFORM_THICKNESS: i32 = 300;

// Orcs
/// Orcs wake up this many strides ahead of the hero, which is further than an orc sees or a weapon
/// reaches.
pub(super) const AWAKE_AHEAD: i32 = 8;
pub(super) const ORC_HOP_TICKS: i32 = 48;
/// The length of an orc's hop, together with its squat on the ground before the next.
pub(super) const ORC_HOP_PERIOD: u64 = 64;
pub(super) const EASE_SPEED: i32 = 40;
/// The push of a bounce on an orc's head. A few bounces move the orc out from under the hero.
pub(super) const STOMP_SPEED: i32 = 110;
/// An orc must overlap the hero by this much to crush him. That is more than he moves in one tick
/// of a dash, so the first touch of a dash never crushes him.
pub(super) const CRUSH_MARGIN: i32 = 360;
pub(super) const LEAP_TICKS: i32 = 68;
/// A leaping orc is above its target after this many ticks, higher than any hop, and then drops
/// straight down.
pub(super) const LEAP_RUN_TICKS: u8 = 42;
pub(super) const AXE_FLIGHT_TICKS: i32 = 64;
pub(super) const AXE_RADIUS: i32 = 200;
pub(super) const CHARGE_TICKS: u8 = 36;
pub(super) const DART_HEIGHT: i32 = 400;
pub(super) const DART_SPEED: i32 = 170;
pub(super) const GLIDE_PERIOD: u64 = 128;
pub(super) const FLARE_PERIOD: u64 = 180;
/// A wraith is dim until this point of its period, and signals for its wind-up before that.
pub(super) const FLARE_START: u64 = 110;
pub(super) const STOMP_DAMAGE: u8 = 4;

// Weapons
/// For how long the game remembers a dash. After a pause this long, a dash meets the patient knack.
pub(super) const DASH_MEMORY_TICKS: u8 = 44;
/// A dash this soon after the one before meets the quick knack.
pub(super) const QUICK_TICKS: u8 = 24;
pub(super) const HIGH_IN_HOP: i32 = 1500;
pub(super) const LOW_IN_HOP: i32 = 1000;
pub(super) const QUAKE_REACH: i32 = 4 * STRIDE;
pub(super) const QUAKE_SPEED: i32 = 260;
/// The upward speed of each knife of a fan, over that of the one below.
pub(super) const FAN_SPREAD: i32 = 260;
pub(super) const SEEK_SPEED: i32 = 150;
/// An arrow sets off only TNT that is at least this far from the hero. That blast and any that it
/// lights are over before he can reach them.
pub(super) const KINDLE_DISTANCE: i32 = 7 * STRIDE / 2;
pub(super) const LOB_SPEED: i32 = 60;
/// The vertical distance between the shots of one dash.
pub(super) const VOLLEY_SPACING: i32 = 420;
/// A weapon's knock-back is divided by this when it hits the boss.
pub(super) const BOSS_WEIGHT: i32 = 6;

// Obstacles and twists
pub(super) const FUSE_TICKS: u16 = 100;
pub(super) const CHAIN_FUSE_TICKS: u16 = 14;
pub(super) const FIRST_PLANK_TICKS: u16 = 66;
pub(super) const NEXT_PLANK_TICKS: u16 = 26;
pub(super) const HUB_HEIGHT: i32 = 4400;
pub(super) const BLADE_HALF_WIDTH: i32 = 110;
pub(super) const PHANTOM_PERIOD: u64 = 256;
pub(super) const PHANTOM_SOLID_TICKS: u64 = 176;
/// Two steps of an angle on each tick.
pub(super) const RAFT_PERIOD: u64 = 192;
pub(super) const RAFT_SWELL: i32 = 640;
pub(super) const FIREBALL_PERIOD: u64 = 160;
pub(super) const FIREBALL_FLIGHT_TICKS: i32 = 80;
pub(super) const FIREBALL_GRAVITY: i32 = 10;
pub(super) const FIREBALL_RADIUS: i32 = 400;

// Coins
pub(super) const COIN_RADIUS: i32 = 360;
pub(super) const COIN_VALUE: u32 = 1;
pub(super) const GEM_VALUE: u32 = 10;
/// He takes a gem only once his feet have sunk below the ground that he left.
pub(super) const GEM_LIFT: i32 = -500;
pub(super) const MAGNET_REACH: i32 = 600;
/// From this height above their island he takes the higher of two chests.
pub(super) const HIGH_CHEST_LIFT: i32 = 1400;
/// The coins in a chest. Any two chests pay for the resurrection.
pub(super) const CHEST_COINS: RangeInclusive<i32> = 50..=65;
pub(super) const SPARE_WEAPON_COINS: u32 = 40;
pub(super) const RESURRECTION_PRICE: u32 = 100;
/// How long a resurrected hero is protected, from the start of his dash off the rescue cloud.
pub(super) const SAFE_TICKS: u8 = 36;

// The boss
pub(super) const ARENA_START: u8 = 107;
pub(super) const ARENA_END: u8 = 112;
pub(super) const BOSS_START_X: i32 = 109 * STRIDE;
/// A boss that is shoved past this x falls off the arena.
pub(super) const BOSS_EDGE_X: i32 = ARENA_END as i32 * STRIDE + STRIDE / 2;
pub(super) const BOSS_HEALTH: u8 = 200;
pub(super) const BOSS_SHOVE: i32 = 190;
/// A smash cannot be broken this early in its wind-up, so that its signal is always seen.
pub(super) const SMASH_RAISE_TICKS: u8 = 12;
pub(super) const ARENA_PLANK_TICKS: u16 = 320;
pub(super) const ARENA_DANDELION_BOUNCES: u8 = 12;
pub(super) const MIN_REST_TICKS: u8 = 12;
pub(super) const ROAR_TICKS: u8 = 50;
pub(super) const REEL_TICKS: u8 = 150;
pub(super) const BLOW_RADIUS: i32 = 300;
pub(super) const BLOW_SPEED: i32 = 200;
/// A blow at this height meets the top 17 ticks of a hop.
pub(super) const HIGH_BLOW_HEIGHT: i32 = 2960;
pub(super) const LOB_TICKS: u8 = 45;
/// A dash parries a missile that is within this many ticks of arriving. That is shorter than a dash
/// and its recovery, so mashing the button does not parry everything.
pub(super) const PARRY_TICKS: u8 = 13;
pub(super) const PARRY_DAMAGE: u8 = 10;

// Endless
pub(super) const CHEER_TICKS: u8 = 150;
pub(super) const LAST_LEG: u16 = u16::MAX;
