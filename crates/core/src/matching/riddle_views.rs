//! What a player of Riddle can see. In the other modes these are empty.

use super::{Fact, Hint, HintStep, Marks, MatchingGame, Ribbon};
use crate::{Game, Outcome};

impl MatchingGame {
    /// What the cards say, from card A on. Together they leave one pattern, and none is spare.
    pub fn facts(&self) -> &[Fact] {
        self.riddle.as_ref().map_or(&[], |riddle| &riddle.facts)
    }

    /// The ribbons, by the poles that pull them. Every pattern is within one click for each pole.
    pub fn ribbons(&self) -> &[Ribbon] {
        self.riddle.as_ref().map_or(&[], |riddle| &riddle.ribbons)
    }

    /// The player's pencil marks.
    pub fn marks(&self) -> Marks {
        let blank = Marks::blank(self.options.poles());
        self.riddle.as_ref().map_or(blank, |riddle| riddle.marks)
    }

    /// The last hint, until the player has acted on it or the game is over. An explanation stays until
    /// the next click or until the marks spell the secret, and the answer stays to the end.
    pub fn hint(&self) -> Option<Hint> {
        let riddle = self.riddle.as_ref().filter(|_| !self.is_matched())?;
        riddle.hint(self.balls, self.secret)
    }

    /// How much [`Action::Hint`](super::Action::Hint) would tell now, so that a frontend can warn
    /// before the answer.
    pub fn next_hint(&self) -> Option<HintStep> {
        let riddle = self.riddle.as_ref().filter(|_| !self.is_matched())?;
        Some(riddle.next_hint(self.balls))
    }

    /// The fewest clicks that could have won. It says something of the secret, so it waits for the end.
    pub fn par(&self) -> Option<u32> {
        let riddle = self.riddle.as_ref().filter(|_| self.is_matched())?;
        Some(riddle.distance(self.secret))
    }

    /// The stars of a win: three, less one for going over par and one for hints. Being shown the
    /// secret, by a reveal or a hint's last step, leaves one.
    pub fn stars(&self) -> Option<u8> {
        let is_won: bool = self.outcome() == Some(Outcome::Won);
        let riddle = self.riddle.as_ref().filter(|_| is_won)?;
        Some(riddle.stars(self.clicks - self.par()?))
    }
}
