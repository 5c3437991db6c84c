//! The commands that work on a Mystery's lock: pencil marks, dials, undo and hints.

use tricade_core::Game;
use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::mystery::sheet::{
    Advice, AdviceKind, Cell, CellKind, Finding, Fit, Marks, Sheet,
};
use tricade_core::escape::{Action, EscapeGame, Event, Refusal};

use crate::games::desk::{Desk, LockDesk, LockInput};
use crate::games::narration::command::Command;
use crate::games::narration::{Answer, Player, Refused, change_desk, nothing_to, play};
use crate::text::{self, capitalised, list, quoted};
use crate::words;

/// Plays a command that needs the lock's sheet.
pub fn obey(
    player: &mut dyn Player<EscapeGame>,
    command: Command,
    answer: &mut Answer,
) -> Result<(), Refused> {
    let (mystery, sheet): (&Mystery, &Sheet) = at_lock(player.game(), player.desk())?;
    let mut desk: Desk = player.desk().clone();
    let lock: &mut LockDesk = &mut desk.lock;
    let changed: Vec<usize> = match command {
        Command::Try => {
            let code: String = lock.code(mystery)?;
            return enter(player, &code, answer);
        }
        Command::Pencil(typed) if typed.is_empty() => {
            list_places(sheet, answer);
            return Ok(());
        }
        Command::Pencil(typed) => take(read_mark(&typed, sheet)?, lock, sheet, answer),
        Command::Lock(input) => take(input, lock, sheet, answer),
        Command::Undo => lock.undo().ok_or_else(|| nothing_to("undo"))?,
        Command::Redo => lock.redo().ok_or_else(|| nothing_to("redo"))?,
        Command::Clear if !lock.can_clear() => return Err(nothing_to("clear")),
        _ => {
            lock.clear();
            answer.say("Every mark is rubbed out.");
            Vec::new()
        }
    };
    if !changed.is_empty() {
        describe_marks(&changed, &desk, sheet, answer);
    }
    player.set_desk(desk);
    Ok(())
}

/// Sets a code on the game's own dials, and tries it.
pub fn enter(
    player: &mut dyn Player<EscapeGame>,
    code: &str,
    answer: &mut Answer,
) -> Result<(), Refused> {
    let mystery: &Mystery = player.game().mystery().ok_or(Refusal::NoDials)?;
    for action in mystery.actions_for_code(code)? {
        play(player, action, answer)?;
    }
    if player.game().check(Action::Hint).is_ok() {
        change_desk(player, |desk, game| {
            game.mystery().map(|it| desk.lock.note_wrong_code(it))
        });
    }
    Ok(())
}

pub fn hint(player: &mut dyn Player<EscapeGame>, answer: &mut Answer) -> Result<(), Refused> {
    player.game().check(Action::Hint)?;
    let Ok((mystery, sheet)) = at_lock(player.game(), player.desk()) else {
        let is_new: bool = player
            .game()
            .mystery()
            .is_some_and(|it| it.hints().is_empty());
        play(player, Action::Hint, answer)?;
        change_desk(player, |desk, _| {
            desk.slips.hints = desk.slips.hints.saturating_add(is_new.into())
        });
        return Ok(());
    };
    let mut desk: Desk = player.desk().clone();
    let Some(advice): Option<Advice> = desk.lock.add_hint(sheet, mystery).cloned() else {
        let (_, last) = (desk
            .lock
            .shown_hint()
            .filter(|(_, it)| it.kind == AdviceKind::Answer))
        .ok_or_else(|| Refused("nothing is left to work out; try the lock".into()))?;
        answer.event(&as_event(last), Some(last.text.clone()));
        player.set_desk(desk);
        return Ok(());
    };
    let next: AdviceKind = desk.lock.next_hint(sheet, mystery);
    // The game counts the hint. Its own words are for a player who has no marks, and are not shown.
    player.apply(Action::Hint)?;
    desk.slips.hints = desk.slips.hints.saturating_add(1);
    answer.event(
        &as_event(&advice),
        Some(format!("Hint {}: {}", desk.lock.hints().len(), advice.text)),
    );
    if advice.kind != AdviceKind::Answer {
        answer.say(format!(
            "The next hint gives {}.",
            text::escape::gives(next)
        ));
    }
    player.set_desk(desk);
    Ok(())
}

/// Says the hints so far and the marks, if the team is at a lock.
pub fn describe(game: &EscapeGame, desk: &Desk, answer: &mut Answer) {
    let Ok((_, sheet)) = at_lock(game, desk) else {
        return;
    };
    for (number, hint) in (1..).zip(desk.lock.hints()) {
        answer.say(format!("Hint {number}: {}", hint.text));
    }
    let mut marked = Vec::from_iter(desk.lock.marks(sheet).findings().map(|it| it.cell));
    marked.dedup();
    if !marked.is_empty() {
        describe_marks(&marked, desk, sheet, answer);
    }
}

fn as_event(advice: &Advice) -> Event {
    Event::Hinted {
        hint: text::escape::as_hint(advice),
    }
}

fn at_lock<'a>(game: &'a EscapeGame, desk: &'a Desk) -> Result<(&'a Mystery, &'a Sheet), Refused> {
    let mystery: &Mystery = (game.mystery())
        .ok_or_else(|| Refused("only a Mystery has pencil marks and undo".into()))?;
    game.check(Action::Hint)?;
    let sheet: Option<&Sheet> = desk.lock.sheet(mystery);
    Ok((
        mystery,
        sheet.ok_or_else(|| Refused("find all three pieces of evidence first".into()))?,
    ))
}

/// Gives the desk an input, and returns the cells whose marks it has changed.
fn take(input: LockInput, lock: &mut LockDesk, sheet: &Sheet, answer: &mut Answer) -> Vec<usize> {
    let before: Marks = lock.marks(sheet);
    lock.take(input, sheet);
    let after: Marks = lock.marks(sheet);
    match (input, lock.shown_hint()) {
        (LockInput::Select(_), _) => answer.say(format!(
            "The keys now mark {}.",
            sheet.cells()[lock.cursor(sheet)].name
        )),
        (LockInput::LeafHints, Some((number, hint))) => {
            answer.say(format!("Hint {number}: {}", hint.text))
        }
        _ => {}
    }
    let named: Option<usize> = match input {
        LockInput::Set(it) | LockInput::Toggle(it) => Some(it.cell),
        LockInput::RubOut(cell) => Some(cell),
        _ => None,
    };
    let others = (0..sheet.cells().len())
        .filter(|&cell| Some(cell) != named && before.get(cell) != after.get(cell));
    named.into_iter().chain(others).collect()
}

/// Says the marks on some cells, what they come to, and which statements all the marks make false.
fn describe_marks(cells: &[usize], desk: &Desk, sheet: &Sheet, answer: &mut Answer) {
    let marks: Marks = desk.lock.marks(sheet);
    for (&place, cell) in cells
        .iter()
        .filter_map(|it| Some((it, sheet.cells().get(*it)?)))
    {
        answer.say(format!(
            "{}: {}.",
            capitalised(&cell.name),
            text::escape::mark(cell, marks.get(place))
        ));
    }
    // A price changes what is left of every bill.
    let remarked = (sheet.cells().iter().enumerate())
        .filter(|(place, cell)| cells.contains(place) || matches!(cell.kind, CellKind::Bill(_)));
    for remark in remarked.filter_map(|(place, _)| sheet.remark(place, &marks)) {
        answer.detail(format!("{}.", capitalised(remark)));
    }
    if let Some(working) = sheet.working(&marks) {
        answer.say(working);
    }
    let fits: Vec<Fit> = desk.lock.fits(sheet);
    let broken = (sheet.statements().iter().zip(&fits)).filter(|&(_, &fit)| fit == Fit::Broken);
    let names = Vec::from_iter(broken.map(|(statement, _)| &statement.name));
    match names[..] {
        _ if desk.hides_checks => {}
        [] if fits.contains(&Fit::Open) => {}
        [] => answer.say("Your marks fit all the evidence."),
        _ => answer.say(format!("Your marks go against {}.", list(names, "and"))),
    }
}

/// Lists what can be marked. Neighbours that take the same choices share a line.
fn list_places(sheet: &Sheet, answer: &mut Answer) {
    answer.say("The places for a mark, and what each can be:");
    for cells in sheet
        .cells()
        .chunk_by(|one, other| one.choices == other.choices)
    {
        let keys: String = list(cells.iter().map(|cell| &cell.key), "and");
        let named: String = match &cells[0] {
            Cell {
                kind: CellKind::Note(_) | CellKind::Place(_),
                key,
                name,
                ..
            } => format!(" ({key} is {name})"),
            _ => String::new(),
        };
        answer.point(&format!(
            "{keys}{named}: {}.",
            list(&cells[0].choices, "or")
        ));
    }
    if let Some(Cell {
        key,
        choices,
        can_rule_out,
        ..
    }) = sheet.cells().iter().rfind(|it| it.kind != CellKind::Word)
    {
        let not: String = if *can_rule_out {
            format!(", or \"mark {key} not {}\"", choices[0])
        } else {
            String::new()
        };
        answer.what_to_type(format!(
            "For example, type \"mark {key} {}\"{not}.",
            choices[0]
        ));
    }
}

/// Reads `PLACE`, `PLACE CHOICE` or `PLACE not CHOICE`.
fn read_mark(typed: &str, sheet: &Sheet) -> Result<LockInput, Refused> {
    let plain: String = words::plain(typed);
    let named = (0..).zip(sheet.cells()).filter_map(|(place, cell)| {
        let rest: &str = plain.strip_prefix(&cell.key.to_lowercase())?;
        (rest.is_empty() || rest.starts_with(' ')).then_some((place, cell, rest.trim_start()))
    });
    let (place, cell, rest): (usize, &Cell, &str) = (named.min_by_key(|(.., rest)| rest.len()))
        .ok_or_else(|| {
            Refused(format!(
                "{} names no place for a mark; \"mark\" lists them",
                quoted(typed)
            ))
        })?;
    let (choice, holds): (&str, bool) = match (cell.kind, rest) {
        (_, "") => return Ok(LockInput::RubOut(place)),
        (CellKind::Digit(_), "in") => ("out", false),
        _ => rest
            .strip_prefix("not ")
            .map_or((rest, true), |choice| (choice, false)),
    };
    if !holds && !cell.can_rule_out {
        return Err(Refused(format!(
            "{} takes no \"not\"; say what it is",
            cell.name
        )));
    }
    let choices = (0_u8..)
        .zip(&cell.choices)
        .map(|(choice, name)| (name.to_lowercase(), choice));
    Ok(LockInput::Set(Finding {
        cell: place,
        choice: words::choose(choice, "choice", choices)?,
        holds,
    }))
}
