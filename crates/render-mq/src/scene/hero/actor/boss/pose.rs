//! How a boss holds himself. Attacks with the same answer share a pose, so that it can be learned.

use tricade_core::hero::Answer;

use super::threat::Threat;
use crate::kit::ease;

#[derive(Clone, Copy)]
pub struct Pose {
    pub stretch: f32,
    /// How far he leans towards the hero, in radians.
    pub lean: f32,
    pub club: f32,
    pub gape: f32,
    pub spikes: f32,
}

impl Pose {
    pub fn at_rest(time: f32) -> Self {
        Self {
            stretch: (time * 3.0).sin() * 0.02,
            lean: 0.0,
            club: 0.25 + (time * 2.0).sin() * 0.06,
            gape: 0.0,
            spikes: 0.0,
        }
    }

    /// His pose after his last stand, when any hit beats him.
    pub fn reeling(time: f32) -> Self {
        Self {
            stretch: -0.1,
            lean: (time * 4.0).sin() * 0.1,
            club: 1.9,
            ..Self::at_rest(time)
        }
    }

    /// `released` is how far he has swung through, from 0 to 1.
    pub fn attacking(threat: Threat, released: f32, time: f32) -> Self {
        let (ready, rest): (f32, Self) = (threat.readied(), Self::at_rest(time));
        match threat.attack.answer() {
            // Up on his toes, with his club raised.
            Answer::Strike | Answer::Flurry => Self {
                stretch: 0.14 * ready - 0.3 * released,
                lean: -0.1 * (ready - released),
                club: 0.25 + 2.0 * released - 0.6 * ready,
                gape: ready,
                ..rest
            },
            // Crouched, to send something along the floor.
            Answer::High => Self {
                stretch: -0.18 * ready,
                lean: 0.12 * released - 0.06 * ready,
                club: 0.25 + 1.9 * released - 0.45 * ready,
                gape: released,
                ..rest
            },
            // Reared back, to send something overhead.
            Answer::Low => Self {
                stretch: 0.16 * ready - 0.1 * released,
                lean: -0.16 * ready,
                club: 0.6,
                gape: 0.4 * ready + 1.2 * released,
                ..rest
            },
            // He holds his club back, ready to bat a missile.
            Answer::Parry => Self {
                lean: 0.3 * released - 0.2 * ready,
                club: 0.25 + 2.2 * released - 1.0 * ready,
                gape: released,
                ..rest
            },
            Answer::Wait => Self {
                stretch: -0.08 * ready,
                lean: (time * 45.0).sin() * 0.015 * (1.0 - released),
                club: 0.25,
                spikes: threat
                    .struck
                    .map_or(0.5 * ready, |struck| ease::out_back(struck * 9.0).max(0.5)),
                ..rest
            },
            Answer::Counter => Self {
                stretch: -0.08 * ready + 0.2 * released,
                lean: 0.08 * ready - 0.22 * released,
                club: -0.3 * ready,
                gape: 1.4 * released,
                ..rest
            },
            // He stands behind his guard, and raises his club slowly.
            Answer::StrikeHigh | Answer::StrikeLow => Self {
                club: 0.25 + 2.0 * released - 0.7 * ready,
                gape: 0.5 * ready,
                ..rest
            },
            _ => rest,
        }
    }
}
