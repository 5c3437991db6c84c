//! What a riddle adds: its cards, ribbons, pencil marks, undo and hints.

use tricade_core::Game;
use tricade_core::matching::{
    Action, Ball, Card, Hint, HintStep, Marks, MatchingGame, Pole, Refusal,
};

use super::describe_balls;
use crate::games::desk::{RiddleMove, may_take_back};
use crate::games::narration::{Answer, Player, Refused, change_desk, nothing_to, play};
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

/// What the marks do to the cards, unless the player would rather not know.
pub fn describe_checks(player: &dyn Player<MatchingGame>, answer: &mut Answer) {
    let game: &MatchingGame = player.game();
    match riddle::broken_cards(game) {
        _ if player.desk().hides_checks => {}
        Some(broken) => answer.say(broken),
        None if game.marks().pattern().is_some() => answer.say(riddle::MARKS_FIT),
        None => {}
    }
}

pub fn click(
    player: &mut dyn Player<MatchingGame>,
    pole: Pole,
    answer: &mut Answer,
) -> Result<(), Refused> {
    play(player, Action::Click(pole), answer)?;
    if player.game().options().grade().is_some() {
        change_desk(player, |desk, _| {
            desk.riddle.history.note(RiddleMove::Click(pole))
        });
    }
    Ok(())
}

/// Plays an action, and notes how to undo whatever it does to the marks.
pub fn play_undoably(
    player: &mut dyn Player<MatchingGame>,
    action: Action,
    answer: &mut Answer,
) -> Result<(), Refused> {
    let before: Marks = player.game().marks();
    play(player, action, answer)?;
    let changed = (player.game().balls().poles())
        .filter(|&pole| player.game().marks().get(pole) != before.get(pole));
    let back = Vec::from_iter(changed.map(|pole| (pole, before.get(pole))));
    if !back.is_empty() {
        change_desk(player, |desk, _| {
            desk.riddle.history.note(RiddleMove::Marks(back))
        });
    }
    Ok(())
}

pub fn undo(player: &mut dyn Player<MatchingGame>, answer: &mut Answer) -> Result<(), Refused> {
    check_riddle(player.game())?;
    match player
        .desk()
        .riddle
        .history
        .to_undo()
        .ok_or_else(|| nothing_to("undo"))?
        .clone()
    {
        RiddleMove::Marks(marks) => {
            let forward: RiddleMove = set_marks(player, &marks, answer)?;
            change_desk(player, |desk, _| desk.riddle.history.note_undo(forward));
        }
        RiddleMove::Click(pole)
            if may_take_back(player.game(), &player.desk().riddle) && player.take_back() =>
        {
            change_desk(player, |desk, game| {
                desk.riddle.note_take_back(game);
                desk.riddle.history.note_undo(RiddleMove::Click(pole));
            });
            answer.say(format!("The click on wand {pole} is taken back."));
            describe_balls(player.game(), answer);
        }
        RiddleMove::Click(_) => {
            // The marks that were made before these clicks can still be undone.
            change_desk(player, |desk, _| {
                desk.riddle
                    .history
                    .forget(|it| matches!(it, RiddleMove::Click(_)))
            });
            return Err(Refused(riddle::CLICK_STAYS.into()));
        }
    }
    Ok(())
}

pub fn redo(player: &mut dyn Player<MatchingGame>, answer: &mut Answer) -> Result<(), Refused> {
    check_riddle(player.game())?;
    let back: RiddleMove = match player
        .desk()
        .riddle
        .history
        .to_redo()
        .ok_or_else(|| nothing_to("redo"))?
        .clone()
    {
        RiddleMove::Marks(marks) => set_marks(player, &marks, answer)?,
        RiddleMove::Click(pole) => {
            play(player, Action::Click(pole), answer).map(|()| RiddleMove::Click(pole))?
        }
    };
    change_desk(player, |desk, _| desk.riddle.history.note_redo(back));
    Ok(())
}

pub fn clear(player: &mut dyn Player<MatchingGame>, answer: &mut Answer) -> Result<(), Refused> {
    check_riddle(player.game())?;
    let blanks = Vec::from_iter(player.game().marks().iter().map(|mark| (mark.pole, None)));
    if blanks.is_empty() {
        return Err(nothing_to("clear"));
    }
    let back: RiddleMove = set_marks(player, &blanks, answer)?;
    change_desk(player, |desk, _| desk.riddle.history.note(back));
    Ok(())
}

fn check_riddle(game: &MatchingGame) -> Result<(), Refused> {
    match game.check(Action::Hint) {
        Err(Refusal::NotARiddle) => Err(Refused(
            "only Riddle has pencil marks and undo; here every click counts".into(),
        )),
        other => Ok(other?),
    }
}

/// Sets some marks, and returns the move that sets them back.
fn set_marks(
    player: &mut dyn Player<MatchingGame>,
    changes: &[(Pole, Option<Ball>)],
    answer: &mut Answer,
) -> Result<RiddleMove, Refused> {
    let back = Vec::from_iter(
        changes
            .iter()
            .map(|&(pole, _)| (pole, player.game().marks().get(pole))),
    );
    for &(pole, ball) in changes {
        for event in player.apply(Action::Mark { pole, ball })? {
            answer.event(&event, None);
        }
    }
    answer.say(marks(player.game()));
    describe_checks(player, answer);
    Ok(RiddleMove::Marks(back))
}

pub fn marks(game: &MatchingGame) -> String {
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
