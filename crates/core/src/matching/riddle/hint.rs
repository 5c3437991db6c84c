//! Hints. A game keeps only when it was asked and how far, so their content is free to improve.

use serde::{Deserialize, Serialize};

use super::{Card, Deduction, Marks, Reasoner, Riddle, route};
use crate::matching::{Pattern, Pole};

/// How much a hint tells. Asking again with the same marks and balls goes one step further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HintStep {
    /// Where to look.
    Look,
    /// What follows from it, and why.
    Reason,
    /// The whole secret, pencilled in, and the clicks that reach it.
    Answer,
}

/// What a hint says. It starts from the pencil marks: a wrong one, else the next ball, else the
/// next click.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hint {
    /// Some pencil mark is wrong.
    LookAtMarks,
    /// This pencil mark is wrong.
    WrongMark {
        /// The pole that it is on.
        pole: Pole,
    },
    /// These cards and the marks settle a ball.
    LookAtCards {
        /// The cards, in the order of their letters.
        cards: Vec<Card>,
        /// The pole whose ball they settle.
        pole: Pole,
    },
    /// What the cards settle, and why.
    Deduction(Deduction),
    /// The marks spell the secret, and the next click has to do with this ball.
    LookAtBall {
        /// Its pole.
        pole: Pole,
    },
    /// This pole's ball is at the wrong end, and no pole that pulls it needs a click.
    Click {
        /// The pole to click.
        pole: Pole,
    },
    /// Everything.
    Answer {
        /// The secret.
        secret: Pattern,
        /// The poles that are still to be clicked, in any order.
        clicks: Vec<Pole>,
    },
}

impl Hint {
    /// The cards that it names.
    pub fn cards(&self) -> Vec<Card> {
        match self {
            Self::LookAtCards { cards, .. } => cards.clone(),
            Self::Deduction(step) => step.cards(),
            Self::LookAtMarks
            | Self::WrongMark { .. }
            | Self::LookAtBall { .. }
            | Self::Click { .. }
            | Self::Answer { .. } => Vec::new(),
        }
    }

    /// Whether it points the player to this pole.
    pub fn speaks_of(&self, pole: Pole) -> bool {
        match self {
            Self::LookAtMarks => false,
            Self::WrongMark { pole: named }
            | Self::LookAtCards { pole: named, .. }
            | Self::LookAtBall { pole: named }
            | Self::Click { pole: named } => *named == pole,
            Self::Deduction(step) => step.finds.iter().any(|found| found.pole == pole),
            Self::Answer { clicks, .. } => clicks.contains(&pole),
        }
    }
}

/// A request for a hint, with how things stood then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::matching) struct Asked {
    pub(in crate::matching) step: HintStep,
    pub(in crate::matching) marks: Marks,
    pub(in crate::matching) balls: Pattern,
}

impl Riddle {
    /// The last hint, until the player has acted on it.
    pub(in crate::matching) fn hint(&self, balls: Pattern, secret: Pattern) -> Option<Hint> {
        let asked: Asked = self.asked?;
        let mut clicks: Vec<Pole> = route(&self.ribbons, balls, secret);
        let choose = |look: Hint, reason: Hint| match asked.step {
            HintStep::Look => look,
            HintStep::Reason | HintStep::Answer => reason,
        };
        if asked.step == HintStep::Answer {
            clicks.sort();
            return Some(Hint::Answer { secret, clicks });
        }
        let mut marks = asked.marks.iter();
        if let Some(wrong) = marks.find(|mark| secret.ball(mark.pole) != mark.ball) {
            let pole: Pole = wrong.pole;
            // Any change ends it, since a hint that stayed would say that the wrong mark has too.
            return (self.marks == asked.marks)
                .then(|| choose(Hint::LookAtMarks, Hint::WrongMark { pole }));
        }
        let reasoner = Reasoner::new(&self.facts, secret.len());
        if let Some(step) = reasoner.next(asked.marks) {
            if asked.step == HintStep::Look {
                let mut poles = step.finds.iter().map(|found| found.pole);
                let pole: Pole = poles.find(|&pole| self.marks.get(pole).is_none())?;
                let cards: Vec<Card> = step.cards();
                return Some(Hint::LookAtCards { cards, pole });
            }
            // Following an explanation can take several marks, and some of them are suppositions.
            let is_in_use: bool = balls == asked.balls && self.marks.pattern() != Some(secret);
            return is_in_use.then(|| Hint::Deduction(reasoner.with_premises(step, asked.marks)));
        }
        let pole: Pole = *clicks.first().filter(|_| balls == asked.balls)?;
        Some(choose(Hint::LookAtBall { pole }, Hint::Click { pole }))
    }
}
