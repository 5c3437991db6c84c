//! Riddle: cards state facts that leave one secret, and ribbons tie wands to other balls.

mod candidates;
mod deduction;
mod fact;
mod generator;
mod hint;
mod marks;
mod ribbon;

use smallvec::SmallVec;

pub use deduction::{Consequence, Deduction};
pub use fact::{Card, Fact, Fit, Span};
pub use hint::{Hint, HintStep};
pub use marks::{Marks, Position};
pub use ribbon::Ribbon;

pub(super) use deduction::Reasoner;
pub(super) use generator::draw_secret;
pub(super) use hint::Asked;
pub(super) use ribbon::{pulled_by, route};

use super::{Event, Pattern};
use crate::{Events, Grade, Seed};

/// The most cards in a riddle, and the most ribbons.
const MAX_CARDS: usize = 6;

/// The puzzle, and the player's work on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Riddle {
    pub(super) facts: SmallVec<[Fact; MAX_CARDS]>,
    pub(super) ribbons: SmallVec<[Ribbon; MAX_CARDS]>,
    pub(super) marks: Marks,
    /// The last hint.
    pub(super) asked: Option<Asked>,
    pub(super) revealed: bool,
}

impl Riddle {
    pub(super) fn new(grade: Grade, seed: Seed, secret: Pattern) -> Self {
        Self {
            facts: generator::facts(grade, seed, secret).into(),
            ribbons: generator::ribbons(grade, seed, secret).into(),
            marks: Marks::blank(secret.len()),
            asked: None,
            revealed: false,
        }
    }

    /// The fewest clicks from the start to `pattern`.
    pub(super) fn distance(&self, pattern: Pattern) -> u32 {
        route(&self.ribbons, Pattern::all_up(pattern.len()), pattern).len() as u32
    }

    /// The stars of a win that took `wasted` clicks more than par.
    pub(super) fn stars(&self, wasted: u32) -> u8 {
        if self.revealed
            || self
                .asked
                .is_some_and(|asked| asked.step == HintStep::Answer)
        {
            return 1;
        }
        3 - u8::from(self.asked.is_some()) - u8::from(wasted > 0)
    }

    /// The step that a hint would give now. It goes further only while the player has not moved on.
    pub(super) fn next_hint(&self, balls: Pattern) -> HintStep {
        let Some(asked) = self.asked else {
            return HintStep::Look;
        };
        let is_stuck = asked.marks == self.marks && asked.balls == balls;
        match asked.step {
            HintStep::Look if is_stuck => HintStep::Reason,
            HintStep::Reason if is_stuck => HintStep::Answer,
            HintStep::Look | HintStep::Reason => HintStep::Look,
            HintStep::Answer => HintStep::Answer,
        }
    }

    pub(super) fn ask(&mut self, balls: Pattern, secret: Pattern, events: &mut Events<Event>) {
        let step: HintStep = self.next_hint(balls);
        if step == HintStep::Answer {
            self.marks = Marks::of(secret);
        }
        let marks: Marks = self.marks;
        self.asked = Some(Asked { step, marks, balls });
        events.push(Event::Hinted { step });
    }
}
