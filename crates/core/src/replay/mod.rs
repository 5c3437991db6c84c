//! Replays: a game's start, its actions, and checksums along the way.

mod playback;
mod recorder;

use std::fmt::{self, Debug};
use std::iter;

use serde::{Deserialize, Serialize};

pub use playback::{Playback, ReplayError};
pub use recorder::Recorder;

use crate::any_game::with_game;
use crate::envelope::{self, Packed, Purpose};
use crate::{AnyGame, Game, GameAction, GameKind, LoadError, Rules, Seed, TICKS_PER_SECOND, codec};

/// A checkpoint follows every this many actions, and the last. It is part of the file format.
const CHECKPOINT_EVERY: u32 = 300;

/// A recorded game, of any kind. A [`Recorder`] makes one.
///
/// ```
/// use tricade_core::escape::{self, EscapeGame, Options};
/// use tricade_core::{Game, Outcome, Recorder, Replay, Seed};
///
/// let mut recorder = Recorder::new(EscapeGame::new(Options::default(), Seed::from(7_u64)));
/// for action in escape::solve(recorder.game()).expect("the clues lead out") {
///     recorder.apply(action)?;
/// }
/// let bytes: Vec<u8> = recorder.replay().to_bytes();
///
/// let end = Replay::from_bytes(&bytes)?.verify()?;
/// assert_eq!(end.outcome(), Some(Outcome::Won));
/// assert_eq!(end.checksum(), recorder.game().checksum());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Replay {
    kind: GameKind,
    rules: Rules,
    seed: Seed,
    /// The first state in its stored form, known to be valid.
    start: Vec<u8>,
    moves: Moves,
    /// The sum of the runs.
    actions: u32,
}

/// What follows the start in a file. Its layout is kept for ever.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Moves {
    runs: Vec<Run>,
    checkpoints: Vec<u64>,
}

/// One action, by its number, applied several times in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    action: u8,
    times: u32,
}

impl Replay {
    /// The most actions that a replay holds: 24 hours of ticks.
    pub const MAX_ACTIONS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

    /// The replay in a file. It is read but not played: [`verify`](Self::verify) does that.
    ///
    /// # Errors
    ///
    /// Bytes that are not a whole, well-formed replay are refused with the reason.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (packed, tail): (Packed<'_>, &[u8]) = envelope::open(Purpose::Replay, bytes)?;
        let start = AnyGame::unpack(packed)?;
        let moves: Moves = codec::decode(tail)?;
        let actions: u32 = with_game!(&start, game => moves.count_for(game))?;
        Ok(Self {
            kind: packed.kind,
            rules: packed.rules,
            seed: start.seed(),
            start: packed.state.to_vec(),
            moves,
            actions,
        })
    }

    /// The replay as the bytes of a file, which every later release will open.
    pub fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(Purpose::Replay, self.packed(), &codec::encode(&self.moves))
    }

    /// Which game was played.
    pub const fn kind(&self) -> GameKind {
        self.kind
    }

    /// The seed that it was played on.
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// How many actions were applied.
    pub const fn len(&self) -> u32 {
        self.actions
    }

    /// Whether the replay holds only its start.
    pub const fn is_empty(&self) -> bool {
        self.actions == 0
    }

    /// The [numbers](GameAction::number) of the actions, in order, without playing them.
    pub fn actions(&self) -> impl Iterator<Item = u8> {
        let repeat = |run: &Run| iter::repeat_n(run.action, run.times as usize);
        self.moves.runs.iter().flat_map(repeat)
    }

    /// The game as it was when the recording began.
    pub fn start(&self) -> AnyGame {
        AnyGame::unpack(self.packed()).expect("a replay is only made from a valid start")
    }

    /// Whether the recording begins before its game's first action. One that does not proves
    /// nothing about how the game got to that point, even if it [verifies](Self::verify).
    pub fn is_from_start(&self) -> bool {
        let start: AnyGame = self.start();
        start == start.restarted()
    }

    /// Plays the whole replay, checks every checkpoint, and returns the final state. To trust the
    /// result, also ask [`is_from_start`](Self::is_from_start).
    ///
    /// # Errors
    ///
    /// The first action that is refused, or the first checkpoint that differs.
    pub fn verify(&self) -> Result<AnyGame, ReplayError> {
        with_game!(self.start(), game => Playback::new(game, self).finish().map(AnyGame::from))
    }

    /// Starts playing the replay one action at a time.
    ///
    /// # Errors
    ///
    /// [`LoadError::WrongGame`] if `G` is not the game that [`kind`](Self::kind) names.
    pub fn playback<G: Game>(&self) -> Result<Playback<G>, LoadError> {
        Ok(Playback::new(self.packed().unpack()?, self))
    }

    fn packed(&self) -> Packed<'_> {
        Packed {
            kind: self.kind,
            rules: self.rules,
            state: &self.start,
        }
    }
}

// Not derived, because the seed and the stored start give the game's secret.
impl Debug for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Replay")
            .field("kind", &self.kind)
            .field("actions", &self.actions)
            .finish_non_exhaustive()
    }
}

impl Moves {
    /// How many actions there are, if they are well-formed moves of this game.
    fn count_for<G: Game>(&self, _game: &G) -> Result<u32, LoadError> {
        let claimed: u64 = self.runs.iter().map(|run| u64::from(run.times)).sum();
        let actions = u32::try_from(claimed)
            .ok()
            .filter(|&actions| actions <= Replay::MAX_ACTIONS)
            .ok_or(LoadError::TooLong)?;
        let is_sound = |run: &Run| run.times > 0 && G::Action::from_number(run.action).is_some();
        if !self.runs.iter().all(is_sound) {
            return Err(LoadError::impossible(
                "it holds an action that does not exist",
            ));
        }
        if self.checkpoints.len() != actions.div_ceil(CHECKPOINT_EVERY) as usize {
            return Err(LoadError::impossible(
                "its checkpoints do not fit its actions",
            ));
        }
        Ok(actions)
    }
}
