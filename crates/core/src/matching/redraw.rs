//! A copy of a game with another secret, for a search that must not peek.

use super::{MatchingGame, Pattern};
use crate::Seed;
use crate::random::Random;

const REDRAW_STREAM: u64 = 3;

impl MatchingGame {
    /// A copy whose secret is drawn afresh among those that fit what is showing now. A game keeps
    /// no history, so a pattern that was tried earlier may be drawn.
    pub(super) fn with_secret_redrawn(&self, seed: Seed) -> Self {
        // A riddle's cards leave one secret.
        if self.secret().is_some() || self.riddle.is_some() {
            return self.clone();
        }
        let with = |secret: Pattern| Self {
            seed,
            secret,
            ..self.clone()
        };
        let fits = |&secret: &Pattern| {
            let copy: Self = with(secret);
            secret.bits() != 0 && !copy.is_matched() && copy.balls_right() == self.balls_right()
        };
        let secrets: Vec<Pattern> = Pattern::every(self.balls.len()).filter(fits).collect();
        with(Random::new(seed, REDRAW_STREAM).pick(&secrets))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Game;
    use crate::matching::{Ball, Options};

    #[test]
    fn every_secret_that_fits_the_clue_is_drawn_and_no_other() {
        let options = Options::default().with_skill(3).unwrap();
        let game = MatchingGame::with_secret(options, &[Ball::Down, Ball::Up, Ball::Up]).unwrap();
        let copies = (0..50_u64).map(|seed| game.redrawn(seed.into()));
        let saved = copies.map(|copy| MatchingGame::from_bytes(&copy.to_bytes()).unwrap());
        let secrets: HashSet<u8> = saved.map(|copy| copy.secret.bits()).collect();
        assert_eq!(secrets, HashSet::from([0b001, 0b010, 0b100]));
    }
}
