//! Share codes: a whole game in a line of text, whose result anyone can check by replaying it.
//!
//! A code is `TC1-` and then URL-safe base64 of a length, a body and a CRC-32. `docs/formats.md` gives
//! the body's fields. Codes stay readable for ever, so a change here needs `TC2-`.

mod bits;
mod moves;
mod options;
mod text;

use crc::{CRC_32_ISO_HDLC, Crc};
use thiserror::Error;
use tricade_core::{AnyGame, Replay, Seed, TICKS_PER_SECOND};

use bits::{Reader, Writer};
pub use text::wrap;

use crate::games::sort;
use crate::{Setup, each_game};

/// The most actions that a code may claim: two hours of ticks.
pub const MOST_ACTIONS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;
/// The most characters that are searched for a code.
pub const MOST_CHARACTERS: usize = 100_000;

const CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const SEED_ORDER: u32 = 30;

/// Why a code cannot be made, or read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ShareError {
    #[error("there is no share code in that; one begins with TC1-")]
    NoCode,
    #[error("the share code is from a newer version of Tricade")]
    Newer,
    #[error("the share code is cut short by {0} characters; copy all of it")]
    CutShort(usize),
    #[error("the share code is damaged: some character in it is wrong")]
    Damaged,
    #[error("the share code's moves do not fit its game")]
    Impossible,
    #[error("the game is too long for a share code, which holds two hours")]
    TooLong,
    #[error("that is over {MOST_CHARACTERS} characters, which no share code is")]
    TooMuchText,
    #[error(
        "only a game that was started from a seed, and recorded from its start, has a share code"
    )]
    NotFromSeed,
}

/// A game that can be passed on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub replay: Replay,
    /// Where its moves lead, which is the proof of its result.
    pub end: AnyGame,
    /// What its player's program said. Replaying cannot show a lowered speed or a reload.
    pub is_assisted: bool,
}

impl Shared {
    /// # Errors
    ///
    /// The replay does not play to its end.
    pub fn new(replay: Replay, is_assisted: bool) -> Result<Self, ShareError> {
        let end: AnyGame = replay.verify().map_err(|_| ShareError::Impossible)?;
        Ok(Self {
            replay,
            end,
            is_assisted,
        })
    }

    /// Whether some text seems to hold a code, sound or not.
    pub fn is_in(text: &str) -> bool {
        !matches!(
            text::unwrap(text),
            Err(ShareError::NoCode | ShareError::TooMuchText)
        )
    }

    /// Finds the code in a link or a chat message, and plays its game.
    ///
    /// # Errors
    ///
    /// There is no code, or it is not whole.
    pub fn read(text: &str) -> Result<Self, ShareError> {
        let body: Vec<u8> = text::unwrap(text)?;
        let mut bits = Reader::new(&body);
        let setup: Setup = options::read(&mut bits)?;
        let seed = Seed::from(bits.number::<u64>(SEED_ORDER)?);
        let is_assisted: bool = bits.flag()?;
        let replay: Replay =
            each_game!(sort(setup.game(seed)), game => moves::read(game, &mut bits)?);
        Self::new(replay, is_assisted)
    }

    /// # Errors
    ///
    /// The game is too long, or cannot be rebuilt from its options and seed.
    pub fn code(&self) -> Result<String, ShareError> {
        let start: AnyGame = self.replay.start();
        if self.setup().game(start.seed()) != start {
            return Err(ShareError::NotFromSeed);
        }
        if self.replay.len() > MOST_ACTIONS {
            return Err(ShareError::TooLong);
        }
        let mut bits = Writer::default();
        options::write(self.setup(), &mut bits);
        bits.number(start.seed().into(), SEED_ORDER);
        bits.flag(self.is_assisted);
        each_game!(sort(start), game => moves::write(&game, &self.replay, &mut bits)?);
        text::wrap(&bits.finish())
    }

    pub fn setup(&self) -> Setup {
        Setup::of(&self.end)
    }
}
