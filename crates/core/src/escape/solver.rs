//! A player who follows the clue and enters the most central lock. It reads only the public views.

use super::{Action, EscapeGame, Object, RoomCode};
use crate::{Game, Outcome};

/// The actions with which a careful player escapes: search the three objects that fit the clue,
/// enter the code whose lock is most central, and walk on.
///
/// Each choice rests only on what a player sees at that point. The plan always wins from a new
/// game. It is `None` if entries already wasted make it lose.
pub fn solve(game: &EscapeGame) -> Option<Vec<Action>> {
    let mut game: EscapeGame = game.clone();
    let mut plan: Vec<Action> = Vec::new();
    while game.outcome().is_none() {
        let action: Action = (game.door().map(Action::Go))
            .or_else(|| next_search(&game).map(Action::Search))
            .or_else(|| most_central(&game).map(|(object, _)| Action::Enter(object)))?;
        game.apply(action).ok()?;
        plan.push(action);
    }
    (game.outcome() == Some(Outcome::Won)).then_some(plan)
}

/// An object that fits the clue and can still be searched.
pub(super) fn next_search(game: &EscapeGame) -> Option<Object> {
    let themed: [Object; 3] = game.clue().objects();
    themed
        .into_iter()
        .find(|&object| game.check(Action::Search(object)).is_ok())
}

/// The found code that leaves the fewest locks at worst. An untried word breaks a tie.
pub(super) fn most_central(game: &EscapeGame) -> Option<(Object, RoomCode)> {
    game.found().min_by_key(|(_, code)| {
        let stale: bool = game.notebook().is_ruled_out(code.clearance().as_str());
        (game.notebook().worst_case(code.lock()), stale)
    })
}
