//! A player who sees only what a person would.

use super::riddle::{self, Reasoner};
use super::{Action, Marks, MatchingGame, Mode, Pattern, Pole, Position};
use crate::Game;

/// The clicks that a careful player makes from here to the end, without asking for a reveal.
///
/// Each click is chosen only from what the game has shown by then, so the plan can lose. From the
/// start it wins every game of Skill, and 4 of the 7 secrets of Classic, which is the best there
/// is. It reads a reveal that is already showing. A finished game gives an empty plan.
///
/// In Riddle it pencils in each ball as it deduces it, never guesses, and then clicks at par.
///
/// ```
/// use tricade_core::matching::{self, MatchingGame, Options};
/// use tricade_core::{Game, Outcome, Seed};
///
/// let mut game = MatchingGame::new(Options::default().with_skill(8)?, Seed::from(7_u64));
/// for action in matching::solve(&game) {
///     game.apply(action)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(game: &MatchingGame) -> Vec<Action> {
    let mut player = Player {
        game: game.clone(),
        plan: Vec::new(),
    };
    match (game.secret(), game.options().mode()) {
        (Some(secret), _) => player.copy(secret),
        (None, Mode::Classic) => player.visit_every_pattern(),
        (None, Mode::Skill) => player.test_each_pole(),
        (None, Mode::Riddle) => player.reason(),
    }
    player.plan
}

struct Player {
    game: MatchingGame,
    plan: Vec<Action>,
}

impl Player {
    /// Does nothing once the game is over.
    fn play(&mut self, action: Action) {
        if self.game.apply(action).is_ok() {
            self.plan.push(action);
        }
    }

    fn click(&mut self, pole: Pole) {
        self.play(Action::Click(pole));
    }

    fn copy(&mut self, secret: Pattern) {
        for pole in riddle::route(self.game.ribbons(), self.game.balls(), secret) {
            self.click(pole);
        }
    }

    /// Trusts none of the marks that are already there.
    fn reason(&mut self) {
        let poles: u8 = self.game.options().poles();
        let reasoner = Reasoner::new(self.game.facts(), poles);
        let mut known = Marks::blank(poles);
        while let Some(step) = reasoner.next(known) {
            known = known.with(&step.finds);
            for Position { pole, ball } in step.finds {
                let ball = Some(ball);
                if self.game.marks().get(pole) != ball {
                    self.play(Action::Mark { pole, ball });
                }
            }
        }
        if let Some(secret) = known.pattern() {
            self.copy(secret);
        }
    }

    /// A wrong ball costs one click and a right one two. At least one is wrong, hence 2n − 1.
    fn test_each_pole(&mut self) {
        for pole in self.game.balls().poles() {
            let before: Option<u8> = self.game.balls_right();
            self.click(pole);
            if self.game.balls_right() < before {
                self.click(pole);
            }
        }
    }

    /// Follows a Gray code, so that every click tries a pattern not tried before.
    fn visit_every_pattern(&mut self) {
        let poles: Vec<Pole> = self.game.balls().poles().collect();
        for step in 1_u32..1 << poles.len() {
            self.click(poles[step.trailing_zeros() as usize]);
        }
    }
}
