//! Sentences about Matching Code.

use tricade_core::matching::{Event, MatchingGame, Options};
use tricade_core::{Game, Outcome};

use super::count;

/// What winning takes with these options.
pub fn goal(options: Options) -> String {
    let budget: String = count(options.click_budget(), "click");
    format!("Match the secret within {budget} to win.")
}

/// What happened, or `None` where [`result`] says it.
pub fn event(event: &Event) -> Option<String> {
    match event {
        Event::Clicked { pole, ball, .. } => Some(format!("Ball {pole} goes {ball}.")),
        Event::BudgetSpent => {
            Some("That was the last click that could win. Match the secret to finish.".into())
        }
        Event::Revealed { secret } => Some(format!("The secret is {secret}.")),
        Event::RevealEnded => Some("The secret is hidden again.".into()),
        _ => None,
    }
}

/// How the game ended and why, once it has.
pub fn result(game: &MatchingGame) -> Option<String> {
    let clicks: String = count(game.clicks(), "click");
    Some(match game.outcome()? {
        Outcome::Won => format!("You won! You matched the secret in {clicks}."),
        Outcome::Lost => format!(
            "You lost. You matched the secret in {clicks}, and a win takes {} or fewer.",
            game.options().click_budget()
        ),
    })
}
