//! What a riddle adds: its cards, ribbons, pencil marks and hints.

use tricade_core::Game;
use tricade_core::matching::{Ball, Card, Hint, HintStep, MatchingGame};

use crate::games::narration::Answer;
use crate::text::riddle;

pub fn describe_puzzle(game: &MatchingGame, answer: &mut Answer) {
    answer.say("The cards, all true of the secret:");
    for (card, &fact) in Card::all().zip(game.facts()) {
        let sentence: String = riddle::explained(fact);
        answer.item(format!("{card}. {sentence}"));
    }
    if !game.ribbons().is_empty() {
        answer.say("The ribbons (they do not chain, and other wands move only their own ball):");
        game.ribbons()
            .iter()
            .for_each(|&ribbon| answer.point(&riddle::ribbon(ribbon)));
    }
    answer.what_to_type("Type a wand's number to click it.");
    answer.skip_line();
}

/// Says nothing until there is a mark.
pub fn describe_marks(game: &MatchingGame, answer: &mut Answer) {
    if game.outcome().is_none() && game.marks().iter().next().is_some() {
        answer.say(marks(game));
    }
}

/// The answer to a mark.
pub fn describe_marking(game: &MatchingGame, answer: &mut Answer) {
    answer.say(marks(game));
    if let Some(broken) = riddle::broken_cards(game) {
        answer.say(broken);
    } else if game.marks().pattern().is_some() {
        answer.say(riddle::MARKS_FIT);
    }
}

fn marks(game: &MatchingGame) -> String {
    let mark = |pole| format!("{pole} {}", game.marks().get(pole).map_or("?", Ball::name));
    let marks: Vec<String> = game.balls().poles().map(mark).collect();
    format!("Marks: {}.", marks.join(", "))
}

pub fn describe_hint(game: &MatchingGame, answer: &mut Answer) {
    let Some(hint) = game.hint() else { return };
    answer.say(riddle::hint(game, &hint));
    match game.next_hint() {
        Some(HintStep::Reason) => answer.what_to_type("Type \"hint\" again to be told more."),
        Some(HintStep::Answer) if !matches!(hint, Hint::Answer { .. }) => {
            answer.say("Act on that first: another \"hint\" now pencils in the whole answer.");
        }
        Some(HintStep::Look | HintStep::Answer) | None => {}
    }
}
