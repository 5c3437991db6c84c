//! The form that a game has in files. Its layout is kept for ever: add a variant, never edit one.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::riddle::Asked;
use super::{HintStep, Marks, MatchingGame, Mode, Options, Pattern, REVEAL_TICKS};
use crate::{Grade, Rules};

const RIDDLE_MODE: u8 = 2;

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    /// Classic and Skill.
    V1(StoredV1),
    /// Riddle.
    V2(StoredV2),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredV1 {
    rules: u16,
    /// 0 for Classic, 1 for Skill, and inside the second form 2 for Riddle.
    mode: u8,
    poles: u8,
    seed: u64,
    /// A bit for each ball that is down. Pole 1 is the lowest.
    secret: u8,
    /// Likewise.
    balls: u8,
    clicks: u32,
    reveal_ticks_left: u32,
}

/// The cards and the ribbons are dealt again from the grade, the seed and the secret.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredV2 {
    board: StoredV1,
    /// Its place in `Grade::ALL`.
    grade: u8,
    marks: StoredMarks,
    /// Whether there has been a reveal.
    revealed: bool,
    hint: Option<StoredHint>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredMarks {
    /// A bit for each ball that has a mark.
    marked: u8,
    /// A bit for each that is marked down.
    down: u8,
}

/// The last hint, with the marks and the balls as they were then.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredHint {
    /// 0 where to look, 1 the reason, 2 the answer.
    step: u8,
    marks: StoredMarks,
    balls: u8,
}

/// Why a stored form is no game that could have been played.
#[derive(Debug, Error)]
pub(super) enum Impossible {
    #[error("rules version {0} is newer than this release")]
    Rules(u16),
    #[error("there is no Matching Code mode {mode} with {poles} poles")]
    Mode { mode: u8, poles: u8 },
    #[error("a ball is on a pole that the game does not have")]
    StrayBall,
    #[error("the secret is all up")]
    SecretAllUp,
    #[error("{clicks} clicks cannot leave {down} balls down")]
    Clicks { clicks: u32, down: u32 },
    #[error("a reveal cannot have {0} ticks left here")]
    Reveal(u32),
    #[error("rules version 1 has no Riddle")]
    RiddleTooEarly,
    #[error("there is no grade {0}")]
    Grade(u8),
    #[error("a pencil mark is on no ball")]
    StrayMark,
    #[error("a hint has no step {0}")]
    HintStep(u8),
}

impl From<MatchingGame> for Stored {
    fn from(game: MatchingGame) -> Self {
        let board = StoredV1 {
            rules: game.options.rules().number(),
            mode: match game.options.mode() {
                Mode::Classic => 0,
                Mode::Skill => 1,
                Mode::Riddle => RIDDLE_MODE,
            },
            poles: game.options.poles(),
            seed: game.seed.into(),
            secret: game.secret.bits(),
            balls: game.balls.bits(),
            clicks: game.clicks,
            reveal_ticks_left: game.reveal_ticks_left,
        };
        match (game.riddle, game.options.grade()) {
            (Some(riddle), Some(grade)) => Self::V2(StoredV2 {
                board,
                grade: grade as u8,
                marks: riddle.marks.into(),
                revealed: riddle.revealed,
                hint: riddle.asked.map(|asked| StoredHint {
                    step: asked.step as u8,
                    marks: asked.marks.into(),
                    balls: asked.balls.bits(),
                }),
            }),
            _ => Self::V1(board),
        }
    }
}

impl From<Marks> for StoredMarks {
    fn from(marks: Marks) -> Self {
        Self {
            marked: marks.marked_bits(),
            down: marks.down_bits(),
        }
    }
}

impl TryFrom<Stored> for MatchingGame {
    type Error = Impossible;

    fn try_from(stored: Stored) -> Result<Self, Impossible> {
        match stored {
            Stored::V1(board) => board.restore(board.options()?),
            Stored::V2(riddle) => riddle.restore(),
        }
    }
}

impl StoredV1 {
    fn rules(&self) -> Result<Rules, Impossible> {
        Rules::from_number(self.rules).ok_or(Impossible::Rules(self.rules))
    }

    fn options(&self) -> Result<Options, Impossible> {
        let Self { mode, poles, .. } = *self;
        let classic = Options::default().with_rules(self.rules()?);
        match mode {
            0 if poles == classic.poles() => Some(classic),
            1 => classic.with_skill(poles).ok(),
            _ => None,
        }
        .ok_or(Impossible::Mode { mode, poles })
    }

    fn pattern(&self, bits: u8) -> Result<Pattern, Impossible> {
        Pattern::from_bits(self.poles, bits).ok_or(Impossible::StrayBall)
    }

    fn restore(&self, options: Options) -> Result<MatchingGame, Impossible> {
        let (secret, balls) = (self.pattern(self.secret)?, self.pattern(self.balls)?);
        if self.secret == 0 {
            return Err(Impossible::SecretAllUp);
        }
        let game = MatchingGame {
            balls,
            clicks: self.clicks,
            reveal_ticks_left: self.reveal_ticks_left,
            ..MatchingGame::start(options, self.seed.into(), secret)
        };
        // The poles on the way to these balls took an odd number of clicks, and the rest an even one.
        let (clicks, down): (u32, u32) = (self.clicks, self.balls.count_ones());
        let fewest: u32 = game
            .riddle
            .as_ref()
            .map_or(down, |riddle| riddle.distance(balls));
        if clicks < fewest || clicks % 2 != fewest % 2 {
            return Err(Impossible::Clicks { clicks, down });
        }
        let longest_reveal: u32 = if game.is_matched() { 0 } else { REVEAL_TICKS };
        if game.reveal_ticks_left > longest_reveal {
            return Err(Impossible::Reveal(game.reveal_ticks_left));
        }
        Ok(game)
    }
}

impl StoredV2 {
    fn options(&self) -> Result<Options, Impossible> {
        let StoredV1 { mode, poles, .. } = self.board;
        let rules: Rules = self.board.rules()?;
        let grade: Option<&Grade> = Grade::ALL.get(usize::from(self.grade));
        let grade: Grade = *grade.ok_or(Impossible::Grade(self.grade))?;
        let options = Options::default().with_rules(rules).with_riddle(grade);
        if options.rules() != rules {
            return Err(Impossible::RiddleTooEarly);
        }
        (mode == RIDDLE_MODE && poles == options.poles())
            .then_some(options)
            .ok_or(Impossible::Mode { mode, poles })
    }

    fn restore(&self) -> Result<MatchingGame, Impossible> {
        let mut game: MatchingGame = self.board.restore(self.options()?)?;
        if game.reveal_ticks_left > 0 && !self.revealed {
            return Err(Impossible::Reveal(game.reveal_ticks_left));
        }
        if let Some(riddle) = &mut game.riddle {
            riddle.marks = self.marks(self.marks)?;
            riddle.revealed = self.revealed;
            riddle.asked = self.hint.map(|hint| self.asked(hint)).transpose()?;
        }
        Ok(game)
    }

    fn marks(&self, marks: StoredMarks) -> Result<Marks, Impossible> {
        Marks::from_bits(self.board.poles, marks.marked, marks.down).ok_or(Impossible::StrayMark)
    }

    fn asked(&self, hint: StoredHint) -> Result<Asked, Impossible> {
        let steps = [HintStep::Look, HintStep::Reason, HintStep::Answer];
        let step: Option<&HintStep> = steps.get(usize::from(hint.step));
        Ok(Asked {
            step: *step.ok_or(Impossible::HintStep(hint.step))?,
            marks: self.marks(hint.marks)?,
            balls: self.board.pattern(hint.balls)?,
        })
    }
}
