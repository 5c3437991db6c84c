//! What the player can do, and why it can be refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Weapon;
use crate::GameAction;
use crate::game::sealed::Sealed;

/// What the player can do. Only `Wait` and `Dash` take time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
// A separate tag byte is quicker to match on than a tag packed in with the weapon.
#[repr(u8)]
pub enum Action {
    /// Number 0: one tick without a press.
    Wait,
    /// Number 1: one tick with a press. During a dash or its recovery, the press is kept.
    Dash,
    /// Number 2: pay for the resurrection, while he is down.
    Resurrect,
    /// Number 3: lose the game, while playing or down.
    GiveUp,
    /// Numbers 4 to 11, in the order of [`Weapon::ALL`]: switch to a weapon that he owns.
    Equip(Weapon),
}

const FIRST_EQUIP: u8 = 4;

impl Sealed for Action {}

impl GameAction for Action {
    const COUNT: u8 = FIRST_EQUIP + Weapon::ALL.len() as u8;

    #[inline]
    fn number(self) -> u8 {
        match self {
            Self::Wait => 0,
            Self::Dash => 1,
            Self::Resurrect => 2,
            Self::GiveUp => 3,
            Self::Equip(weapon) => FIRST_EQUIP + weapon as u8,
        }
    }

    #[inline]
    fn from_number(number: u8) -> Option<Self> {
        Some(match number {
            0 => Self::Wait,
            1 => Self::Dash,
            2 => Self::Resurrect,
            3 => Self::GiveUp,
            _ => Self::Equip(*Weapon::ALL.get(usize::from(number - FIRST_EQUIP))?),
        })
    }
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has been won or lost.
    #[error("the game is over")]
    GameOver,
    /// The hero is down, and the game waits until the offer of a resurrection is answered.
    #[error("the hero is down; resurrect him or give up")]
    Down,
    /// There is no offer to accept.
    #[error("the hero is not down, so there is nothing to resurrect")]
    NotDown,
    /// He does not own that weapon.
    #[error("the hero has no {}; weapons come from chests", .0.name())]
    NotOwned(Weapon),
}
