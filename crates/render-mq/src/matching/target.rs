//! What the player can point at, and what choosing it does.

use macroquad::math::Rect;
use tricade_core::matching::{Action, Card, MatchingGame, Pole};
use tricade_host::games::matching::next_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Wand(Pole),
    Reveal,
    /// The button under a riddle's wand.
    Pencil(Pole),
    Card(Card),
    Hint,
}

/// A target, and where it is on the canvas.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub target: Target,
    pub area: Rect,
}

impl Target {
    pub fn action(self, game: &MatchingGame) -> Option<Action> {
        match self {
            Self::Wand(pole) => Some(Action::Click(pole)),
            Self::Reveal => Some(Action::Reveal),
            Self::Pencil(pole) => Some(next_mark(game, pole)),
            Self::Card(_) => None,
            Self::Hint => Some(Action::Hint),
        }
    }

    pub fn pole(self) -> Option<Pole> {
        match self {
            Self::Wand(pole) | Self::Pencil(pole) => Some(pole),
            Self::Reveal | Self::Card(_) | Self::Hint => None,
        }
    }
}
