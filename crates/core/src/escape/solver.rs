//! A player who follows the clue and enters the most central lock. It reads only the public views.

use super::game::Mode;
use super::maze::Maze;
use super::{Action, EscapeGame, Object, RoomCode, mystery};
use crate::{Game, Outcome};

/// The actions with which a careful player escapes: search the three objects that fit the clue,
/// enter the code whose lock is most central, and walk on.
///
/// In a Mystery he works out each lock from the evidence instead, and never guesses.
///
/// Each choice rests only on what a player sees at that point. The plan always wins from a new
/// game. It is `None` if entries already wasted make it lose.
pub fn solve(game: &EscapeGame) -> Option<Vec<Action>> {
    let mut game: EscapeGame = game.clone();
    let mut plan: Vec<Action> = Vec::new();
    while game.outcome().is_none() {
        let next: Vec<Action> = match (game.door(), &game.mode) {
            (Some(door), _) => vec![Action::Go(door)],
            (None, Mode::Maze(maze)) => vec![next_move(maze)?],
            (None, Mode::Mystery(mystery)) => mystery::next_moves(mystery)?,
        };
        for action in next {
            game.apply(action).ok()?;
            plan.push(action);
        }
    }
    (game.outcome() == Some(Outcome::Won)).then_some(plan)
}

fn next_move(maze: &Maze) -> Option<Action> {
    (next_search(maze).map(Action::Search))
        .or_else(|| most_central(maze).map(|(object, _)| Action::Enter(object)))
}

/// An object that fits the clue and can still be searched.
pub(super) fn next_search(maze: &Maze) -> Option<Object> {
    let themed: [Object; 3] = maze.room.theme.objects();
    themed
        .into_iter()
        .find(|&object| maze.check(Action::Search(object)).is_ok())
}

/// The found code that leaves the fewest locks at worst. An untried word breaks a tie.
pub(super) fn most_central(maze: &Maze) -> Option<(Object, RoomCode)> {
    maze.found().min_by_key(|(_, code)| {
        let stale: bool = maze.notebook.is_ruled_out(code.clearance().as_str());
        (maze.notebook.worst_case(code.lock()), stale)
    })
}
