//! The subcommands that start a game, which both binaries take.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use tricade_core::{Game, GameKind, Seed};

use super::{EscapeArgs, HeroArgs, MatchingArgs, SeedChoice, parse_seed};
use crate::play::Source;
use crate::words::{self, WordError};
use crate::{AnySession, Playable, Session, Store, StoreError};

/// The game to open in place of the menu.
#[derive(Clone, Debug, Subcommand)]
pub enum Play {
    /// Island Hero: dash across floating islands and beat the boss
    Hero {
        #[command(flatten)]
        game: HeroArgs,
        #[command(flatten)]
        recording: Recording,
    },
    /// Matching Code: match the secret in under five clicks
    Matching {
        #[command(flatten)]
        game: MatchingArgs,
        #[command(flatten)]
        recording: Recording,
    },
    /// Escape Room: search the rooms, decode the clues, get out
    Escape {
        #[command(flatten)]
        game: EscapeArgs,
        #[command(flatten)]
        recording: Recording,
    },
    /// Go on from a save
    Load {
        /// The save's name
        name: String,
        #[command(flatten)]
        recording: Recording,
    },
}

#[derive(Clone, Debug, Args)]
pub struct SeedArg {
    /// A number, any text, or "daily" for today's game [default: a new one]
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<SeedChoice>,
}

#[derive(Clone, Debug, Args)]
pub struct Recording {
    /// Write a replay of the game to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    /// The file named by `--record`.
    pub fn recording(&self) -> Option<&Path> {
        let (Self::Hero { recording, .. }
        | Self::Matching { recording, .. }
        | Self::Escape { recording, .. }
        | Self::Load { recording, .. }) = self;
        recording.record.as_deref()
    }

    /// Starts or loads the game, and sets `store` to record it if that was asked for.
    ///
    /// # Errors
    ///
    /// The save does not load, or the recording could not be written.
    pub fn open(&self, store: &Store) -> Result<AnySession, StoreError> {
        if let Some(file) = self.recording() {
            store.record_to(file)?;
        }
        Ok(match self {
            Self::Hero { game, .. } => game.start(store).into(),
            Self::Matching { game, .. } => game.start(store).into(),
            Self::Escape { game, .. } => game.start(store).into(),
            Self::Load { name, .. } => store.load(name)?,
        })
    }
}

/// Arguments that describe a new game.
pub trait NewGame {
    type Game: Playable;

    /// The options asked for. Where the arguments are silent they are those of `usual`.
    fn options(&self, usual: Options<Self>) -> Options<Self>;

    fn seed(&self) -> SeedChoice;

    /// Whether the player could know the game beforehand.
    fn is_chosen(&self) -> bool {
        self.seed() != SeedChoice::Fresh
    }

    /// Whether the arguments say what is in the purse. If not, a person is given one.
    fn has_own_purse(&self) -> bool {
        false
    }

    fn build(&self, options: Options<Self>, seed: Seed) -> Self::Game {
        Self::Game::new(options, seed)
    }

    /// The file that the game is made from, if there is one.
    fn source(&self) -> Option<Box<dyn Source<Self::Game>>> {
        None
    }

    /// The game itself.
    fn game(&self, store: &Store) -> Self::Game {
        let mut options: Options<Self> = self.options(Default::default());
        if !self.has_own_purse() {
            options = Self::Game::with_purse(options, crate::play::gift(store));
        }
        self.build(options, self.seed().seed(store))
    }

    fn start(&self, store: &Store) -> Session<Self::Game> {
        let game: Self::Game = self.game(store);
        let mut session: Session<Self::Game> = if self.is_chosen() {
            Session::prepared(store, game)
        } else {
            Session::unseen(store, game)
        };
        session.follow(self.source());
        session
    }
}

type Options<A> = <<A as NewGame>::Game as Game>::Options;

impl SeedArg {
    pub(super) fn choice(&self) -> SeedChoice {
        self.seed.unwrap_or_default()
    }
}

/// Reads a game's short name, or an unambiguous start of it.
pub fn parse_game(typed: &str) -> Result<GameKind, WordError> {
    words::choose(
        typed,
        "game",
        GameKind::ALL.iter().map(|&game| (game.name(), game)),
    )
}
