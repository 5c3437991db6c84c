//! A game and its options, as chosen on the set-up screen.

use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameKind, Rules, Seed};
use tricade_host::{AnySession, Session, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Hero(hero::Options),
    Matching(matching::Options),
    Escape(escape::Options),
}

impl Setup {
    pub fn of(game: &AnyGame) -> Self {
        match game {
            AnyGame::Hero(game) => Self::Hero(game.options()),
            AnyGame::Matching(game) => Self::Matching(game.options()),
            AnyGame::Escape(game) => Self::Escape(game.options()),
            _ => unreachable!("the window is released with its core, and knows every game"),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Hero(_) => GameKind::Hero,
            Self::Matching(_) => GameKind::Matching,
            Self::Escape(_) => GameKind::Escape,
        }
    }

    /// A game for the bot, which leaves no trace in the player's files.
    pub fn game(self, seed: Seed) -> AnyGame {
        match self {
            Self::Hero(options) => HeroGame::new(options.with_rules(Rules::NEWEST), seed).into(),
            Self::Matching(options) => {
                MatchingGame::new(options.with_rules(Rules::NEWEST), seed).into()
            }
            Self::Escape(options) => {
                EscapeGame::new(options.with_rules(Rules::NEWEST), seed).into()
            }
        }
    }

    /// A game for the player, on a chosen seed or else a fresh one.
    pub fn session(self, store: &Store, seed: Option<Seed>) -> AnySession {
        match self {
            Self::Hero(options) => Session::<HeroGame>::start(store, options, seed).into(),
            Self::Matching(options) => Session::<MatchingGame>::start(store, options, seed).into(),
            Self::Escape(options) => Session::<EscapeGame>::start(store, options, seed).into(),
        }
    }
}
