//! The form that a game has in files. Its layout is kept for ever: add a variant, never edit one.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{MatchingGame, Mode, Options, Pattern, REVEAL_TICKS};
use crate::Rules;

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    V1(StoredV1),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredV1 {
    rules: u16,
    /// 0 for Classic, 1 for Skill.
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
}

impl From<MatchingGame> for Stored {
    fn from(game: MatchingGame) -> Self {
        Self::V1(StoredV1 {
            rules: game.options.rules().number(),
            mode: match game.options.mode() {
                Mode::Classic => 0,
                Mode::Skill => 1,
            },
            poles: game.options.poles(),
            seed: game.seed.into(),
            secret: game.secret.bits(),
            balls: game.balls.bits(),
            clicks: game.clicks,
            reveal_ticks_left: game.reveal_ticks_left,
        })
    }
}

impl TryFrom<Stored> for MatchingGame {
    type Error = Impossible;

    fn try_from(Stored::V1(stored): Stored) -> Result<Self, Impossible> {
        let options: Options = stored.options()?;
        let pattern = |bits| Pattern::from_bits(options.poles(), bits).ok_or(Impossible::StrayBall);
        let game = Self {
            options,
            seed: stored.seed.into(),
            secret: pattern(stored.secret)?,
            balls: pattern(stored.balls)?,
            clicks: stored.clicks,
            reveal_ticks_left: stored.reveal_ticks_left,
        };
        if stored.secret == 0 {
            return Err(Impossible::SecretAllUp);
        }
        // Each ball that is down took an odd number of clicks, and each one up an even number.
        let (clicks, down): (u32, u32) = (stored.clicks, stored.balls.count_ones());
        if clicks < down || clicks % 2 != down % 2 {
            return Err(Impossible::Clicks { clicks, down });
        }
        let longest_reveal: u32 = if game.is_matched() { 0 } else { REVEAL_TICKS };
        if game.reveal_ticks_left > longest_reveal {
            return Err(Impossible::Reveal(game.reveal_ticks_left));
        }
        Ok(game)
    }
}

impl StoredV1 {
    fn options(&self) -> Result<Options, Impossible> {
        let Self { mode, poles, .. } = *self;
        let rules = Rules::from_number(self.rules).ok_or(Impossible::Rules(self.rules))?;
        let classic = Options::default().with_rules(rules);
        match mode {
            0 if poles == classic.poles() => Some(classic),
            1 => classic.with_skill(poles).ok(),
            _ => None,
        }
        .ok_or(Impossible::Mode { mode, poles })
    }
}
