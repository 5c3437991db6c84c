//! A Riddle's desk. Its pencil marks are the game's own, so this has only their history.

use serde::{Deserialize, Serialize};
use tricade_core::Game;
use tricade_core::matching::{Action, Ball, Card, Fit, Hint, MatchingGame, Pole};

use super::History;

/// How many clicks can be taken back before the marks spell the secret. Each lets a player try one
/// more pattern, so the sweep's blind player uses them too.
const FREE_TAKE_BACKS: u8 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RiddleDesk {
    pub history: History<RiddleMove>,
    /// The clicks that were taken back while the marks did not spell the secret.
    pub take_backs: u8,
    /// The place of the card that the player has chosen, to light up what it speaks of.
    pub card: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RiddleMove {
    /// Sets these pencil marks.
    Marks(Vec<(Pole, Option<Ball>)>),
    /// Makes a click, or takes it back.
    Click(Pole),
}

impl RiddleDesk {
    pub fn chosen_card(&self, game: &MatchingGame) -> Option<Card> {
        Card::all().take(game.facts().len()).nth(self.card?)
    }

    /// Notes that a click was taken back.
    pub fn note_take_back(&mut self, game: &MatchingGame) {
        self.take_backs = self.take_backs.saturating_add(u8::from(!is_solved(game)));
    }
}

/// Whether the last click can be taken back as if it had never been made.
pub fn may_take_back(game: &MatchingGame, desk: &RiddleDesk) -> bool {
    desk.take_backs < FREE_TAKE_BACKS || is_solved(game)
}

/// Whether the marks fit every card. A click can then teach the player nothing.
fn is_solved(game: &MatchingGame) -> bool {
    game.marks().pattern().is_some()
        && game
            .facts()
            .iter()
            .all(|it| it.fit(game.marks()) == Fit::Met)
}

/// Every step from the cards to the last click, each with a game in which it is pencilled in.
pub fn riddle_solution(riddle: &MatchingGame) -> Vec<(Hint, MatchingGame)> {
    let mut game: MatchingGame = riddle.restarted();
    let mut steps: Vec<(Hint, MatchingGame)> = Vec::new();
    // A first hint says where to look, a second gives the reason, and a third the answer.
    let ask = |game: &MatchingGame, times: usize| {
        let mut copy: MatchingGame = game.clone();
        (0..times)
            .try_for_each(|_| copy.apply(Action::Hint).map(drop))
            .ok()?;
        copy.hint()
    };
    while let Some(Hint::Deduction(step)) = ask(&game, 2) {
        for found in &step.finds {
            let mark = Action::Mark {
                pole: found.pole,
                ball: Some(found.ball),
            };
            game.apply(mark)
                .expect("a riddle takes a mark on any of its balls");
        }
        steps.push((Hint::Deduction(step), game.clone()));
    }
    steps.extend(ask(&game, 3).map(|answer| (answer, game)));
    steps
}
