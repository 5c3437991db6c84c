//! Any of the games behind one type, played by action numbers.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::envelope::{self, Packed, Purpose};
use crate::escape::{self, EscapeGame};
use crate::hero::{self, HeroGame};
use crate::learn::Layout;
use crate::matching::{self, MatchingGame};
use crate::{Game, GameAction, GameKind, LoadError, Outcome, Rules, Score, Seed};

/// One of the games, for when the kind is not known until the program runs. It is played by
/// [action numbers](GameAction::number).
///
/// ```
/// use tricade_core::{AnyGame, GameKind, Outcome, Seed};
///
/// let mut game = AnyGame::new(GameKind::Escape, Seed::from(7_u64));
/// for number in game.solve().expect("the clues lead out") {
///     game.apply(number)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
///
/// match AnyGame::from_bytes(&game.to_bytes())? {
///     AnyGame::Escape(game) => assert!(game.master().is_some()),
///     other => panic!("this is {}", other.kind()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

/// An event of any game. Its serde form is that of the event inside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum AnyEvent {
    /// Of Island Hero.
    Hero(hero::Event),
    /// Of Matching Code.
    Matching(matching::Event),
    /// Of Escape Room.
    Escape(escape::Event),
}

/// Why an [`AnyGame`] refused an action.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AnyRefusal {
    /// The game has no action with this number.
    #[error("{0} has no action number {1}")]
    NoSuchAction(GameKind, u8),
    /// By the rules of Island Hero.
    #[error(transparent)]
    Hero(#[from] hero::Refusal),
    /// By the rules of Matching Code.
    #[error(transparent)]
    Matching(#[from] matching::Refusal),
    /// By the rules of Escape Room.
    #[error(transparent)]
    Escape(#[from] escape::Refusal),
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
    /// Starts a game with its default options. For others, convert a game with `into`.
    pub fn new(kind: GameKind, seed: Seed) -> Self {
        match kind {
            GameKind::Hero => HeroGame::new(Default::default(), seed).into(),
            GameKind::Matching => MatchingGame::new(Default::default(), seed).into(),
            GameKind::Escape => EscapeGame::new(Default::default(), seed).into(),
        }
    }

    /// Plays the action with this number, and returns what it caused.
    ///
    /// # Errors
    ///
    /// As for [`Game::apply`], or if there is no such action.
    pub fn apply(&mut self, number: u8) -> Result<Vec<AnyEvent>, AnyRefusal> {
        match self {
            Self::Hero(game) => apply_number(game, number, AnyEvent::Hero),
            Self::Matching(game) => apply_number(game, number, AnyEvent::Matching),
            Self::Escape(game) => apply_number(game, number, AnyEvent::Escape),
        }
    }

    /// The numbers of [`Game::legal_actions`].
    pub fn legal_actions(&self) -> Vec<u8> {
        with_game!(self, game => game.legal_actions().map(GameAction::number).collect())
    }

    /// The numbers of the actions that [`Game::solve`] finds.
    pub fn solve(&self) -> Option<Vec<u8>> {
        with_game!(self, game => Some(game.solve()?.into_iter().map(GameAction::number).collect()))
    }

    /// See [`Game::redrawn`].
    #[must_use]
    pub fn redrawn(&self, seed: Seed) -> Self {
        with_game!(self, game => game.redrawn(seed).into())
    }

    /// See [`Layout::observe`].
    pub fn observe(&self, layout: Layout) -> Vec<f32> {
        with_game!(self, game => layout.observe(game))
    }

    /// See [`Game::progress`].
    pub fn progress(&self) -> f32 {
        with_game!(self, game => game.progress())
    }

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

    /// A save's kind and note, without loading its game. This checks that the file is whole, and is
    /// far quicker than loading it, which suits a list of saves.
    ///
    /// # Errors
    ///
    /// The bytes are not a whole save.
    pub fn read_note(bytes: &[u8]) -> Result<(GameKind, &[u8]), LoadError> {
        let (packed, note): (Packed<'_>, &[u8]) = envelope::open(Purpose::Save, bytes)?;
        Ok((packed.kind, note))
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

    /// See [`Game::score`].
    pub fn score(&self) -> Option<Score> {
        with_game!(self, game => game.score())
    }

    /// See [`Game::restarted`].
    #[must_use]
    pub fn restarted(&self) -> Self {
        with_game!(self, game => game.restarted().into())
    }

    /// Like [`restarted`](Self::restarted), but a puzzle's secret is the one that its seed gives.
    pub(crate) fn dealt_again(&self) -> Self {
        match self {
            Self::Hero(game) => game.restarted().into(),
            Self::Matching(game) => MatchingGame::new(game.options(), game.seed()).into(),
            Self::Escape(game) => EscapeGame::new(game.options(), game.seed()).into(),
        }
    }

    /// See [`Game::checksum`].
    pub fn checksum(&self) -> u64 {
        with_game!(self, game => game.checksum())
    }
}

fn apply_number<G: Game<Refusal: Into<AnyRefusal>>>(
    game: &mut G,
    number: u8,
    wrap: fn(G::Event) -> AnyEvent,
) -> Result<Vec<AnyEvent>, AnyRefusal> {
    let action = G::Action::from_number(number).ok_or(AnyRefusal::NoSuchAction(G::KIND, number))?;
    let events = game.apply(action).map_err(Into::into)?;
    Ok(events.into_iter().map(wrap).collect())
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
