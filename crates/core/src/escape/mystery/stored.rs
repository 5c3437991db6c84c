//! The form in which a Mystery is saved and checksummed. Its layout never changes.
//!
//! Like the maze's, it holds only what the team did. Loading does it all again, and accepts the
//! result only if it would be stored the same way.

use serde::{Deserialize, Serialize};

use super::state::{Stage, Visit};
use super::{Combination, Dial, Digit, ListedWord, Mystery};
use crate::escape::stored::{Invalid, object};
use crate::escape::{Action, EscapeGame, Hint, Lock, Options, WORDS};
use crate::{Game, Grade, Outcome, Rules, Seed};

/// No lock has this many hints, and each one that a file claims is worked out on loading.
const MAX_HINTS: u8 = 30;

/// The grade, the objects and the words are stored as places in their lists.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::escape) struct StoredMystery {
    rules: u16,
    grade: u8,
    seed: u64,
    behind: Vec<StoredVisit>,
    here: StoredVisit,
    dials: [Option<u8>; 3],
    word: Option<u8>,
    /// Whether the lock here is open.
    opened: bool,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
struct StoredVisit {
    /// Whether a hint named the objects to search.
    pointed: bool,
    searched: Vec<u8>,
    /// How many hints followed the searches.
    hints: u8,
    wrong: Vec<StoredCode>,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
struct StoredCode {
    lock: u16,
    word: Option<u8>,
}

impl StoredMystery {
    pub(in crate::escape) fn of(game: &EscapeGame, mystery: &Mystery) -> Self {
        Self {
            rules: game.rules().number(),
            grade: mystery.grade() as u8,
            seed: game.seed().into(),
            behind: mystery.behind.iter().map(StoredVisit::of).collect(),
            here: StoredVisit::of(&mystery.here),
            dials: mystery.dials.map(|dial| dial.map(Digit::value)),
            word: mystery.word.map(|word| word.0),
            opened: matches!(mystery.stage, Stage::Open(_) | Stage::Over(Outcome::Won)),
        }
    }

    pub(in crate::escape) fn restore(&self) -> Result<EscapeGame, Invalid> {
        let rules = Rules::from_number(self.rules).ok_or(Invalid::Rules(self.rules))?;
        let grade: Grade =
            *(Grade::ALL.get(usize::from(self.grade))).ok_or(Invalid::Grade(self.grade))?;
        let options = Options::default().with_rules(rules).with_mystery(grade);
        let mut game = EscapeGame::new(options, Seed::from(self.seed));
        for visit in &self.behind {
            visit.replay(&mut game)?;
            open(&mut game)?;
            game.apply(Action::Go(game.door().ok_or(Invalid::Unreachable)?))?;
        }
        self.here.replay(&mut game)?;
        if self.opened {
            open(&mut game)?;
        } else if game.outcome().is_none() {
            for (dial, value) in Dial::ALL.into_iter().zip(self.dials) {
                if let Some(digit) = value.and_then(Digit::new) {
                    game.apply(Action::Turn(dial, digit))?;
                }
            }
            if let Some(word) = self.word.and_then(listed) {
                game.apply(Action::Choose(word))?;
            }
        }
        let is_same: bool = game
            .mystery()
            .is_some_and(|mystery| Self::of(&game, mystery) == *self);
        is_same.then_some(game).ok_or(Invalid::Unreachable)
    }
}

impl StoredVisit {
    fn of(visit: &Visit) -> Self {
        let pointed: bool = matches!(visit.hints.first(), Some(Hint::Search(_)));
        let code = |code: &Combination| StoredCode {
            lock: code.lock.number(),
            word: code.word.map(|word| word.0),
        };
        Self {
            pointed,
            searched: visit.searched.iter().map(|&object| object as u8).collect(),
            hints: visit.hints.len() as u8 - u8::from(pointed),
            wrong: visit.wrong.iter().map(code).collect(),
        }
    }

    fn replay(&self, game: &mut EscapeGame) -> Result<(), Invalid> {
        if self.pointed {
            game.apply(Action::Hint)?;
        }
        for &place in &self.searched {
            game.apply(Action::Search(object(place)?))?;
        }
        for _ in 0..self.hints.min(MAX_HINTS) {
            game.apply(Action::Hint)?;
        }
        for code in &self.wrong {
            let lock = Lock::try_from(code.lock).map_err(|_| Invalid::Unreachable)?;
            enter(
                game,
                Combination {
                    lock,
                    word: code.word.and_then(listed),
                },
            )?;
        }
        Ok(())
    }
}

fn listed(place: u8) -> Option<ListedWord> {
    (usize::from(place) < WORDS.len()).then_some(ListedWord(place))
}

fn open(game: &mut EscapeGame) -> Result<(), Invalid> {
    let answer: Combination = game.mystery().ok_or(Invalid::Unreachable)?.answer();
    enter(game, answer)
}

fn enter(game: &mut EscapeGame, code: Combination) -> Result<(), Invalid> {
    for action in code.setting().chain([Action::Try]) {
        game.apply(action)?;
    }
    Ok(())
}
