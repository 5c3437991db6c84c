//! The one interface that all three games fill in.

use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::learn::Environment;
use crate::{Events, LoadError, Rules, Score, Seed, UnknownName, codec, save};

/// Game time is counted in ticks, this many to the second.
pub const TICKS_PER_SECOND: u32 = 60;

/// The version of the layouts that [`Game::observe`] writes. They never change:
/// [`Layout`](crate::learn::Layout) offers the later ones.
pub const OBSERVATION_VERSION: u32 = 1;

pub(crate) mod sealed {
    /// Keeps other crates from implementing our traits, so that the traits can grow.
    pub trait Sealed {}
}

/// A game that depends only on its options, its seed and the actions applied to it.
///
/// The trait is sealed: only this crate implements it.
pub trait Game:
    sealed::Sealed
    + Environment
    + Clone
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + Serialize
    + DeserializeOwned
    + 'static
{
    /// What is chosen before the game starts. Options cannot be built invalid.
    type Options: Copy + Debug + Default + Eq + Hash + Send + Sync + Serialize + DeserializeOwned;
    /// What a player can do.
    type Action: GameAction;
    /// What an action caused.
    type Event: Clone + Debug + Eq + Send + Sync + Serialize;
    /// Why an action was refused.
    type Refusal: Error + Clone + Eq + Send + Sync + 'static;
    /// An array of `f32` that [`observe`](Self::observe) fills. Each game documents its layout.
    type Observation: Copy + Debug + PartialEq + Send + Sync + AsRef<[f32]> + AsMut<[f32]>;

    /// Which game this is.
    const KIND: GameKind;
    /// An observation of zeros, to make buffers from.
    const BLANK_OBSERVATION: Self::Observation;

    /// Starts a game. The same options and seed give the same game on every platform.
    fn new(options: Self::Options, seed: Seed) -> Self;

    /// Plays one action and returns what it caused, in order.
    ///
    /// # Errors
    ///
    /// A refused action says why and changes nothing. A finished game refuses every action.
    fn apply(&mut self, action: Self::Action) -> Result<Events<Self::Event>, Self::Refusal>;

    /// Says whether [`apply`](Self::apply) would accept an action, without playing it.
    ///
    /// # Errors
    ///
    /// The refusal that `apply` would give.
    fn check(&self, action: Self::Action) -> Result<(), Self::Refusal>;

    /// The actions that [`apply`](Self::apply) accepts now, in the order of their numbers.
    fn legal_actions(&self) -> impl Iterator<Item = Self::Action> {
        Self::Action::all().filter(|&action| self.check(action).is_ok())
    }

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// How well the game has gone. A run of Island Hero always has a score, and a puzzle has one
    /// once it is won.
    fn score(&self) -> Option<Score>;

    /// The same game before its first action, with the same level or secret.
    #[must_use]
    fn restarted(&self) -> Self;

    /// The options that the game was started with.
    fn options(&self) -> Self::Options;

    /// The seed that the game was started with.
    fn seed(&self) -> Seed;

    /// The version of the rules that the game is played by.
    fn rules(&self) -> Rules;

    /// The game's progress, from 0 to 1, judged only by what the player can see.
    fn progress(&self) -> f32;

    /// Overwrites `observation` with what the player can see, as numbers. It holds no secret.
    fn observe(&self, observation: &mut Self::Observation);

    /// Actions that win from here, or `None` if the game's own `solve` function finds none.
    fn solve(&self) -> Option<Vec<Self::Action>>;

    /// A copy in which whatever the player has not seen is drawn afresh from `seed`, among what
    /// fits all that the game shows. A search on such copies cannot peek, as one on clones does.
    ///
    /// Classic and Skill get another secret, and the maze another master code. The rest are plain
    /// clones: a Riddle's cards leave one secret, a Mystery's puzzles are made to lead to its own,
    /// and Island Hero hides only what its chests hold.
    ///
    /// ```
    /// use tricade_core::matching::{MatchingGame, Options};
    /// use tricade_core::{Game, Seed};
    ///
    /// let game = MatchingGame::new(Options::default(), Seed::from(7_u64));
    /// let wins = (0..700_u64).filter(|&seed| game.redrawn(seed.into()).solve().is_some());
    /// assert!((350..450).contains(&wins.count()), "4 of the 7 secrets can be reached in time");
    /// ```
    #[must_use]
    fn redrawn(&self, seed: Seed) -> Self;

    /// A fingerprint of the whole state, the same on every platform and in every release. For a
    /// table in memory, `Hash` is far quicker.
    fn checksum(&self) -> u64 {
        codec::checksum(&codec::encode(self))
    }

    /// The game as the bytes of a save file, which every later release will open.
    ///
    /// ```
    /// use tricade_core::matching::{Action, MatchingGame, Options};
    /// use tricade_core::{Game, Seed};
    ///
    /// let mut game = MatchingGame::new(Options::default(), Seed::from(7_u64));
    /// game.apply(Action::Reveal)?;
    /// let bytes: Vec<u8> = game.to_bytes();
    /// assert_eq!(MatchingGame::from_bytes(&bytes)?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn to_bytes(&self) -> Vec<u8> {
        save::write(self, &[])
    }

    /// Like [`to_bytes`](Self::to_bytes), with a note of the caller's own, such as a name and a
    /// date. The file's checksum covers it, and [`AnyGame::from_bytes_with_note`] gives it back.
    /// A note that takes the file past [`MAX_FILE_BYTES`] makes a file that will not load.
    ///
    /// [`AnyGame::from_bytes_with_note`]: crate::AnyGame::from_bytes_with_note
    /// [`MAX_FILE_BYTES`]: crate::MAX_FILE_BYTES
    fn to_bytes_with_note(&self, note: &[u8]) -> Vec<u8> {
        save::write(self, note)
    }

    /// The game in a save file. It continues exactly as the saved one would have.
    ///
    /// # Errors
    ///
    /// Bytes that are not a whole, valid save of this game are refused with the reason.
    /// [`AnyGame`](crate::AnyGame) opens a save of any game.
    fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        save::read(bytes)
    }
}

/// An action with a number that never changes, for policies, networks and files.
pub trait GameAction:
    sealed::Sealed
    + Copy
    + Debug
    + Display
    + FromStr<Err = UnknownName>
    + Eq
    + Hash
    + Send
    + Sync
    + Serialize
    + DeserializeOwned
    + 'static
{
    /// The actions are numbered `0..COUNT`. New content may add numbers, and never moves one.
    const COUNT: u8;

    /// This action's number.
    fn number(self) -> u8;

    /// The action with this number, if there is one.
    fn from_number(number: u8) -> Option<Self>;

    /// Every action, legal now or not, in the order of their numbers.
    fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).filter_map(Self::from_number)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// One of the games. It prints as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameKind {
    /// Island Hero.
    Hero,
    /// Matching Code.
    Matching,
    /// Escape Room.
    Escape,
}

impl GameKind {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Hero, Self::Matching, Self::Escape];

    /// The short name that commands and files use: `hero`, `matching` or `escape`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hero => "hero",
            Self::Matching => "matching",
            Self::Escape => "escape",
        }
    }
}

impl Display for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Hero => "Island Hero",
            Self::Matching => "Matching Code",
            Self::Escape => "Escape Room",
        })
    }
}
