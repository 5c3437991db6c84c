//! Sentences about Escape Room.

use tricade_core::escape::{EscapeGame, Event, MasterCode, Report};
use tricade_core::{Game, Outcome};

use super::count;

/// What happened, or `None` where the report or [`result`] says it.
pub fn event(event: &Event) -> Option<String> {
    match event {
        Event::Found { object, code } => Some(format!("The {object} hides {code}.")),
        Event::DoorOpened { door } => Some(format!("The {door} door opens.")),
        Event::Walked { door, .. } => Some(format!("The team goes through the {door} door.")),
        Event::Hinted { hint } => Some(hint.to_string()),
        _ => None,
    }
}

/// How the game ended and why, once it has.
pub fn result(game: &EscapeGame) -> Option<String> {
    let master: &MasterCode = game.master()?;
    let report: Report = game.report()?;
    let key: &str = match (report.comparison(), report.clearance_match()) {
        (0, true) => "The lock and the word both let",
        (0, false) => "The lock let",
        _ => "The clearance word let",
    };
    Some(match game.outcome()? {
        Outcome::Won => format!(
            "You won! {key} the team out with {} left. The master code was {master}.",
            count(game.entries_left(), "entry")
        ),
        Outcome::Lost => format!("You lost: no entries are left. The master code was {master}."),
    })
}
