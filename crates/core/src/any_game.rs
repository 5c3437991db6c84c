//! Whichever game a file turns out to hold.

use crate::envelope::{self, Packed, Purpose};
use crate::escape::EscapeGame;
use crate::hero::HeroGame;
use crate::matching::MatchingGame;
use crate::{Game, GameKind, LoadError, Outcome, Rules, Seed};

/// One of the games, for when the kind is not known until a file is opened.
///
/// ```
/// use tricade_core::escape::{EscapeGame, Options};
/// use tricade_core::{AnyGame, Game, Seed};
///
/// let bytes: Vec<u8> = EscapeGame::new(Options::default(), Seed::from(7_u64)).to_bytes();
/// match AnyGame::from_bytes(&bytes)? {
///     AnyGame::Escape(game) => assert_eq!(game.entries_left(), 10),
///     other => panic!("this is {}", other.kind()),
/// }
/// # Ok::<(), tricade_core::LoadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "games are inline, so that a clone allocates nothing"
)]
pub enum AnyGame {
    /// Island Hero.
    Hero(HeroGame),
    /// Matching Code.
    Matching(MatchingGame),
    /// Escape Room.
    Escape(EscapeGame),
}

/// Evaluates an expression for the game inside, whatever its type.
macro_rules! with_game {
    ($any:expr, $game:ident => $expression:expr) => {
        match $any {
            AnyGame::Hero($game) => $expression,
            AnyGame::Matching($game) => $expression,
            AnyGame::Escape($game) => $expression,
        }
    };
}
pub(crate) use with_game;

impl AnyGame {
    /// The game in a save file.
    ///
    /// # Errors
    ///
    /// Bytes that are not a whole, valid save are refused with the reason.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Self::from_bytes_with_note(bytes).map(|(game, _note)| game)
    }

    /// The game in a save file, and the note that [`Game::to_bytes_with_note`] put beside it.
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](Self::from_bytes).
    pub fn from_bytes_with_note(bytes: &[u8]) -> Result<(Self, &[u8]), LoadError> {
        let (packed, note): (Packed<'_>, &[u8]) = envelope::open(Purpose::Save, bytes)?;
        Ok((Self::unpack(packed)?, note))
    }

    pub(crate) fn unpack(packed: Packed<'_>) -> Result<Self, LoadError> {
        match packed.kind {
            GameKind::Hero => packed.unpack().map(Self::Hero),
            GameKind::Matching => packed.unpack().map(Self::Matching),
            GameKind::Escape => packed.unpack().map(Self::Escape),
        }
    }

    /// See [`Game::to_bytes`].
    pub fn to_bytes(&self) -> Vec<u8> {
        with_game!(self, game => game.to_bytes())
    }

    /// See [`Game::to_bytes_with_note`].
    pub fn to_bytes_with_note(&self, note: &[u8]) -> Vec<u8> {
        with_game!(self, game => game.to_bytes_with_note(note))
    }

    /// Which game this is.
    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Hero(_) => GameKind::Hero,
            Self::Matching(_) => GameKind::Matching,
            Self::Escape(_) => GameKind::Escape,
        }
    }

    /// See [`Game::seed`].
    pub fn seed(&self) -> Seed {
        with_game!(self, game => game.seed())
    }

    /// See [`Game::rules`].
    pub fn rules(&self) -> Rules {
        with_game!(self, game => game.rules())
    }

    /// See [`Game::outcome`].
    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(self, game => game.outcome())
    }

    /// See [`Game::checksum`].
    pub fn checksum(&self) -> u64 {
        with_game!(self, game => game.checksum())
    }
}

impl From<HeroGame> for AnyGame {
    fn from(game: HeroGame) -> Self {
        Self::Hero(game)
    }
}

impl From<MatchingGame> for AnyGame {
    fn from(game: MatchingGame) -> Self {
        Self::Matching(game)
    }
}

impl From<EscapeGame> for AnyGame {
    fn from(game: EscapeGame) -> Self {
        Self::Escape(game)
    }
}
