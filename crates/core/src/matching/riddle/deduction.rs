//! Reasoning as a person does it, in steps that can be told in a sentence or two.
//!
//! The simplest step reads one card with the balls already known. A harder one supposes a ball's
//! end, and follows that from card to card until one of them cannot be true. Knowing more balls
//! never spoils a step, so the order of the steps does not change which riddles can be finished.

use serde::Serialize;

use super::candidates::Candidates;
use super::{Card, Fact, Marks, Position};
use crate::matching::Ball;

/// The most cards that a step follows, which is Hard's.
const MAX_STEP_CARDS: usize = 3;

/// One step of reasoning, from the cards and the balls already known.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Deduction {
    /// What it proves. A step with consequences proves one ball.
    pub finds: Vec<Position>,
    /// What would follow, in order, if that ball were at its other end. One card needs none.
    pub otherwise: Vec<Consequence>,
    /// The card that could then not be true.
    pub breaks: Card,
    /// The balls already known that it cannot do without.
    pub rests_on: Vec<Position>,
}

/// What one card makes of a supposition.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Consequence {
    /// The card.
    pub card: Card,
    /// The balls that it places, of those that the step needs.
    pub forces: Vec<Position>,
}

impl Deduction {
    /// The cards that it combines, in the order of their letters.
    pub fn cards(&self) -> Vec<Card> {
        let followed = self.otherwise.iter().map(|consequence| consequence.card);
        let mut cards: Vec<Card> = followed.chain([self.breaks]).collect();
        cards.sort();
        cards.dedup();
        cards
    }

    /// How much there is to keep in mind.
    fn effort(&self) -> usize {
        self.otherwise.iter().map(|step| step.forces.len()).sum()
    }
}

/// Reasons from the facts alone. It has no way to see a secret.
pub(in crate::matching) struct Reasoner {
    /// What each card allows.
    allowed: Vec<Candidates>,
}

impl Reasoner {
    pub(in crate::matching) fn new(facts: &[Fact], poles: u8) -> Self {
        let allowed = facts
            .iter()
            .map(|&fact| Candidates::allowed_by(fact, poles));
        Self::over(allowed.collect())
    }

    pub(super) const fn over(allowed: Vec<Candidates>) -> Self {
        Self { allowed }
    }

    /// The easiest step from balls that are rightly known, or `None` when all are.
    pub(in crate::matching) fn next(&self, known: Marks) -> Option<Deduction> {
        let mut step: Deduction = self.easiest(known, MAX_STEP_CARDS)?;
        self.trim(&mut step, known);
        Some(step)
    }

    /// The same step, with the known balls that it rests on.
    pub(super) fn with_premises(&self, mut step: Deduction, mut known: Marks) -> Deduction {
        for position in known.iter() {
            known.set(position.pole, None);
            if !self.is_sound(&step, known) {
                known.set(position.pole, Some(position.ball));
            }
        }
        step.rests_on = known.iter().collect();
        step
    }

    /// Whether steps that follow at most `cards` cards find every ball.
    pub(super) fn finishes(&self, mut known: Marks, cards: usize) -> bool {
        while let Some(step) = self.easiest(known, cards) {
            known = known.with(&step.finds);
        }
        known.pattern().is_some()
    }

    /// Whether every ball falls to any reasoning at all that weighs `cards` cards at a time.
    pub(super) fn yields_to(&self, mut known: Marks, cards: usize) -> bool {
        let hands =
            (0_u32..1 << self.allowed.len()).filter(|hand| hand.count_ones() == cards as u32);
        let together = |hand: u32| {
            let held = self
                .cards()
                .filter(|(card, _)| hand >> card.index() & 1 == 1);
            held.fold(Candidates::ANY, |all, (_, allowed)| all & allowed)
        };
        let hands: Vec<Candidates> = hands.map(together).collect();
        loop {
            let before: Marks = known;
            for hand in &hands {
                known = known.with(&hand.forced(known));
            }
            if known == before {
                return known.pattern().is_some();
            }
        }
    }

    fn cards(&self) -> impl Iterator<Item = (Card, Candidates)> {
        Card::all().zip(self.allowed.iter().copied())
    }

    fn easiest(&self, known: Marks, cards: usize) -> Option<Deduction> {
        self.read_one_card(known)
            .or_else(|| (2..=cards).find_map(|cards| self.suppose(known, cards)))
    }

    fn read_one_card(&self, known: Marks) -> Option<Deduction> {
        self.cards().find_map(|(card, allowed)| {
            let finds: Vec<Position> = allowed.forced(known);
            (!finds.is_empty()).then_some(Deduction {
                finds,
                otherwise: Vec::new(),
                breaks: card,
                rests_on: Vec::new(),
            })
        })
    }

    fn suppose(&self, known: Marks, cards: usize) -> Option<Deduction> {
        let ends = |pole| [Ball::Up, Ball::Down].map(|ball| Position { pole, ball });
        let refuted = known.unmarked().flat_map(ends).filter_map(|supposed| {
            let mut step: Deduction = self.refute(known.with(&[supposed]), cards)?;
            step.finds.push(supposed.flipped());
            Some(step)
        });
        refuted.min_by_key(Deduction::effort)
    }

    /// A way from `supposed` through at most `cards` cards to one that breaks. It has no finds yet.
    fn refute(&self, supposed: Marks, cards: usize) -> Option<Deduction> {
        let is_broken = |(_, allowed): &(Card, Candidates)| allowed.given(supposed).is_empty();
        if let Some((breaks, _)) = self.cards().find(is_broken) {
            return Some(Deduction {
                finds: Vec::new(),
                otherwise: Vec::new(),
                breaks,
                rests_on: Vec::new(),
            });
        }
        self.cards()
            .filter(|_| cards > 1)
            .find_map(|(card, allowed)| {
                let forces: Vec<Position> = allowed.forced(supposed);
                if forces.is_empty() {
                    return None;
                }
                let mut step: Deduction = self.refute(supposed.with(&forces), cards - 1)?;
                step.otherwise.insert(0, Consequence { card, forces });
                Some(step)
            })
    }

    /// Leaves out every consequence that the step can do without, so that its sentence is short.
    fn trim(&self, step: &mut Deduction, known: Marks) {
        for place in (0..step.otherwise.len()).rev() {
            for force in (0..step.otherwise[place].forces.len()).rev() {
                let mut shorter: Deduction = step.clone();
                shorter.otherwise[place].forces.remove(force);
                if self.is_sound(&shorter, known) {
                    *step = shorter;
                }
            }
        }
    }

    fn is_sound(&self, step: &Deduction, known: Marks) -> bool {
        step.finds.iter().all(|found| {
            let mut supposed: Marks = known.with(&[found.flipped()]);
            for Consequence { card, forces } in &step.otherwise {
                let forced: Vec<Position> = self.allowed[card.index()].forced(supposed);
                if !forces.iter().all(|force| forced.contains(force)) {
                    return false;
                }
                supposed = supposed.with(forces);
            }
            self.allowed[step.breaks.index()].given(supposed).is_empty()
        })
    }
}
