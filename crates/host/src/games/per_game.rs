//! One value whose type depends on which game it belongs to.

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_core::{AnyGame, GameKind};

/// Options, a session or a picture, of whichever game was chosen. [`each_game!`](crate::each_game)
/// reaches inside it with generic code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerGame<H, M, E> {
    Hero(H),
    Matching(M),
    Escape(E),
}

impl<H, M, E> PerGame<H, M, E> {
    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Hero(_) => GameKind::Hero,
            Self::Matching(_) => GameKind::Matching,
            Self::Escape(_) => GameKind::Escape,
        }
    }
}

/// Evaluates an expression for the value in a [`PerGame`], whatever its type.
#[macro_export]
macro_rules! each_game {
    ($any:expr, $value:pat => $expression:expr) => {
        match $any {
            $crate::PerGame::Hero($value) => $expression,
            $crate::PerGame::Matching($value) => $expression,
            $crate::PerGame::Escape($value) => $expression,
        }
    };
}

/// Like [`each_game!`], but the result is a [`PerGame`] of the same game.
#[macro_export]
macro_rules! map_game {
    ($any:expr, $value:pat => $expression:expr) => {
        match $any {
            $crate::PerGame::Hero($value) => $crate::PerGame::Hero($expression),
            $crate::PerGame::Matching($value) => $crate::PerGame::Matching($expression),
            $crate::PerGame::Escape($value) => $crate::PerGame::Escape($expression),
        }
    };
}

/// The core's list of games may grow, and host's is closed. This is where one becomes the other.
pub(crate) fn sort(game: AnyGame) -> PerGame<HeroGame, MatchingGame, EscapeGame> {
    match game {
        AnyGame::Hero(game) => PerGame::Hero(game),
        AnyGame::Matching(game) => PerGame::Matching(game),
        AnyGame::Escape(game) => PerGame::Escape(game),
        other => unreachable!(
            "host is released with the core, and has no {}",
            other.kind()
        ),
    }
}
