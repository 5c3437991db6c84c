//! The bosses' attacks, and the table of what each asks of the player.
//!
//! Time within an attack is counted in *beats*. The beat is the number of ticks since the strike
//! began, so it is negative during the wind-up.

use std::fmt::{self, Display};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::blow::Blow::{self, Aimed, Crush, Fade, High, Low};
use crate::Rules;
use crate::hero::edition::members_under;
use crate::hero::tuning::{HERO_SIZE, SMASH_RAISE_TICKS};

/// One of the boss's attacks. Each is signalled by a wind-up, and has a one-button [`Answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attack {
    /// Crushes him wherever he is. Any hit after the wind-up's first 12 ticks interrupts it.
    Smash,
    /// Weapons glance off, and a dash into the boss eliminates him. Do not press.
    Spikes,
    /// Runs along the floor. Be high: a dash near the top of a hop holds him there.
    Sweep,
    /// Passes overhead. Be low: a dash near the floor holds him there.
    Breath,
    /// Meadow: a bale rolls in, timed to meet his landing.
    Haybale,
    /// Meadow: one acorn is lobbed at him.
    Acorn,
    /// Meadow: brambles guard the boss's lower half.
    Thicket,
    /// Jotunheim: a wall that falls on him unless four dashes break it.
    IceWall,
    /// Jotunheim: icicles fly in, timed to meet the top of his hop.
    Icicles,
    /// Jotunheim: two snowballs are lobbed at him.
    Snowballs,
    /// Ghostville: the floor fades just before he would land.
    Vanish,
    /// Ghostville: the boss is armoured until its eye opens.
    Stare,
    /// Ghostville: a veil guards the boss's upper half.
    Shroud,
    /// Tropics: two coconuts are lobbed at him, in quick succession.
    Coconuts,
    /// Tropics: a shell guards the boss's upper half.
    Shell,
    /// Tropics: one long wave washes over the rafts.
    Tide,
    /// Downhill: three boulders roll in, of which the later two catch steady tapping.
    Boulders,
    /// Downhill: the boss lowers its horns, and is open only as it rears to charge.
    Charge,
    /// Downhill: a heap of rock that buries him unless six dashes break it.
    Avalanche,
    /// Underworld: three meteors fall on him.
    Meteors,
    /// Underworld: flames guard the boss's lower half, and it takes two hits above them.
    Furnace,
    /// Underworld: a whip of fire passes overhead, twice.
    Lash,
}

/// What the player does about an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// Hit the boss before the attack lands.
    Strike,
    /// Do not press.
    Wait,
    /// Dash in mid-air, to stay up while it passes.
    High,
    /// Dash near the floor, to stay down while it passes.
    Low,
    /// Press as each missile arrives, which sends it back.
    Parry,
    /// Land several hits in time.
    Flurry,
    /// Hold off while the boss is armoured, and then hit it.
    Counter,
    /// Hit the boss from high in a hop, and never from below.
    StrikeHigh,
    /// Hit the boss from low in a hop, and never from above.
    StrikeLow,
}

pub(in crate::hero) struct Stats {
    name: &'static str,
    answer: Answer,
    wind_up_ticks: u8,
    strike_ticks: u8,
    /// The heights above the floor that are deadly for the whole of the strike.
    zone: Range<i32>,
    /// Whether the strike waits for the hero's next bounce. It then always meets an undisturbed hop
    /// at the same point.
    pub waits_for_bounce: bool,
    /// The beats on which the boss is armoured, except at its opening.
    pub guard: Range<i16>,
    pub opening: Option<Opening>,
    pub blows: &'static [Blow],
}

/// When and where hits break an attack off.
pub(in crate::hero) struct Opening {
    pub beats: Range<i16>,
    /// The heights of the hero's feet above the floor from which a hit counts.
    pub heights: Range<i32>,
    /// How many dashes must hit. A dash counts once, even if both the weapon and the hero hit.
    pub hits: u8,
}

const SKY: i32 = 64 * HERO_SIZE;
const ANY: Range<i32> = -SKY..SKY;
const UPPER: Range<i32> = 1100..SKY;
const LOWER: Range<i32> = -SKY..1450;

const PLAIN: Stats = Stats {
    name: "",
    answer: Answer::Wait,
    wind_up_ticks: 42,
    strike_ticks: 0,
    zone: 0..0,
    waits_for_bounce: false,
    guard: 0..0,
    opening: None,
    blows: &[],
};

/// The base of the attacks that are timed to the hero's hop. A hop lasts 52 ticks, so he lands on
/// beat 52 and reaches the top of the next hop on beat 78.
const TIMED: Stats = Stats {
    wind_up_ticks: 30,
    waits_for_bounce: true,
    ..PLAIN
};

const fn open(beats: Range<i16>, heights: Range<i32>, hits: u8) -> Option<Opening> {
    Some(Opening {
        beats,
        heights,
        hits,
    })
}

#[rustfmt::skip]
static ATTACKS: [Stats; Attack::ALL.len()] = [
    Stats { name: "smash", answer: Answer::Strike, wind_up_ticks: 66, strike_ticks: 10, zone: ANY, opening: open(SMASH_RAISE_TICKS as i16 - 66..0, ANY, 1), ..PLAIN },
    // Spikes last longer than a second, so that steady tapping always hits them.
    Stats { name: "spikes", answer: Answer::Wait, strike_ticks: 66, guard: 0..66, ..PLAIN },
    Stats { name: "sweep", answer: Answer::High, wind_up_ticks: 72, strike_ticks: 14, zone: 0..900, ..PLAIN },
    Stats { name: "breath", answer: Answer::Low, wind_up_ticks: 90, strike_ticks: 10, zone: 2660..SKY, ..PLAIN },

    Stats { name: "haybale", answer: Answer::High, strike_ticks: 72, blows: &[Low { at: 52, half_width: 300 }], ..TIMED },
    Stats { name: "acorn", answer: Answer::Parry, wind_up_ticks: 30, strike_ticks: 54, blows: &[Aimed { at: 45 }], ..PLAIN },
    Stats { name: "thicket", answer: Answer::StrikeHigh, strike_ticks: 128, guard: 0..120, opening: open(0..120, UPPER, 1), blows: &[Crush { at: 120 }], ..PLAIN },

    Stats { name: "ice_wall", answer: Answer::Flurry, wind_up_ticks: 30, strike_ticks: 138, opening: open(0..130, ANY, 4), blows: &[Crush { at: 130 }], ..PLAIN },
    Stats { name: "icicles", answer: Answer::Low, strike_ticks: 98, blows: &[High { at: 78 }], ..TIMED },
    Stats { name: "snowballs", answer: Answer::Parry, wind_up_ticks: 30, strike_ticks: 99, blows: &[Aimed { at: 45 }, Aimed { at: 90 }], ..PLAIN },

    Stats { name: "vanish", answer: Answer::High, strike_ticks: 76, blows: &[Fade { at: 40, until: 70 }], ..TIMED },
    Stats { name: "stare", answer: Answer::Counter, strike_ticks: 120, guard: 0..66, opening: open(66..112, ANY, 1), blows: &[Crush { at: 112 }], ..PLAIN },
    Stats { name: "shroud", answer: Answer::StrikeLow, strike_ticks: 118, guard: 0..110, opening: open(0..110, LOWER, 1), blows: &[Crush { at: 110 }], ..PLAIN },

    Stats { name: "coconuts", answer: Answer::Parry, wind_up_ticks: 30, strike_ticks: 84, blows: &[Aimed { at: 45 }, Aimed { at: 75 }], ..PLAIN },
    Stats { name: "shell", answer: Answer::StrikeLow, strike_ticks: 138, guard: 0..130, opening: open(0..130, LOWER, 1), blows: &[Crush { at: 130 }], ..PLAIN },
    Stats { name: "tide", answer: Answer::High, strike_ticks: 88, blows: &[Low { at: 54, half_width: 1900 }], ..TIMED },

    Stats { name: "boulders", answer: Answer::High, strike_ticks: 152, blows: &[Low { at: 52, half_width: 300 }, Low { at: 104, half_width: 300 }, Low { at: 136, half_width: 300 }], ..TIMED },
    Stats { name: "charge", answer: Answer::Counter, strike_ticks: 96, guard: 0..48, opening: open(48..88, ANY, 1), blows: &[Crush { at: 88 }], ..PLAIN },
    Stats { name: "avalanche", answer: Answer::Flurry, wind_up_ticks: 30, strike_ticks: 178, opening: open(0..170, ANY, 6), blows: &[Crush { at: 170 }], ..PLAIN },

    Stats { name: "meteors", answer: Answer::Parry, wind_up_ticks: 30, strike_ticks: 114, blows: &[Aimed { at: 45 }, Aimed { at: 75 }, Aimed { at: 105 }], ..PLAIN },
    Stats { name: "furnace", answer: Answer::StrikeHigh, strike_ticks: 158, guard: 0..150, opening: open(0..150, UPPER, 2), blows: &[Crush { at: 150 }], ..PLAIN },
    Stats { name: "lash", answer: Answer::Low, strike_ticks: 168, blows: &[High { at: 78 }, High { at: 150 }], ..TIMED },
];

impl Attack {
    /// Every attack. [`under`](Self::under) lists those of one version of the rules.
    pub const ALL: &[Self] = {
        use Attack::*;
        &[
            Smash, Spikes, Sweep, Breath, Haybale, Acorn, Thicket, IceWall, Icicles, Snowballs,
            Vanish, Stare, Shroud, Coconuts, Shell, Tide, Boulders, Charge, Avalanche, Meteors,
            Furnace, Lash,
        ]
    };

    /// Every attack that a version of the rules knows.
    pub const fn under(rules: Rules) -> &'static [Self] {
        members_under(Self::ALL, 4, rules)
    }

    /// The lower-case name that JSON uses.
    pub fn name(self) -> &'static str {
        self.stats().name
    }

    /// What the player does about it.
    pub fn answer(self) -> Answer {
        self.stats().answer
    }

    /// How long the signal lasts. One that is timed to his hop then waits for a bounce.
    pub fn wind_up_ticks(self) -> u8 {
        self.stats().wind_up_ticks
    }

    /// How long the attack is dangerous.
    pub fn strike_ticks(self) -> u8 {
        self.stats().strike_ticks
    }

    /// The heights above the floor that the strike fills, over the whole arena. Empty for spikes,
    /// and for an attack that comes as [blows](crate::hero::HeroGame::blows).
    #[inline]
    pub fn zone(self) -> Range<i32> {
        self.stats().zone.clone()
    }

    pub(in crate::hero) fn stats(self) -> &'static Stats {
        &ATTACKS[self as usize]
    }
}

impl Display for Attack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.name().replace('_', " "))
    }
}
