//! Share codes: a whole game in a line of text, whose result anyone can check by replaying it.
//!
//! ```
//! use tricade_core::share::SharedGame;
//! use tricade_core::{Outcome, Score};
//!
//! let shared = SharedGame::read("Beat this! TC1-FgAo0LgAAADo-n1Ol02j0Gq0nLn07d_HXBqrI-A")?;
//! assert_eq!(shared.end().outcome(), Some(Outcome::Won));
//! assert_eq!(shared.score(), Some(Score::Stars(3)));
//! # Ok::<(), tricade_core::share::ShareError>(())
//! ```
//!
//! A code holds a game's options, its seed and its moves, and no state. So a game that is read from
//! a code has always been played from its first tick. `docs/formats.md` gives the format.

mod bits;
mod course;
mod moves;
mod start;
mod text;

use thiserror::Error;

use bits::{Reader, Writer};
#[doc(hidden)]
pub use text::wrap;

use crate::any_game::with_game;
use crate::hero::course::EditError;
use crate::hero::{self, Course, HeroGame};
use crate::{
    AnyGame, GameAction, GameKind, Outcome, Recorder, Replay, Score, TICKS_PER_SECOND, escape,
    matching,
};

/// The most actions that a code may claim: two hours of ticks.
pub const MAX_ACTIONS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;
/// The most characters that are searched for a code.
pub const MAX_CHARACTERS: usize = 100_000;

/// Why a code cannot be made or read. It prints in words that a player can read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ShareError {
    /// The text holds no code.
    #[error("there is no share code in that; one begins with TC1-")]
    NoCode,
    /// The code has a game, an option or an action that this release does not know.
    #[error("the share code is from a newer version of Tricade")]
    Newer,
    /// At least this many characters are missing from the code's end.
    #[error("the share code is cut short by {0} character{s}; copy all of it", s = if *.0 == 1 { "" } else { "s" })]
    CutShort(usize),
    /// The code's checksum does not match.
    #[error("the share code is damaged: some character in it is wrong")]
    Damaged,
    /// The checksum is right, but the rules refuse the options or the moves.
    #[error("the share code's moves do not fit its game")]
    Impossible,
    /// The game has more than [`MAX_ACTIONS`].
    #[error("the game is too long for a share code, which holds two hours")]
    TooLong,
    /// The text has more than [`MAX_CHARACTERS`].
    #[error("that is over {MAX_CHARACTERS} characters, which no share code is")]
    TooMuchText,
    /// The recording does not [begin at the start](Replay::is_from_start) of its game.
    #[error("the replay does not begin at the start of its game, so it has no share code")]
    NotFromStart,
    /// The game's secret was given by hand, so its seed does not make it again.
    #[error("a game whose secret did not come from its seed has no share code")]
    NotFromSeed,
    /// A course is shared with a run that proves it can be won, and this run does not.
    #[error("the run does not win its course, and a course is shared only with a winning run")]
    NotAWin,
    /// The checksum is right, but the course breaks a limit of the language.
    #[error("the share code's course is not valid: {0}")]
    Course(EditError),
}

/// A recorded game that has been played to its last move and found sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    replay: Replay,
    end: AnyGame,
    is_assisted: bool,
    is_by_solver: bool,
}

impl SharedGame {
    /// Plays a replay, to share it. `is_assisted` declares help that the moves cannot show, such
    /// as a lowered speed or a reload. A hint or a reveal among the moves counts in any case.
    ///
    /// # Errors
    ///
    /// The replay does not play to its end.
    pub fn new(replay: Replay, is_assisted: bool) -> Result<Self, ShareError> {
        let end: AnyGame = replay.verify().map_err(|_| ShareError::Impossible)?;
        let is_help = |number: u8| is_help(replay.kind(), number);
        Ok(Self {
            is_assisted: is_assisted || replay.actions().any(is_help),
            is_by_solver: false,
            replay,
            end,
        })
    }

    /// A course with the [solver's](hero::solve) plan as its proof. It counts as assisted.
    ///
    /// # Errors
    ///
    /// The plan does not win.
    pub fn solved(start: HeroGame, plan: &[hero::Action]) -> Result<Self, ShareError> {
        let is_by_solver: bool = start.course().is_some();
        let mut recorder = Recorder::new(start);
        for &action in plan {
            recorder.apply(action).or(Err(ShareError::Impossible))?;
        }
        let shared = Self::new(recorder.replay(), true)?;
        shared.check_proof()?;
        Ok(Self {
            is_by_solver,
            ..shared
        })
    }

    /// Whether some text seems to hold a code, sound or not.
    pub fn is_in(text: &str) -> bool {
        !matches!(
            text::unwrap(text),
            Err(ShareError::NoCode | ShareError::TooMuchText)
        )
    }

    /// Finds the code in a link or a chat message, and plays its game from the first tick.
    ///
    /// The code may be broken over lines, have typeset dashes, or have lost a last `-` or `_`.
    ///
    /// # Errors
    ///
    /// There is no code, it is not whole, the rules refuse its moves, or they do not win its course.
    pub fn read(text: &str) -> Result<Self, ShareError> {
        let body: Vec<u8> = text::unwrap(text)?;
        let mut bits = Reader::new(&body);
        let start: AnyGame = start::read(&mut bits)?;
        let is_assisted: bool = bits.flag()?;
        let is_by_solver: bool = is_assisted && course_of(&start).is_some() && bits.flag()?;
        let replay: Replay = with_game!(start, game => moves::read(game, &mut bits)?);
        let shared = Self::new(replay, is_assisted)?;
        shared.check_proof()?;
        Ok(Self {
            is_by_solver,
            ..shared
        })
    }

    /// The game's code. It is safe in a web address, and ends in a letter or a digit.
    ///
    /// # Errors
    ///
    /// The game is too long, its start cannot be made again from its options and seed, or it is
    /// on a course and does not win.
    pub fn code(&self) -> Result<String, ShareError> {
        self.check_proof()?;
        self.encode()
    }

    fn check_proof(&self) -> Result<(), ShareError> {
        match (self.course(), self.end.outcome()) {
            (None, _) | (Some(_), Some(Outcome::Won)) => Ok(()),
            (Some(_), _) => Err(ShareError::NotAWin),
        }
    }

    fn encode(&self) -> Result<String, ShareError> {
        let start: AnyGame = self.replay.start();
        if !self.replay.is_from_start() {
            return Err(ShareError::NotFromStart);
        }
        if start != start.dealt_again() {
            return Err(ShareError::NotFromSeed);
        }
        if self.replay.len() > MAX_ACTIONS {
            return Err(ShareError::TooLong);
        }
        let mut bits = Writer::new();
        start::write(&start, &mut bits);
        bits.flag(self.is_assisted);
        if self.is_assisted && self.course().is_some() {
            bits.flag(self.is_by_solver);
        }
        moves::write(&self.replay, &mut bits);
        text::wrap(&bits.finish())
    }

    /// The start and the moves.
    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game after its last move, which is the proof of its result.
    pub const fn end(&self) -> &AnyGame {
        &self.end
    }

    /// The [score](crate::Game::score) that the moves earn.
    pub fn score(&self) -> Option<Score> {
        self.end.score()
    }

    /// Whether the moves include a hint or a reveal, or the player's program declared other help.
    /// A program can leave that out, so `false` is not a proof.
    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// The course that the run wins, if it is not of a generated level.
    pub fn course(&self) -> Option<&Course> {
        course_of(&self.end)
    }

    /// Whether the code says that its course was won by the solver, and not by a person.
    pub const fn is_by_solver(&self) -> bool {
        self.is_by_solver
    }
}

fn course_of(game: &AnyGame) -> Option<&Course> {
    match game {
        AnyGame::Hero(game) => game.course(),
        AnyGame::Matching(_) | AnyGame::Escape(_) => None,
    }
}

fn is_help(kind: GameKind, number: u8) -> bool {
    match kind {
        GameKind::Hero => false,
        GameKind::Matching => matches!(
            GameAction::from_number(number),
            Some(matching::Action::Hint | matching::Action::Reveal)
        ),
        GameKind::Escape => number == escape::Action::Hint.number(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_code_whose_run_does_not_win_its_course_is_refused() {
        let start = "##F".parse::<Course>().unwrap().game();
        let idle = SharedGame::new(Recorder::new(start).replay(), false).unwrap();
        assert_eq!(idle.code(), Err(ShareError::NotAWin));
        assert_eq!(
            SharedGame::read(&idle.encode().unwrap()),
            Err(ShareError::NotAWin)
        );
    }
}
