//! Sentences about Matching Code.

use tricade_core::matching::{Event, MatchingGame, Options};
use tricade_core::{Game, Grade, Outcome, Score};

use super::count;
use crate::games::desk::Slips;

/// What winning takes with these options.
pub fn goal(options: Options) -> String {
    let budget: String = count(options.click_budget(), "click");
    let Some(grade) = options.grade() else {
        return format!("Match the secret within {budget} to win.");
    };
    let cards: &str = match grade {
        Grade::Easy => "one card at a time",
        Grade::Medium => "two cards at a time",
        Grade::Hard => "three cards at a time",
        other => unreachable!("host is released with the core, and has no {other}"),
    };
    format!("Deduce the secret, {cards}, and match it within {budget}.")
}

/// What happened, or `None` where [`result`] says it.
pub fn event(event: &Event) -> Option<String> {
    match event {
        Event::Clicked { pole, ball, .. } => Some(format!("Ball {pole} goes {ball}.")),
        Event::Pulled { pole, ball } => Some(format!("The ribbon pulls ball {pole} {ball}.")),
        Event::BudgetSpent => {
            Some("That was the last click that could win. Match the secret to finish.".into())
        }
        Event::Revealed { secret } => Some(format!("The secret is {secret}.")),
        Event::RevealEnded => Some("The secret is hidden again.".into()),
        _ => None,
    }
}

/// How the game ended and why, once it has.
pub fn result(game: &MatchingGame, slips: Slips) -> Option<String> {
    let clicks: String = count(game.clicks(), "click");
    let result: String = match game.outcome()? {
        Outcome::Won => format!("You won! You matched the secret in {clicks}."),
        Outcome::Lost => format!(
            "You lost. You matched the secret in {clicks}, and a win takes {} or fewer.",
            game.options().click_budget()
        ),
    };
    let stars: Option<u8> = slips.score(&game.clone().into()).and_then(Score::stars);
    let par: Option<String> = game.par().map(|par| format!(" Par was {par}."));
    let earned: Option<String> = stars.map(|stars| format!(" You earn {}.", count(stars, "star")));
    Some(result + &String::from_iter(par.into_iter().chain(earned)) + &slips.remark("click"))
}
