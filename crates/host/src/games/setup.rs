//! A game and its options, and the choices that lead to other options.

use std::fmt::Display;

use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameKind, Seed};

use super::{PerGame, Playable};
use crate::progress::{Day, Mode, Record};
use crate::{games, map_game};

/// Everything that is chosen before a game, but for its seed.
pub type Setup = PerGame<hero::Options, matching::Options, escape::Options>;

/// Evaluates an expression for a set-up's options, with `$game` as the type of their game.
macro_rules! with_options {
    ($setup:expr, $options:ident: $game:ident => $expression:expr) => {
        match $setup {
            Setup::Hero($options) => {
                type $game = HeroGame;
                $expression
            }
            Setup::Matching($options) => {
                type $game = MatchingGame;
                $expression
            }
            Setup::Escape($options) => {
                type $game = EscapeGame;
                $expression
            }
        }
    };
}

impl Setup {
    pub fn of(game: &AnyGame) -> Self {
        map_game!(games::sort(game.clone()), game => game.options())
    }

    /// The options of a day's game of a kind.
    pub fn of_day(day: Day, kind: GameKind) -> Self {
        match kind {
            GameKind::Matching => Self::Matching(day.games().riddle()),
            GameKind::Escape => Self::Escape(day.games().mystery()),
            _ => Self::Hero(day.games().level()),
        }
    }

    /// See [`Playable::with_purse`].
    #[must_use]
    pub fn with_purse(self, coins: u32) -> Self {
        match self {
            Self::Hero(options) => Self::Hero(HeroGame::with_purse(options, coins)),
            Self::Matching(_) | Self::Escape(_) => self,
        }
    }

    /// A game for the bot, which leaves no trace in the player's files.
    pub fn game(self, seed: Seed) -> AnyGame {
        with_options!(self, options: G => G::new(options, seed).into())
    }

    pub fn option_rows(self) -> Vec<OptionRow> {
        with_options!(self, options: G => G::option_rows(options))
    }

    pub fn mode(self) -> Mode {
        with_options!(self, options: G => G::mode(options))
    }

    /// See [`Playable::goal`].
    pub fn goal(self) -> String {
        with_options!(self, options: G => G::goal(options))
    }

    /// See [`Playable::instructions`].
    pub fn instructions(self) -> &'static [&'static str] {
        with_options!(self, options: G => G::instructions(options))
    }

    /// See [`Playable::gist`].
    pub fn gist(self) -> Vec<&'static str> {
        with_options!(self, options: G => G::gist(options))
    }
}

/// One option on the set-up page, with its values.
#[derive(Clone, Debug)]
pub struct OptionRow {
    pub heading: &'static str,
    /// The chosen one is the one whose set-up is the page's.
    pub choices: Vec<Choice>,
}

impl OptionRow {
    pub(crate) fn new(heading: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            heading,
            choices: choices.into_iter().collect(),
        }
    }
}

/// One value of an option.
#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    /// A sentence about it.
    pub about: String,
    /// What choosing it leads to.
    pub setup: Setup,
    pub portrait: Option<Portrait>,
    earns_a_star: bool,
}

/// What a frontend with room for pictures can show on a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    World(World),
    Helmet(Helmet),
}

impl Choice {
    pub(crate) fn new(label: impl Display, setup: Setup) -> Self {
        Self {
            label: label.to_string(),
            about: setup.goal(),
            setup,
            portrait: None,
            earns_a_star: false,
        }
    }

    pub(crate) fn about(mut self, about: impl Into<String>) -> Self {
        self.about = about.into();
        self
    }

    pub(crate) fn pictured(mut self, portrait: Portrait) -> Self {
        self.portrait = Some(portrait);
        self
    }

    pub(crate) fn starred_once_won(mut self) -> Self {
        self.earns_a_star = true;
        self
    }

    /// Whether this very mode has been won, on these rules and without help.
    pub fn has_star(&self, records: &[Record]) -> bool {
        let mode: Mode = self.setup.mode();
        let is_won = |record: &Record| record.is_of(&mode) && !record.assisted && record.won > 0;
        self.earns_a_star && records.iter().any(is_won)
    }
}
